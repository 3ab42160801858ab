import { expect, test } from 'vitest';
import roster from '../fixtures/roster-v1.json';
import sample from '../fixtures/saves/score-sheet-v1.json';
import { oneOrAll } from '../long.ts';
import { Device } from '../worker/score-sheet/support.ts';
import {
  card,
  DESKTOP,
  formerlyStored,
  goToAddress,
  named,
  PHONE,
  press,
  stored,
  TABLET,
  useApp,
} from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { rowsOf, storedGames, storeEvents } from './support/events.ts';

const open = useApp();
const UPRIGHT = { ...PHONE, viewport: { width: 375, height: 667 } };

/** With the frozen events, unless others are given. */
async function openWith(route, parts, options) {
  const page = await open({ route: `#/${route}`, ...options });
  await storeEvents(page, parts);
  await stored(page, 'roster', roster);
  await page.reload();
  await page.locator('h1').waitFor();
  return page;
}

const split = () =>
  new Device()
    .play({ name: 'Friday', date: '2020-10-02', boards: 2 }, { 'Jan Jansen': [100], Els: [90] })
    .play({ name: 'Friday', date: '2020-10-09', boards: 2 }, { 'Jan Janssen': [121] }).stored;

const link = (page, name) => page.getByRole('link', { name }).first();
const expectMembers = (page, members) =>
  expect
    .poll(async () => (await rowsOf(page, 'Members')).map((row) => row.filter(Boolean).join(' ')))
    .toEqual(members);

async function addMembers(page, lines) {
  await press(page, 'Add members');
  await page.getByLabel('Names, one on each line').fill(lines);
  await press(page, 'Add');
}

test('members are merged, renamed, separated and added, and the season follows', async () => {
  const page = await openWith('score-sheet', split());
  await link(page, 'My club').click();
  await page.getByText('Are “Jan').waitFor();
  await press(page, 'Merge');
  await page.getByLabel('The name that stays').selectOption('Jan Jansen');
  await expectAccessible(page);
  await press(page, 'Merge');
  await expectMembers(page, ['Els 1 90.00', 'Jan Jansen 2 110.50']);
  expect(await rowsOf(page, 'In the lead (average)')).toEqual([
    ['1', 'Jan Jansen', '110.50', '2'],
    ['2', 'Els', '90.00', '1'],
  ]);

  await press(page, 'Jan Jansen');
  await page.getByLabel('Name', { exact: true }).fill('els');
  await press(page, 'Save');
  await page.getByRole('alert').getByText('Els is another member.').waitFor();
  await page.getByLabel('Name', { exact: true }).fill('Johan');
  await page.getByLabel('Class').fill('A');
  await press(page, 'Save');
  await expectMembers(page, ['Els 1 90.00', 'Johan A 2 110.50']);
  await press(page, 'Undo');
  await press(page, 'Jan Jansen');
  await press(page, 'Separate Jan Janssen');
  await press(page, 'They are two people');

  await addMembers(page, 'Ells; B\nWim');
  await page.getByLabel('It is Els').check();
  await press(page, 'Go on');
  await card(page, 'Add members').waitFor({ state: 'detached' });
  await page.reload();
  await expectMembers(page, [
    'Els B 1 90.00',
    'Jan Jansen 1 100.00',
    'Jan Janssen 1 121.00',
    'Wim 0',
  ]);
  expect(await page.getByText('Are “Jan').count()).toBe(0);
});

test('one tap plans the next evening like the last, and one leads back to it from Real board', async () => {
  const page = await openWith('club', split());
  await page.getByRole('button', { name: 'Plan it for Fri' }).click();
  await page.waitForURL(/#\/event\//);
  const address = page.url();
  const [, { plan }] = new Device({
    [address.replace(/.*\//, 'event:')]: (await stored(page, 'event:')).at(-1),
  }).events()[0];
  expect(plan).toMatchObject({ name: 'Friday', boards: 2, stages: [{ games: 3 }] });
  await goToAddress(page, 'score-sheet');
  await link(page, 'Friday').click();
  await page.waitForURL(address);
});

test('a removed event counts for nothing, and is brought back after a reload', async () => {
  const page = await openWith('club', split());
  await press(page, 'Remove Friday, 2 Oct 2020');
  await press(page, 'Remove');
  await expectMembers(page, ['Jan Janssen 1 121.00']);
  await page.reload();
  await page.getByText('Removed events (1)').click();
  await press(page, 'Bring back Friday, 2 Oct 2020');
  await expect
    .poll(async () => (await storedGames(page)).map(({ score }) => score))
    .toEqual([100, 90, 121]);
  await press(page, 'Back to Real board');
  await press(page, 'Main menu');
  await card(page, 'Sjoelbak').waitFor();
  expect(await page.locator('.score-sheet').count()).toBe(0);
});

test('scores that another device has for a removed event are told of, until someone decides', async () => {
  const here = new Device().play({ name: 'Friday', date: '2020-10-02' }, { Els: [90] });
  const there = here.copy();
  there.score('Els', 2, 104);
  here.edit({ kind: 'remove', isRemoved: true });
  const page = await openWith('score-sheet', here.restore(there.stored).stored);
  const told = page.getByText('Friday, 2 Oct 2020 was removed, but has 1 score that whoever');
  await told.waitFor();
  await expectAccessible(page);
  await press(page, 'Leave it removed');
  await told.waitFor({ state: 'detached' });
  await page.keyboard.press('Control+z');
  await press(page, 'Bring back Friday, 2 Oct 2020');
  await expect
    .poll(async () => (await storedGames(page)).map(({ score }) => score))
    .toEqual([90, 104]);
  expect(await told.count()).toBe(0);
});

test('bringing back an event whose place was taken asks before it makes one of the two', async () => {
  const plan = { name: 'Friday', date: '2020-10-02' };
  const device = new Device().play(plan, { Els: [90] });
  device.edit({ kind: 'remove', isRemoved: true });
  const page = await openWith('club', device.play(plan, { Bas: [104] }).stored);
  await page.getByText('Removed events (1)').click();
  await press(page, 'Bring back Friday, 2 Oct 2020');
  await press(page, 'Cancel');
  await expectMembers(page, ['Bas 1 104.00']);
  await press(page, 'Bring back Friday, 2 Oct 2020');
  await press(page, 'Make one');
  await expectMembers(page, ['Bas 1 104.00', 'Els 1 90.00']);
  expect(await page.locator('.events li').allInnerTexts()).toEqual([
    expect.stringContaining('2 players'),
  ]);
  // Whichever of the two this page is, the one that stays is shown after an Undo.
  await page.locator('.events a').click();
  await page.getByText('Els').first().waitFor();
  await press(page, 'Undo');
  await expect.poll(() => page.locator('.grid tbody th').allInnerTexts()).toEqual(['Bas']);
});

test('the season has each player’s evenings, and the player’s page has them apart from games on screen', async () => {
  const page = await openWith('season');
  const anna = async () =>
    (await rowsOf(page, 'After 3 evenings')).find((row) => row[1] === 'Anna');
  expect((await anna()).slice(0, 7)).toEqual(['2', 'Anna', '103.20', '3', '5', '120', '343']);
  await press(page, 'Club rules');
  await page.getByLabel('Evenings needed for a place').fill('3');
  await page.getByLabel('Least average in class 1').fill('110');
  await page.getByLabel('Evenings in an average').fill('1');
  await expectAccessible(page);
  await press(page, 'Save');
  // 73 against 114.3, and then 100 against 73.
  await expect
    .poll(async () => (await rowsOf(page, 'Class B · from 0'))[0].slice(-2))
    .toEqual(['-14.3', '100']);
  await press(page, 'Publish');
  expect(await page.getByRole('textbox', { name: 'Message' }).inputValue()).toContain(
    'In the lead (average)\n1. Anna 103.20\n\n',
  );
  await press(page, 'Close');
  await press(page, 'Anna');
  await page.getByRole('img', { name: '114.33; 73.00; 100.00' }).waitFor();
  await goToAddress(page, 'players');
  expect(await page.locator('.real').textContent()).toMatch(/Evenings3Games5Average103.20/);
  expect(await page.locator('.profile dd').first().textContent()).toBe('0');
});

test('two tabs keep each other’s members, whose names stay text', async () => {
  const page = await open({ route: '#/club' });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await addMembers(other, '<img src=x>');
  await expectMembers(page, ['<img src=x> 0']);
  await addMembers(page, 'Anna');
  await expectMembers(other, ['<img src=x> 0', 'Anna 0']);
  expect(await page.locator('img').count()).toBe(0);
});

test.each([
  ['newer', { ...sample, version: 2 }],
  ['damaged', { ...sample, entries: '[{' }],
])('a %s sheet is left as it is', async (why, kept) => {
  const page = await open({ route: '#/club' });
  await formerlyStored(page, 'score-sheet', kept);
  await page.reload();
  expect(await page.locator('.warning').textContent()).toContain(why);
  await addMembers(page, 'Anna');
  await expectMembers(page, ['Anna 0']);
  expect(await stored(page, 'score-sheet')).toEqual(kept);
});

test.each(oneOrAll([UPRIGHT, PHONE, TABLET, DESKTOP]))(
  'the pages are usable at $viewport',
  async (device) => {
    const page = await openWith('season', undefined, device);
    for (const [route, button] of [
      ['score-sheet', 'Main menu'],
      ['club', 'Club name'],
      ['season', 'Publish'],
    ]) {
      await goToAddress(page, route);
      await named(page, button).waitFor();
      const misfits = await page.locator('main').evaluate((main) =>
        [...main.querySelectorAll('button, a, input, select')]
          .filter((control) => {
            const { width, height, right } = control.getBoundingClientRect();
            const edge = (control.closest('.card') ?? main).getBoundingClientRect().right;
            return control.checkVisibility() && (Math.min(width, height) < 43.99 || right > edge);
          })
          .map((control) => control.outerHTML),
      );
      expect(misfits).toEqual([]);
      expect(
        await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth),
      ).toBe(0);
      await expectAccessible(page);
    }
  },
);
