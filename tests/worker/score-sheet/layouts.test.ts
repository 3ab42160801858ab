import { describe, expect, test } from 'vitest';
import { addressOf, rowId } from '../../../worker/score-sheet/files/terms.ts';
import { readResults } from '../../../worker/score-sheet/index.ts';
import { ASKED, READ } from './layouts.ts';
import { filesOf, imported, preview } from './sheets.ts';

describe('a sheet is read rightly, in each kind of file, with', () => {
  test.each(Object.entries(READ))('%s', async (name, [tabs, games, merges]) => {
    for (const [kind, bytes] of Object.entries(filesOf(tabs, merges))) {
      expect(await imported(bytes), kind).toEqual(games);
      expect((await readResults(bytes)).rows, kind).toHaveLength(
        games.join(' ').match(/ \d{2,3}(?![\d-])/g).length,
      );
      expect((await preview(bytes)).differences.count, kind).toBe(
        name.includes('season’s') ? 2 : 0,
      );
    }
  });
});

describe('a cell is named, and an answer settles it, in a sheet with', () => {
  test.each(Object.entries(ASKED))('%s', async (_, [tabs, question, role, games]) => {
    for (const [kind, bytes] of Object.entries(filesOf(tabs))) {
      const [{ sheet, row, column, columnId, strip, why } = {}] = (await preview(bytes)).questions
        .items;
      expect(`${why?.code} ${addressOf(row, column)}`, kind).toBe(question);
      expect((await readResults(bytes)).reason, kind).toContain(`cell ${addressOf(row, column)}.`);
      const answer = columnId
        ? { columns: { [columnId]: role } }
        : { rows: { [rowId(sheet, row, strip)]: role } };
      if (role) expect(await imported(bytes, answer), kind).toEqual(games);
    }
  });
});
