// The history page with ten thousand games, the cost of adding one, and that of upgrading them, in Chromium.
// With RELEASE set to a built checkout of release 5d3f935, the page is timed there too.
import { readFileSync } from 'node:fs';
import { restore } from '../../worker/sjoel/save.ts';
import { longHistory, storeGames } from '../browser/support/history.ts';
import { boardWith, column } from '../worker/sjoel/support/boards.ts';
import { launch } from '../browser/support/launch.ts';
import { serve } from '../browser/support/server.ts';
import { figure, printTable, quantile } from './table.js';

const TABLET = { viewport: { width: 1024, height: 768 }, serviceWorkers: 'block' };

const asReleased = ({ who, ...game }) => ({
  ...game,
  version: 2,
  player: who.name,
  computer: who.level ?? null,
});

async function toTitle(page, url) {
  await page.goto('about:blank');
  await page.goto(url);
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor({ timeout: 300_000 });
}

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

/** Runs in the page. The parts come as text, which is far quicker to carry. */
const plant = (parts) =>
  new Promise((resolve) => {
    indexedDB.open('sjoelbak').addEventListener('success', ({ target: { result: database } }) => {
      const transaction = database.transaction('parts', 'readwrite');
      for (const [key, value] of JSON.parse(parts))
        transaction.objectStore('parts').put(value, key);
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
  await toTitle(page, url);
  const games = longHistory(length);
  for (let at = 0; at < length; at += 10_000)
    await page.evaluate(storeGames, games.slice(at, at + 10_000));
  const state = boardWith(
    [7, 6, 9, 7].flatMap((count, gate) => column(gate, count)),
    { round: 3 },
  );
  return async (seed) => {
    const { options } = restore({ version: 3, options: { seed }, state, moves: [] });
    const save = { game: 'sjoelbak', version: 4, options, state, moves: [] };
    await page.evaluate(plant, JSON.stringify([['save:sjoelbak', save]]));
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

/** From the start of the page to its title card, on a device whose every game has its slides. */
async function timeUpgrade(browser, url, length) {
  const released = JSON.parse(readFileSync('tests/fixtures/device/store.json', 'utf8'));
  const card = released['scorecard:1180730351:0:46'];
  const parts = Array.from({ length }, (_, seed) => [
    [`game:${seed}:0:46`, { ...released['game:1180730351:0:46'], id: `${seed}:0:46` }],
    [`scorecard:${seed}:0:46`, { ...card, options: { ...card.options, seed } }],
  ]).flat();
  const page = await browser.newPage(TABLET);
  await toTitle(page, url);
  await page.evaluate(plant, JSON.stringify([...parts, ['roster', released.roster]]));
  await toTitle(page, url);
  const time = await page.evaluate(() => performance.now());
  await page.context().close();
  return time;
}

async function timeUpgrades(browser, url) {
  const [few, many] = [[], []];
  while (many.length < 3) {
    few.push(await timeUpgrade(browser, url, 1000));
    many.push(await timeUpgrade(browser, url, 10_000));
  }
  const [one, ten] = [few, many].map((times) => quantile(times, 0.5));
  printTable('The first start after release 5d3f935', [
    ['Games', 'ms, median of 3', 'Ratio'],
    [figure(1000), figure(one), 1],
    [figure(10_000), figure(ten), figure(ten / one, 1)],
  ]);
}

/** The releases take turns. */
async function timePage(browser, releases) {
  const rows = [['What', 'CPU slowed', 'Median, ms', '95th percentile, ms']];
  const devices = [];
  for (const [what, url, games] of releases) {
    const page = await browser.newPage(TABLET);
    await toTitle(page, url);
    await page.evaluate(storeGames, games);
    devices.push({ what, url, page, session: await page.context().newCDPSession(page) });
  }
  for (const rate of [1, 4]) {
    const note = (what, times) =>
      rows.push([what, `${rate}×`, ...[0.5, 0.95].map((at) => figure(quantile(times, at), 1))]);
    const openings = devices.map(() => []);
    while (openings[0].length < 5) {
      for (const [at, { url, page, session }] of devices.entries()) {
        await toTitle(page, url);
        await session.send('Emulation.setCPUThrottlingRate', { rate });
        openings[at].push(await page.evaluate(timeOpening));
      }
    }
    devices.forEach(({ what }, at) => note(what, openings[at]));
    const [{ page }] = devices;
    note('A frame of scrolling by 60 px', await page.evaluate(timeScrolling, 60));
    note('A frame that replaces every row', await page.evaluate(timeScrolling, 4000));
  }
  await Promise.all(browser.contexts().map((context) => context.close()));
  printTable('A history of 10,000 games', rows);
}

export default async function bench() {
  const { RELEASE } = process.env;
  const [browser, server] = await Promise.all([launch(), serve()]);
  const former = RELEASE ? await serve(`${RELEASE}/dist/serve/main.js`) : null;
  const games = longHistory(10_000);
  try {
    await timeUpgrades(browser, server.url);
    await timePage(browser, [
      ['Opening', server.url, games],
      ...(former ? [['Opening, in 5d3f935', former.url, games.map(asReleased)]] : []),
    ]);
    printTable('Finishing a game', [
      ['Games in the history', 'ms in storage, median of 21'],
      ...(await timeFinishing(browser, server.url)),
    ]);
  } finally {
    await Promise.all([browser.close(), server.stop(), former?.stop()]);
  }
}
