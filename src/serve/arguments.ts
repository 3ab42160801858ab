import { parseArgs } from 'node:util';
import { originOf } from './origin.ts';

export const DEFAULT_PORT = 4148;

export const USAGE = `Usage: sjoelbak [--port N] [--host H] [--origin URL]

Serves the game and a relay for playing together, and prints its address.

  --port N      the port, or 0 for any free one (default: ${DEFAULT_PORT})
  --host H      the name or address to listen on (default: localhost),
                or 0.0.0.0 to let in the phones on this network
  --origin URL  another site whose pages may use the relay; can be repeated
  -h, --help    show this text`;

const OPTIONS = {
  port: { type: 'string', default: String(DEFAULT_PORT) },
  host: { type: 'string', default: 'localhost' },
  origin: { type: 'string', multiple: true },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

type Asked =
  | { ok: true; port: number; host: string; origins: string[]; help: boolean }
  | { ok: false; reason: string };

export function readArguments(args: string[]): Asked {
  try {
    const { port, host, origin = [], help } = parseArgs({ args, options: OPTIONS }).values;
    if (!/^\d+$/.test(port) || Number(port) > 65_535) {
      return { ok: false, reason: `--port must be a whole number from 0 to 65535, not "${port}".` };
    }
    // To Node, an empty host means every network.
    if (host.trim() === '') return { ok: false, reason: '--host needs a name or an address.' };
    const bad = origin.find((each) => !originOf(each));
    if (bad !== undefined)
      return { ok: false, reason: `--origin must be like https://example.org, not "${bad}".` };
    const origins = origin.flatMap((each) => originOf(each) ?? []);
    return { ok: true, port: Number(port), host, origins, help };
  } catch (error) {
    return { ok: false, reason: error instanceof Error ? error.message : String(error) };
  }
}
