import { beforeAll, describe, expect, test } from 'vitest';
import { Board } from '../../../worker/quoridor/search/board.ts';
import { evaluate, NO_FENCE } from '../../../worker/quoridor/search/evaluate.ts';
import { ROWS, UNITS } from '../../../worker/quoridor/search/inputs.ts';
import { fenceOf, squareOf, SQUARES } from '../../../worker/quoridor/notation.ts';
import { weights } from '../../../worker/quoridor/search/weights.ts';
import { LESSON } from '../../../worker/quoridor/training/lesson.ts';
import { seeded } from '../../../worker/random.ts';
import * as rules from '../../../worker/quoridor/index.ts';
import { lessonsOfAGame } from '../../../worker/quoridor/training/self-play.ts';
import { errorOf, learn } from '../../../worker/quoridor/training/learn.ts';
import { train } from '../../../worker/quoridor/training/train.ts';
import { wander } from './support.js';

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

test('training gives the same weights from the same seed, and leaves those in use alone', () => {
  const inUse = weights.slice();
  const [first, other, again] = [1, 2, 1].map((seed) =>
    train({ generations: 2, seed, games: 3 }, () => {}),
  );
  expect([again, weights]).toEqual([first, inUse]);
  expect(other).not.toEqual(first);
});

describe('on games that were not trained on', () => {
  const blank = new Int8Array(ROWS * UNITS);
  let studied;
  let heldOut;

  beforeAll(() => {
    // One stream of chance for both, so that no game is played twice.
    const chance = seeded(1);
    const lessonsOf = (games) =>
      Buffer.concat(Array.from({ length: games }, () => lessonsOfAGame(100, chance)).flat());
    heldOut = lessonsOf(200);
    // With a hundred games or so, the network does little but learn them by heart.
    studied = lessonsOf(800);
  }, 60_000);

  /** A blank network adds nothing to the lead and the hands, so below 1 is a gain on those. */
  const relativeError = (net) => errorOf(net, heldOut) / errorOf(blank, heldOut);

  test('a network taught by self-play foresees results better than a blank one', () => {
    expect(relativeError(learn(blank, studied, 4, seeded(1)).weights)).toBeLessThan(0.9);
  });

  test('the shipped network foresees them far better', () => {
    expect(relativeError(weights)).toBeLessThan(0.7);
  });

  test('the error that training reports is of lessons it held out, and survives rounding', () => {
    const fiftieth = heldOut.subarray(0, 500 * LESSON);
    const rest = studied.subarray(0, 49 * fiftieth.length);
    const taught = learn(blank, Buffer.concat([rest, fiftieth]), 4, seeded(1));
    const other = learn(
      blank,
      Buffer.concat([rest, heldOut.subarray(-fiftieth.length)]),
      4,
      seeded(1),
    );
    expect(other.weights).toEqual(taught.weights);
    expect(errorOf(taught.weights, fiftieth)).toBeCloseTo(taught.error, 2);
  });
});
