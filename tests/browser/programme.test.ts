// Match boards, and what Today, the ladder and the lessons have in common.
import { expect, test } from 'vitest';
import { movesOf, PHONE, stored, useApp } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { goTo, look, openStill, reload, use } from './support/screen.ts';
import { gameIn } from './support/sjoel.ts';
import { slide, until } from './support/still-play.ts';

const open = useApp();
const onCard = (page) => page.locator('dialog').last().innerText();
const names = ({ controls }) => controls.map(({ name }) => name);

async function still(route) {
  const page = await openStill(open, { ...PHONE, route: `#/${route}` });
  // Easy aim does not sway.
  await stored(page, 'settings', { aid: 'easy', hasSlid: true });
  await reload(page);
  return page;
}

test('five trial discs leave traces and do not count, through a reload and the other view', async () => {
  const page = await still('sjoelbak');
  for (const name of ['Who is playing', 'More']) await use(page, name);
  await use(page, 'Board', 'Match board');
  await page.getByLabel('Number').fill('0');
  expect((await use(page, 'Start')).playing).toBe(false);
  await page.getByLabel('Number').fill('4');
  await use(page, 'Start');
  await use(page, 'Try 5 discs');
  const hint = () => page.locator('.hint').textContent();
  await slide(page, '3');
  for (const said of ['Now it counts.', 'Trial disc 2 of 5']) {
    await use(page, 'Trial discs');
    await reload(page);
    await use(page, 'Continue');
    expect(await hint()).toContain(said);
  }
  for (const name of ['Pause', 'Go on in Sjoelen 3D']) await use(page, name);
  for (const disc of [2, 3, 4, 5]) {
    expect(await hint()).toContain(`Trial disc ${disc} of 5`);
    expect((await slide(page, '3')).status).toBe('Board 4 Round 1 30 discs left Score 0');
  }
  expect([await hint(), names(await look(page)).includes('Trial discs')]).toEqual([
    'Now it counts.',
    false,
  ]);
  expect((await slide(page, '3')).status).toBe('Board 4 Round 1 29 discs left Score 3');
  expect(gameIn(await stored(page, 'save:sjoelbak'))).toMatchObject({
    trials: { length: 5 },
    moves: { length: 1 },
  });
});

test('a lesson is failed, shown and passed, and costs no saved game', async () => {
  const page = await still('sjoelbak');
  await use(page, 'Play');
  await slide(page, '3');
  const solo = await stored(page, 'save:sjoelbak');
  await goTo(page, 'lessons');
  const tile = async (title) => names(await look(page)).find((name) => name.includes(title));
  await use(page, await tile('The missing disc'));
  expect(await onCard(page)).toContain('Reach 60. You have 1 disc.');
  await use(page, 'Try it');
  const verdict = async () => (await until(page, ({ kind }) => kind === 'lesson')).card;
  await slide(page, '4');
  expect(await verdict()).toBe('Not this time');
  await use(page, 'Show me');
  expect(await verdict()).toBe('That is how it goes');
  expect([(await movesOf(page)).at(-1).lane, await stored(page, 'best:lessons')]).toEqual([
    35.3,
    undefined,
  ]);
  await use(page, 'Try it');
  await slide(page, '1');
  expect(await verdict()).toBe('Well done!');
  expect((await use(page, 'Next lesson')).card).toBe('The last two');
  await use(page, 'Try it');
  await page.evaluate(() => history.back());
  await page.locator('.programme.lessons').waitFor();
  expect(await tile('The missing disc')).toContain('Done');
  expect((await use(page, await tile('Practice'))).status).toBe('Practice 30 discs left');
  expect([await stored(page, 'save:sjoelbak'), await stored(page, 'played:')]).toEqual([solo, []]);
});

test('axe finds nothing on the three pages', async () => {
  const page = await open();
  for (const route of ['daily', 'ladder', 'lessons']) {
    await page.goto(page.url().replace(/#.*/, `#/${route}`));
    await page.locator(`.programme.${route}`).waitFor();
    await expectAccessible(page);
  }
});

test('a straight slide that the lean takes wide is put down to the lean', async () => {
  const page = await still('sjoelbak');
  await stored(page, 'settings', { aid: 'free', hasSlid: true });
  await reload(page);
  for (const name of ['Who is playing', 'More']) await use(page, name);
  await use(page, 'Board', 'Match board');
  await page.getByLabel('Number').fill('4');
  await use(page, 'Start');
  await slide(page, '3');
  expect(await page.locator('.hint').textContent()).toContain('this board’s lean');
});
