import { expect, test } from 'vitest';
import { readSheet, writeSheet } from '../../../worker/score-sheet/index.ts';
import { namesOrAnswers } from '../support/damage.ts';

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
