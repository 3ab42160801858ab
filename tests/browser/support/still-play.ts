// Sjoelen by keys, with Easy aim, on a page whose clock stands still.
import * as rules from '../../../worker/sjoel/index.ts';
import { playAll } from '../../worker/sjoel/support/boards.ts';
import { byReading } from '../../worker/sjoel/support/readers.js';
import { stored } from './app.ts';
import { look, reload, skip, use } from './screen.ts';
import { advanced } from './sjoel.ts';

export async function until(page, holds) {
  for (let skips = 0; skips < 12; skips++) {
    const screen = await skip(page);
    if (holds(screen)) return screen;
  }
  throw new Error(`It did not come to ${holds}, but to ${JSON.stringify(await look(page))}`);
}

export async function slide(page, gate) {
  for (const key of [gate, 'Space']) await page.keyboard.press(key);
  await look(page);
  for (const _ of [1, 2, 3, 4]) await skip(page);
  return look(page);
}

/** Plays one disc, and puts all but the last of a good game in the save. Then finishes that. */
export async function finish(page, key) {
  await slide(page, '3');
  const save = await stored(page, key);
  const from = rules.start({ rules: save.state.rules, board: save.state.board });
  const moves = [];
  let state = from;
  for (const move of byReading(rules, from.board).slides) {
    if (rules.slide(state, move).state.over) break;
    moves.push(move);
    state = playAll([move], state);
  }
  await use(page, 'Pause');
  await use(page, 'Main menu');
  await stored(page, key, advanced(save, state, moves));
  await reload(page);
  await use(page, 'Continue');
  let screen = await slide(
    page,
    String([2, 3, 4, 1][state.bonus ? 2 : state.counts.indexOf(Math.min(...state.counts))]),
  );
  if (screen.kind !== 'final') screen = await until(page, ({ kind }) => kind === 'final');
  return screen;
}
