// Quick play through the page. The clock is the test's, so a beat is exact on any machine.
import { expect, test } from 'vitest';
import { start } from '../../worker/sjoel/index.ts';
import { playAll } from '../worker/sjoel/support/boards.ts';
import { GATES } from '../worker/sjoel/support/oracle.ts';
import { answered, begin, holdClock, movesOf, press, skipUntil, status } from './support/app.ts';
import { stored, stroke, useApp, WIDE_PHONE } from './support/app.ts';
import { onScreen, statusFor, stillStatus } from './support/sjoel.ts';

const open = useApp();

async function slideAndWait(page, keys, ms) {
  for (const key of keys) await page.keyboard.press(key);
  await answered(page);
  await page.clock.runFor(ms);
}

const flick = (page, { x, y }, [dx, dy], ms = 50) =>
  stroke(
    page,
    [0, 60, 120, 180].map((by) => ({ x: x + dx * by, y: y + dy * by })),
    ms,
  );

test.each([
  ['sjoelbak', { x: 300, y: 250 }, [1, 0]],
  ['sjoelen-3d', { x: 200, y: 250 }, [0, -1]],
])(
  '%s slides 20 flicks that are 0.55 s apart, to the result of slow play',
  async (view, from, way) => {
    const page = await open({ route: `#/${view}`, ...WIDE_PHONE });
    await begin(page);
    await holdClock(page);
    const times = Array.from({ length: 20 }, (_, count) => 44 + count);
    for (const [count, ms] of times.entries()) {
      await page.keyboard.press('2341'[count % 4]);
      await flick(page, from, way, ms);
      await expect.poll(() => movesOf(page)).toHaveLength(count + 1);
      await answered(page);
      // In two steps, since a frame of the 3D view takes long without a GPU.
      for (const _ of [1, 2]) await page.clock.fastForward(275);
      expect(await stillStatus(page)).toBeNull();
    }
    const moves = await movesOf(page);
    expect(moves).toEqual(
      times.map((ms, count) => ({
        lane: GATES[count % 4],
        angle: expect.closeTo(0, 6),
        power: expect.closeTo(Math.sqrt(30 / ms), 2),
      })),
    );
    const slowly = playAll(moves);
    await page.clock.resume();
    await expect.poll(() => stillStatus(page)).toBe(statusFor(slowly));
    expect(await stored(page, 'save:sjoelbak')).toMatchObject({ state: slowly, moves });
  },
);

test('a push from the start line takes its lane or a dot, and a tap there puts the disc down', async () => {
  const page = await open(WIDE_PHONE);
  await begin(page);
  const line = (y) => onScreen(page, { x: 12, y });
  await flick(page, await line(GATES[3] - 2), [1, 0]);
  await flick(page, await line(20), [1, 0]);
  await stroke(page, [await line(GATES[0] + 2)]);
  await flick(page, { x: 300, y: 250 }, [1, 0]);
  // A pull leaves the lane alone, wherever it begins.
  const { x, y } = await line(GATES[2]);
  await stroke(page, [
    { x, y },
    { x: x - 70, y },
  ]);
  await expect
    .poll(async () => (await movesOf(page)).map(({ lane }) => lane))
    .toEqual([GATES[3], expect.closeTo(20, 0), GATES[0], GATES[0]]);
});

test('leaving by the menu lets the discs in flight finish', async () => {
  const page = await open();
  await begin(page);
  await holdClock(page);
  await slideAndWait(page, ['2', 'Space'], 300);
  await slideAndWait(page, ['4', 'Space'], 300);
  for (const name of ['Pause', 'Main menu']) await press(page, name);
  await begin(page, 'Continue');
  expect(await status(page)).toBe(statusFor(playAll(await movesOf(page))));
});

test('on the day’s board a released disc outlasts a reload, a weak one stays in the hand, and trial discs stay spent', async () => {
  const page = await open();
  // One of the days that are all 20-2.
  const date = '2026-01-05';
  await page.goto(`${page.url()}/daily/${date}`);
  await press(page, 'Try 5 discs');
  await page.keyboard.press('Space');
  await skipUntil(page, () => page.getByText('Trial disc 2 of 5').isVisible());
  await page.keyboard.press('t');
  await holdClock(page);
  const before = (await movesOf(page)).length;
  await slideAndWait(page, [...Array(25).fill('ArrowDown'), 'Space'], 100);
  await page.getByText('Too soft to get past the start bar').waitFor();
  expect(await movesOf(page)).toHaveLength(before);
  await slideAndWait(page, [...Array(25).fill('ArrowUp'), 'Space'], 100);
  const [move] = (await movesOf(page)).slice(before);
  const board = Number(date.replaceAll('-', ''));
  const state = playAll([move], start({ rules: '20-2', board }));
  await expect.poll(async () => (await stored(page, 'save:sjoelbak:daily')).state).toEqual(state);
  await page.clock.resume();
  await page.reload();
  await press(page, 'Continue');
  await expect.poll(() => status(page)).toContain(statusFor(state));
  await page.keyboard.press('r');
  await press(page, 'Start again');
  await expect.poll(() => status(page)).toContain('20 discs left');
  await page.keyboard.press('t');
  await page.getByText('Trial disc 2 of 5').waitFor();
});

test('in practice, Undo takes back a disc that is still moving, and no other', async () => {
  const page = await open({ route: '#/sjoelbak/practice' });
  await expect.poll(() => stillStatus(page)).toContain('30 discs left');
  await holdClock(page);
  for (const gate of '24') await slideAndWait(page, [gate, 'Space'], 300);
  await page.keyboard.press('u');
  await skipUntil(page, async () => (await stillStatus(page))?.includes('29 discs left'));
  expect(await page.getByRole('list', { name: 'Discs in' }).textContent()).toMatch(
    /1 in the 2.*0 in the 4/,
  );
});
