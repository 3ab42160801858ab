import { expect, test } from 'vitest';
import { refusals } from '../../../src/score-sheet/dutch-refusals.ts';
import { REASONS } from '../../../worker/score-sheet/reasons.ts';
import { worded } from '../../../worker/wording.ts';
import { clerk } from '../../../worker/score-sheet/clerk.ts';
import { readSheet, writeSheet } from '../../../worker/score-sheet/index.ts';
import sample from '../../fixtures/saves/score-sheet-v1.json';

const ALL = { day: '', page: 0 };
const csv = (...games) =>
  Buffer.from(
    ['player,date,2,3,4,1,Spelvorm', ...games.map((game) => `Els,2026-10-09,${game}`)].join('\n'),
  );
const imported = (kept, bytes) =>
  clerk.edit(kept, { kind: 'import', bytes, format: clerk.preview(kept, bytes).format }, ALL).kept;
const formats = (kept) => JSON.parse(kept.entries).map(({ format }) => format);

test('an export gives the same formats and standings elsewhere', () => {
  const kept = imported(undefined, Buffer.from(clerk.csv(sample, ';')));
  expect(formats(kept)).toEqual(['classic', 'federation', 'classic', '20-2']);
  for (const format of ['classic', '20-2']) {
    expect(clerk.look({ ...kept, format, series: 5 }, ALL).standings).toEqual(
      clerk.look({ ...sample, format }, ALL).standings,
    );
  }
});

test('formats are read in Dutch, and after a spreadsheet has made a date of 20-2', () => {
  const names = ['Klassiek', 'BOND', '', '20-feb', '20/02/2026', 'Feb-20'];
  const kept = imported(undefined, csv(...names.map((name) => `1,1,1,1,${name}`)));
  expect(formats(kept)).toEqual(['classic', 'federation', 'classic', '20-2', '20-2', '20-2']);
});

test('a file of 20-2 games shows their standings', () => {
  expect(clerk.look(imported(undefined, csv('5,5,5,5,20-2')), ALL).standings).toMatchObject([
    { total: 100 },
  ]);
});

test('of twins in two formats, the one that is lacking is added', () => {
  const kept = imported(undefined, csv('5,5,5,5,20-2'));
  expect(formats(imported(kept, csv('5,5,5,5,Classic', '5,5,5,5,20-2')))).toEqual([
    '20-2',
    'classic',
  ]);
});

test('a game that does not fit its format is refused', () => {
  const fault = clerk.preview(undefined, csv('1,1,1,1,Classic', '6,5,5,5,20-2'));
  expect(worded(REASONS, fault)).toMatch(/^Row 3 has 21 discs, but its format, 20-2, has only 20/);
  expect(worded(refusals, fault)).toMatch(/^Rij 3 heeft 21 .* 20-2 .* 20\./);
});

test('a column about something else is passed over', () => {
  expect(clerk.preview(undefined, csv('1,1,1,1,Doubles'))).toMatchObject({
    adds: 1,
    stray: undefined,
  });
  expect(clerk.preview(undefined, csv('7,7,10,7,Classic', '1,1,1,1,Blitz'))).toMatchObject({
    formats: ['federation'],
    stray: { row: 3, text: 'Blitz' },
  });
});

test('the package’s functions know of no format', () => {
  const row = { player: 'Els', date: '2026-10-09', counts: [6, 5, 5, 5], score: 102 };
  expect(readSheet(csv('6,5,5,5,20-2'))).toStrictEqual({ ok: true, rows: [row] });
  expect(writeSheet([{ ...row, format: 'classic' }])).toBe(
    'player,date,2,3,4,1,score\r\nEls,2026-10-09,6,5,5,5,102\r\n',
  );
});
