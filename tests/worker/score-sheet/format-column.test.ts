import { expect, test } from 'vitest';
import { refusals } from '../../../src/score-sheet/files/dutch-refusals.ts';
import { REASONS } from '../../../worker/score-sheet/files/reasons.ts';
import { readSheet, writeSheet } from '../../../worker/score-sheet/index.ts';
import { worded } from '../../../worker/wording.ts';
import { csv as lines, Device } from './support.ts';

const csv = (...games) =>
  lines('player,date,2,3,4,1,Spelvorm', ...games.map((game) => `Els,2026-10-09,${game}`));
const preview = (bytes, answers) => new Device().preview(bytes, answers);
const formats = ({ events }) => events.items.map(({ format }) => format);

test('formats are read in Dutch, and after a spreadsheet has made a date of 20-2', async () => {
  const names = ['Klassiek', 'BOND', 'Officieel', '', '20-feb', '20/02/2026', 'Feb-20'];
  const seen = await Promise.all(names.map((name) => preview(csv(`1,1,1,1,${name}`))));
  expect(seen.flatMap(formats)).toEqual([
    'classic',
    'federation',
    'federation',
    'classic',
    '20-2',
    '20-2',
    '20-2',
  ]);
});

test('games without a format take that of the latest event if they fit it', async () => {
  const device = new Device().create({ format: '20-2' });
  const seen = await Promise.all(
    ['5,5,5,5', '6,5,5,5', '7,7,10,7'].map((counts) => device.preview(csv(counts))),
  );
  expect(seen.map(({ format }) => format)).toEqual(['20-2', 'classic', 'federation']);
});

test('of twins in two formats, the one that is lacking is added', async () => {
  const device = await new Device().import(csv('5,5,5,5,20-2'));
  await device.import(csv('5,5,5,5,Classic', '5,5,5,5,20-2'));
  expect(
    device.events().map(([, { plan, rounds }]) => [plan.format, rounds[0].rows[0].counted]),
  ).toEqual([
    ['classic', 1],
    ['20-2', 1],
  ]);
});

test('a game that does not fit its format is asked about, with the cause', async () => {
  const [{ why }] = (await preview(csv('1,1,1,1,Classic', '6,5,5,5,20-2'))).questions.items;
  expect(worded(REASONS, why)).toMatch(/^Row 3 has 21 discs, but its format, 20-2, has only 20/);
  expect(worded(refusals, why)).toMatch(/^Rij 3 heeft 21 .* 20-2 .* 20\./);
});

test('a column about something else is passed over', async () => {
  expect(await preview(csv('1,1,1,1,Doubles'))).toMatchObject({
    added: 1,
    stray: undefined,
  });
  expect(await preview(csv('7,7,10,7,Classic', '1,1,1,1,Blitz'))).toMatchObject({
    format: 'federation',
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
