// One way to make moves in each game, for the tests that hold for all of them.
import { expect } from 'vitest';
import { place, solve, start as deal } from 'sjoelbak/stone-wall';
import { answered, stored } from './app.ts';

const WALL = deal(3, 'medium');
const ANSWER = solve(WALL);

const saveOf = (game, options, state) => ({
  game,
  version: game === 'sjoelbak' ? 2 : 1,
  rulesRevision: 1,
  options,
  state,
  moves: [],
  savedAt: 0,
});

/** `move(page, count)` makes the move after `count` others, and does not wait for it. */
export const GAMES = [
  {
    id: 'sjoelbak',
    fresh: saveOf(
      'sjoelbak',
      {},
      { round: 1, hand: 30, discs: [], counts: [0, 0, 0, 0], score: 0, over: false },
    ),
    async move(page, count) {
      for (const key of ['2341'[count % 4], 'Space']) await page.keyboard.press(key);
    },
  },
  {
    id: 'quoridor',
    fresh: saveOf(
      'quoridor',
      { computer: null, seed: 1 },
      { turn: 0, pawns: ['e1', 'e9'], fences: [], fencesLeft: [10, 10] },
    ),
    move(page, count) {
      const steps = 'd1 d9 c1 c9 b1 b9 a1 a9 a2 a8 b2 b8 c2 c8 d2 d8 e2 e8 f2 f8 g2 g8 h2 h8'.split(
        ' ',
      );
      return page.locator(`[data-move="${steps[count]}"]`).click();
    },
  },
  {
    id: 'stone-wall',
    fresh: saveOf('stone-wall', { seed: 3, level: 'medium' }, WALL),
    async move(page, count) {
      const before = ANSWER.slice(0, count).reduce(
        (state, stone) => place(state, stone).state,
        WALL,
      );
      await page
        .getByRole('status')
        .filter({ hasText: `Score ${before.score}` })
        .waitFor();
      for (const key of [String(WALL.pile[ANSWER[count]]), 'Enter']) await page.keyboard.press(key);
    },
  },
];

export const savedMoves = async (page, id) => (await stored(page, `save:${id}`))?.moves?.length;

/** Runs the page's clock until the save holds so many moves. */
export async function untilSaved(page, id, count, { patient = true } = {}) {
  const saved = async () => {
    if (patient) await answered(page);
    await page.clock.fastForward(patient ? 2500 : 1000);
    return savedMoves(page, id);
  };
  await expect.poll(saved).toBe(count);
  await page.clock.fastForward(100);
}
