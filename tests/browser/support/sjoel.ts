import { start } from '../../../worker/sjoel/index.ts';
import perfect from '../../fixtures/sjoel-perfect-game.json';
import { playAll, slid } from '../../worker/sjoel/support/boards.ts';
import { begin, movesOf, press, reloadWith, skipUntil, stored } from './app.ts';

export const statusFor = ({ round, hand, score }) =>
  `Round ${round} ${hand} ${hand === 1 ? 'disc' : 'discs'} left Score ${score}`;

/** Null while a disc moves, or is being tidied. */
export const stillStatus = (page) =>
  page.getByRole('status').evaluate((line) => (line.ariaBusy === 'true' ? null : line.textContent));

export const saveOf = (state, options = {}) => ({
  game: 'sjoelbak',
  version: 2,
  rulesRevision: 1,
  options,
  state,
  moves: [{ lane: 20, angle: 0, power: 0.5 }],
  savedAt: 0,
});

/** The game that a save has on screen. */
export const gameIn = ({ options: { match, shown } }) => match.playing[shown.seat];

/** A save with that game taken on to another state. */
export function advanced(save, state, moves = save.moves) {
  const copy = structuredClone({ ...save, state, moves });
  Object.assign(gameIn(copy), { state, moves });
  return copy;
}

/** Goes on with the recorded perfect game, so many slides before its end, and gives its state there. */
export async function nearTheEnd(page, slidesLeft) {
  const moves = perfect.slice(0, -slidesLeft);
  const state = playAll(moves);
  await reloadWith(page, 'save:sjoelbak', { ...saveOf(state), version: 3, moves });
  await begin(page, 'Continue');
  return state;
}

export async function chooseAid(page, name) {
  await press(page, 'Settings');
  await page.getByRole('radio', { name }).check();
  await press(page, 'Close');
}

/** Where a point of the board is on screen, in the view from above. */
export async function onScreen(page, { x, y }) {
  const box = await page.locator('.board').boundingBox();
  const scale = box.width / 227;
  return { x: box.x + (x + 17) * scale, y: box.y + (y + 4.8) * scale };
}

/** Lets the slide just released come to rest, and checks the page against the rules. */
export async function land(page, before) {
  const { state } = slid(before, (await movesOf(page)).at(-1));
  await skipUntil(page, async () => (await stillStatus(page))?.includes(statusFor(state)));
  if (state.over) await skipUntil(page, () => page.locator('dialog[open]').count());
  // This read queues behind the app's write, so a reload that follows finds the slide saved.
  await stored(page, 'save:sjoelbak');
  return state;
}

/** Calls `release` for each slide of a game, and gives the final state by the rules. */
export async function playOut(page, release, from = start()) {
  let state = from;
  for (let count = 0; !state.over; count++) {
    await release(count, state);
    state = await land(page, state);
  }
  return state;
}

/** Slides at each gate in turn, by keys. */
export const byKeys = (page) => async (count) => {
  await page.keyboard.press('2341'[count % 4]);
  await page.keyboard.press('Space');
};
