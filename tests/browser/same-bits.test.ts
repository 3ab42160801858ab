import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import games from '../fixtures/sjoel-games.json';
import pinned from '../fixtures/sjoel-hashes.json';
import matchGames from '../fixtures/sjoel-match-games.json';
import matchPinned from '../fixtures/sjoel-match-hashes.json';
import { hashGames, onMatchBoard } from '../worker/sjoel/support/recorded.js';
import { useApp } from './support/app.ts';

const open = useApp();

test.each([
  ['Classic’s board', games, games.map(() => ({})), pinned],
  ['match boards', matchGames, matchGames.map((_, game) => onMatchBoard(game)), matchPinned],
])(
  'the recorded games on %s end in the pinned bits in the built rules worker',
  async (_, all, starts, expected) => {
    const page = await open();
    const script = readdirSync('dist/app/assets').find((name) => name.startsWith('rules.worker'));
    await page.evaluate(`window.hashGames = ${hashGames}`);
    const hashes = await page.evaluate(
      async ([recorded, options, url]) => {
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
        return window.hashGames(
          recorded,
          async (game) =>
            (await call('start', { match: { rules: 'classic', board: null, ...options[game] } }))
              .save.state,
          slide,
        );
      },
      [all, starts, `assets/${script}`],
    );
    expect(hashes).toEqual(expected.hashes);
  },
);
