import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSheet } from '../../../worker/score-sheet/index.ts';
import { csv, Device } from './support.ts';

const fixture = (name) => readFileSync(`tests/fixtures/sheets/${name}.csv`);
const absent = async (bytes) => {
  const { added, notes } = await new Device().preview(bytes);
  return [added, ...notes.items.map(({ why }) => `${why.code} ${why.values[0]}`)];
};
const scores = (bytes) => readSheet(bytes).rows.map(({ player, score }) => `${player} ${score}`);
const HEADER = 'naam;datum;2;3;4;1;punten';
const GAME = 'Els;9-10-2026;3;3;4;3;64';

test('relatives are told apart by their first names', () => {
  expect(scores(fixture('name-parts'))).toEqual([
    'Els van der Berg 64',
    'Koos van der Berg 120',
    'Mila Peters 41',
  ]);
});

test.each([
  ['Voornaam;Naam', 'Els;Berg', 'Els Berg'],
  ['Naam;Tussenv.;Roepnaam', "Hof;van 't;Els", "Els van 't Hof"],
  ['Voorletters;Tussenvoegsel;Naam', 'E.;de;Wit', 'E. de Wit'],
  ['Voorletters;Voornaam;Tussenvoegsel;Achternaam', 'E.;Els;-;Berg', 'Els Berg'],
  ['Last name;First name', 'Berg;Els', 'Els Berg'],
  ['Name;Surname', 'Els;Berg', 'Els Berg'],
  ['Naam;Voornaam', 'Jansen;Jan', 'Jan Jansen'],
  ['Naam;Voornaam', 'Els Berg;Els', 'Els Berg'],
  ['Naam;Achternaam', 'Els de Wit;Wit, de', 'Els de Wit'],
  ['Speler;Voornaam;Achternaam', 'Elsje;Els;Berg', 'Elsje'],
  ['Speler;Voornaam;Achternaam', ';Els;Berg', 'Els Berg'],
  ['Voornaam', 'Els', 'Els'],
])('%s with %s is %s', (headings, cells, name) => {
  expect(scores(csv(`${headings};datum;2;3;4;1`, `${cells};9-10-2026;1;1;1;1`))).toEqual([
    `${name} 20`,
  ]);
});

test('a later header sets the columns anew', () => {
  expect(readSheet(fixture('later-header')).rows).toEqual([
    { player: 'Els', date: '2026-10-09', counts: [3, 3, 4, 3], score: 64 },
    { player: 'Koos', date: '2026-10-16', counts: [3, 4, 8, 2], score: 72 },
  ]);
});

test.each([
  ['naam;datum;2;3;4', /^Row 3, the header, has no column for: 1/],
  ['naam;datum;2;3;4;1;1', /^Row 3, the header, has more than one column for: 1/],
  ['voornaam;voornaam;datum;2;3;4;1', /^Row 3.*more than one column for: player/],
])('games under the later header %s are refused', (header, reason) => {
  expect(readSheet(csv(HEADER, GAME, header, GAME)).reason).toMatch(reason);
});

test('games under a later header without a date are refused', () => {
  const { reason } = readSheet(csv(HEADER, GAME, 'naam;2;3;4;1', 'Els;3;3;4;3'));
  expect(reason).toMatch(/^Row 3, the header, has no column for: date/);
});

test('games under an incomplete first header are refused, but a summary is skipped', () => {
  expect(readSheet(csv('naam;datum;2;3;4', GAME, HEADER, GAME)).reason).toMatch(/^Row 1.*for: 1/);
  const games = [GAME, 'Els;9-10-2026;3;3;3;3;60', 'Els;9-10-2026;4;4;4;4;80'];
  expect(scores(csv('naam;1;2;3', 'Els;64;60;80', HEADER, ...games))).toEqual([
    'Els 64',
    'Els 60',
    'Els 80',
  ]);
  expect(readSheet(csv('naam;1;2;3', 'Els;64;70;81', HEADER, ...games)).ok).toBe(false);
});

test('neither a player called Naam nor a line to sign on is a header', () => {
  expect(scores(csv(HEADER, 'Naam;9-10-2026;2;3;4;1', GAME, 'Naam;Datum'))).toEqual([
    'Naam 40',
    'Els 64',
  ]);
});

test('absent players are left out, and named for the preview', async () => {
  expect(scores(fixture('absent'))).toEqual(['Daniël 64']);
  expect(await absent(fixture('absent'))).toEqual([1, 'absent 2', 'absent 4']);
});

test.each(['9-10-2026', '9-10-2026;–;–;–;–;0', '9-10-2026;afwezig', ';x;x;x;x'])(
  'a player with %s is absent',
  async (cells) => {
    expect(await absent(csv(HEADER, GAME, `Koos;${cells}`))).toEqual([1, 'absent 3']);
  },
);

test('four zeros are a game, and a score without counts is refused', () => {
  expect(scores(csv(HEADER, 'Koos;9-10-2026;0;0;0;0;0'))).toEqual(['Koos 0']);
  expect(readSheet(csv(HEADER, 'Koos;9-10-2026;;;;;90')).reason).toMatch(/^Row 2.*90/);
});

test('spellings of a name are one player, in the standings and in the list of names', async () => {
  const undated = String(fixture('spellings')).replace(/\d+-\d+-\d+/g, '9-10-2026');
  const device = await new Device().import(csv(undated));
  expect(device.members()).toHaveLength(2);
  expect(device.places().map((line) => line.split(' ').at(-1))).toEqual(['140', '80']);
});
