import { expect, test } from 'vitest';
import { scene } from '../../../worker/quoridor/scene.ts';
import { seeded } from '../../../worker/random.ts';
import { referee } from '../support/referee.ts';
import known from '../../fixtures/quoridor-positions.json';
import frozen from '../../fixtures/saves/quoridor-v1.json';
import * as rules from '../../../worker/quoridor/index.ts';
import { plainWay } from './plain-rules.js';
import { after, countMoves, wander } from './support.js';

const { legalMoves, pathLength, play, start, validFence } = rules;
const stepsAfter = (moves) =>
  legalMoves(after(rules, moves))
    .filter((move) => move.length === 2)
    .toSorted();

test('the move counts to depth 3 are the known ones', () => {
  expect([1, 2, 3].map((depth) => countMoves(rules, start(), depth))).toEqual([
    131, 16_677, 2_062_264,
  ]);
});

test('legal moves and ways agree with other programs', () => {
  expect(known.positions.length).toBeGreaterThan(30);
  for (const { moves, legal, paths } of known.positions) {
    const state = after(rules, moves);
    expect([
      legalMoves(state).toSorted().join(' '),
      pathLength(state, 0),
      pathLength(state, 1),
    ]).toEqual([legal, ...paths]);
  }
});

test('the fast path search agrees with a plain one, on every fence of 120 seeded positions', () => {
  const random = seeded(9);
  let shutIn = 0;
  for (let position = 0; position < 120; position++) {
    const state = { ...wander(rules, random, 10 + (position % 45)), fencesLeft: [1, 1] };
    const untouched = structuredClone(state);
    const legal = legalMoves(state);
    for (let fence = 0; fence < 128; fence++) {
      const name = `${'abcdefgh'[fence % 8]}${((fence >> 3) % 8) + 1}${fence < 64 ? 'h' : 'v'}`;
      const verdict = validFence(state, name);
      expect(legal.includes(name)).toBe(verdict.ok);
      if (verdict.rule === 4) continue;
      const ways = [0, 1].map((player) =>
        plainWay({ ...state, fences: [...state.fences, name] }, player),
      );
      if (ways.includes(null)) shutIn++;
      expect(verdict.rule ?? verdict.pathDifference).toBe(
        ways.includes(null) ? 5 : ways[1 - state.turn] - ways[state.turn],
      );
      expect(verdict.ok).toBe(!ways.includes(null));
    }
    expect(state).toEqual(untouched);
  }
  expect(shutIn).toBeGreaterThan(20);
});

test('the scene has a shortest way past every fence that is allowed', () => {
  const random = seeded(5);
  for (let position = 0; position < 12; position++) {
    const state = wander(rules, random, 2 * position);
    const { fences, ways, waysWith } = scene(state);
    for (const [fence, { ok }] of Object.entries(fences)) {
      expect(fence in waysWith).toBe(ok);
      for (const [player, way] of (waysWith[fence] ?? []).entries()) {
        const left = way.map((square) =>
          plainWay({ pawns: [square, square], fences: [...state.fences, fence] }, player),
        );
        expect([way[0], ...left]).toEqual([ways[player][0], ...[...way.keys()].toReversed()]);
      }
    }
  }
});

test.each([
  ['e3h', 'e3v', 4, /cross/],
  ['e3h', 'f3h', 4, /overlap/],
  ['e3v', 'e2v', 4, /overlap/],
  ['', 'i3h', 4, /off the board/],
  ['', 'a9v', 4, /off the board/],
  ['a4h c4h e4h g4h h5v a1h', 'h6h', 5, /shut in/],
  [
    'a1h e8 c1h e9 e1h d9 a3h c9 c3h b9 e3h a9 a5h a8 c5h a9 e5h b9 a7h c9',
    'a1h',
    1,
    /no fences left/,
  ],
])('after “%s”, %s breaks rule %i', (moves, fence, rule, reason) => {
  const state = after(rules, moves);
  const refusal = { ok: false, rule, reason: expect.stringMatching(reason) };
  expect([validFence(state, fence), play(state, fence)]).toMatchObject([refusal, refusal]);
});

test('end to end is allowed, and so is passing between; zero is a real answer', () => {
  expect(validFence(after(rules, 'a3h'), 'c3h')).toEqual({ ok: true, pathDifference: 0 });
  expect(validFence(after(rules, 'a3h c3h'), 'b3v').ok).toBe(true);
  expect(start().fences).toEqual([]);
});

test('a pawn jumps straight, and goes aside only past a fence or the edge, and never through one', () => {
  expect(stepsAfter('e2 e8 e3 e7 e4 e6 e5')).toEqual(['d6', 'e4', 'e7', 'f6']);
  expect(stepsAfter('e2 e8 e3 e7 e4 e6 e5 e6h')).toEqual(['d5', 'd6', 'e4', 'f5', 'f6']);
  expect(stepsAfter('e2 e8 e3 e7 e4 e6 e5 e6h d6v a1h')).toEqual(['d5', 'e4', 'f5', 'f6']);
  expect(stepsAfter('e2 a1h e3 c1h e4 a3h e5 c3h e6 a5h e7 c5h e8 a7h')).toEqual([
    'd8',
    'd9',
    'e7',
    'f8',
    'f9',
  ]);
  expect(play(after(rules, 'e1h e8 f1 e7'), 'f2').ok).toBe(false);
});

test('the far row wins, a third repetition draws, and then there are no moves', () => {
  const won = after(rules, 'e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3 e9');
  const drawn = after(rules, 'e2 e8 e1 e9 e2 e8 e1 e9');
  expect([won.winner, drawn.winner, after(rules, 'e2 e8 e1 e9 e2 e8 e1').winner]).toEqual([
    0,
    'draw',
    null,
  ]);
  expect([legalMoves(won), legalMoves(drawn), play(won, 'd2').ok]).toEqual([[], [], false]);
});

test('capitals and spaces are read as meant, and a state survives JSON', () => {
  const state = play(play(start(), ' E2\n').state, '\tE3H ').state;
  expect(JSON.parse(JSON.stringify(state))).toEqual(after(rules, 'e2 e3h'));
});

test.each(['', 'e', 'e0', 'j2', 'e5', 'e 2', 'e3x', 'e2 e8', null, 12, {}])(
  '%j gets a reason',
  (move) => {
    expect(play(Object.freeze(start()), move)).toEqual({ ok: false, reason: expect.any(String) });
  },
);

test('the frozen save opens whole, and one with a pawn shut in does not', () => {
  expect(referee.restore('quoridor', frozen).save).toMatchObject({
    state: frozen.state,
    moves: frozen.moves,
  });
  const walled = { ...frozen.state, fences: [...frozen.state.fences, 'h6h'] };
  expect(referee.restore('quoridor', { ...frozen, state: walled })).toMatchObject({
    kind: 'damaged',
  });
});
