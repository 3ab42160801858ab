import { expect, test } from 'vitest';
import { Board } from '../../../worker/quoridor/search/board.ts';
import { evaluate, NO_FENCE } from '../../../worker/quoridor/search/evaluate.ts';
import { ROWS, UNITS } from '../../../worker/quoridor/search/inputs.ts';
import { fenceOf, squareOf, SQUARES } from '../../../worker/quoridor/notation.ts';
import { weights } from '../../../worker/quoridor/search/weights.ts';
import { seeded } from '../../../worker/random.ts';
import { bundled } from '../bundled.ts';
import { wander } from './support.js';

const rules = await bundled('worker/quoridor/index.ts');
const random = seeded(3);
const POSITIONS = Array.from({ length: 40 }, (_, plies) => wander(rules, random, plies % 20));

/** The worth of a state, with whatever fences the network was last shown. */
function worthOf(state, newFence = NO_FENCE) {
  const sides = [state.turn, 1 - state.turn];
  return evaluate(
    state.turn,
    ...sides.map((side) => squareOf(state.pawns[side])),
    ...sides.map((side) => rules.pathLength(state, side)),
    ...sides.map((side) => state.fencesLeft[side]),
    newFence,
  );
}

/** A new board shows the network its own fences. */
function afresh(state) {
  const board = new Board(state);
  return { worth: worthOf(state), board: structuredClone(board) };
}
const freshWorth = (state) => afresh(state).worth;

function turnedRound({ turn, pawns, fences, fencesLeft }) {
  const opposite = ([file, rank, lie = '']) => {
    const files = 'abcdefghi'.slice(0, lie ? 8 : 9);
    return `${files.at(-1 - files.indexOf(file))}${files.length + 1 - rank}${lie}`;
  };
  return {
    turn: 1 - turn,
    pawns: pawns.map(opposite).toReversed(),
    fences: fences.map(opposite),
    fencesLeft: fencesLeft.toReversed(),
    seen: [],
  };
}

test('the weights fill their layout, and judge Light and Dark alike', () => {
  expect(weights).toHaveLength(ROWS * UNITS);
  const worths = POSITIONS.map(freshWorth);
  expect(POSITIONS.map(turnedRound).map(freshWorth)).toEqual(worths);
  // The lead and the hands alone would give only multiples of ten.
  expect(worths.filter((worth) => worth % 10 !== 0).length).toBeGreaterThan(20);
});

test('a fence is worth the same at a glance, once made, and in a new position; and leaves no trace', () => {
  for (const state of POSITIONS) {
    const fence = rules.legalMoves(state).at(-1);
    const next = rules.play(state, fence).state;
    const [before, after] = [afresh(state), afresh(next)];

    const board = new Board(state);
    expect(worthOf(next, fenceOf(fence))).toBe(after.worth);
    board.make(SQUARES + fenceOf(fence));
    expect({ worth: worthOf(next), board: structuredClone(board) }).toEqual(after);
    board.takeBack(SQUARES + fenceOf(fence));
    expect({ worth: worthOf(state), board: structuredClone(board) }).toEqual(before);
  }
});

test('learning from self-play foresees results better than a blank network', async () => {
  const { lessonsOfAGame } = await bundled('tests/training/self-play.js');
  const { learn } = await bundled('tests/training/learn.js');
  const lessons = Buffer.concat(
    Array.from({ length: 30 }, () => lessonsOfAGame(100, random)).flat(),
  );
  // Repeated, so that the lessons that are kept back have been studied too.
  const repeated = Buffer.concat(Array(5).fill(lessons));
  const blank = new Int8Array(ROWS * UNITS);
  const taught = learn(blank, repeated, 10, seeded(1));
  expect(taught.error).toBeLessThan(0.7 * learn(blank, repeated, 0, seeded(1)).error);
  // Little is lost by rounding the weights to bytes.
  expect(learn(taught.weights, repeated, 0, seeded(1)).error).toBeCloseTo(taught.error, 1);
});
