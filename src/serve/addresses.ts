import { networkInterfaces } from 'node:os';

const LOOPBACK = /^(localhost$|127\.|::1$)/i;
const EVERY_NETWORK = ['0.0.0.0', '::'];
/** Houses and halls use these. Other private ranges are more often a container's or a VPN's. */
const isAtHome = (address: string): number => Number(address.startsWith('192.168.'));

export const addressOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;

/** Where other devices can reach a server that listens on `host`, the likeliest first. */
export function reachableAt(host: string, port: number, interfaces = networkInterfaces): string[] {
  if (!EVERY_NETWORK.includes(host)) return LOOPBACK.test(host) ? [] : [addressOf(host, port)];
  return Object.values(interfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .toSorted((a, b) => isAtHome(b) - isAtHome(a))
    .map((address) => addressOf(address, port));
}
