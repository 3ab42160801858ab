import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSheet, writeSheet } from '../../../worker/score-sheet/index.ts';
import { soundOf } from '../../../worker/score-sheet/kept.ts';
import { seasonOf } from '../../../worker/score-sheet/season/season.ts';
import { Sheet } from '../../../worker/score-sheet/sheet.ts';
import first from '../../fixtures/saves/events-v1.json';
import third from '../../fixtures/saves/events-v3.json';
import sheet1 from '../../fixtures/saves/score-sheet-v1.json';
import { damaged, holds, namesOrAnswers } from '../support/damage.ts';
import { Device } from './support.ts';

const ROW = { player: 'Anna', date: '2026-12-25', counts: [4, 4, 5, 3], score: 73 };
const readBack = (csv) => readSheet(Buffer.from(csv));

test.each([
  [{ date: 'x' }, /rows\[1\].date must be .* YYYY-MM-DD, but is “x”/],
  [{ date: '2026-02-29' }, /rows\[1\].date/],
  [{ date: '01/02/2026' }, /rows\[1\].date/],
  [{ date: new Date(0) }, /rows\[1\].date/],
  [{ player: '' }, /rows\[1\].player/],
  [{ counts: [1, 2, -3, 4] }, /rows\[1\].counts: The count in the 4/],
])('%j is refused with the row and the field', (change, cause) => {
  const write = () => writeSheet([ROW, { ...ROW, ...change }]);
  expect(write).toThrow(RangeError);
  expect(write).toThrow(cause);
});

test.each(['25-12-2026', '2026-12-25T20:30:00.000Z'])('%s is written, and read back', (date) => {
  expect(readBack(writeSheet([{ ...ROW, date }])).rows).toEqual([ROW]);
});

test('bytes of any kind of array, or that have been handed to another thread, never throw', () => {
  const bytes = new TextEncoder().encode(writeSheet([{ ...ROW, player: 'Zoë' }]));
  for (const Kind of [Int8Array, Uint8ClampedArray])
    expect(readSheet(new Kind(bytes.buffer))).toEqual(readSheet(bytes));
  structuredClone(bytes, { transfer: [bytes.buffer] });
  expect(readSheet(bytes).reason).toMatch(/empty/);
});

test('a damaged row has its field named, or is written as it is', () => {
  const expectWritten = (csv, { player, counts }) => {
    const read = readBack(csv);
    // Only a reader holds counts to the discs of a game.
    if (counts.reduce((sum, count) => sum + count) > 30) expect(read.reason).toMatch(/^Row 2/);
    else expect(read.rows).toMatchObject([{ player, counts }]);
  };
  namesOrAnswers([ROW], (row) => writeSheet([row]), expectWritten, 400);
});

const [KEY, EVENT] = Object.entries(first).find(([key]) => key.startsWith('event:'));

test.each([
  ['score-sheet', { ...sheet1, version: 2 }, 'newer'],
  [
    'score-sheet',
    { ...sheet1, entries: sheet1.entries.replace('[4,4,5,3]', '[9,9,9,9]') },
    'damaged',
  ],
  ['club', { ...first.club, firstMonth: 13 }, 'damaged'],
  ['club', { ...third.club, version: 3 }, 'newer'],
  [KEY, { ...EVENT, version: 4 }, 'newer'],
  [KEY, null, 'damaged'],
  [KEY, { ...EVENT, games: EVENT.games.replace('"score":120', '"score":149') }, 'damaged'],
])('an unusable %s is told of (%#)', (key, kept, why) => {
  expect(soundOf(key, kept)).toBe(why);
});

test('what cannot be read is never written, and a new event goes beside it', () => {
  const device = new Device({ [KEY]: { version: 4 }, club: { version: 3 } });
  const { name, date } = EVENT.plan;
  device.play({ name, date }, { Ans: [100] });
  expect([device.key, device.places()]).toEqual([`${KEY}_t1`, ['1 Ans 100']]);
  expect(device.rename('Ans', 'Anna')).toBe('unusableClub');
  expect([device.stored[KEY], device.stored.club]).toEqual([{ version: 4 }, { version: 3 }]);
});

test('a damaged event or club is refused, or else is shown and can be changed', () => {
  const harms = Object.entries(third).map(([key, kept]) =>
    fc
      .constantFrom(...Object.entries(kept.tables))
      .chain(([name, table]) =>
        damaged(JSON.parse(table)).map((copy) => ({ [name]: JSON.stringify(copy) })),
      )
      .map((table) => [key, { ...kept, tables: { ...kept.tables, ...table } }]),
  );
  function outcomeOf([key, kept]) {
    if (soundOf(key, kept) === 'damaged') return 'refused';
    const device = new Device(third).restore({ [key]: kept });
    const sheet = new Sheet({ ...third, [key]: kept });
    expect(seasonOf(sheet.events(), sheet.club, {}).members).not.toEqual([]);
    for (const [each] of device.events()) {
      Object.assign(device, { key: each }).enter(['Newcomer']);
      expect(device.score('Newcomer', 1, 100)).toBeUndefined();
      expect(device.places().join()).toContain('Newcomer 100');
    }
    return 'opened';
  }
  holds(fc.oneof(...harms), ['refused', 'opened'], outcomeOf, 400);
});
