import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

export const COMMAND = 'dist/serve/main.js';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs the project's own command on a free port, or on the one that is given. */
export async function serve(command = COMMAND, port = 0) {
  const child = spawn(process.execPath, [command, '--port', String(port)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [printed] = await Promise.race([once(child.stdout, 'data'), exited]);
  const url = /http:\S+/.exec(String(printed))?.[0];
  if (!url) throw new Error(`${command} printed no address.`);
  return {
    url,
    pid: child.pid,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
