import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import games from '../fixtures/sjoel-games.json';
import pinned from '../fixtures/sjoel-hashes.json';
import { hashGames } from '../worker/sjoel/support/recorded.js';
import { useApp } from './support/app.ts';

const open = useApp();

test('100 recorded games end in the pinned bits in the built rules worker', async () => {
  const page = await open();
  const script = readdirSync('dist/app/assets').find((name) => name.startsWith('rules.worker'));
  await page.evaluate(`window.hashGames = ${hashGames}`);
  const hashes = await page.evaluate(
    async ([recorded, url]) => {
      const worker = new Worker(url, { type: 'module' });
      // Comlink's own message for a call.
      const call = (method, ...values) =>
        new Promise((resolve) => {
          worker.addEventListener('message', ({ data }) => resolve(data.value), { once: true });
          const argumentList = ['sjoelbak', ...values].map((value) => ({ type: 'RAW', value }));
          worker.postMessage({ id: method, type: 'APPLY', path: [method], argumentList }, []);
        });
      const slide = async (state, move) => {
        const { ok, position, motion } = await call('play', state, move);
        return { ok, state: position?.state, track: motion };
      };
      return window.hashGames(recorded, async () => (await call('start', {})).save.state, slide);
    },
    [games, `assets/${script}`],
  );
  expect(hashes).toEqual(pinned.hashes);
});
