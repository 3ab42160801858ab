import { expect, test } from 'vitest';
import { gameId } from '../../../src/results/history.ts';
import { gamesBefore, headToHead, podiumSteps } from '../../../src/sjoel/match/podium.ts';
import { standings } from '../../../worker/sjoel/match/standings.ts';
import { computer, guest } from '../../worker/sjoel/support/matches.ts';
import { TestDevice } from './support/device.ts';

/** Its scores go leg by leg. It was played at the time of its seed. */
const match = (seed, seats, scores) => ({
  seed,
  seats,
  games: Math.ceil(scores.length / seats.length),
  results: scores.map((score) => ({ score, contest: null })),
});

test.each([
  [[80, 90], '2:0 1:1'],
  [[90, 90], '1:0,1'],
  [[70, 90, 80, 60, 50, 40], '2:2 1:1 3:0'],
  [[90, 90, 80, 70], '3:2 1:0,1'],
  [[90, 80, 80, 70], '2:1,2 1:0'],
  [[90, 80, 70, 70, 70, 10], '2:1 1:0 3:2,3,4'],
  [[90, 90, 90, 80], '1:0,1,2'],
])('totals of %j stand as %s', (totals, expected) => {
  const steps = podiumSteps(standings(match(1, totals.map(String).map(guest), totals)));
  expect(steps.map(({ place, seats }) => `${place}:${seats}`).join(' ')).toBe(expected);
  for (const { total, seats } of steps) expect(total).toBe(totals[seats[0]]);
});

const { players, seatOf } = new TestDevice();
const [anna, bram] = ['Anna', 'Bram'].map(seatOf);

function tally(history, shown, pair) {
  const games = history.flatMap(({ seed, seats, results }) =>
    results.map(({ score }, at) => ({
      id: gameId(seed, at, score),
      who: seats[at % seats.length].who,
      playedAt: seed,
      score,
    })),
  );
  const records = new Map(history.map((each) => [String(each.seed), each]));
  const past = { games: gamesBefore(games, shown), records };
  const { won, drawn, lost } = headToHead(shown, pair, past, players);
  return [won, drawn, lost];
}

test('the tally has each game of this match once, and none that came after it', () => {
  const history = [
    match(1, [anna, bram], [90, 80]),
    match(2, [bram, anna], [70, 70, 60, 100]),
    match(3, [anna, bram], [10, 80]),
  ];
  expect(history.map((each) => tally(history, each, [0, 1]))).toEqual([
    [1, 0, 0],
    [0, 1, 2],
    [2, 1, 1],
  ]);
  // A device that only watches does not keep the match.
  expect(tally(history.slice(0, 2), history[2], [0, 1])).toEqual([2, 1, 1]);
});

test('a computer has a past by its level, and a guest has none', () => {
  const seats = [anna, computer(2), guest('Player 3')];
  const history = [
    match(1, seats, [90, 80, 70]),
    match(2, [anna, computer(3)], [90, 140]),
    match(3, seats, [90, 80, 100]),
  ];
  const pairs = [
    [0, 1],
    [1, 0],
    [0, 2],
    [2, 0],
    [1, 2],
  ];
  expect(pairs.map((pair) => tally(history, history[2], pair))).toEqual([
    [2, 0, 0],
    [0, 0, 2],
    [0, 0, 1],
    [1, 0, 0],
    [0, 0, 1],
  ]);
});
