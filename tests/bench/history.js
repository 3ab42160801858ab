// The history page with ten thousand games, in Chromium.
import { longHistory } from '../browser/support/history.ts';
import { launch } from '../browser/support/launch.ts';
import { serve } from '../browser/support/server.ts';
import { figure, printTable, quantile } from './table.js';

const TABLET = { viewport: { width: 1024, height: 768 }, serviceWorkers: 'block' };

/** Runs in the page. */
function store(history) {
  return new Promise((resolve) => {
    indexedDB.open('keyval-store').addEventListener('success', ({ target }) => {
      const transaction = target.result.transaction('keyval', 'readwrite');
      transaction.objectStore('keyval').put(history, 'history');
      transaction.addEventListener('complete', () => resolve());
    });
  });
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

export default async function bench() {
  const [browser, server] = await Promise.all([launch(), serve()]);
  const rows = [['What', 'CPU slowed', 'Median, ms', '95th percentile, ms']];
  try {
    const page = await browser.newPage(TABLET);
    const session = await page.context().newCDPSession(page);
    const toTitle = async () => {
      await page.goto('about:blank');
      await page.goto(server.url);
      await page.getByRole('link', { name: 'History' }).waitFor();
    };
    await toTitle();
    await page.evaluate(store, longHistory(10_000));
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
  printTable('A history of 10,000 games', rows);
}
