import { describe, expect, test } from 'vitest';
import { findingsOf } from '../../../worker/score-sheet/files/open-file.ts';
import { addressOf } from '../../../worker/score-sheet/files/terms.ts';
import { canAddUp } from '../../../worker/score-sheet/formats.ts';
import { readResults } from '../../../worker/score-sheet/index.ts';
import { ASKED, READ } from './series-layouts.ts';
import { filesOf, preview } from './sheets.ts';
import { csv, fixture } from './support.ts';

const written = (rows) =>
  rows
    .map(({ player, score, games }) => `${player} ${score}${games ? `/${games}` : ''}`)
    .join(', ');

describe('totals are read, in each kind of file, with', () => {
  test.each(Object.entries(READ))('%s', async (_, [tabs, results, dropped = 0]) => {
    for (const [kind, bytes] of Object.entries(filesOf(tabs))) {
      const { rows, reason } = await readResults(bytes);
      expect(reason ?? written(rows), kind).toBe(results);
      const found = await findingsOf(bytes, {});
      expect(found.differences, kind).toEqual([]);
      expect(found.rows[0].dropped, kind).toBe(dropped);
    }
  });
});

describe('a cell is named in a sheet with', () => {
  test.each(Object.entries(ASKED))('%s', async (_, [tabs, question, games, results]) => {
    for (const [kind, bytes] of Object.entries(filesOf(tabs))) {
      const [{ row, column, columnId, why } = {}] = (await preview(bytes)).questions.items;
      expect(`${why?.code} ${addressOf(row, column)}`, kind).toBe(question);
      expect((await readResults(bytes)).reason, kind).toContain(`cell ${addressOf(row, column)}.`);
      if (!games) continue;
      const { rows, questions } = await findingsOf(bytes, { games: { [columnId]: games } });
      expect(questions, kind).toEqual([]);
      const all = rows.flatMap(({ player, games: own }) =>
        own.map((each) => ({ player, ...each })),
      );
      expect(written(all), kind).toBe(results);
    }
  });
});

test.each([
  ['series-totals.xlsx', ['Ans 2719/20', 'Bea 2715/20', 'Cis 2690/20'], 6, []],
  ['evening-totals.csv', ['Ans 5120/50'], 2, []],
  ['drop-worst.xlsx', ['Aart 599/5', 'Bas 623/5'], 2, [1]],
])('%s is read, and its own sums agree', async (name, totals, agreed, dropped) => {
  const seen = await preview(fixture(name));
  expect(seen.players.items.map((each) => `${each.name} ${each.total}/${each.games}`)).toEqual(
    totals,
  );
  expect(seen).toMatchObject({
    agreed,
    dropped,
    questions: { count: 0 },
    differences: { count: 0 },
  });
});

test('only a total of several games has `games`', async () => {
  const { rows } = await readResults(csv('player,games,total', 'Ann,10,1200', 'Bob,1,98'));
  expect(rows).toStrictEqual([
    { player: 'Ann', date: null, counts: null, score: 1200, games: 10 },
    { player: 'Bob', date: null, counts: null, score: 98 },
  ]);
});

test('a total must be possible in its format', async () => {
  expect([996, 997, 999, 1000, 1001].map((score) => canAddUp(score, 10, '20-2'))).toEqual([
    true,
    false,
    false,
    true,
    false,
  ]);
  const { questions } = await preview(csv('Naam;10 bakken', 'Ans;1490'), { format: 'classic' });
  expect(questions.items[0].why.code).toBe('notTotalInFormat');
});
