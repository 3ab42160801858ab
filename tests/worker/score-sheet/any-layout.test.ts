// Sheets put together at random from a secretary's habits, with games that are known beforehand.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readResults } from '../../../worker/score-sheet/index.ts';
import { LONG } from '../../long.ts';
import { csv } from './support.ts';

const SEEDED = { seed: 148, numRuns: LONG ? 4000 : 300 };
const NAMES = ['Ans', 'Bas de Wit', 'Cor', 'Zoë', 'Jansen, E.', 'Mei', 'Hoogstede', 'Gijs'];
const DAYS = ['2026-11-06', '2026-11-13', '2026-11-20'];
const FOOTERS = ['Totaal', 'Gemiddeld', 'Hoogste score'];
const pick = fc.constantFrom;
const sum = (scores) => scores.reduce((a, b) => a + b, 0);
const average = (scores) => (sum(scores) / scores.length || 0).toFixed(2).replace('.', ',');

const habits = fc.record({
  players: fc.shuffledSubarray(NAMES, { minLength: 1 }),
  evenings: fc.integer({ min: 1, max: 3 }),
  games: fc.integer({ min: 2, max: 5 }),
  dates: pick('title', 'column', 'once', 'across'),
  heading: pick('Bak #', 'Spel #', '#e', '#', 'Game #', 'R#'),
  blank: pick('', '-', '0', 'afw'),
  before: fc.subarray(['Pl.', 'Lidnr']),
  after: fc.subarray(['Totaal', 'Gem.', 'Hoogste', 'Hcp']),
  footer: pick(null, ...FOOTERS),
  margin: fc.nat(2),
  isSpaced: fc.boolean(),
  // Scores that seldom repeat, as real ones do.
  salt: fc.nat(10_000),
});

function sheetOf({
  players,
  evenings,
  games,
  dates,
  heading,
  blank,
  before,
  after,
  footer,
  margin,
  isSpaced,
  salt,
}) {
  const all = [];
  const scoresOf = (player, day) =>
    Array.from({ length: games }, (_, game) => {
      const draw =
        ((salt + 31 * NAMES.indexOf(player) + 307 * DAYS.indexOf(day) + 1009 * game) ** 2 %
          10_007) %
        90;
      if (draw < 80) all.push(`${day} ${player} ${60 + draw}`);
      return draw < 80 ? 60 + draw : 0;
    });
  const days = DAYS.slice(0, evenings);
  const written = (day) => day.split('-').toReversed().join('-');
  const isColumn = dates === 'column' || dates === 'once';
  const front = [...before, ...(isColumn ? ['Datum'] : []), 'Naam'];
  const headings = Array.from({ length: games }, (_, at) => heading.replace('#', at + 1));
  const rows = [];
  for (const group of dates === 'across' ? [days] : days.map((day) => [day])) {
    const gap = (length) => Array(length).fill('');
    if (dates === 'title') rows.push([`Clubavond ${written(group[0])}`], ...(isSpaced ? [[]] : []));
    if (dates === 'across')
      rows.push([
        ...gap(front.length),
        ...group.flatMap((day) => [written(day), ...gap(games - 1)]),
      ]);
    if (!isColumn || rows.length === 0)
      rows.push([...front, ...group.flatMap(() => headings), ...after]);
    const table = players.map((player) => group.flatMap((day) => scoresOf(player, day)));
    for (const [at, scores] of table.entries()) {
      const played = scores.filter(Boolean);
      const cells = {
        'Pl.': at + 1,
        Lidnr: 100 + at,
        Datum: dates === 'column' || at === 0 ? written(group[0]) : '',
        Naam: players[at],
        Totaal: sum(played),
        'Gem.': average(played),
        Hoogste: Math.max(0, ...played),
        Hcp: 45 + at,
      };
      rows.push([
        ...front.map((key) => cells[key]),
        ...scores.map((score) => score || blank),
        ...after.map((key) => cells[key]),
      ]);
    }
    const figure =
      { Totaal: sum, Gemiddeld: average }[footer] ?? ((scores) => Math.max(0, ...scores));
    const columns = table[0].map((_, at) => table.map((scores) => scores[at]).filter(Boolean));
    if (footer) rows.push([...gap(front.length - 1), footer, ...columns.map(figure)]);
    if (isSpaced) rows.push([]);
  }
  return {
    rows: rows.map((cells) => [...Array(margin).fill(''), ...cells]),
    games: all.toSorted(),
  };
}

async function read(rows) {
  const { rows: games, reason } = await readResults(csv(...rows.map((cells) => cells.join(';'))));
  return games?.map(({ date, player, score }) => `${date} ${player} ${score}`).toSorted() ?? reason;
}

test('any mix of ordinary habits gives the games, with no question', async () => {
  let chances = 0;
  const property = fc.asyncProperty(habits, async (each) => {
    const { rows, games } = sheetOf(each);
    const result = await read(rows);
    // A player can happen to have just what the neighbours come to.
    if (/looks like the sums/.test(result)) chances++;
    else expect(result).toEqual(games);
  });
  await fc.assert(property, SEEDED);
  expect(chances).toBeLessThanOrEqual(SEEDED.numRuns / 1000);
});

/** Each spoils a sheet at a row or a column, and gives whether it adds a score that must be asked about. */
const SLIPS = {
  'a score in the margin': (rows, row) => {
    rows[row][40] = 133;
    // The label of a row of sums says what all of its figures are.
    return rows[row].includes('Naam') || !rows[row].some((cell) => FOOTERS.includes(cell));
  },
  'a column of scores that nothing explains': (rows) =>
    rows.forEach((cells) => (cells[30] = /^\d+$/.test(cells.at(-1)) ? 117 : '')),
  'a score in a note': (rows, row) => rows.splice(Math.max(row, 3), 0, ['Piet gooide nog 131']),
  'a lost heading': (rows, _, column) => {
    const header = rows.find((cells) => cells.includes('Naam'));
    header[column % header.length] = '';
    return false;
  },
  'an unknown heading': (rows, _, column) => {
    const header = rows.find((cells) => cells.includes('Naam'));
    header[column % header.length] = 'Xyz';
    return false;
  },
  'an unknown caption': (rows, row) => void rows.splice(row, 0, ['Buiten mededinging']),
  'an empty row': (rows, row) => void rows.splice(row, 0, []),
};

test('whatever is done to a sheet, its games are right or a cell is named', async () => {
  const slips = pick(...Object.keys(SLIPS));
  const property = fc.asyncProperty(
    habits,
    slips,
    fc.nat(),
    fc.nat(),
    async (each, slip, row, column) => {
      const { rows, games } = sheetOf(each);
      fc.pre(games.length > 2);
      const isAdded = SLIPS[slip](rows, row % rows.length, column);
      const result = await read(rows);
      if (isAdded || typeof result === 'string')
        expect(String(result)).toMatch(/cell [A-Z]+\d+\.$/);
      else expect(result).toEqual(games);
    },
  );
  await fc.assert(property, SEEDED);
});
