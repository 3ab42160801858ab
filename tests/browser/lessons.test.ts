// What a lesson lends, tells and times.
import { expect, test } from 'vitest';
import { movesOf, PHONE, stored, useApp } from './support/app.ts';
import { goTo, look, openStill, reload, use } from './support/screen.ts';
import { slide, until } from './support/still-play.ts';

const open = useApp();
const textOf = (page, selector) => page.locator(selector).last().textContent();
const verdict = async (page) => (await until(page, ({ kind }) => kind === 'lesson')).card;

async function lesson(id, aid, more = {}) {
  const page = await openStill(open, { ...PHONE, ...more });
  await stored(page, 'settings', { aid, hasSlid: true });
  await reload(page);
  await goTo(page, `sjoelbak/lesson/${id}`);
  return page;
}

test('a lesson lends its aid, and says why a disc that went in did not count', async () => {
  const page = await lesson('railTwo', 'easy');
  expect(await textOf(page, 'dialog')).toContain('For this lesson only: Guided.');
  await use(page, 'Try it');
  // Easy aim would step a whole gate, and allow for the lean.
  for (const key of ['2', 'ArrowRight', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await until(page, ({ status }) => status.includes('Score 2'));
  expect((await movesOf(page)).at(-1).lane).toBeCloseTo(6.61);
  const why = 'In, but not off the rail, so it does not count.';
  expect(await textOf(page, '.announcement')).toBe(why);
  await slide(page, '4');
  expect(await textOf(page, '.hint')).toContain(why);
  await slide(page, '4');
  expect(await verdict(page)).toBe('Not this time');
  expect(await textOf(page, 'dialog')).toContain(why);

  await goTo(page, 'sjoelbak/lesson/reach');
  expect(await textOf(page, 'dialog')).not.toContain('For this lesson only');
  expect((await stored(page, 'settings')).aid).toBe('easy');
});

test('the beat is kept by keys, and a pause does not break it', async () => {
  const page = await lesson('rhythm', 'free');
  await use(page, 'Try it');
  async function slideAndWait(gate, ms) {
    for (const key of [gate, 'Space']) await page.keyboard.press(key);
    await look(page);
    await page.clock.runFor(ms);
    await look(page);
  }
  await page.clock.runFor(100);
  await slideAndWait('2', 2000);
  await slideAndWait('3', 1200);
  await slideAndWait('4', 600);
  expect(await textOf(page, '.hint')).toBe(
    'In, but too slow for the beat, so it does not count. 1 of 4 done.',
  );
  await use(page, 'Pause');
  await page.clock.fastForward(60_000);
  await page.keyboard.press('Escape');
  await page.clock.runFor(100);
  await slideAndWait('1', 1200);
  await slideAndWait('2', 0);
  expect(await verdict(page)).toBe('Well done!');
});

test('Show me plays on the beat, and its chalk is there for the try that follows', async () => {
  const page = await lesson('rhythm', 'easy', { painted: true });
  /** The middle of the lane, away from the ring. */
  async function wood() {
    await look(page);
    await page.clock.runFor(50);
    return page.screenshot({ clip: { x: 250, y: 70, width: 200, height: 100 } });
  }
  await use(page, 'Show me');
  const slidBy = [];
  for (const ms of [1100, 200, 1000, 200]) {
    await page.clock.fastForward(ms);
    await look(page);
    slidBy.push((await movesOf(page)).length);
  }
  expect(slidBy).toEqual([0, 1, 1, 2]);
  expect(await verdict(page)).toBe('That is how it goes');
  await use(page, 'Try it');
  const chalked = await wood();
  expect((await wood()).equals(chalked)).toBe(true);
  await goTo(page, 'sjoelbak/lesson/rhythm');
  await use(page, 'Try it');
  expect((await wood()).equals(chalked)).toBe(false);
});
