// Rows, cells and dates that could pass for games, and the sums that are said to agree.
import { expect, test } from 'vitest';
import { addressOf, cellId } from '../../../worker/score-sheet/files/terms.ts';
import { readResults } from '../../../worker/score-sheet/index.ts';
import { imported, preview } from './sheets.ts';
import { csv, fixture } from './support.ts';

const TOP = ['Clubavond 6-11-2026', 'Naam;Bak 1;Bak 2'];
const [ANS, BAS] = ['Ans;120;124', 'Bas;98;110'];
const asked = async (bytes, answers) =>
  (await preview(bytes, answers)).questions.items.map(
    ({ why, row, column }) => `${why.code} ${addressOf(row, column)}`,
  );

test('each team’s mean is asked about, also after an answer about another', async () => {
  const bytes = csv(
    ...TOP,
    ANS,
    BAS,
    'Ede;109;117',
    'Cor;60;70',
    'Dirk;70;64',
    'Epe;65;67',
    'Els;90;81',
  );
  expect(await asked(bytes)).toEqual(['likeSums B5', 'likeSums B8']);
  expect(await asked(bytes, { rows: { '0:4': 'sum' } })).toEqual(['likeSums B8']);
  expect(await asked(bytes, { rows: { '0:7': 'unused' } })).toEqual(['likeSums B5']);
});

test('a lone mean of two games is asked about in a short list, and is a player in a long one', async () => {
  const lines = ['Cor;60;70', ANS, BAS, 'Dirk;109;117', 'Els;90;81'];
  const more = Array.from(
    { length: 20 },
    (_, at) => `Lid ${at};${100 + (at ** 2 % 23)};${105 + at}`,
  );
  expect(await asked(csv(...TOP, ...lines))).toEqual(['likeSums B6']);
  expect(await asked(csv(...TOP, ...lines, ...more))).toEqual([]);
});

test.each([
  ['the mean of two above it', '109;117;120'],
  ['the best of all above it', '120;124;122'],
  ['the worst of all the others', '60;70;64'],
])('a row amid the players with %s in three games is asked about', async (_, scores) => {
  const above = ['Cor;60;70;75', `${ANS};118`, `${BAS};122`];
  const below = ['Els;90;81;64', 'Fie;131;99;102'];
  const bytes = csv(TOP[0], `${TOP[1]};Bak 3`, ...above, `Dirk;${scores}`, ...below);
  expect(await asked(bytes)).toEqual(['likeSums B6']);
  expect(await imported(bytes, { rows: { '0:5': 'player' } })).toHaveLength(6);
});

test('a lone sum of one game is asked about', async () => {
  const lines = ['Cor;121', 'Ans;60', 'Bas;72', 'Dirk;132', 'Els;98', 'Fie;110'];
  expect(await asked(csv(TOP[0], 'Naam;Score', ...lines))).toEqual(['likeSums B6']);
});

test.each([
  'Vorige week',
  'Last season',
  'Vorjahr',
  'hcp',
  'Te gooien',
  'To beat',
  'Vorgabe',
  'Rekord',
])('“%s” is asked about', async (label) =>
  expect(await asked(csv(...TOP, ANS, `${label};100;105`, BAS))).toEqual(['notAPlayer A4']),
);

test('a label that comes back under each player is asked about, until each is answered', async () => {
  const bytes = csv(...TOP, ANS, 'Netto;125;129', BAS, 'Netto;118;130');
  expect(await asked(bytes)).toEqual(['notAPlayer A4', 'notAPlayer A6']);
  expect(await asked(bytes, { rows: { '0:3': 'unused' } })).toEqual(['notAPlayer A6']);
});

test('the same number in three games is asked about, and can be a player’s', async () => {
  const bytes = csv(TOP[0], 'Naam;Bak 1;Bak 2;Bak 3', `${ANS};118`, 'Lat;95;95;95', `${BAS};90`);
  expect(await asked(bytes)).toEqual(['notAPlayer A4']);
  expect(await imported(bytes, { rows: { '0:3': 'player' } })).toContain('11-06 Lat 95 95 95');
});

test('a second table’s games do not go to the first one’s names when its own are left out', async () => {
  const bytes = csv(TOP[0], 'Thuis;Bak 1;Bak 2;Uit;Bak 1;Bak 2', `${ANS};${BAS}`);
  for (const columns of [{}, { '3 Uit': 'unused' }])
    expect(await imported(bytes, { columns, leavesOut: true })).toEqual(['11-06 Ans 120 124']);
});

test('a date outside the season, or still to come, can be moved or kept', async () => {
  const bytes = csv('Competitie 2026-2027', 'Datum;Naam;Score', '6-11-2027;Ans;120');
  const [{ why }] = (await preview(bytes)).questions.items;
  expect(why.values).toEqual([3, '2027-11-06', '2026-11-06', '2026-2027']);
  for (const date of ['2026-11-06', '2027-11-06'])
    expect((await preview(bytes, { meant: { '2027-11-06': date } })).events.items).toMatchObject([
      { date },
    ]);
  expect(await asked(csv(...TOP, ANS), { today: '2026-11-06' })).toEqual([]);
  expect((await preview(csv(...TOP, ANS), { today: '2026-11-05' })).questions.items).toMatchObject([
    { row: 0, why: { code: 'futureDate', values: [1, '2026-11-06', '2025-11-06'] } },
  ]);
});

test('what one answer settles is one question', async () => {
  const rows = ['09-10-2016;Ans;120', '09-10-2016;Bas;98', '16-10-2016;Ans;111'];
  const { items } = (await preview(csv('Seizoen 2026-2027', 'Datum;Naam;Score', ...rows)))
    .questions;
  expect(items).toMatchObject([
    { row: 2, others: [{ row: 3 }] },
    { row: 4, others: [] },
  ]);
  const american = csv('Datum,Naam,Score', '11/06/2026,Ans,120', '12/04/2026,Bas,98');
  expect((await preview(american)).questions).toMatchObject({
    count: 1,
    items: [{ why: { values: [2, '11/06/2026', '2026-06-11', '2026-11-06'] } }],
  });
});

test('a date takes its year from a neighbour only if that is near', async () => {
  const { rows } = await readResults(csv('Naam;17-12-2026;7 jan', ANS));
  expect(rows.map(({ date }) => date)).toEqual(['2026-12-17', '2027-01-07']);
  expect(await asked(csv('Naam;17-12-2026;7 juni', ANS))).toEqual(['noYear C1']);
});

test('a cell that is no score can be left out alone, or be read as one', async () => {
  const bytes = csv(...TOP, 'Kees;90*;91');
  const as = (text) => imported(bytes, { cells: { [cellId(0, 2, 1)]: text } });
  expect(await asked(bytes)).toEqual(['badGame B3']);
  expect([await as(''), await as('90')]).toEqual([['11-06 Kees - 91'], ['11-06 Kees 90 91']]);
});

test.each([
  ['nothing is left out', 5, [`${BAS};208`, 'Totaal;218;234;452'], {}],
  ['a row is no player’s', 1, ['hcp;50;60;110', 'Totaal;170;184;354'], {}],
  ['a row’s total is wrong', 1, [`${BAS};218`, 'Totaal;218;234;462'], {}],
  [
    'a wrong total is let stand',
    3,
    [`${BAS};218`, 'Totaal;218;234;462'],
    { rows: { '0:3': 'player' } },
  ],
  ['the date is in question', 0, [`${BAS};208`, 'Totaal;218;234;452'], { today: '2026-01-01' }],
  ['the format leaves rows out', 0, [], { format: '20-2' }],
])('where %s, %i sums agree with the games that are added', async (_, agreed, lines, answers) => {
  const bytes = csv(TOP[0], `${TOP[1]};Totaal`, `${ANS};244`, ...lines);
  expect((await preview(bytes, answers)).agreed).toBe(agreed);
});

test.each(['xlsx', 'ods', 'xls'])(
  'an .%s file with a password is refused for that',
  async (type) => {
    expect((await readResults(fixture(`password.${type}`))).reason).toMatch(/has a password/);
  },
);

test('in a list of dated games, one that equals the two before it is a game', async () => {
  const rows = ['Ans,2026-10-09,60', 'Bas,2026-10-09,70', 'Els,2026-10-09,130'];
  expect(await asked(csv('player,date,score', ...rows))).toEqual([]);
});
