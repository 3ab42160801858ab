import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { oneOrAll } from '../long.ts';
import { readResults } from '../../worker/score-sheet/index.ts';
import sample from '../fixtures/saves/score-sheet-v1.json';
import {
  card,
  DESKTOP,
  PHONE,
  press,
  formerlyStored,
  status,
  stored,
  TABLET,
  useApp,
} from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { choose, exported, storedGames } from './support/events.ts';

const open = useApp();
const route = '#/score-sheet';
const UPRIGHT = { ...PHONE, viewport: { width: 375, height: 667 } };

const column = (page, name, selector) =>
  page.locator('main').getByRole('table', { name }).locator(`tbody ${selector}`).allTextContents();
const expectScores = (page, scores) =>
  expect.poll(() => column(page, 'Games', '.points')).toEqual(scores.map(String));

async function enter(page, player, counts) {
  await page.getByLabel('Player', { exact: true }).fill(player);
  for (const [at, value] of [2, 3, 4, 1].entries()) {
    await page.getByLabel(`Discs in the ${value}`).fill(String(counts[at]));
  }
  await press(page, 'Add game');
}

/** Opens as a device on which the release left its sheet. */
async function openReleased(options, kept = sample) {
  const page = await open({ route, ...options });
  await formerlyStored(page, 'score-sheet', kept);
  await page.reload();
  await page.locator('h1').waitFor();
  return page;
}

test('a game is counted upright, exported, and imported once in a fresh profile', async () => {
  const page = await open({ route, ...UPRIGHT });
  await page.getByLabel('Player', { exact: true }).fill('Anna');
  for (const [value, count] of [
    [2, 4],
    [3, 4],
    [4, 5],
    [1, 4],
  ]) {
    for (let disc = 0; disc < count; disc++) await press(page, `One more in the ${value}`);
  }
  await press(page, 'One fewer in the 1');
  await expect.poll(() => status(page)).toBe('Score 73');
  expect(await page.locator('.steps td').allTextContents()).toEqual(['60', '2', '3', '8']);
  await press(page, 'Add game');
  await expectScores(page, [73]);
  const file = await exported(page);
  expect(file.toString()).toMatch(
    /^\ufeffplayer,date,2,3,4,1,score,format\r\nAnna,[\d-]{10},4,4,5,3,73,Classic\r\n$/,
  );

  const fresh = await open({ route });
  await choose(fresh, file);
  expect(await card(fresh, 'Add 1 game?').textContent()).toContain('Anna');
  expect(await storedGames(fresh)).toEqual([]);
  await press(fresh, 'Add 1 game');
  await expectScores(fresh, [73]);
  await choose(fresh, file);
  await card(fresh, 'Nothing to add').waitFor();
  await fresh.reload();
  await expectScores(fresh, [73]);
});

test('three formats go to another device, with the same events', async () => {
  const page = await openReleased();
  const fresh = await open({ route });
  await choose(fresh, await exported(page));
  expect(await card(fresh, 'Add 4 games?').textContent()).toContain(
    'The file has 3 events. Formats: Federation, Classic, 20-2.',
  );
  await press(fresh, 'Add 4 games');
  await expectScores(fresh, [63, 100, 152, 73]);
  expect(await column(fresh, 'Games', 'th')).toEqual(await column(page, 'Games', 'th'));
  expect(await fresh.locator('.events').textContent()).toBe(
    await page.locator('.events').textContent(),
  );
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
  await page.getByText('Open an event to see its games.').waitFor();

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
    .poll(async () => (await storedGames(page)).map(({ round }) => round))
    .toEqual(['main', 'final', 'main', 'final']);
});

test('an export of 1,200 games gives its workbook from the sheet’s own worker', async () => {
  const page = await open({ route });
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

test('an entry is corrected and removed, and the standings follow', async () => {
  const page = await openReleased();
  await press(page, 'Correct Anna, 73');
  await page.getByLabel('Discs in the 2').fill('3');
  await page.getByLabel('Discs in the 3').fill('3');
  await press(page, 'Save correction');
  await expectScores(page, [63, 100, 152, 68]);
  expect(await column(page, 'Standings', '.points')).toEqual(['152', '68']);
  await press(page, 'Remove Anna, 100');
  await press(page, 'Remove');
  await expectScores(page, [63, 152, 68]);
  await press(page, 'Undo');
  await expectScores(page, [63, 100, 152, 68]);
  await press(page, 'Main menu');
  await card(page, 'Sjoelbak').waitFor();
  expect(await page.locator('.score-sheet').count()).toBe(0);
});

test('too many discs, a wrong score and a huge file are refused', async () => {
  const page = await open({ route });
  const fault = () => page.locator('form [role=alert]').textContent();
  await enter(page, 'Anna', [8, 8, 8, 7]);
  await expect.poll(fault).toBe('That is 31 discs, and Classic has only 30.');
  await page.getByLabel('Format').selectOption('20-2');
  await enter(page, 'Anna', [6, 5, 5, 5]);
  await expect.poll(fault).toBe('That is 21 discs, and 20-2 has only 20.');
  await choose(page, Buffer.from('speler;datum;2;3;4;1;score\nAnna;1-2-2026;4;4;5;3;43'));
  expect(await card(page, '1 question about this file').textContent()).toMatch(/Row 2.*43.*73/);
  await page.keyboard.press('Escape');
  await choose(page, Buffer.alloc(10 * 1024 * 1024 + 1));
  expect(await card(page, 'Nothing was imported').textContent()).toContain('10 MB');
  expect(await storedGames(page)).toEqual([]);
});

test('a name stays text, on the page and in the file', async () => {
  const page = await open({ route });
  const name = '=1+1<img src=x>';
  await enter(page, name, [1, 1, 1, 1]);
  await expect.poll(() => column(page, 'Standings', 'th')).toEqual([name]);
  expect(await page.locator('img').count()).toBe(0);
  expect((await exported(page)).toString()).toContain(`\n'${name},`);
});

test('two tabs keep each other’s games', async () => {
  const page = await open({ route });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await enter(other, 'Joost', [1, 1, 1, 1]);
  await expectScores(other, [20]);
  await enter(page, 'Anna', [4, 4, 5, 3]);
  await expectScores(page, [73, 20]);
});

test.each([
  ['newer', { ...sample, version: 2 }],
  ['damaged', { ...sample, entries: '[{' }],
])('a %s sheet is left as it is', async (why, kept) => {
  const page = await openReleased({}, kept);
  expect(await page.locator('.warning').textContent()).toContain(why);
  await enter(page, 'Anna', [4, 4, 5, 3]);
  await expectScores(page, [73]);
  expect(await stored(page, 'score-sheet')).toEqual(kept);
});

test.each(oneOrAll([UPRIGHT, PHONE, TABLET, DESKTOP]))(
  'it is usable at $viewport',
  async (device) => {
    const page = await openReleased(device);
    await expect.poll(() => status(page)).toBe('Score 0');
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
    expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(
      0,
    );
    await expectAccessible(page);
  },
);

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
});
