// Importing a sheet at one size and at ten times that, through the package and through the page.
// With OTHER=folder, a built checkout of another version is measured beside this one.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeWorkbook } from '../../worker/score-sheet/files/workbook.ts';
import { score } from '../../worker/sjoel/score.ts';
import { launch } from '../browser/support/launch.ts';
import { COMMAND, serve } from '../browser/support/server.ts';
import { figure, printTable } from './table.js';

const SIZES = [12_000, 120_000];
const ROOTS = ['.', process.env.OTHER].filter(Boolean);

/** Evenings of 120 players with five games each, a row for each game. */
const rowsOf = (games) => [
  ['player', 'date', '2', '3', '4', '1', 'score'],
  ...Array.from({ length: games }, (_, at) => {
    const counts = [3, 5, 7, 11].map((prime) => 3 + (Math.floor(at / prime) % 5));
    const day = new Date(Date.UTC(2020, 0, 1 + 7 * Math.floor(at / 600)));
    return [`Zoë ${at % 120}`, day.toISOString().slice(0, 10), ...counts, score(counts)];
  }),
];

/** In a process of its own, so that its peak of memory is that of the reading. */
function throughPackage(root, file, games) {
  const script = `
    const { readResults } = await import(${JSON.stringify(pathToFileURL(resolve(root, 'dist/lib/score-sheet/index.js')))});
    const bytes = (await import('node:fs')).readFileSync(${JSON.stringify(file)});
    const [start, before] = [performance.now(), process.memoryUsage.rss()];
    const { rows, reason } = await readResults(bytes);
    if (rows?.length !== ${games}) throw new Error(reason);
    console.log(JSON.stringify([performance.now() - start, (1024 * process.resourceUsage().maxRSS - before) / 1e6]));`;
  const run = () =>
    JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script]));
  return [run(), run(), run()].toSorted((a, b) => a[0] - b[0])[0];
}

async function throughPage(browser, url, file) {
  const page = await browser.newPage({ locale: 'en-GB', serviceWorkers: 'block' });
  await page.goto(`${url}#/score-sheet`);
  const picker = page.locator('[type=file]');
  await picker.waitFor({ state: 'attached' });
  const timed = async (act, shown) => {
    const start = performance.now();
    await act();
    // Playwright's own wait looks only twice a second.
    while ((await shown.count()) === 0 && performance.now() - start < 200_000)
      await page.waitForTimeout(20);
    await shown.waitFor();
    return performance.now() - start;
  };
  const add = page.getByRole('button', { name: /^Add [\d,]+ games/ });
  const preview = await timed(
    () => picker.setInputFiles({ name: 'sheet', mimeType: 'text/csv', buffer: readFileSync(file) }),
    add,
  );
  const jump = page.getByLabel('Go to row');
  const far = page.getByRole('rowheader', { name: 'Row 11990' });
  const turning = (await jump.count()) ? await timed(() => jump.fill('11990'), far) : undefined;
  const adding = await timed(() => add.click(), page.getByText(/^Imported/));
  await page.context().close();
  return [preview, adding, turning];
}

export default async function bench() {
  const folder = mkdtempSync(join(tmpdir(), 'sjoelbak-'));
  const browser = await launch();
  const servers = await Promise.all(ROOTS.map((root) => serve(join(root, COMMAND))));
  const table = [
    [
      'File',
      'Games',
      'Version',
      'readResults, ms',
      'Peak, MB',
      'Preview, ms',
      'Adding, ms',
      'Another page, ms',
    ],
  ];
  try {
    for (const type of ['csv', 'xlsx'])
      for (const games of SIZES) {
        const [file, rows] = [join(folder, `${games}.${type}`), rowsOf(games)];
        writeFileSync(file, type === 'csv' ? rows.join('\n') : await writeWorkbook('Games', rows));
        for (const [at, root] of ROOTS.entries()) {
          const figures = [
            ...throughPackage(root, file, games),
            ...(await throughPage(browser, servers[at].url, file)),
          ];
          table.push([
            type,
            figure(games),
            at ? 'other' : 'this',
            ...figures.map((each) => (each ? figure(Math.round(each)) : '')),
          ]);
        }
      }
  } finally {
    await Promise.all([browser.close(), ...servers.map((server) => server.stop())]);
    rmSync(folder, { recursive: true });
  }
  printTable('Importing a sheet', table);
}
