// Entering a game on a device that holds many, in Chromium.
import { launch } from '../browser/support/launch.ts';
import { serve } from '../browser/support/server.ts';
import { figure, printTable, quantile } from './table.js';

const POINTS = { evenings: 5, renewal: 'each', decimals: 1, perGame: 0, overPar: 0, perPoint: 1 };
const CLUBS = [
  { players: 200, events: 20, games: 5 },
  { players: 200, events: 1, games: 100 },
  { players: 200, events: 200, games: 5 },
  { players: 500, events: 4, games: 100 },
];

/** Runs in the page. Gives the last event's key. */
function plant({ players, events, games, points }) {
  const names = Array.from({ length: players }, (_, at) => `Player ${at}`);
  const entrants = names.map((name, at) => ({
    name,
    class: 'AB'[at % 2],
    from: 1,
    until: null,
    boards: [],
    finalist: false,
  }));
  const parts = Array.from({ length: events }, (_, day) => {
    const date = new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);
    const played = names.flatMap((player, at) =>
      Array.from({ length: games }, (__, game) => {
        const score = 60 + ((at * 7 + game * 13 + day) % 80);
        return {
          player,
          round: 'main',
          number: game + 1,
          format: 'classic',
          score,
          counts: null,
          changed: 1797000000000,
        };
      }),
    );
    const plan = {
      name: 'Club night',
      date,
      format: 'classic',
      games,
      boards: 0,
      classes: ['A', 'B'],
      ties: 'shared',
      inSeason: true,
      final: null,
    };
    return [
      `event:${date}`,
      {
        version: 1,
        plan,
        changed: 0,
        moved: [],
        entrants: JSON.stringify(entrants),
        games: JSON.stringify(played),
      },
    ];
  });
  return new Promise((resolve) => {
    indexedDB.open('sjoelbak').addEventListener('success', ({ target: { result: database } }) => {
      const transaction = database.transaction('parts', 'readwrite');
      for (const [key, value] of [
        ...parts,
        ['club', { version: 1, firstMonth: 8, classes: [], points }],
      ])
        transaction.objectStore('parts').put(value, key);
      transaction.addEventListener('complete', () => resolve(parts.at(-1)[0]));
    });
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
      observer.observe(document.body, { subtree: true, childList: true });
    };
    addEventListener(type, watch, { capture: true, once: true });
  });
}

/** After a collection, of the page and of its worker. */
async function megabytes(page, browser) {
  const own = await page.context().newCDPSession(page);
  await own.send('HeapProfiler.collectGarbage');
  const all = await browser.newBrowserCDPSession();
  const { targetInfos } = await all.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ url }) => url.includes('sheet.worker'));
  const { sessionId } = await all.send('Target.attachToTarget', { targetId, flatten: false });
  const ask = async (method) => {
    const answer = new Promise((resolve) =>
      all.on(
        'Target.receivedMessageFromTarget',
        ({ message }) => JSON.parse(message).id && resolve(JSON.parse(message)),
      ),
    );
    await all.send('Target.sendMessageToTarget', {
      sessionId,
      message: JSON.stringify({ id: 1, method }),
    });
    return (await answer).result;
  };
  await ask('HeapProfiler.collectGarbage');
  const heaps = [await own.send('Runtime.getHeapUsage'), await ask('Runtime.getHeapUsage')];
  return heaps.map(({ usedSize, backingStorageSize }) =>
    figure((usedSize + backingStorageSize) / 1e6),
  );
}

async function measure(browser, url, club) {
  const page = await browser.newPage({
    viewport: { width: 1180, height: 820 },
    serviceWorkers: 'block',
  });
  await page.goto(`${url}#/season`);
  await page.locator('h1').waitFor();
  const key = await page.evaluate(plant, { ...club, points: POINTS });
  await page.evaluate(timeUntilShown, 'hashchange');
  await page.evaluate((id) => void (location.hash = `#/event/${id}`), key.slice('event:'.length));
  const opening = await page.evaluate(() => window.timing);
  const times = [];
  for (let entry = 0; entry < 40; entry++) {
    await page.locator('.cell').first().focus();
    await page.keyboard.type(String(entry + 1));
    await page.evaluate(timeUntilShown, 'keydown');
    await page.keyboard.press('Enter');
    times.push(await page.evaluate(() => window.timing));
  }
  const heaps = await megabytes(page, browser);
  await page.context().close();
  return [opening, quantile(times, 0.5), quantile(times, 0.95)]
    .map((ms) => figure(ms))
    .concat(heaps);
}

export default async function bench() {
  const [browser, server] = await Promise.all([launch(), serve()]);
  const rows = [
    [
      'Players × events × games',
      'In all',
      'Opening, ms',
      'Entry, median ms',
      '95th percentile',
      'Page, MB',
      'Worker, MB',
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
