// The history page with ten thousand games, and the cost of adding one, in Chromium.
import { longHistory, storeGames } from '../browser/support/history.ts';
import { boardWith, column } from '../worker/sjoel/support/boards.ts';
import { launch } from '../browser/support/launch.ts';
import { serve } from '../browser/support/server.ts';
import { figure, printTable, quantile } from './table.js';

const TABLET = { viewport: { width: 1024, height: 768 }, serviceWorkers: 'block' };

/** Runs in the page. From following the link to the end of the first frame with a chart. */
async function timeOpening() {
  const began = performance.now();
  location.hash = '#/history';
  while (!document.querySelector('.plot canvas')) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
  return performance.now() - began;
}

/** Runs in the page. A frame costs all from its scroll event to the end of its painting. */
async function timeScrolling(step) {
  const scroller = document.querySelector('.scroller');
  const costs = [];
  while (costs.length < 120) {
    const cost = new Promise((resolve) => {
      const onScroll = () => {
        const began = performance.now();
        scheduler.postTask(() => resolve(performance.now() - began), { priority: 'user-blocking' });
      };
      addEventListener('scroll', onScroll, { capture: true, once: true });
    });
    scroller.scrollTop += step;
    costs.push(await cost);
  }
  return costs;
}

/** Runs in the page. Saves a game with one disc to go. */
const plant = (save) =>
  new Promise((resolve) => {
    indexedDB.open('sjoelbak').addEventListener('success', ({ target: { result: database } }) => {
      const transaction = database.transaction('parts', 'readwrite');
      transaction.objectStore('parts').put(save, 'save:sjoelbak');
      transaction.addEventListener('complete', () => resolve(database.close()));
    });
  });

/** Runs in the page. Adds up the ms for which writes are open, from the last slide to its card. */
function timeWrites() {
  window.writing = 0;
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    const [opened, began] = [transaction.apply(this, args), performance.now()];
    opened.addEventListener('complete', () => (window.writing += performance.now() - began));
    return opened;
  };
}

/** Gives a function that finishes one game on a device with so long a history, and times it. */
async function finisher(browser, url, length) {
  const page = await browser.newPage(TABLET);
  await page.goto(url);
  await page.getByRole('link', { name: 'History' }).waitFor();
  const games = longHistory(length);
  for (let at = 0; at < length; at += 10_000)
    await page.evaluate(storeGames, games.slice(at, at + 10_000));
  const state = boardWith(
    [7, 6, 9, 7].flatMap((count, gate) => column(gate, count)),
    { round: 3 },
  );
  return async (seed) => {
    await page.evaluate(plant, {
      game: 'sjoelbak',
      version: 3,
      options: { seed },
      state,
      moves: [],
    });
    await page.reload();
    await page.getByRole('button', { name: 'Continue' }).click();
    await page.locator('.playing').waitFor();
    await page.evaluate(timeWrites);
    await page.keyboard.press('Space');
    await page.locator('.final').waitFor();
    return page.evaluate(() => window.writing);
  };
}

/** The two devices take turns, so that a noisy moment costs both alike. */
async function timeFinishing(browser, url) {
  const devices = [];
  for (const length of [1000, 100_000])
    devices.push({ length, finish: await finisher(browser, url, length), times: [] });
  for (let seed = 1; seed <= 21; seed++)
    for (const { finish, times } of devices) times.push(await finish(seed));
  await Promise.all(browser.contexts().map((context) => context.close()));
  return devices.map(({ length, times }) => [figure(length), figure(quantile(times, 0.5), 1)]);
}

export default async function bench() {
  const [browser, server] = await Promise.all([launch(), serve()]);
  const rows = [['What', 'CPU slowed', 'Median, ms', '95th percentile, ms']];
  const finishing = [['Games in the history', 'ms in storage, median of 21']];
  try {
    finishing.push(...(await timeFinishing(browser, server.url)));
    const page = await browser.newPage(TABLET);
    const session = await page.context().newCDPSession(page);
    const toTitle = async () => {
      await page.goto('about:blank');
      await page.goto(server.url);
      await page.getByRole('link', { name: 'History' }).waitFor();
    };
    await toTitle();
    await page.evaluate(storeGames, longHistory(10_000));
    for (const rate of [1, 4]) {
      const note = (what, times) =>
        rows.push([what, `${rate}×`, ...[0.5, 0.95].map((at) => figure(quantile(times, at), 1))]);
      const openings = [];
      while (openings.length < 5) {
        await toTitle();
        await session.send('Emulation.setCPUThrottlingRate', { rate });
        openings.push(await page.evaluate(timeOpening));
      }
      note('Opening', openings);
      note('A frame of scrolling by 60 px', await page.evaluate(timeScrolling, 60));
      note('A frame that replaces every row', await page.evaluate(timeScrolling, 4000));
    }
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
  printTable('Finishing a game', finishing);
  printTable('A history of 10,000 games', rows);
}
