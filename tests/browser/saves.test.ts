import { expect, test } from 'vitest';
import { start } from '../../worker/sjoel/index.ts';
import version1 from '../fixtures/saves/sjoelbak-v1.json';
import version2 from '../fixtures/saves/sjoelbak-v2.json';
import { boardWith, column } from '../worker/sjoel/support/boards.ts';
import {
  answered,
  begin,
  card,
  gameOpened,
  holdClock,
  named,
  press,
  status,
  stored,
  useApp,
} from './support/app.ts';
import { land, saveOf, statusFor } from './support/sjoel.ts';

const open = useApp();
const KEY = 'save:sjoelbak';

async function slideOnce(page, state) {
  await page.keyboard.press('Space');
  return land(page, state);
}

test('a reload between slides continues the same board', async () => {
  const page = await open({ painted: true });
  expect(await named(page, 'Continue').count()).toBe(0);
  await begin(page);
  const state = await slideOnce(page, await slideOnce(page, start()));
  const picture = () => page.locator('.close-up').screenshot();
  const before = await picture();
  await page.reload();
  await begin(page, 'Continue');
  expect(await status(page)).toBe(statusFor(state));
  expect(await stored(page, KEY)).toMatchObject({ version: 4, state, moves: { length: 2 } });
  await expect.poll(async () => (await picture()).equals(before)).toBe(true);
  await slideOnce(page, state);
});

test.each([0, 1])('a reload in flight gives the board from before slide %i', async (slides) => {
  const page = await open();
  await begin(page);
  const state = slides ? await slideOnce(page, start()) : start();
  await holdClock(page);
  await page.keyboard.press('Space');
  await answered(page);
  await page.clock.runFor(900);
  expect(await status(page)).toBe(statusFor({ ...state, hand: state.hand - 1 }));
  expect((await stored(page, KEY)).state).toEqual(state);
  await page.clock.resume();
  await page.reload();
  await begin(page, 'Continue');
  expect(await status(page)).toBe(statusFor(state));
});

test('a reload between rounds gives the next round, tidied', async () => {
  const rows = Array.from({ length: 22 }, (_, disc) => ({ x: 30 + disc * 6, y: 30 }));
  const before = boardWith([...column(0, 7), ...rows]);
  const page = await open({ parts: { [KEY]: saveOf(before) } });
  await begin(page, 'Continue');
  await slideOnce(page, before);
  await page.reload();
  await begin(page, 'Continue');
  expect(await status(page)).toBe('Round 2 22 discs left Score 17');
});

test('the frozen version 2 save continues, and a stray Play does not lose it', async () => {
  const page = await open({ parts: { [KEY]: version2 } });
  await press(page, 'Play');
  await begin(page, 'Start a new game');
  await page.reload();
  await begin(page, 'Continue');
  expect(await status(page)).toBe(statusFor(version2.state));
});

test('a version 1 save is dropped, with the reason', async () => {
  const page = await open({ parts: { [KEY]: version1 } });
  expect(await page.getByRole('alert').textContent()).toMatch(/dropped.*before the bar was solid/);
  expect(await named(page, 'Continue').count()).toBe(0);
  expect(await stored(page, KEY)).toBeUndefined();
});

test('a damaged save is set aside, and the title card works', async () => {
  const damaged = { ...version2, state: { ...version2.state, discs: 'gone' } };
  const page = await open({ parts: { [KEY]: damaged } });
  expect(await page.getByRole('alert').textContent()).toMatch(/damaged.*state\.discs/);
  const aside = (await stored(page, null)).find((key) => key.startsWith('damaged:'));
  expect(await stored(page, aside)).toEqual(damaged);
  await begin(page);
  await slideOnce(page, start());
});

test('a newer release’s save is left untouched, even by a new game', async () => {
  const page = await open({ parts: { [KEY]: { version: 99, future: true } } });
  expect(await page.getByRole('alert').textContent()).toMatch(/newer/);
  await begin(page);
  await slideOnce(page, start());
  expect(await stored(page, KEY)).toEqual({ version: 99, future: true });
});

test('R asks first, once a disc has been slid', async () => {
  const page = await open();
  await begin(page);
  await page.keyboard.press('r');
  await gameOpened(page);
  expect(await page.getByRole('dialog').count()).toBe(0);
  const state = await slideOnce(page, start());
  await page.keyboard.press('r');
  await card(page, 'Start again?').waitFor();
  await press(page, 'Keep going');
  expect(await status(page)).toBe(statusFor(state));
  await page.keyboard.press('r');
  await begin(page, 'Start again');
  expect(await status(page)).toBe(statusFor(start()));
  await expect.poll(async () => (await stored(page, KEY)).state).toEqual(start());
});
