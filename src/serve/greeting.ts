import { ownAddress } from './addresses.ts';
import { DEFAULT_PORT } from './arguments.ts';

/** What the command prints once it listens. A program takes the first address, so that one is this computer's. */
export function greeting(host: string, port: number, forPhones: string[]): string {
  const own = ownAddress(host, port);
  const lines = [
    `Sjoelbak is at ${own}`,
    ...forPhones.map((address) => `Phones on this network can open ${address}`),
  ];
  if (own.toLowerCase() !== ownAddress('localhost', DEFAULT_PORT))
    lines.push(
      `A browser has another store for each address and port: what you kept at localhost:${DEFAULT_PORT} does not show here.`,
      'It is still there, and a backup carries it over.',
    );
  return lines.join('\n');
}
