import { expect, test } from 'vitest';
import { nextWeekly } from '../../../src/score-sheet/club/weekly.ts';
import { leadersTable, seasonPublication } from '../../../src/score-sheet/season/tables.ts';
import { POINT_SYSTEMS } from '../../../worker/score-sheet/season/par.ts';
import { sheetApi } from '../../../worker/score-sheet/sheet-api.ts';
import { Device } from '../../worker/score-sheet/support.ts';

test.each([
  ['2026-10-09', '2026-10-16'],
  ['2026-10-16', '2026-10-16'],
  ['2026-10-17', '2026-10-23'],
  ['2026-12-31', '2027-01-01'],
])('after Friday 9 October, the next evening as of %s is on %s', (today, next) => {
  expect(nextWeekly('2026-10-09', today)).toBe(next);
});

function published(rules, outlook = {}) {
  const device = new Device()
    .play(
      { date: '2026-10-02' },
      { 'Ans/A': [120], 'Bas/A': [110], 'Cor/B': [90], 'Gast/B': [148] },
    )
    .play({ date: '2026-10-09' }, { 'Ans/A': [100], 'Bas/A': [130], 'Cor/B': [91] })
    .play({ date: '2026-10-16' }, { 'Ans/A': [148], 'Bas/A': [100], 'Cor/B': [91] });
  device.editClub({ kind: 'rules', rules });
  return seasonPublication(sheetApi.seasonNews(device.stored, outlook));
}

test('a published season names as leaders only those who have a place', () => {
  const { club, title, subtitle, highlights, tables } = published({
    name: 'De Schuif',
    leastEvenings: 2,
  });
  expect([club, title, subtitle]).toEqual([
    'De Schuif',
    'Season 2026–2027',
    'After 3 evenings, up to 16 Oct 2026. It takes 2 evenings to have a place.',
  ]);
  expect(highlights.map(({ heading, lines }) => [heading, ...lines])).toEqual([
    ['In the lead (average)', '1. Ans 122.67', '2. Bas 113.33', '3. Cor 90.67'],
    ['First in their class', 'Class A: Ans 122.67', 'Class B: Cor 90.67'],
    ['Best games, one for each player', 'Ans 148', 'Gast 148', 'Bas 130'],
    ['Reached 148', 'Gast', 'Ans'],
    ['Rose on 16 Oct 2026', 'Ans: from place 2 to 1'],
  ]);
  expect(tables[2].rows.map((row) => row.map(({ text }) => text).join(' '))).toEqual([
    '1 Cor 90.67 3 3 91 91',
    '– Gast 148.00 1 1 148 148',
  ]);
});

test('nobody leads on points before anyone has earned one', () => {
  const { highlights } = published({ points: POINT_SYSTEMS.overPar }, { measure: 'points' });
  expect(highlights.map(({ heading }) => heading)).toEqual([
    'Best games, one for each player',
    'Reached 148',
  ]);
});

test('a season in which nobody has a place yet says why', () => {
  const device = new Device().play({}, { Ans: [120] });
  device.editClub({ kind: 'rules', rules: { leastEvenings: 3 } });
  expect(leadersTable(sheetApi.season(device.stored, {}))).toMatchObject({
    rows: [],
    note: 'After 1 evening. Nobody has a place yet: that takes 3 evenings.',
  });
});

test('a season says that it counts dropped games, and that totals give no best game', () => {
  const device = new Device().play({ date: '2026-10-02', games: 2 }, { Ans: [120, 100] });
  const told = () => {
    const { highlights, tables } = seasonPublication(sheetApi.seasonNews(device.stored, {}));
    const [{ columns, rows, note }] = tables;
    return [highlights[1].heading, `${columns.at(-1).label}: ${rows[0].at(-1).text}`, note];
  };
  const finals = 'A game in a final or a knock-out counts only for the best game.';
  expect(told()).toEqual(['Best games, one for each player', 'Best evening: 220', finals]);
  device.play({ date: '2026-10-09', games: 3, dropped: 1 }, { Ans: [120, 110, 90] });
  device.play({ date: '2026-10-16', form: 'totals', games: 1, span: 2 }, { Ans: [200] });
  expect(told()).toEqual([
    'Best games, one for each player (totals of several games are left out)',
    'Best evening, all games: 320',
    `Dropped games count in the average and the best evening. Totals of several games are left out of the best games. ${finals}`,
  ]);
});
