#!/usr/bin/env node
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { reachableAt } from './addresses.ts';
import { readArguments, USAGE } from './arguments.ts';
import { greeting } from './greeting.ts';
import { appServer } from './server.ts';

const APP = fileURLToPath(new URL('../app', import.meta.url));

function fail(message: string, code: number): void {
  console.error(`sjoelbak: ${message}`);
  process.exitCode = code;
}

function whyNotListening(error: NodeJS.ErrnoException, port: number, host: string): string {
  const advice = 'another with --port. A browser keeps the scores of each port apart.';
  if (error.code === 'EADDRINUSE')
    return `port ${port} is in use. If Sjoelbak is not running there already, choose ${advice}`;
  if (error.code === 'EACCES') return `you may not use port ${port}. Choose ${advice}`;
  return `cannot listen on host ${host}, port ${port}: ${error.message}`;
}

function serve(port: number, host: string, origins: string[]): void {
  const portInUse = (): number => (server.address() as AddressInfo).port;
  // Asked each time, because a laptop may have moved to another network.
  const reachable = (): string[] => reachableAt(host, portInUse());
  const server = appServer(APP, reachable, origins);
  server.on('error', (error) => fail(whyNotListening(error, port, host), 1));
  server.listen(port, host, () => console.log(greeting(host, portInUse(), reachable())));
}

const asked = readArguments(process.argv.slice(2));
if (!asked.ok) fail(`${asked.reason}\nTry sjoelbak --help.`, 2);
else if (asked.help) console.log(USAGE);
else if (existsSync(APP)) serve(asked.port, asked.host, asked.origins);
else fail('the app has not been built. Run npm run build.', 1);
