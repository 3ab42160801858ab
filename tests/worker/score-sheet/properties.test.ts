import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readSheet, writeSheet } from '../../../worker/score-sheet/index.ts';
import { score } from '../../../worker/sjoel/score.ts';

const SEEDED = { seed: 148, numRuns: 1000 };
const awkward = fc.constantFrom(...'=+-@\'",;|\t\r\n aé');
const rows = fc.array(
  fc
    .record({
      player: fc.oneof(
        fc.string({ unit: awkward, minLength: 1 }),
        fc.string({ unit: 'binary', minLength: 1 }),
      ),
      date: fc
        .date({ min: new Date('1900-01-01'), max: new Date('2199-12-31'), noInvalidDate: true })
        .map((date) => date.toISOString().slice(0, 10)),
      counts: fc.array(fc.nat(7), { minLength: 4, maxLength: 4 }),
    })
    .map((row) => ({ ...row, score: score(row.counts) })),
);

test('what is written is read back unchanged', () => {
  const property = fc.property(rows, fc.constantFrom('utf8', 'utf16le'), (written, encoding) => {
    expect(
      readSheet(
        Buffer.from(`${encoding === 'utf8' ? '' : '\ufeff'}${writeSheet(written)}`, encoding),
      ),
    ).toEqual({
      ok: true,
      rows: written,
    });
  });
  fc.assert(property, SEEDED);
});

test('no cell that is written is a formula', () => {
  const property = fc.property(rows, (written) => {
    const cells = Papa.parse(writeSheet(written), { delimiter: ',', newline: '\r\n' }).data.flat();
    expect(cells.filter((cell) => /^\s*[=+\-@]|^[\t\r]/.test(cell))).toEqual([]);
  });
  fc.assert(property, SEEDED);
});

test('any bytes give sound rows or a reason', () => {
  const damaged = fc
    .tuple(rows, fc.nat(), fc.uint8Array({ maxLength: 4 }))
    .map(([written, at, noise]) => {
      const bytes = Buffer.from(writeSheet(written));
      const cut = at % bytes.length;
      return Buffer.concat([bytes.subarray(0, cut), noise, bytes.subarray(cut + 1)]);
    });
  const property = fc.property(fc.oneof(fc.uint8Array(), damaged), (bytes) => {
    const read = readSheet(bytes);
    if (read.ok) expect(readSheet(Buffer.from(writeSheet(read.rows)))).toEqual(read);
    else expect(read.reason).toMatch(/\w.*\.$/s);
  });
  fc.assert(property, { ...SEEDED, numRuns: 3000 });
});
