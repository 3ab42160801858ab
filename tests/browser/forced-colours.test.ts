// Under the system's own colours, gradients and shadows are gone. Each state must still show.
import { expect, test } from 'vitest';
import { begin, named, PHONE, press, useApp } from './support/app.ts';
import { openStill } from './support/screen.ts';
import { tour } from './support/tour.ts';

const open = useApp();
const FORCED = { ...PHONE, forcedColors: 'active', colorScheme: 'dark' };

/** Runs in the page: what holds text over the wood or over another card, and is see-through. */
const seeThrough = () =>
  [...document.querySelectorAll('.card, .side > p, .gauge, .counts b, .player, .news, .yard')]
    .filter((each) => getComputedStyle(each).backgroundColor.startsWith('rgba'))
    .map(({ className }) => className);

test('every card and panel has a solid ground', async () => {
  const page = await openStill(open, FORCED, () => (navigator.canShare = () => true));
  const faults = [];
  await tour(page, async (name) => {
    for (const each of await page.evaluate(seeThrough)) faults.push(`${name}: ${each}`);
  });
  expect(faults).toEqual([]);
});

test('every state can be seen', async () => {
  const page = await open({ ...FORCED, painted: true });
  const expectToShow = async (locator, change) => {
    const picture = async () => {
      await page.evaluate(() => document.activeElement.blur());
      const { x, y, width } = await locator.boundingBox();
      // Only the top, which holds no text that could change too.
      return page.screenshot({ clip: { x: x - 4, y: y - 4, width: width + 8, height: 26 } });
    };
    const before = await picture();
    await change();
    await expect
      .poll(async () => (await picture()).equals(before), { message: String(locator) })
      .toBe(false);
  };
  await press(page, 'Settings');
  const [sound, aid] = [page.getByRole('switch').first(), page.getByRole('radio').last()];
  await expectToShow(sound, () => sound.dispatchEvent('click'));
  await expectToShow(aid, () => aid.dispatchEvent('click'));
  await press(page, 'Close');
  await begin(page);
  await page.keyboard.press('ArrowDown');
  await expectToShow(page.getByRole('meter'), () => page.keyboard.press('ArrowDown'));

  await page.goto(page.url().replace('sjoelbak', 'quoridor/1-p-7--end'));
  await expectToShow(named(page, 'Shortest ways'), () => page.keyboard.press('w'));
  await expectToShow(named(page, 'Undo'), () => page.locator('[data-move=e2]').tap());
  await expectToShow(page.locator('.player').first(), () => page.locator('[data-move=e8]').tap());

  await page.goto(page.url().replace('quoridor', 'stone-wall/1.3.easy'));
  const stone = page.locator('.playing .heap button').first();
  await expectToShow(stone, () => stone.tap());
});
