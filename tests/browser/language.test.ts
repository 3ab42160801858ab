import { expect, test } from 'vitest';
import links from '../fixtures/links.json';
import version1 from '../fixtures/saves/sjoelbak-v1.json';
import version2 from '../fixtures/saves/sjoelbak-v2.json';
import {
  begin,
  card,
  named,
  PHONE,
  press,
  reloadWith,
  skipUntil,
  status,
  stored,
  useApp,
} from './support/app.ts';
import { expectUsable } from './support/layout.ts';

const openAny = useApp();
const open = (options = {}) => openAny({ locale: 'nl-NL', ...options });
const lang = (page) => page.locator('html').getAttribute('lang');
const alert = (page) => page.getByRole('alert').textContent();

async function visit(page, route, heading) {
  await page.evaluate((hash) => (location.hash = hash), `#/${route}`);
  await page.getByRole('heading', { name: heading, exact: true, level: 1 }).waitFor();
}

async function toEnglish(page) {
  await press(page, 'Opties');
  await page.getByRole('combobox', { name: 'Taal' }).selectOption('English');
  await page.getByRole('combobox', { name: 'Language' }).waitFor();
  await page.keyboard.press('Escape');
  await named(page, 'Settings').waitFor();
}

test('every route follows the browser, and its title card and settings fit a phone', async () => {
  const page = await open(PHONE);
  for (const [route, title] of [
    ['sjoelbak', 'Sjoelbak'],
    ['quoridor', 'Quoridor'],
    ['stone-wall', 'Stapelmuur'],
    ['sjoelen-3d', 'Sjoelen 3D'],
  ]) {
    await visit(page, route, title);
    expect([await page.title(), await lang(page)]).toEqual([title, 'nl']);
    await expectUsable(page);
    await press(page, 'Opties');
    await card(page, 'Opties').waitFor();
    await expectUsable(page);
  }
  for (const [route, title] of [
    ['score-sheet', 'Echte bak'],
    ['history', 'Historie'],
  ]) {
    await visit(page, route, title);
    expect([await page.title(), await lang(page)]).toEqual([title, 'nl']);
  }
});

test.each([
  [['fy', 'nl-BE', 'en'], 'nl'],
  [['en-US', 'nl'], 'en'],
  [['de'], 'en'],
])('a browser that asks for %j gets %s', async (asked, given) => {
  const before = `Object.defineProperty(navigator, 'languages', { value: ${JSON.stringify(asked)} })`;
  expect(await lang(await open({ before }))).toBe(given);
});

test('a change applies at once, and is remembered', async () => {
  const page = await open({ route: '#/stone-wall' });
  await toEnglish(page);
  expect([await page.title(), await lang(page)]).toEqual(['Dry Stone Wall', 'en']);
  expect(await page.locator('.tagline').textContent()).toMatch(/^One stone on two/);
  await expect.poll(() => stored(page, 'settings')).toMatchObject({ language: 'en' });
  await page.reload();
  await card(page, 'Dry Stone Wall').waitFor();
  expect(await lang(page)).toBe('en');
});

test.each(['Klassiek', 'Oefenen'])(
  'a game of %s fits a phone, and survives a change',
  async (rules) => {
    const page = await open(PHONE);
    for (const name of ['Wie doet er mee', 'Meer']) await press(page, name);
    await page.getByRole('combobox', { name: 'Regels' }).selectOption(rules);
    await expectUsable(page, { scrolls: true });
    await press(page, 'Meer');
    await expectUsable(page);
    await begin(page, 'Beginnen');
    await page.keyboard.press('Space');
    await skipUntil(page, async () => (await status(page)).includes('Nog 29 schijven'));
    await expectUsable(page);
    await page.keyboard.press('p');
    await card(page, 'Gepauzeerd').waitFor();
    await expectUsable(page);
    await toEnglish(page);
    await begin(page, 'Resume');
    expect(await status(page)).toContain('29 discs left');
  },
);

test('Quoridor refuses in Dutch, and a game from a link survives a change', async () => {
  const page = await open({ route: '#/quoridor/1-p-7-e2.e2-end', ...PHONE });
  expect(await alert(page)).toBe(
    'Zet 2, ‘e2’, kan niet worden gespeeld. Donker staat op e9 en kan daar niet heen.',
  );
  await visit(page, 'quoridor/1-p-7-e2-end', 'Quoridor');
  expect(await status(page)).toBe('Donker is aan zet. Licht ging naar e2.');
  await page.keyboard.press('p');
  await toEnglish(page);
  await begin(page, 'Resume');
  expect(await status(page)).toBe('Dark to move. Light stepped to e2.');
});

test('a save that cannot be continued is explained in Dutch', async () => {
  const page = await open();
  const withState = (part) => ({ ...version2, state: { ...version2.state, ...part } });
  for (const [save, message] of [
    [withState({ discs: 'gone' }), /beschadigd.*Het veld ‘state\.discs’ ontbreekt/],
    [withState({ hand: version2.state.hand + 1 }), /31 schijven in plaats van 30\.$/],
    [version1, /kan niet verder\. De poortenbalk/],
    [{ version: 99 }, /nieuwere Sjoelbak\. Het heeft versie 99\./],
  ]) {
    await reloadWith(page, 'save:sjoelbak', save);
    expect(await alert(page)).toMatch(message);
  }
});

test('a cut link and a CSV file are refused in Dutch', async () => {
  const page = await open({ route: `#/sjoelbak/${links.sjoel.slice(0, 60)}` });
  expect(await alert(page)).toBe('Deze link is afgebroken. Vraag om de hele link.');
  await visit(page, 'score-sheet', 'Echte bak');
  const buffer = Buffer.from('\n');
  await page.locator('[type=file]').setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  expect(await card(page, 'Er is niets geïmporteerd').textContent()).toContain(
    'Het bestand is leeg.',
  );
});

test('the title card fits a phone with a saved game, as do the longest English settings', async () => {
  const page = await open({ ...PHONE, parts: { 'save:sjoelbak': version2 } });
  await named(page, 'Doorgaan').waitFor();
  await expectUsable(page);
  await toEnglish(page);
  await visit(page, 'sjoelen-3d', 'Sjoelen 3D');
  await press(page, 'Settings');
  await card(page, 'Settings').waitFor();
  await expectUsable(page);
});
