// Finds a Chromium, or installs one.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

// The headless shell opens a page in two thirds of the time.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

export const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

const installed = () =>
  [...NAMES.map(onPath), chromium.executablePath()].find((path) => path && existsSync(path));

/** Installs Debian packages, as root or through sudo. */
export function aptInstall(...packages) {
  const [command, ...prefix] = process.getuid?.() === 0 ? ['apt-get'] : ['sudo', 'apt-get'];
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  execFileSync(command, [...prefix, 'update', '-qq'], options);
  execFileSync(command, [...prefix, 'install', '-y', '-qq', ...packages], options);
}

function install() {
  console.log('No Chromium was found, so one is being installed.');
  // Ubuntu's package only points to a snap, so there Playwright's own build is the better one.
  if (onPath('apt-get') && !onPath('snap'))
    aptInstall('--no-install-recommends', 'chromium-headless-shell', 'fonts-liberation');
  else {
    const cli = 'node_modules/playwright-core/cli.js';
    execFileSync(process.execPath, [cli, 'install', '--no-shell', 'chromium'], {
      stdio: 'inherit',
    });
  }
}

export function findChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen))
    throw new Error(`CHROMIUM_PATH is ${chosen}, which does not exist.`);
  if (chosen) return chosen;
  if (!installed()) install();
  const path = installed();
  if (!path) throw new Error('No Chromium could be installed. Set CHROMIUM_PATH to one.');
  return path;
}
