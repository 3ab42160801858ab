import { describe, expect, test } from 'vitest';
import links from '../fixtures/links.json';
import matchSave from '../fixtures/saves/sjoelbak-v2-match.json';
import {
  begin,
  card,
  named,
  openChoices,
  press,
  skipUntil,
  status,
  TABLET,
  useApp,
} from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { GAMES } from './support/games.ts';
import { expectUsable } from './support/layout.ts';

const open = useApp();

const focused = (page) =>
  page.evaluate(() => [
    document.activeElement.textContent,
    getComputedStyle(document.activeElement).outlineStyle,
  ]);

describe.each([...GAMES.map(({ id }) => id), 'sjoelen-3d'])('%s', (id) => {
  test('axe finds nothing on its cards or in play, and the focus comes back', async () => {
    const page = await open({ route: `#/${id}`, serviceWorkers: 'block' });
    await expectAccessible(page);
    async function visitSheet(sheet) {
      await named(page, sheet).press('Enter');
      await card(page, sheet).waitFor();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      expect(await focused(page)).toEqual([sheet, 'solid']);
    }
    await visitSheet('Settings');
    await begin(page);
    await expectAccessible(page);
    await page.keyboard.press('p');
    await expectAccessible(page);
    await visitSheet('How to play');
  });

  test('at 200% text, and inside safe areas, every control is on screen', async () => {
    const page = await open({ route: `#/${id}`, ...TABLET });
    const session = await page.context().newCDPSession(page);
    await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    await session.send('Emulation.setSafeAreaInsetsOverride', {
      insets: { left: 40, right: 40, bottom: 20 },
    });
    await expect
      .poll(() => page.evaluate(() => getComputedStyle(document.body).fontSize))
      .toBe('28px');
    await begin(page);
    const unsafe = await page.locator('main button').evaluateAll((buttons) =>
      buttons
        .filter((button) => {
          const { left, right, bottom, width } = button.getBoundingClientRect();
          return width > 0 && (left < 40 || right > innerWidth - 40 || bottom > innerHeight - 20);
        })
        .map(({ ariaLabel, textContent }) => ariaLabel ?? textContent),
    );
    expect(unsafe).toEqual([]);
    await expectUsable(page);
    await page.keyboard.press('p');
    await expectUsable(page);
  });

  test('left-handed, the pause button changes sides, and every control stays in reach', async () => {
    const page = await open({ route: `#/${id}`, ...TABLET, serviceWorkers: 'block' });
    await begin(page);
    const isLeft = async () => (await named(page, 'Pause').boundingBox()).x < 512;
    expect(await isLeft()).toBe(false);
    await page.keyboard.press('p');
    await press(page, 'Settings');
    await page.getByRole('switch', { name: 'Left-handed' }).check();
    for (let cards = 0; cards < 2; cards++) await page.keyboard.press('Escape');
    expect(await isLeft()).toBe(true);
    await expectUsable(page);
  });
});

test('axe finds nothing on a match’s cards, or on the backup card', async () => {
  const page = await open({ serviceWorkers: 'block', parts: { 'save:sjoelbak': matchSave } });
  await openChoices(page);
  await press(page, '+ Computer');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await begin(page, 'Continue');
  for (const shown of [page.getByText('Bonus', { exact: true }), card(page, 'Game 2 of 5')]) {
    for (const key of ['4', 'Space']) await page.keyboard.press(key);
    await skipUntil(page, () => shown.isVisible());
    await expectAccessible(page);
  }
  await press(page, 'More');
  await press(page, 'Share');
  await expectAccessible(page);
  await page.evaluate(() => void (location.hash = '#/backup'));
  await card(page, 'Backup').waitFor();
  await expectAccessible(page);
});

test('axe finds nothing on the cards of links, restarts, endings and an upright screen', async () => {
  const page = await open({ route: '#/sjoelbak/1.cut' });
  const visit = (hash) => page.evaluate((to) => void (location.hash = to), hash);
  const check = async (title) => {
    await card(page, title).waitFor();
    await expectAccessible(page);
  };
  await check('cannot be opened');
  await visit(`#/sjoelbak/${links.sjoel}`);
  await check('scores 148');
  await begin(page, 'Beat this score');
  for (const key of ['Space', 'r']) await page.keyboard.press(key);
  await check('Start again?');
  await page.keyboard.press('Escape');
  await page.setViewportSize({ width: 400, height: 700 });
  await check('Widen the window');

  await visit('#/quoridor/1-p-7-e2.d9.e3.d8.e4.d7.e5.d6.e6.d5.e7.d4.e8.d3-end');
  await press(page, 'Moves');
  await check('Moves');
  await page.keyboard.press('Escape');
  await page.locator('[data-move="e9"]').click();
  await check('wins');

  await visit('#/stone-wall/1.3.easy');
  await page.locator('.stone-wall.playing').waitFor();
  while (await page.locator('.room').count()) {
    const before = await status(page);
    await page.keyboard.press('h');
    await page.locator('.chosen').press('Enter');
    await expect.poll(() => status(page)).not.toBe(before);
  }
  await check('The wall stands');
});
