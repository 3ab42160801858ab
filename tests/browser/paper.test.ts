// What only a browser can show of results: whether they fit on paper, and on a wall.
import { expect, test } from 'vitest';
import { numbersFrom } from '../../worker/score-sheet/event/plan.ts';
import { Device } from '../worker/score-sheet/support.ts';
import { holdClock, press, useApp } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { rowsOf } from './support/events.ts';

const open = useApp();

const fieldOf = (count, games) =>
  Object.fromEntries(
    numbersFrom(1, count).map((nth) => [
      `Wilhelmina van der Meulen ${nth}/${nth % 2 ? 'A' : 'B'}`,
      Array(games).fill(130 - nth),
    ]),
  );

const openAt = (route, { key, stored }, more) =>
  open({ route: `#/${key.replace('event:', `${route}/`)}`, parts: stored, ...more });

const farthest = (cells, side) =>
  cells.evaluateAll(
    (all, edge) => Math.max(...all.map((each) => each.getBoundingClientRect()[edge])),
    side,
  );

test('the results, the cards and the rota of twenty games fit on A4', async () => {
  const page = await openAt('event', new Device().play({ games: 20, boards: 3 }, fieldOf(6, 20)));
  await page.evaluate(() => (window.print = () => {}));
  const pages = async () =>
    String(await page.pdf({ preferCSSPageSize: true })).match(/MediaBox \[0 0 59[45]\S* 84[12]/g);
  // The browser's own Print.
  expect(await pages()).toHaveLength(1);
  // The width of A4 between its margins.
  await page.setViewportSize({ width: 688, height: 900 });
  for (const [paper, last, count] of [
    ['Results', '20', 1],
    ['Score cards', '20', 3],
    ['The rota', 'Game 20', 2],
  ]) {
    await page.emulateMedia({ media: 'screen' });
    for (const name of ['Print', paper]) await press(page, name);
    await page.emulateMedia({ media: 'print' });
    expect(await page.locator('main').isVisible()).toBe(false);
    expect(await page.locator('.paper th:visible').allTextContents()).toContain(last);
    expect(await farthest(page.locator('.paper :is(th, td)'), 'right')).toBeLessThanOrEqual(688);
    expect(await pages()).toHaveLength(count);
  }
});

test('the projector fills the screen with fourteen whole names and ten games, and turns its pages', async () => {
  const viewport = { width: 1280, height: 720 };
  const device = new Device().play({ games: 10 }, fieldOf(14, 10));
  const page = await openAt('projector', device, { viewport });
  await holdClock(page);
  await press(page, 'Stay on this page');
  expect(await rowsOf(page, 'Overall')).toHaveLength(14);
  expect(await page.getByRole('columnheader', { name: '10', exact: true }).isVisible()).toBe(true);
  const cells = page.locator('tbody :is(th, td)');
  const isWhole = (all) => all.every((cell) => cell.scrollWidth <= cell.clientWidth);
  expect(await cells.evaluateAll(isWhole)).toBe(true);
  expect(await farthest(cells, 'right')).toBeLessThanOrEqual(viewport.width);
  const { y: foot } = await page.locator('footer').boundingBox();
  expect(Math.abs(foot - (await farthest(cells, 'bottom')))).toBeLessThan(20);

  const title = () => page.locator('h1').textContent();
  await page.clock.runFor(25_000);
  expect(await title()).toBe('Overall Open');
  await page.keyboard.press('ArrowLeft');
  await expect.poll(title).toBe('Class B Open');
  await press(page, 'Stay on this page');
  await page.clock.runFor(11_000);
  await expect.poll(title).toBe('Overall Open');
  await page.clock.resume();
  await expectAccessible(page);
});
