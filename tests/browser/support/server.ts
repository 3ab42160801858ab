import { spawn } from 'node:child_process';
import { once } from 'node:events';

export const COMMAND = 'dist/serve/main.js';

/** Runs the project's own command on a free port. */
export async function serve(command = COMMAND) {
  const child = spawn(process.execPath, [command, '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [printed] = await Promise.race([once(child.stdout, 'data'), exited]);
  const url = /http:\S+/.exec(String(printed))?.[0];
  if (!url) throw new Error(`${command} printed no address.`);
  return {
    url,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
