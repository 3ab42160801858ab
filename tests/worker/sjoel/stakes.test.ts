import { expect, test } from 'vitest';
import { begin } from '../../../worker/sjoel/match/match.ts';
import { couldDecide, mostGained, needOf } from '../../../worker/sjoel/match/stakes.ts';
import { start } from '../../../worker/sjoel/rules.ts';
import { pointsFor } from '../../../worker/sjoel/score.ts';
import { nextInSwitch, tenPack, total, tripleCount } from './support/form-oracles.ts';
import { scoreByFaces } from './support/oracle.ts';

const FORMS = {
  classic: scoreByFaces,
  'no-sides': scoreByFaces,
  position: scoreByFaces,
  switch: scoreByFaces,
  'ten-pack': tenPack,
  'triple-count': (counts) => tripleCount([48, scoreByFaces(counts)]),
};

test.each(Object.keys(FORMS))(
  'in %s, the most that discs can add is that of the best way to share them out',
  (rules) => {
    const score = FORMS[rules];
    const best = (counts, discs) => {
      if (discs === 0) return score(counts);
      const gates = rules === 'switch' ? [nextInSwitch(counts)] : [0, 1, 2, 3];
      return Math.max(...gates.map((at) => best(counts.with(at, counts[at] + 1), discs - 1)));
    };
    for (let code = 0; code < 256 * 5; code++) {
      const counts = [...(code % 256).toString(4).padStart(4, '0')].map(Number);
      const discs = Math.floor(code / 256);
      if (rules === 'ten-pack' && total(counts) + discs > 10) continue;
      expect(mostGained({ rules, counts, roundScores: [48] }, discs)).toBe(
        best(counts, discs) - score(counts),
      );
    }
  },
);

/** A quick game by disc. A seat is its counts, its discs in hand and its round. */
function matchOf(boards, games = 1) {
  const seats = boards.map(() => ({ who: { kind: 'guest', name: '' }, aid: null }));
  const match = begin({ rules: 'quick', board: null, seats, turnAbout: 'disc', games });
  const playing = boards.map(([counts, hand, round = 2]) => ({
    state: { ...start(match), counts, hand, round, score: pointsFor(counts), over: hand === 0 },
  }));
  return { ...match, playing };
}

const DONE_ON_40 = [[2, 2, 2, 2], 0];

test.each([
  ['one disc short of a set', [[[2, 2, 3, 1], 1], DONE_ON_40], { points: 8, wins: true }, true],
  ['only a tie to be had', [[[2, 2, 2, 1], 1], DONE_ON_40], null, true],
  ['too far behind', [[[1, 1, 1, 1], 1], DONE_ON_40], null, false],
  ['already ahead', [[[2, 2, 3, 2], 1], DONE_ON_40], null, false],
  ['many discs to come', [[[1, 1, 1, 1], 6], DONE_ON_40], { points: 21, wins: true }, false],
  [
    'the other still to slide',
    [
      [[2, 2, 2, 2], 1],
      [[2, 2, 2, 2], 1],
    ],
    { points: 1, wins: false },
    true,
  ],
  [
    'ahead, but within reach',
    [
      [[2, 2, 2, 2], 1],
      [[2, 2, 3, 1], 1],
    ],
    null,
    true,
  ],
  [
    'both in the first round',
    [
      [[0, 0, 0, 0], 1, 1],
      [[1, 0, 0, 0], 1, 1],
    ],
    null,
    false,
  ],
])('%s', (_, boards, need, decides) => {
  expect([needOf(matchOf(boards), 0), couldDecide(matchOf(boards), 0)]).toEqual([need, decides]);
});

test('a seat whose game counts is done, though its board was not kept', () => {
  const match = { ...matchOf([DONE_ON_40, [[2, 2, 3, 1], 1]]), results: [{ score: 40 }] };
  match.playing[0].state = null;
  expect([needOf(match, 1), couldDecide(match, 1)]).toEqual([{ points: 8, wins: true }, true]);
});

test('nothing hangs on a solo game, or on an early game of a series', () => {
  const close = [[2, 2, 3, 1], 1];
  for (const match of [matchOf([close]), matchOf([close, DONE_ON_40], 5)])
    expect([needOf(match, 0), couldDecide(match, 0)]).toEqual([null, false]);
});
