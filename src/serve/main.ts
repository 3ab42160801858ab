#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { readArguments, USAGE } from './arguments.ts';
import { filesIn } from './files.ts';

const APP = fileURLToPath(new URL('../app', import.meta.url));

function fail(message: string, code: number): void {
  console.error(`sjoelbak: ${message}`);
  process.exitCode = code;
}

function whyNotListening(error: NodeJS.ErrnoException, port: number, host: string): string {
  if (error.code === 'EADDRINUSE') return `port ${port} is in use. Choose another with --port.`;
  if (error.code === 'EACCES') return `you may not use port ${port}. Choose another with --port.`;
  return `cannot listen on host ${host}, port ${port}: ${error.message}`;
}

function serve(port: number, host: string): void {
  const server = createServer(filesIn(APP));
  server.on('error', (error) => fail(whyNotListening(error, port, host), 1));
  server.listen(port, host, () => {
    const name = host.includes(':') ? `[${host}]` : host;
    console.log(`Sjoelbak is at http://${name}:${(server.address() as AddressInfo).port}/`);
  });
}

const asked = readArguments(process.argv.slice(2));
if (!asked.ok) fail(`${asked.reason}\nTry sjoelbak --help.`, 2);
else if (asked.help) console.log(USAGE);
else if (existsSync(APP)) serve(asked.port, asked.host);
else fail('the app has not been built. Run npm run build.', 1);
