import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launch } from '../browser/support/launch.ts';
import { serve } from '../browser/support/server.ts';
import { figure, printTable } from './table.js';

const gzipped = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/app/${file}`)).length, 0);

/** All that an empty device fetches by itself, until the network is idle. */
async function firstLoad(browser, url, locale) {
  const page = await browser.newPage({ serviceWorkers: 'block', locale });
  const files = new Set(['index.html', 'icon.svg', 'manifest.webmanifest']);
  page
    .context()
    .on('request', (request) =>
      files.add(new URL(request.url()).pathname.slice(1) || 'index.html'),
    );
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.locator('.title .main').waitFor();
  return [...files];
}

const isTypeface = (file) => file.endsWith('.woff2');
const row = (what, files, budget = '') => [
  what,
  files.length,
  figure(gzipped(files) / 1000, 1),
  budget,
];

export default async function bench() {
  const [browser, server] = await Promise.all([launch(), serve()]);
  const english = await firstLoad(browser, server.url, 'en');
  const dutch = await firstLoad(browser, server.url, 'nl');
  await Promise.all([browser.close(), server.stop()]);

  const all = readdirSync('dist/app', { recursive: true }).filter(
    (name) => name.includes('.') && !name.startsWith('screenshots'),
  );
  printTable('Size', [
    ['What', 'Files', 'Gzipped, KB', 'Budget'],
    row(
      'The first load, tile pictures and all',
      english.filter((file) => !isTypeface(file)),
      60,
    ),
    row(
      'The same in Dutch',
      dutch.filter((file) => !isTypeface(file)),
      60,
    ),
    row('The typeface, which nothing waits for', english.filter(isTypeface)),
    row('All that is precached, and the service worker', all),
  ]);
}
