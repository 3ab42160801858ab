// An evening at a club, from the roster to the printed result.
import { expect, test } from 'vitest';
import { seeded } from '../../worker/random.ts';
import roster from '../fixtures/roster-v1.json';
import { Device } from '../worker/score-sheet/support.ts';
import {
  answered,
  card,
  PHONE,
  press,
  stored,
  stroke,
  TABLET,
  tap,
  UPRIGHT_PHONE,
  useApp,
} from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { choose, EVENT_ID, exported, rowsOf, storedGames, storeEvents } from './support/events.ts';
import { asksBeforeLeaving, fillDisk } from './support/storage.ts';

const open = useApp();
const NAMES = [...'ABCDEFGHIJKLMNOPQRSTUVWX'].map((letter) => `${letter}. Smit`);
const LATE = NAMES.at(-1);
const classOf = (name) => 'AB'[NAMES.indexOf(name) % 2];
const cell = (page, name) => page.getByRole('textbox', { name, exact: true });
const sum = (scores) => scores.reduce((all, score) => all + (score ?? 0), 0);

/** Place, name and total, by a count of who has more. */
function ranking(scores, names = Object.keys(scores)) {
  const placeOf = (name) =>
    1 + names.filter((other) => sum(scores[other]) > sum(scores[name])).length;
  return names.map((name) => `${placeOf(name)} ${name} ${sum(scores[name])}`).toSorted();
}

const shown = async (page, name) =>
  (await rowsOf(page, name)).map((row) => `${row[0]} ${row[1]} ${row.at(-2)}`).toSorted();

async function typeIn(page, scores) {
  await page.keyboard.type(scores.map((score) => `${score}\n`).join(''));
}

async function addPlayers(page, names, groupOf = classOf) {
  await press(page, 'Add players');
  await page
    .getByLabel('New names')
    .fill(names.map((name) => `${name}\t${groupOf(name)}`).join('\n'));
  await press(page, 'Add');
  await page.locator('dialog').waitFor({ state: 'detached' });
}

async function withEvent(options) {
  const page = await open({ route: '#/score-sheet', ...options });
  await storeEvents(page);
  await stored(page, 'roster', roster);
  await page.goto(page.url().replace('score-sheet', `event/${EVENT_ID}`));
  await page.reload();
  await page.locator('h1').waitFor();
  return page;
}

test('24 players in two classes play five games on six boards and a final, and the event moves by file', async () => {
  const random = seeded(17);
  const scores = Object.fromEntries(
    NAMES.map((name) => [name, Array.from({ length: 5 }, () => 90 + 5 * Math.floor(8 * random()))]),
  );
  scores[LATE][0] = null;
  const column = (game, names = NAMES) => names.map((name) => scores[name][game]);
  const page = await open({ route: '#/score-sheet', viewport: TABLET.viewport });
  await press(page, 'New event');
  const plan = {
    Name: 'Village contest',
    Date: '2026-11-20',
    'Games each': '5',
    Boards: '6',
    Classes: 'A, B',
  };
  for (const [label, value] of Object.entries(plan))
    await card(page, 'New event').getByLabel(label, { exact: true }).fill(value);
  await press(page, 'Create');
  await addPlayers(page, NAMES.slice(0, -1));

  await cell(page, `${NAMES[0]}, game 1`).focus();
  await typeIn(page, column(0, NAMES.slice(0, -1)));
  await expect.poll(() => storedGames(page)).toHaveLength(23);
  await press(page, 'Players');
  await addPlayers(page, [LATE]);
  await press(page, 'Rota');
  const rota = await page
    .locator('.rota tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll('td')].map((each) =>
          [...each.querySelectorAll('li')].map((name) => name.textContent),
        ),
      ),
    );
  for (let game = 0; game < 5; game++) {
    const boards = rota.map((board) => board[game]);
    expect(boards.flat().toSorted()).toEqual(game === 0 ? NAMES.slice(0, -1) : NAMES);
    expect(boards.map(({ length }) => length).toSorted()).toEqual([
      game === 0 ? 3 : 4,
      4,
      4,
      4,
      4,
      4,
    ]);
  }

  await press(page, 'Scores');
  await cell(page, `${NAMES[0]}, game 2`).focus();
  await typeIn(page, [149]);
  expect(await page.getByRole('alert').textContent()).toContain('149 is not possible');
  scores[NAMES[0]][1] = 104;
  await typeIn(page, ['5 5 6 5', ...column(1).slice(1), ...column(2)]);
  await expect.poll(() => storedGames(page)).toHaveLength(71);
  await page.reload();
  await cell(page, `${NAMES[0]}, game 4`).focus();
  await typeIn(page, [...column(3), ...column(4)]);
  await cell(page, `${NAMES[3]}, game 3`).focus();
  await typeIn(page, [(scores[NAMES[3]][2] = 148), 1]);
  await expect
    .poll(async () => (await storedGames(page)).some(({ score }) => score === 1))
    .toBe(true);
  await page.keyboard.press('Control+z');
  await page.getByText(`Undone: ${NAMES[4]}, game 3`).waitFor();
  // While a score is typed, Ctrl+Z drops just that, and the browser's own undo does nothing.
  const [active, games] = [page.locator('.cell:focus'), await storedGames(page)];
  const [label, was] = [await active.getAttribute('aria-label'), await active.inputValue()];
  await page.keyboard.type('55');
  await page.keyboard.press('Control+Shift+z');
  expect(await active.inputValue()).toBe('55');
  await page.keyboard.press('Control+z');
  await expect.poll(() => active.inputValue()).toBe(was);
  await page.keyboard.press('Enter');
  expect([await cell(page, label).inputValue(), await storedGames(page)]).toEqual([was, games]);

  await press(page, 'Final');
  await press(page, 'Plan a final');
  await press(page, 'Draw the final');
  const finalists = NAMES.filter(
    (name) => NAMES.filter((other) => sum(scores[other]) > sum(scores[name])).length < 4,
  );
  const final = Object.fromEntries(
    finalists.map((name, at) => [name, [100 + 10 * Math.min(at, 2)]]),
  );
  await cell(page, `${finalists[0]}, final game 1`).focus();
  await typeIn(page, Object.values(final));
  await expect.poll(() => storedGames(page)).toHaveLength(119 + finalists.length);

  async function expectResults(where) {
    await press(where, 'Standings');
    expect(await shown(where, 'Final')).toEqual(ranking(final));
    expect(await shown(where, 'Overall')).toEqual(ranking(scores));
    for (const group of 'AB')
      expect(await shown(where, `Class ${group}`)).toEqual(
        ranking(
          scores,
          NAMES.filter((name) => classOf(name) === group),
        ),
      );
  }
  await expectResults(page);
  const [book, text] = [await exported(page, 'Games as Excel'), await exported(page)];
  const fresh = await open({ route: '#/score-sheet' });
  await choose(fresh, book);
  await press(fresh, `Add ${119 + finalists.length} games`);
  await expectResults(fresh);
  expect(String(await exported(fresh))).toBe(String(text));

  await page.evaluate(() => (window.print = () => {}));
  await press(page, 'Print');
  await press(page, 'Score cards');
  await page.emulateMedia({ media: 'print' });
  expect([
    await page.locator('.score-card:visible').count(),
    await page.locator('main').isVisible(),
  ]).toEqual([24, false]);
  await page.keyboard.press('Shift');
  const pages = String(await page.pdf({ preferCSSPageSize: true })).match(
    /MediaBox \[0 0 59[45][.\d]* 84[12]/g,
  );
  expect(pages).toHaveLength(2);
  expect(await shown(page, 'Overall')).toEqual(ranking(scores));
});

test('a championship drops the worst game in its pools, and a knock-out with a bye ends in a play-off', async () => {
  const page = await open({ route: '#/score-sheet', viewport: TABLET.viewport });
  await press(page, 'New event');
  await page.getByRole('radio', { name: 'Championship' }).check();
  const plan = { Name: 'Village', 'Players in a pool': '3', 'Games each': '2', Boards: '2' };
  for (const [label, value] of Object.entries({ ...plan, 'Games in a final': '1' }))
    await card(page, 'New event').getByLabel(label, { exact: true }).fill(value);
  await press(page, 'Create');
  await addPlayers(page, ['Ans', 'Bep', 'Cor', 'Dirk', 'Els', 'Fien'], () => '');
  await cell(page, 'Ans, game 1').focus();
  // With both games, Dirk would be first and Ans last but one.
  await typeIn(page, [140, 130, 120, 115, 100, 90, 50, 100, 100, 116, 95, 80]);
  const totals = async () =>
    (await rowsOf(page, 'Scores')).map((row) =>
      [row[0], row.at(-2)].join(' ').replace(/ +/g, ' ').trim(),
    );
  await expect
    .poll(totals)
    .toEqual([
      'Pool 1',
      'Ans 140',
      'Bep 130',
      'Cor 120',
      'Pool 2',
      'Dirk 116',
      'Els 100',
      'Fien 90',
    ]);
  expect(await cell(page, 'Ans, game 2').getAttribute('title')).toBe('Dropped game');

  for (const name of ['Final', 'Draw the final']) await press(page, name);
  await page.getByText('Bye: Ans').waitFor();
  await cell(page, 'Bep, semi-final, game 1').focus();
  await typeIn(page, [110, 110]);
  await page.getByText('Tied, so a play-off: Bep against Cor.').waitFor();
  await cell(page, 'Bep, semi-final, play-off 1').focus();
  await typeIn(page, [99, 101]);
  await cell(page, 'Cor, final, game 1').waitFor();
  await expectAccessible(page);
  await cell(page, 'Ans, final, game 1').focus();
  await typeIn(page, [120, 121]);
  await press(page, 'Standings');
  await expect
    .poll(async () => (await rowsOf(page, 'Knock-out')).map((row) => row.slice(0, 2).join(' ')))
    .toEqual(['1 Cor', '2 Ans', '3 Bep']);
});

const withDevice = (device, options) =>
  open({ route: `#/${device.key.replace(':', '/')}`, parts: device.stored, ...options });

test('the page says who moves when someone leaves, and where a late arrival and a stand-in begin', async () => {
  const scores = { Ans: [130], Bep: [120], Cor: [110], 'Dirk Jansen': [100] };
  const page = await withDevice(new Device().play({ games: 2, boards: 2 }, scores), TABLET);
  const boardOf = (name) => cell(page, name).getAttribute('placeholder');
  // Both who were to play the second game on board 2.
  for (const name of ['Ans', 'Cor']) {
    for (const each of ['Players', `Change ${name}`]) await press(page, each);
    await page.getByLabel('Leaves after').selectOption('Game 1');
    await press(page, 'Save');
  }
  const moves = page.locator('.moves li');
  await expect.poll(() => moves.allTextContents()).toEqual(['Dirk Jansen: game 2 on board 2']);
  await press(page, 'They know');
  await expect.poll(() => moves.count()).toBe(0);

  await press(page, 'Add players');
  await page.getByLabel('New names').fill('Dirk Janssen');
  await press(page, 'Add');
  await page.getByLabel('Dirk Janssen is someone new').check();
  for (const name of ['Go on', 'Scores']) await press(page, name);
  const cells = ['Dirk Jansen, game 1', 'Dirk Janssen, game 1', 'Dirk Janssen, game 2'];
  expect(await Promise.all(cells.map(boardOf))).toEqual(['board 2', '–', 'board 1']);

  for (const name of ['Final', 'Plan a final', 'Draw the final', 'Stand-in'])
    await press(page, name);
  await page.getByLabel('Goes out').selectOption('Bep');
  await page.getByLabel('Comes in').selectOption('Dirk Janssen');
  await press(page, 'Save');
  await page.getByText('Dirk Janssen starts with: final game 1, board 1.').waitFor();
  expect(await boardOf('Dirk Jansen, final game 1')).toBe('board 2');
});

test('on a phone the grid shows that it goes on beside a long name, and a clash follows its cell', async () => {
  const name = 'W'.repeat(60);
  const device = new Device().play({ games: 8 }, { [name]: [100] });
  device.edit({ kind: 'score', cell: device.cell(name, 1), text: '120', was: null });
  const page = await withDevice(device, UPRIGHT_PHONE);
  const arrow = () =>
    page.locator('.sideways').evaluate((grid) => getComputedStyle(grid, '::after').content);
  await expect.poll(arrow).toContain('›');
  const third = await cell(page, `${name}, game 3`).boundingBox();
  expect(third.x + third.width).toBeLessThan(UPRIGHT_PHONE.viewport.width);
  await page.locator('.sideways .listing').evaluate((grid) => (grid.scrollLeft = 1000));
  await expect.poll(arrow).toBe('none');

  const clashes = () => page.locator('.unsettled li p').allTextContents();
  expect(await clashes()).toEqual([expect.stringContaining('The sheet has 100.')]);
  await cell(page, `${name}, game 1`).focus();
  await typeIn(page, [110]);
  await expect.poll(clashes).toEqual([expect.stringContaining('The sheet has 110.')]);
  await cell(page, `${name}, game 1`).focus();
  await typeIn(page, [120]);
  await expect.poll(clashes).toEqual([]);
});

test('a thumb enters counts and totals on a phone, and a projector in another window follows', async () => {
  const page = await withEvent(PHONE);
  const [projector] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Projector' }).tap(),
  ]);
  await projector.getByRole('heading', { name: 'Final' }).waitFor();
  await tap(page, 'Scores');
  await cell(page, 'Anna, game 3').tap();
  for (const key of ['7', 'Next count', '7', 'Next count', '9', 'Next count', '8', 'Erase', '7'])
    await tap(page, key);
  expect(await page.locator('.caption').textContent()).toBe('Anna, game 3, board 1: 7+7+9+7 = 148');
  for (const key of ['Next', '9', '9', '9', 'Next']) await tap(page, key);
  expect(await page.getByRole('alert').textContent()).toMatch(/^Koos, game 3: 999 is not possible/);
  await cell(page, 'Anna, game 2').tap();
  expect(await page.locator('.caption').textContent()).toMatch(/^Anna, game 2/);
  await tap(page, 'Erase');
  for (const key of '120') await tap(page, key);
  await page
    .getByRole('button', { name: 'Next', exact: true })
    .evaluate((next) => (next.click(), next.click()));
  expect(await page.locator('.caption').textContent()).toMatch(/^Koos, game 2/);
  await cell(page, 'Koos, game 3').tap();
  for (const key of ['9', '9', 'Hide the keypad']) await tap(page, key);
  const totals = async () => (await rowsOf(projector, 'Overall')).map((row) => row.at(-2));
  await expect.poll(totals).toEqual(['372', '299', '190', '80']);
  await page.reload();
  await tap(page, 'Undo');
  await expect.poll(totals).toEqual(['372', '300', '190', '80']);
  await tap(page, 'Redo');
  await expect.poll(totals).toEqual(['372', '299', '190', '80']);
  expect(await projector.locator('h2').allTextContents()).toContain('Class A');
  await expectAccessible(page);
  await expectAccessible(projector);
});

test('no typed score goes unnoticed: at a reload, at a double tap on Undo, or when its player changes', async () => {
  const page = await withEvent(TABLET);
  const isGuarded = () => asksBeforeLeaving(page);
  const scoresOf = async (name) =>
    (await storedGames(page))
      .filter(({ player, round }) => player === name && round === 'main')
      .map(({ score }) => score);
  await press(page, 'Scores');
  await page.reload();
  const before = await scoresOf('Anna');
  await cell(page, 'Anna, game 1').focus();
  expect(await isGuarded()).toBe(false);
  await page.keyboard.type('11');
  expect(await isGuarded()).toBe(true);
  const whileWriting = await page.evaluate(() => {
    document.activeElement.blur();
    return !dispatchEvent(new Event('beforeunload', { cancelable: true }));
  });
  expect(whileWriting).toBe(true);
  await expect.poll(isGuarded).toBe(false);
  await cell(page, 'Anna, game 2').focus();
  await typeIn(page, [12]);
  await expect.poll(() => scoresOf('Anna')).toEqual(expect.arrayContaining([11, 12]));
  const { x, y } = await page.getByRole('button', { name: 'Undo' }).boundingBox();
  const undo = { x: x + 20, y: y + 20 };
  await stroke(page, [undo]);
  await stroke(page, [{ ...undo, after: 200 }]);
  await expect.poll(() => scoresOf('Anna')).not.toContain(12);
  await answered(page);
  expect(await scoresOf('Anna')).toContain(11);
  await stroke(page, [undo]);
  await expect.poll(() => scoresOf('Anna')).toEqual(before);

  const other = await page.context().newPage();
  await other.goto(page.url());
  for (const name of ['Players', 'Change Anna']) await press(other, name);
  await cell(page, 'Anna, game 1').focus();
  await page.keyboard.type('13');
  await other.getByLabel('Name').fill('Ans');
  await other.getByLabel('Leaves after').selectOption('Game 1');
  await press(other, 'Save');
  await other.getByText('Ans has scores after that game.').waitFor();
  await cell(page, 'Ans, game 1').waitFor();
  await typeIn(page, [0]);
  await expect.poll(() => scoresOf('Ans')).toContain(130);

  await cell(page, 'Koos, game 1').click();
  await page.keyboard.type('1288');
  await cell(page, 'Koos, game 2').click();
  await fillDisk(page);
  await typeIn(page, [77]);
  const unsettled = async () => page.locator('.unsettled li p').allTextContents();
  await expect
    .poll(unsettled)
    .toEqual([
      expect.stringMatching(
        /^Koos, game 1: 1288 was typed, and is not on the sheet. 1288 is not possible/,
      ),
      expect.stringMatching(/^Koos, game 2: 77 was typed.* could not store that/),
    ]);
  await press(page, 'Standings');
  await page.reload();
  await press(page, 'Use 77');
  await expect.poll(() => scoresOf('Koos')).toContain(77);
  await expectAccessible(page);
  await press(page, 'Keep the sheet as it is');
  await expect.poll(isGuarded).toBe(false);
});

test('a score that is stored as its page is left is not called unsettled, and the keypad hides no count', async () => {
  const page = await withEvent(PHONE);
  const unsettled = page.locator('.unsettled');
  await press(page, 'Scores');
  await cell(page, 'Anna, game 1').click();
  await page.keyboard.type('88');
  await page.locator('main.event header > :first-child').click();
  await page.locator('main.event').waitFor({ state: 'detached' });
  await page.goBack();
  await expect.poll(() => cell(page, 'Anna, game 1').inputValue()).toBe('88');
  await expect.poll(() => asksBeforeLeaving(page)).toBe(false);
  await cell(page, 'Anna, game 2').click();
  await page.keyboard.type('89');
  await page.evaluate(() => {
    document.activeElement.blur();
    dispatchEvent(new Event('pagehide'));
    // The tab keeps the draft as it was before its score was stored.
    Storage.prototype.removeItem = Storage.prototype.setItem = () => {};
  });
  await expect.poll(() => asksBeforeLeaving(page)).toBe(false);
  await page.reload();
  await expect.poll(() => cell(page, 'Anna, game 2').inputValue()).toBe('89');
  await expect.poll(() => unsettled.isVisible()).toBe(false);

  await cell(page, 'Koos, game 1').tap();
  await page.keyboard.type('1288');
  await cell(page, 'Koos, game 2').tap();
  await unsettled.getByRole('heading', { name: '1 entry to settle' }).waitFor();
  await press(page, 'Show');
  await press(page, 'Keep the sheet as it is');
  await expect.poll(() => unsettled.isVisible()).toBe(false);
});

test('the rota and the score cards of a long event have every game, within the page', async () => {
  const names = Array.from({ length: 62 }, (_, at) => [`Speelster ${at + 1}`, []]);
  const device = await new Device().play({ games: 22, boards: 16 }, Object.fromEntries(names));
  const page = await withDevice(device);
  await page.evaluate(() => (window.print = () => {}));
  const numbers = Array.from({ length: 22 }, (_, at) => at + 1);
  for (const name of ['Print', 'Score cards']) await press(page, name);
  const own = page.locator('.score-card', { has: page.getByText('Speelster 7', { exact: true }) });
  await expect
    .poll(async () => (await own.locator('tbody th').allTextContents()).filter(Number).map(Number))
    .toEqual(numbers);
  for (const name of ['Print', 'The rota']) await press(page, name);
  // The width of A4 between its margins.
  await page.setViewportSize({ width: 688, height: 900 });
  await page.emulateMedia({ media: 'print' });
  const games = page.locator('.paper thead th', { hasText: 'Game' });
  expect(await games.allTextContents()).toEqual(numbers.map((number) => `Game ${number}`));
  const edges = await games.evaluateAll((all) => all.map((th) => th.getBoundingClientRect().right));
  expect(Math.max(...edges)).toBeLessThanOrEqual(688);
});

test('someone leaves, a removed event comes back by Undo, and next week starts from the roster', async () => {
  const page = await withEvent();
  await press(page, 'Set-up');
  await press(page, 'Remove event');
  await press(page, 'Remove');
  await page.waitForURL(/#\/club$/);
  await page.getByRole('button', { name: 'New event' }).waitFor();
  expect(await page.getByRole('link', { name: 'Dorpstoernooi' }).count()).toBe(0);
  await press(page, 'Undo');
  await page.getByRole('link', { name: 'Dorpstoernooi' }).waitFor();
  await press(page, 'New event');
  await card(page, 'New event').getByLabel('Date').fill('2027-01-08');
  await press(page, 'Create');
  await press(page, 'Add players');
  for (const name of [
    'Anna',
    'Bram',
    'Koos',
    'Wilhelmina van der Berg',
    'Add',
    'Players',
    'Change Koos',
  ])
    await press(page, name);
  await page.getByLabel('Leaves after').selectOption('Game 1');
  await press(page, 'Save');
  await expect
    .poll(async () => (await rowsOf(page, 'Players')).map((row) => row.join(' ').trim()))
    .toEqual(['Anna A', 'Bram', 'KoosLeaves after game 1. A', 'Wilhelmina van der Berg B']);
});

test('pasted cells are previewed: the date is asked for, a column is changed, and a bad row is named', async () => {
  const page = await open({ route: '#/score-sheet' });
  await press(page, 'Paste cells');
  const rows = ['Naam;Groep;Bak 1;Bak 2', 'Els;A;120;124', 'Koos;B;;98', 'Mila;B;1200;90'];
  await page.getByLabel('Cells', { exact: true }).fill(rows.join('\n').replaceAll(';', '\t'));
  await press(page, 'Read them');
  expect(await card(page, '1 question about this file').textContent()).toContain(
    'Row 4: no single game scores 1200.',
  );
  await press(page, 'Leave the row out');
  const preview = card(page, 'Add 3 games?');
  await preview.waitFor();
  await press(page, 'Add 3 games');
  expect(await preview.getByRole('alert').textContent()).toContain('Fill in a date');
  await expectAccessible(page);
  await preview.getByLabel('Date', { exact: true }).fill('2025-11-21');
  await preview.getByLabel('Event', { exact: true }).fill('Last year');
  await preview.getByRole('columnheader', { name: 'Column B' }).click();
  await press(page, 'Class');
  await press(page, 'Add 3 games');
  await press(page, 'Standings');
  expect(await page.locator('h1').textContent()).toBe('Last year 21 Nov 2025');
  expect(await rowsOf(page, 'Class B')).toEqual([['1', 'Koos', '–', '98', '1', '98', '98.00']]);
});
