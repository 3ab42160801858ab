import { expect, test } from 'vitest';
import {
  gameNumber,
  newMatch,
  nextGame,
  rematch,
  sameAgain,
  seatOf,
  SOLO,
  standings,
} from '../../../src/sjoel/match/match.ts';
import { swayAt } from '../../../src/sjoel/input/sway.ts';
import { range } from '../../worker/sjoel/support/boards.ts';

const seats = ['Anna', 'Bram', 'Cas'].map((name) => ({ name, level: null }));

test.each([1, 5, 10])('in a series of %i each seat plays a whole game in turn', (games) => {
  const turns = [];
  for (
    let options = newMatch({ ...SOLO, seats, games });
    options;
    options = nextGame(options, 100)
  ) {
    turns.push(`${seatOf(options).name} ${gameNumber(options)}`);
  }
  expect(turns).toEqual(
    range(1, games, 1).flatMap((game) => seats.map(({ name }) => `${name} ${game}`)),
  );
});

const EASY = { aid: 'easy', keys: false, swayed: false };
const SWAYING_KEYS = { aid: 'free', keys: true, swayed: true };

test('one player’s aids do not mark the next one’s game, and the standings keep them', () => {
  const next = nextGame({ ...newMatch({ ...SOLO, seats }), contest: EASY, coached: true }, 90);
  expect(next).toMatchObject({ contest: null, coached: false, scores: [90] });
  const rows = standings({ ...next, contest: SWAYING_KEYS }, 80);
  expect(rows.map(({ contests }) => contests)).toEqual([[EASY], [SWAYING_KEYS], []]);
});

test('equal totals share a place, and the next place is left out', () => {
  const rows = standings({ ...newMatch({ ...SOLO, seats }), scores: [50, 100, 120, 40, 110] }, 90);
  expect(rows.map(({ place, seat, total, played }) => [place, seat.name, total, played])).toEqual([
    [1, 'Bram', 210, 2],
    [1, 'Cas', 210, 2],
    [3, 'Anna', 90, 2],
  ]);
});

test('Real hand sways some 2 cm, and is off the gate for much of the time', () => {
  const offsets = range(0, 60, 0.01).map((time) => Math.abs(swayAt(time)));
  expect(Math.max(...offsets)).toBeCloseTo(2.2, 1);
  expect(offsets.filter((offset) => offset > 1.3).length / offsets.length).toBeGreaterThan(0.35);
});

test('a tour moves on when all have played a board, and starts again from its first', () => {
  const games = [
    newMatch({ ...SOLO, rules: '20-2', board: 7, tours: true, games: 2, seats: seats.slice(1) }),
  ];
  while (games.length < 4) games.push(nextGame({ ...games.at(-1), trials: [{}] }, 50));
  expect(games.map(({ board, trials }) => [board, trials.length])).toEqual([
    [7, 0],
    [7, 0],
    [8, 0],
    [8, 0],
  ]);
  expect([sameAgain(games[3]).board, rematch(games[3]).board]).toEqual([8, 7]);
});
