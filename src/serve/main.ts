#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { readArguments, USAGE } from './arguments.ts';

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
  // sirv lists the folder once, and then answers for those files alone.
  const files = sirv(APP, {
    etag: true,
    setHeaders(response, path) {
      // Only the files under assets/ change their name when they change.
      const lasting = path.startsWith('/assets/');
      response.setHeader('Cache-Control', lasting ? 'max-age=31536000, immutable' : 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  const server = createServer(files);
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
