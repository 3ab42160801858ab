// Import and export, on the page.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readResults } from '../../worker/score-sheet/index.ts';
import { card, PHONE, press, useApp } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { choose, DAYS, EVENT_ID, exported, storedGames, storeEvents } from './support/events.ts';

const open = useApp();
const route = '#/score-sheet';
const UPRIGHT = { ...PHONE, viewport: { width: 375, height: 667 } };

async function openWith(parts, to) {
  const page = await open({ route: to });
  await storeEvents(page, parts);
  await page.reload();
  return page;
}

test('three formats go to another device, once, as one step to undo', async () => {
  const page = await openWith(DAYS, '#/club');
  const [file, fresh] = [await exported(page), await open({ route: '#/club' })];
  await choose(fresh, file);
  expect(await card(fresh, 'Add 4 games?').textContent()).toContain(
    'The file has 3 events. Formats: Federation, Classic, 20-2.',
  );
  expect(await storedGames(fresh)).toEqual([]);
  await press(fresh, 'Add 4 games');
  await fresh.getByText('Imported 4 games').waitFor();
  expect(await storedGames(fresh)).toEqual(await storedGames(page));
  await choose(fresh, file);
  await card(fresh, 'Nothing to add').press('Escape');
  await press(fresh, 'Undo');
  await expect.poll(() => storedGames(fresh)).toEqual([]);
});

test('an event’s standings, changed by hand, correct it', async () => {
  const page = await openWith(undefined, `#/event/${EVENT_ID}`);
  const file = String(await exported(page, 'Standings as CSV'));
  await page.goto(page.url().replace(/#.*/, route));
  await choose(page, Buffer.from(file.replace('Koos,A,2,100,', 'Koos,B,2,,')));
  expect(await card(page, 'Correct 1 game?').textContent()).toMatch(/Koos: 100 → –.*Koos: A → B/);
  await press(page, 'Correct 1 game');
  await page.waitForURL(`**/#/event/${EVENT_ID}`);
  const games = await storedGames(page);
  expect(games.filter(({ player }) => player === 'Koos').map(({ score }) => score)).toEqual([
    100, 100, 120,
  ]);
});

test('a pasted name that is close to a member’s is asked about first', async () => {
  const page = await openWith(undefined, route);
  const before = await storedGames(page);
  await press(page, 'Paste cells');
  await page.getByLabel('Cells', { exact: true }).fill('Naam\t6-11-2026\nWilhelmina v.d. Berg\t99');
  await press(page, 'Read them');
  await press(page, 'Add 1 game');
  expect(await card(page, 'Someone you know?').getByRole('alert').textContent()).toContain(
    'Say who',
  );
  expect(await storedGames(page)).toEqual(before);
  await expectAccessible(page);
  await page.getByLabel('It is Wilhelmina van der Berg').check();
  await press(page, 'Add 1 game');
  await expect
    .poll(async () => (await storedGames(page)).find(({ score }) => score === 99)?.player)
    .toBe('Wilhelmina van der Berg');
});

test.each([
  ['nl-NL', '1 spel toevoegen?', 'Rij 4: ‘Koos’ heeft geen aantallen en geen score.'],
  ['en-GB', 'Add 1 game?', 'Row 2: “Els” has no counts and no score.'],
])('the preview in %s tells of absent players', async (locale, title, text) => {
  const page = await open({ route, locale });
  await choose(
    page,
    Buffer.from(readFileSync('tests/fixtures/sheets/absent.csv', 'utf8'), 'latin1'),
  );
  const shown = await card(page, title).textContent();
  expect(shown).toContain(text);
  expect(shown).toContain('Daniël');
});

test('a question far down a sheet is answered by touch, in Dutch', async () => {
  const page = await open({ route, ...UPRIGHT, locale: 'nl-NL' });
  const rows = Array.from({ length: 300 }, (_, at) => `Speler ${at};100;0;100`);
  const lines = [
    'Open 6-11-2026',
    'Naam;Bak 1;Bak 2;Totaal',
    'Dames',
    ...rows,
    'Toppers',
    'Bas;98;99;197',
  ];
  await choose(page, Buffer.from(lines.join('\n')));
  const preview = card(page, '1 vraag over dit bestand');
  await press(page, '302 spellen toevoegen');
  expect(await preview.getByRole('alert').textContent()).toContain('Beantwoord eerst');
  expect(await storedGames(page)).toEqual([]);
  await preview.getByRole('gridcell', { name: 'Toppers vraag' }).tap();
  await expectAccessible(page);
  await card(page, 'Cel A304').getByRole('button', { name: 'Hier begint een klasse' }).tap();
  await page.getByRole('gridcell', { name: 'Toppers klasse' }).waitFor();
  expect(await card(page, '302 spellen toevoegen?').textContent()).toContain(
    'Alle 301 nagerekende totalen',
  );
  await page.getByRole('switch', { name: /Een 0 telt als spel/ }).tap();
  await press(page, '602 spellen toevoegen');
  await expect.poll(async () => (await storedGames(page)).length).toBe(602);
});

test('a marked score, a bad cell and two dates out of season are each answered alone', async () => {
  const page = await open({ route });
  const lines = [
    'Season 2024-2025',
    'Night of 15-11-2124',
    'Name;Game 1;Game 2',
    'Kees;90*;91',
    'Els;9O;80',
    'Night of 22-11-2025',
    'Name;Game 1;Game 2',
    'Bas;70;71',
  ];
  await choose(page, Buffer.from(lines.join('\n')));
  for (const [questions, answer] of [
    ['3 questions', 'Count it as 90'],
    ['3 questions', 'It was 2024-11-15'],
    ['2 questions', 'Leave only this cell out'],
    ['1 question', 'The date is right'],
  ]) {
    await card(page, `${questions} about this file`).waitFor();
    await press(page, answer);
  }
  expect(await card(page, 'Add 5 games?').textContent()).toContain(
    'Played on 15 November 2024, 22 November 2025.',
  );
  await press(page, 'Add 5 games');
  await expect
    .poll(async () =>
      (await storedGames(page)).map(({ date, score }) => `${date} ${score}`).toSorted(),
    )
    .toEqual([
      ...[80, 90, 91].map((score) => `2024-11-15 ${score}`),
      '2025-11-22 70',
      '2025-11-22 71',
    ]);

  await choose(page, Buffer.from('Datum,Naam,Bak 1\n11/06/2024,Anna,120\n11/06/2024,Bram,101'));
  const answers = card(page, '1 question about this file').locator('section').first();
  await expect
    .poll(() => answers.getByRole('button').allTextContents())
    .toEqual(['11 June 2024', '6 November 2024', 'Leave its 2 rows out', 'Show cell A2']);
  await press(page, '6 November 2024');
  expect(await card(page, 'Add 2 games?').textContent()).toContain('6 November 2024');
});

test('a column is changed by keys, and a hidden sheet is off until it is switched on', async () => {
  const page = await open({ route });
  await choose(page, readFileSync('tests/fixtures/sheets/hidden-sheet.xlsx'));
  expect(await card(page, 'Add 2 games?').textContent()).toContain(
    'Hidden, and so not read: Voorbeeld',
  );
  await page.getByRole('switch', { name: 'Read this sheet' }).focus();
  for (const key of ['Tab', 'ArrowUp', 'ArrowRight', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key);
  await card(page, 'Column C: Bak 2').getByRole('button', { name: 'Final game' }).press('Enter');
  await page.locator('progress').waitFor({ state: 'detached' });
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Final game', pressed: true }).press('Escape');
  await page.getByLabel('Sheet', { exact: true }).selectOption('Voorbeeld (hidden)');
  await page.getByRole('gridcell', { name: 'Test not used' }).waitFor();
  await page.getByRole('switch', { name: 'Read this sheet' }).press('Space');
  await press(page, 'Add 4 games');
  await expect
    .poll(async () => (await storedGames(page)).map(({ round, score }) => `${round} ${score}`))
    .toEqual(['main 140', 'main 100', 'final 131', 'final 100']);
});

test('an export of 1,200 games gives its workbook from the sheet’s own worker', async () => {
  const page = await open({ route: '#/club' });
  // The page's policy does not reach a worker, but that of a strict host does.
  await page.context().route('**/*.worker-*.js', async (request) => {
    const response = await request.fetch();
    const headers = { ...response.headers(), 'content-security-policy': "default-src 'self'" };
    await request.fulfill({ response, headers });
  });
  await page.reload();
  const rows = Array.from({ length: 1200 }, (_, at) => `Player ${at % 60},2026-11-06,4,4,5,3`);
  await choose(page, Buffer.from(['player,date,2,3,4,1', ...rows].join('\n')));
  await press(page, 'Add 1,200 games');
  expect((await readResults(await exported(page, 'Games as Excel'))).rows).toHaveLength(1200);
});

test('a wrong score, too many players and a huge file are refused', async () => {
  const page = await open({ route });
  await choose(page, Buffer.from('speler;datum;2;3;4;1;score\nAnna;1-2-2026;4;4;5;3;43'));
  expect(await card(page, '1 question about this file').textContent()).toMatch(/Row 2.*43.*73/);
  await page.keyboard.press('Escape');
  const crowd = Array.from({ length: 501 }, (_, at) => `P${at},2026-11-06,4,4,5,3`);
  await choose(page, Buffer.from(['player,date,2,3,4,1', ...crowd].join('\n')));
  expect(await card(page, 'Nothing was imported').textContent()).toContain('room for 500 players');
  await page.keyboard.press('Escape');
  await choose(page, Buffer.alloc(10 * 1024 * 1024 + 1));
  await card(page, 'Nothing was imported').getByText('10 MB').waitFor();
  expect(await storedGames(page)).toEqual([]);
});

test('the preview asks how many games a series has, and the answer can be corrected', async () => {
  const page = await open({ route, ...UPRIGHT });
  await choose(page, Buffer.from('NK 20 april 2019\nNaam;Ronde 1;Ronde 2\nAns;1342;1377'));
  await page.getByLabel('How many games is each total of?').fill('5');
  await press(page, 'Use this number');
  await page.getByText('a total of 1342 cannot be made in 5 games').waitFor();
  await page.getByLabel('Games in each total under “Ronde 1”').fill('10');
  const cells = page.getByRole('table', { name: 'by player' }).locator('tbody td');
  await expect.poll(() => cells.allTextContents()).toEqual(['20', '2719', '135.95']);
  await expectAccessible(page);
  await press(page, 'Add 20 games');
  await page.locator('dialog').waitFor({ state: 'detached' });
  await press(page, 'Standings');
  await page.getByRole('cell', { name: '135.95' }).waitFor();
});
