// Debian's Mosquitto on loopback, with the configuration that the manual gives.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { aptInstall, onPath } from './find-chromium.ts';

const installed = () => onPath('mosquitto') ?? ['/usr/sbin/mosquitto'].find(existsSync);

/** Undefined where it cannot be had. */
export function findMosquitto() {
  try {
    if (!installed() && onPath('apt-get')) aptInstall('--no-install-recommends', 'mosquitto');
  } catch (error) {
    console.warn(`Mosquitto could not be installed: ${error.message}`);
  }
  return installed();
}

export async function startMosquitto(port) {
  const folder = mkdtempSync(join(tmpdir(), 'sjoelbak-'));
  // Started as root, it reads its files as another user.
  chmodSync(folder, 0o755);
  const manual = readFileSync('docs/hosting.md', 'utf8');
  const [settings, rights] = [...manual.matchAll(/```ini\n([^`]+)```/g)].map(([, text]) => text);
  writeFileSync(join(folder, 'acl'), rights);
  writeFileSync(
    join(folder, 'conf'),
    settings
      .replace('/etc/mosquitto/sjoelbak.acl', join(folder, 'acl'))
      .replace('listener 9001', `listener ${port}`)
      .replace('/run/mosquitto/sjoelbak.sock', join(tmpdir(), `sjoelbak-${port}.sock`)),
  );
  const child = spawn(installed(), ['-c', join(folder, 'conf')], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  let printed = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => (printed += text).includes(' running') && resolve());
    exited.then(() => reject(new Error(`Mosquitto ended: ${printed}`)));
  }).finally(() => rmSync(folder, { recursive: true }));
  return {
    pid: child.pid,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
