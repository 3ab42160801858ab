import { expect, test, vi } from 'vitest';
import { loadRules, referee } from '../../../worker/referee.ts';
import { verdictLine } from '../../../src/quoridor/phrases.ts';
import { TWO_PEOPLE } from '../../../src/quoridor/players.ts';
import { readGame } from '../../../src/quoridor/take-up.ts';

vi.mock('../../../src/shell/play/referee.ts', () => ({
  replayGame: async (...asked) => referee.replay(...asked),
}));
vi.mock('../../../src/shell/cards/failure.tsx', () => ({}));
vi.mock('../../../src/shell/ui/notices.tsx', () => ({ notify() {} }));
await loadRules('quoridor');

test.each([
  ['e2 e8 e3 e7 e4 e6 d4 a1', /^Move 8, “a1”.* Dark is on e6/],
  ['e8 e2 e7 e3 e6 e4 d6 a1', /other side.* Move 8, “a1”.* Dark is on e4/],
  ['a5', /^Move 1, “a5”.* Light is on e1/],
])('the bad move of %s is named as the list counts its rows', async (list, why) => {
  expect(await readGame(list, TWO_PEOPLE)).toMatch(why);
});

test('a pasted link keeps its loss on time', async () => {
  const { save } = await readGame('#/quoridor/3-p-t3.500.0-9-e2-end', TWO_PEOPLE);
  expect(save.options.clock.left).toEqual([500, 0]);
});

test('among four, a verdict speaks of no row, and of all the others', () => {
  const { state } = referee.replay(
    'quoridor',
    { ...TWO_PEOPLE, seats: Array(4).fill(null) },
    [],
  ).save;
  const lineOf = (verdict) => verdictLine('a1h', verdict, state, true);
  expect(lineOf({ ok: false, rule: 5, shutIn: [1] })).toMatch(/^Green .* the far side\.$/);
  expect(lineOf({ ok: true, pathDifference: -2 })).toMatch(
    /−2: .* longer than the shortest of the others/,
  );
});
