// Entering a game on a device that holds many, in Chromium.
import { loadavg } from 'node:os';
import { firstIdOf } from '../../worker/score-sheet/club/club.ts';
import { newStage, plainPlan } from '../../worker/score-sheet/event/plan.ts';
import { eventCodec, planWrites } from '../../worker/score-sheet/event/record.ts';
import { MADE } from '../../worker/score-sheet/event/removal.ts';
import { written } from '../../worker/score-sheet/tables.ts';
import { idOf } from '../../worker/score-sheet/id.ts';
import { launch } from '../browser/support/launch.ts';
import { serve } from '../browser/support/server.ts';
import { figure, printTable, quantile } from './table.js';

const CLUBS = [
  { players: 24, events: 1, games: 5 },
  { players: 200, events: 1, games: 20 },
  { players: 250, events: 1, games: 50 },
  { players: 250, events: 1, games: 100 },
  { players: 500, events: 1, games: 100 },
  { players: 200, events: 200, games: 5 },
];

/** Its key, and the event as it is stored, with every cell filled. */
function eventOn(day, { players, games }) {
  const date = new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);
  const plan = { ...plainPlan(date), name: 'Club night', stages: [newStage('main', { games })] };
  const writes = Array.from({ length: players }, (_, at) => {
    const name = `Player ${at}`;
    const player = firstIdOf(name);
    const entries = Array.from({ length: games }, (__, game) => {
      const text = String(60 + ((at * 7 + game * 13 + day) % 80));
      const entry = { round: 'main', number: game + 1, player, text };
      return ['entry', idOf(`${day} ${at} ${game}`), entry];
    });
    return [['entrant', player, { name, order: at }], ['class', player, 'AB'[at % 2]], ...entries];
  });
  const record = written(
    eventCodec.empty,
    [MADE, ...planWrites(plan), ...writes.flat()],
    1797000000000,
  );
  return [`event:${date}`, eventCodec.close(record)];
}

/** Runs in the page. */
function plant([key, value]) {
  return new Promise((resolve) => {
    indexedDB.open('sjoelbak').addEventListener('success', ({ target: { result: database } }) => {
      const transaction = database.transaction('parts', 'readwrite');
      transaction.objectStore('parts').put(value, key);
      transaction.addEventListener('complete', () => resolve(database.close()));
    });
  });
}

/** Runs in the page. From a key to the end of the frame that shows it. */
function timeKey() {
  window.timing = new Promise((resolve) => {
    const afterFrame = ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    addEventListener('keydown', afterFrame, { capture: true, once: true });
  });
}

/** Runs in the page. From the event to the end of the first frame in which the first row's total differs. */
function timeUntilShown(type) {
  const total = () => document.querySelector('.grid .points')?.textContent;
  const before = total();
  window.timing = new Promise((resolve) => {
    const watch = ({ timeStamp }) => {
      const observer = new MutationObserver(() => {
        if (total() === before) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    };
    addEventListener(type, watch, { capture: true, once: true });
  });
}

/** The ms for which the page's thread has had a core. Other work on the machine does not count in it. */
async function processorTime(session) {
  const { metrics } = await session.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
}

/** After a collection. An entry does not use the worker. */
async function megabytes(session) {
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 1e6;
}

async function measure(browser, url, club) {
  const page = await browser.newPage({
    viewport: { width: 1180, height: 820 },
    serviceWorkers: 'block',
  });
  await page.goto(`${url}#/event/none`);
  await page.locator('h1').waitFor();
  const events = Array.from({ length: club.events }, (_, day) => eventOn(day, club));
  for (const event of events) await page.evaluate(plant, event);
  await page.evaluate(timeUntilShown, 'hashchange');
  const id = events.at(-1)[0].slice('event:'.length);
  await page.evaluate((own) => void (location.hash = `#/event/${own}`), id);
  const opening = await page.evaluate(() => window.timing);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const [keys, entries, work] = [[], [], []];
  for (let entry = 0; entry < 40; entry++) {
    await page.evaluate(() => document.querySelector('.cell').focus());
    await page.keyboard.type(String(1 + (entry % 4)));
    await page.evaluate(timeKey);
    await page.keyboard.type(String(entry % 10));
    keys.push(await page.evaluate(() => window.timing));
    await page.evaluate(timeUntilShown, 'keydown');
    const before = await processorTime(session);
    await page.keyboard.press('Enter');
    entries.push(await page.evaluate(() => window.timing));
    work.push((await processorTime(session)) - before);
  }
  const heap = await megabytes(session);
  await page.context().close();
  const times = [opening, quantile(keys, 0.5), quantile(entries, 0.5), quantile(entries, 0.95)];
  return [
    ...[...times, quantile(work, 0.5), heap].map((each) => figure(each)),
    loadavg()[0].toFixed(1),
  ];
}

export default async function bench() {
  const [browser, server] = await Promise.all([launch(), serve()]);
  const rows = [
    [
      'Players × events × games',
      'In all',
      'Opening, ms',
      'Key, median ms',
      'Entry, median ms',
      '95th percentile',
      'Processor, median ms',
      'Heap, MB',
      'Load average',
    ],
  ];
  try {
    for (const club of CLUBS) {
      const { players, events, games } = club;
      rows.push([
        `${players} × ${events} × ${games}`,
        figure(players * events * games),
        ...(await measure(browser, server.url, club)),
      ]);
    }
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
  printTable('An entry, until it shows in the totals and places', rows);
}
