import { describe, expect, test } from 'vitest';
import { readSheet } from '../../../worker/score-sheet/index.ts';

const HEADER = 'player,date,2,3,4,1,score';
const SHEET = `${HEADER}\nŠárka’s,2026-12-25,4,4,5,3,73\nZoë,2026-02-01,7,7,9,7,148\n`;
const ROWS = [
  { player: 'Šárka’s', date: '2026-12-25', counts: [4, 4, 5, 3], score: 73 },
  { player: 'Zoë', date: '2026-02-01', counts: [7, 7, 9, 7], score: 148 },
];
const read = (text) => readSheet(Buffer.from(text));
const game = (cells) => read(`${HEADER}\n${cells}`);
const dated = (...dates) => game(dates.map((date) => `A,"${date}",0,0,0,0,0`).join('\n'));

describe.each([',', ';', '\t'])('separated by %j', (separator) => {
  test.each([
    ['UTF-8', (text) => Buffer.from(text)],
    ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE with a mark', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE with a mark', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    [
      'Windows-1252',
      (text) => Buffer.from(text.replace('Š', '\x8a').replace('’', '\x92'), 'latin1'),
    ],
  ])('in %s', (_, encode) => {
    expect(readSheet(encode(SHEET.replaceAll(',', separator)))).toEqual({ ok: true, rows: ROWS });
  });
});

test.each([
  ['capitals', SHEET.replace(HEADER, HEADER.toUpperCase())],
  ['Dutch headings', SHEET.replace(HEADER, 'Speler,Datum,Vak 2,Vak 3,Vak 4,Vak 1,Punten')],
  ['a title and empty rows', `Club night; round 2\n\n${SHEET.replaceAll('\n', '\n,,,\n \n')}`],
  ['carriage returns', SHEET.replaceAll('\n', '\r')],
  ['mixed line ends', SHEET.replace('\n', '\r\n')],
  ['exponents', SHEET.replace(',5,3,73', ',5E+00,3,7.30E+01')],
  ['a note', `${SHEET},Second evening`],
  ['padding', SHEET.replaceAll(',', ' , ')],
  ['a row of totals and a second header', `${SHEET}Total,,11,11,14,10,221\n${HEADER}`],
  ['no scores', SHEET.replace(/,\w+$/gm, '')],
  ['another order', '1;2;3;4;datum;naam\n3;4;4;5,0;25-12-2026;Šárka’s\n7;7;7;9;1-2-2026;Zoë'],
])('a sheet with %s gives the same rows', (_, text) => {
  expect(read(text)).toEqual({ ok: true, rows: ROWS });
});

test.each([
  '25-12-2026',
  '25/12/26',
  '12/25/2026',
  '25.12.2026',
  '2026/12/25',
  '20261225',
  '25 dec 2026',
  '25-Dec-26',
  'December 25, 2026',
  'Friday, the 25th of December 2026',
  'vr 25 dec. 2026',
  'vrijdag 25 december 2026 om 20.30 uur',
  '2026-12-25T23:30:00.000+01:00',
  '12/25/2026 8:30 PM',
  '25-12-2026 20:30',
  '46381',
  '46381.75',
])('%s is Christmas Day', (date) => {
  expect(dated(date).rows[0].date).toBe('2026-12-25');
});

test('Dutch months, leap days, and an order that another row settles', () => {
  const dates = (...texts) => dated(...texts).rows.map(({ date }) => date);
  expect(dates('3 mrt 2026', '4 mei 2026', '29 februari 2024')).toEqual([
    '2026-03-03',
    '2026-05-04',
    '2024-02-29',
  ]);
  expect(dates('01/02/2026', '13/02/2026')[0]).toBe('2026-02-01');
  expect(dates('01/02/2026', '02/13/2026')[0]).toBe('2026-01-02');
  expect(dated('01/02/2026', '02/13/2026', '13/02/2026').reason).toMatch(/^Row 2.*ambiguous/);
});

test.each([
  ['7,7,10,7', 152],
  ['7,7,11,7', 156],
  ['8,7,9,8', 151],
])('bonus discs in %s make %i', (counts, score) => {
  expect(game(`A,2026-12-25,${counts},${score}`).rows[0].score).toBe(score);
});

test('a blank count is none where the score confirms it, and a typed apostrophe stays', () => {
  expect(game("'t Hart,2026-12-25,1,,-,1,3").rows).toMatchObject([
    { player: "'t Hart", counts: [1, 0, 0, 1] },
  ]);
});

test.each([
  ['A,01/02/2026,0,0,0,0,0', /^Row 2.*01\/02\/2026.*ambiguous/],
  ['A,2026-02-29,0,0,0,0,0', /^Row 2.*not a date/],
  ['A;2026-12-25;0;0;0;0;0', /^Row 2.*separator/],
  ['A,,,,,,73', /^Row 2 has no date/],
  ['A,,0,0,0,0,0', /^Row 2 has no date/],
  ['\n,2026-12-25,0,0,0,0,0', /^Row 3 has no player/],
  ['A,2026-12-25,4,4,5,3,74\nB,2026-12-25,1,0,0,0,1', /^Row 2.*74.*73.*Row 3/],
  ['A,2026-12-25,1,1,1,1,lots', /^Row 2: the score/],
  ['A,2026-12-25,1,-1,1,1,', /^Row 2: the count in the 3/],
  ['A,2026-12-25,1,1,1.5,1,', /^Row 2: the count in the 4/],
  ['A,2026-12-25,1,1,1', /^Row 2: the count in the 1.*empty/],
  ['A,2026-12-25,8,8,8,7,', /^Row 2 has 31 discs/],
  ['A,2026-12-25,7,7,12,7,', /^Row 2 has 33 discs/],
  ['"A,2026-12-25,1,1,1,1,20', /^Row 2 has a quotation mark/],
])('%j is refused', (cells, reason) => {
  expect(game(cells)).toEqual({ ok: false, reason: expect.stringMatching(reason) });
});

test('a file that is no sheet is refused with the cause', () => {
  expect(read('').reason).toMatch(/empty/);
  expect(read('Dear all').reason).toMatch(/No header/);
  expect(read('PK\x03\x04').reason).toMatch(/workbook/);
  expect(read('player,date,2,3,4').reason).toMatch(/no column for: 1/);
  expect(read(`${HEADER},date`).reason).toMatch(/more than one column for: date/);
  expect(read('player;date;2;3;4;1\nA;12-25-2026;0;0;0;0').reason).toMatch(/^Row 2.*day-month/);
  expect(readSheet(new Uint8Array(10 * 1024 * 1024 + 1)).reason).toMatch(/10 MB/);
  expect(readSheet(SHEET).reason).toMatch(/Uint8Array/);
});
