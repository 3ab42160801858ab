import { expect, test } from 'vitest';
import { oneOrAll } from '../long.ts';
import released from '../fixtures/device/store.json';
import sample from '../fixtures/history-v1.json';
import {
  DESKTOP,
  formerlyStored,
  named,
  PHONE,
  status,
  stored,
  TABLET,
  useApp,
} from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { longHistory, storeGames } from './support/history.ts';

const open = useApp();
const UPRIGHT = { ...PHONE, viewport: { width: 375, height: 667 } };

async function openWith(history, device = {}) {
  const page = await open({ route: '#/history', timezoneId: 'UTC', ...device });
  if (Array.isArray(history)) await page.evaluate(storeGames, history);
  else await formerlyStored(page, 'history', history);
  await page.reload();
  await page.locator('h1').waitFor();
  return page;
}

const rows = (page) => page.getByRole('list', { name: 'Games' }).getByRole('listitem');
const texts = async (page, selector) =>
  (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, ' '));
const focusedRow = (page) => page.evaluate(() => document.activeElement.ariaPosInSet);

/** Runs in the page. Only a name may be cut short. */
function layoutFaults() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const small = all('main a, main select').filter(
    ({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44,
  );
  const wide = all('html, main, .card, .scroller li, .when, .how, .who').filter(
    (box) => box.scrollWidth > box.clientWidth + 1,
  );
  const tall = all('html, .scroller li').filter((box) => box.scrollHeight > box.clientHeight + 1);
  return [...small, ...wide, ...tall].map(({ outerHTML }) => outerHTML.slice(0, 120));
}

test('an empty history invites a game, and leaves nothing behind', async () => {
  const page = await open({ route: '#/history' });
  await page.getByRole('heading', { name: 'Your first game goes here' }).waitFor();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Play a game' }).click();
  await named(page, 'Play').waitFor();
  expect(await page.locator('.history').count()).toBe(0);
});

test('a game from a newer release is explained, and left alone', async () => {
  const newer = { version: 99, id: 'a' };
  const page = await open({ route: '#/history', parts: { 'played:a': newer } });
  expect(await page.getByRole('alert').textContent()).toContain('newer Sjoelbak');
  expect(await stored(page, 'played:a')).toEqual(newer);
  await expectAccessible(page);
});

test('the first stored format opens, with its games and figures', async () => {
  const page = await openWith(sample);
  await expect
    .poll(() => texts(page, '.who'))
    .toEqual([
      'Anna',
      'No name',
      'Computer: champion',
      'Anna With coach or stand-in',
      '<b>Bram</b>',
      'Anna',
    ]);
  expect((await texts(page, '.scroller li'))[0]).toMatch(
    /6 Jan 2026.*Federation · Guided 7 in the 2, 7 in the 3, 8 in the 4, 7 in the 1\. Score 144/,
  );
  expect((await texts(page, '.record'))[0]).toBe(
    'Classic Guided, Real hand <b>Bram</b> · 2 Jan 2026 Best 108 Average (3) 107.7',
  );
  expect(await texts(page, '.gates b')).toEqual(['52%', '54%', '60%', '52%']);
  expect((await texts(page, '.trend li'))[0]).toContain(
    'Anna · Classic: from 91 on 1 Jan 2026 to 124 on 3 Jan',
  );
  expect(await page.locator('.plot canvas').count()).toBe(1);
});

test('the filters narrow the list and the figures', async () => {
  const page = await openWith(sample);
  await page.getByLabel('Player', { exact: true }).selectOption({ label: 'Computer: champion' });
  expect(await texts(page, '.best')).toEqual(['Best 148']);
  await page.getByLabel('Player', { exact: true }).selectOption({ label: 'Anna' });
  await page.getByLabel('Rule set').selectOption({ label: 'Classic' });
  expect([await status(page), await texts(page, '.best')]).toEqual(['2 games', ['Best 91']]);
  await page.getByLabel('Played with').selectOption({ label: 'Easy aim' });
  expect(await texts(page, '.spread')).toEqual(['No game fits these filters.']);
});

test('a player’s page leads to their games, and the filters last only over a game and Back', async () => {
  const page = await open({ route: '#/players', parts: released });
  await named(page, 'Bram').click();
  await page.getByRole('heading', { name: 'Bram' }).waitFor();
  await page.getByRole('link', { name: 'All games and charts' }).click();
  await page.getByLabel('Rule set').selectOption({ label: 'Quick' });
  await page.getByRole('link', { name: 'Open this game' }).first().click();
  await page.locator('.final').waitFor();
  await page.goBack();
  expect(await page.getByLabel('Player', { exact: true }).locator(':checked').textContent()).toBe(
    'Bram',
  );
  expect(await page.getByLabel('Rule set').locator(':checked').textContent()).toBe('Quick');
  expect(await status(page)).toBe('7 games');
  await named(page, 'To the players').click();
  await page.getByRole('link', { name: 'Everyone’s games' }).click();
  await page.getByRole('heading', { name: 'History' }).waitFor();
  expect(await status(page)).toBe('35 games');
});

test('ten thousand games take few rows, and scrolling or keys reach the oldest', async () => {
  const page = await openWith(longHistory(10_000), TABLET);
  expect(await status(page)).toBe('10,000 games');
  await page.locator('.records summary').last().focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowDown');
  await page.locator('.scroller').evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect.poll(() => rows(page).last().textContent()).toContain('Oma');
  expect(await rows(page).count()).toBeLessThan(50);
  expect(await focusedRow(page)).toBe('2');

  await page.keyboard.press('Home');
  expect(await focusedRow(page)).toBe('1');
  const places = await rows(page).evaluateAll((all) => all.map((row) => Number(row.ariaPosInSet)));
  expect(places).toEqual(places.map((_, index) => index + 1));
  await page.keyboard.press('End');
  expect(await focusedRow(page)).toBe('10000');
  const { y, height } = await rows(page).last().boundingBox();
  expect(y).toBeGreaterThan(0);
  expect(y + height).toBeLessThan(TABLET.viewport.height + 1);
});

test.each(oneOrAll(Object.entries({ UPRIGHT, PHONE, TABLET, DESKTOP })))(
  'it fits %s, also with text of twice the size',
  async (_, device) => {
    const page = await openWith(longHistory(200), device);
    await page.locator('.plot canvas').waitFor();
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    await expectAccessible(page);
    await page.evaluate(() => {
      const root = document.documentElement;
      root.style.fontSize = `${2 * parseFloat(getComputedStyle(root).fontSize)}px`;
    });
    await expect.poll(() => page.evaluate(layoutFaults), { timeout: 3000 }).toEqual([]);
  },
);

test('only rules that were played are offered, and Triple Count has a chart of its own', async () => {
  const games = longHistory(6).map((game, at) =>
    at % 2
      ? { ...game, rules: 'switch' }
      : { ...game, rules: 'triple-count', score: 6 * game.score },
  );
  const page = await openWith(games);
  const offered = page.getByRole('combobox', { name: 'Rule set' }).getByRole('option');
  await expect.poll(() => offered.allTextContents()).toEqual(['All', 'Triple Count', 'Switch']);
  expect(await page.locator('.plot').count()).toBe(2);
});
