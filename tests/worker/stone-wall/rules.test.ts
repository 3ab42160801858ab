import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../../worker/random.ts';
import { referee } from '../support/referee.ts';
import { wallHint, wrongTurn } from '../../../worker/stone-wall/hint.ts';
import { place as lay } from '../../../worker/stone-wall/rules.ts';
import { bare, faultAt } from '../../../worker/stone-wall/wall.ts';
import frozen from '../../fixtures/saves/stone-wall-v1.json';
import pinned from '../../fixtures/stone-wall-piles.json';
import { place, solve, start, undo } from '../../../worker/stone-wall/index.ts';

const SMALL = bare({ width: 7, courseCount: 2, shortUnder: 3, pile: [3, 4, 4, 3, 2, 5] });
const laid = (stones, from = SMALL) =>
  stones.reduce((state, stone) => place(state, stone).state, from);
// Without the package's checks, because the searches below ask this a million times.
const options = (state) => state.pile.map((_, stone) => lay(state, stone).state).filter(Boolean);

test.each([
  ['an overrun', [1], 5, /stick out 2/],
  ['a joint over a joint', [0, 1], 3, /joint below, at 3/],
  ['a stone that is laid', [0], 0, /already laid/],
  ['an index past the pile', [], 6, /no stone 6/],
  ['half an index', [], 0.5, /no stone 0.5/],
  ['no index', [], undefined, /no stone undefined/],
  ['a stone after a win', [0, 1, 2, 3], 4, /finished/],
  ['a stone after a loss', [0, 4], 1, /lost/],
])('%s is refused, and changes nothing', (_, before, stone, reason) => {
  const state = laid(before);
  const untouched = structuredClone(state);
  expect(place(state, stone)).toEqual({ ok: false, reason: expect.stringMatching(reason) });
  expect(state).toEqual(untouched);
});

test('a stone scores 10', () => expect(laid([0]).score).toBe(10));

test('the exact width closes a course, and opens the next', () =>
  expect(laid([0, 1]).courses).toEqual([[0, 1], []]));

test('a course earns 50 more only without a short stone', () => {
  expect([laid([0, 1]), laid([4, 5]), laid([5, 4])].map(({ score }) => score)).toEqual([
    70, 20, 20,
  ]);
});

test('closing the top course wins, with its line', () => {
  expect(laid([0, 1, 2, 3])).toMatchObject({
    status: 'won',
    score: 140,
    line: expect.stringMatching(/stands/),
  });
});

test('having no stone to lay loses, with its line', () => {
  expect(laid([0, 4])).toMatchObject({ status: 'lost', line: expect.stringMatching(/No stone/) });
});

test('undo takes back a stone, its points and a loss, but never a closed course', () => {
  expect(undo(laid([0, 4])).state).toEqual(laid([0]));
  const lostOnClosing = laid([0, 1], { ...SMALL, pile: [3, 4, 3] });
  expect(lostOnClosing.status).toBe('lost');
  for (const state of [SMALL, laid([0, 1]), lostOnClosing, laid([0, 1, 2, 3])])
    expect(undo(state).ok).toBe(false);
});

test.each([1.5, NaN, '3', undefined])('the seed %s is a RangeError', (seed) => {
  expect(() => start(seed)).toThrow(RangeError);
  expect(() => start(seed)).toThrow('seed must be a whole number');
});

describe.each(['easy', 'medium', 'hard'])('300 %s puzzles', (level) => {
  const puzzles = Array.from({ length: 300 }, (_, seed) => start(seed, level));

  test('are the pinned ones, and differ from each other', () => {
    const dealt = puzzles.map(({ width, courseCount, shortUnder, pile }) => [
      width,
      courseCount,
      shortUnder,
      pile,
    ]);
    expect(createHash('sha256').update(JSON.stringify(dealt)).digest('hex')).toBe(pinned[level]);
    expect(
      new Set(puzzles.map(({ width, pile }) => `${width}:${pile.toSorted()}`)).size,
    ).toBeGreaterThanOrEqual(285);
  });

  test('are won by the solver’s answer, and lost by taking the widest stone', () => {
    for (const puzzle of puzzles) {
      expect(laid(solve(puzzle), JSON.parse(JSON.stringify(puzzle))).status).toBe('won');
      let state = puzzle;
      while (state.status === 'building') {
        const widest = (next) => next.pile[next.courses.flat().at(-1)];
        state = options(state).reduce((best, next) => (widest(next) > widest(best) ? next : best));
      }
      expect(state.status).toBe('lost');
    }
  });
});

test('on small walls the solver’s score is that of trying everything, and the hint is true', () => {
  const bruteForce = (state) =>
    state.status === 'won' ? state.score : Math.max(-1, ...options(state).map(bruteForce));
  const random = seeded(1);
  const kinds = new Set();
  for (let wall = 0; wall < 150; wall++) {
    const pile = Array.from({ length: 8 }, () => 2 + Math.floor(random() * 4));
    let state = bare({ width: 7 + (wall % 2), courseCount: 3, shortUnder: 3, pile });
    for (let stone = wall % 4; stone > 0; stone--) state = options(state)[0] ?? state;
    const [best, answer, hint] = [bruteForce(state), solve(state), wallHint(state)];
    expect(answer ? laid(answer, state).score : -1).toBe(best);
    expect(hint.kind === 'lay' ? hint.score : -1).toBe(best);
    for (let back = 0; back < hint.stones; back++) state = undo(state).state;
    expect(bruteForce(state) >= 0).toBe(hint.kind !== 'start-again');
    kinds.add(hint.kind);
  }
  expect(kinds.size).toBe(3);
});

// Project Euler's problem 215.
test.each([
  [9, 3, 8],
  [32, 10, 806_844_323_190_414],
])(
  'the joint rule allows walls of %i by %i from stones of 2 and 3 in %i ways',
  (width, height, count) => {
    const coursesOn = (below, reach = 0, joints = 0) =>
      reach === width
        ? [joints]
        : [reach + 2, reach + 3].flatMap((end) =>
            faultAt(end, width, below)
              ? []
              : coursesOn(below, end, end < width ? joints | (1 << end) : joints),
          );
    let walls = new Map([[0, 1]]);
    for (let course = 0; course < height; course++) {
      const higher = new Map();
      for (const [below, ways] of walls)
        for (const joints of coursesOn(below)) higher.set(joints, (higher.get(joints) ?? 0) + ways);
      walls = higher;
    }
    expect([...walls.values()].reduce((a, b) => a + b)).toBe(count);
  },
);

const withLaid = (from, stones) => stones.reduce((now, stone) => place(now, stone).state, from);

test('a lost wall could be finished until its wrong turn, with the stone that is named, and not after it', () => {
  let lost = 0;
  for (let seed = 0; seed < 20; seed++) {
    const dealt = start(seed, 'medium');
    let state = dealt;
    while (state.status === 'building')
      state = withLaid(state, [state.pile.findIndex((_, stone) => place(state, stone).ok)]);
    const turn = wrongTurn(state);
    expect(turn === null).toBe(state.status === 'won');
    if (!turn) continue;
    lost++;
    const before = withLaid(dealt, state.courses.flat().slice(0, -turn.astray.length));
    expect([withLaid(before, turn.astray), before.courses.length]).toEqual([state, turn.course]);
    expect(solve(withLaid(before, [turn.instead]))).not.toBeNull();
    expect(solve(withLaid(before, [turn.astray[0]]))).toBeNull();
  }
  expect(lost).toBeGreaterThan(10);
});

test('the frozen save opens whole, and one with a stone laid twice does not', () => {
  expect(referee.restore('stone-wall', frozen).save).toMatchObject({
    state: frozen.state,
    moves: frozen.moves,
  });
  const twice = { ...frozen.state, courses: [[0, 0]] };
  expect(referee.restore('stone-wall', { ...frozen, state: twice })).toMatchObject({
    kind: 'damaged',
  });
});
