import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launch } from '../browser/support/launch.ts';
import { serve } from '../browser/support/server.ts';
import { figure, printTable } from './table.js';

const gzipped = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/app/${file}`)).length, 0);

export default async function bench() {
  const [browser, server] = await Promise.all([launch(), serve()]);
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const first = new Set(['index.html', 'icon.svg', 'manifest.webmanifest']);
  page
    .context()
    .on('request', (request) =>
      first.add(new URL(request.url()).pathname.slice(1) || 'index.html'),
    );
  await page.goto(server.url, { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  await Promise.all([browser.close(), server.stop()]);

  const all = readdirSync('dist/app', { recursive: true }).filter(
    (name) => name.includes('.') && !name.startsWith('screenshots'),
  );
  printTable('Size', [
    ['What', 'Files', 'Gzipped, KB', 'Budget'],
    ['The first load, to the title card', first.size, figure(gzipped([...first]) / 1000, 1), 60],
    [
      'All that is precached, and the service worker',
      all.length,
      figure(gzipped(all) / 1000, 1),
      '',
    ],
  ]);
}
