import { expect, test } from 'vitest';
import { BOARD, chooseSlide, start } from '../../../worker/sjoel/index.ts';
import {
  boardIn,
  counts,
  isOver,
  marked,
  onward,
  restarted,
} from '../../../worker/sjoel/match/match.ts';
import { runningTotals, standings } from '../../../worker/sjoel/match/standings.ts';
import frozen from '../../fixtures/saves/sjoelbak-v3-turns.json';
import { referee } from '../support/referee.ts';
import { playAll, range } from './support/boards.ts';
import { computer, guest, matchOf, saveOf, slid } from './support/matches.ts';

const THREE = ['Anna', 'Bram', 'Cas'].map(guest);
const SHORT = { lane: 20, angle: 0, power: 0.3 };
const EASY = { aid: 'easy', keys: false, swayed: false };
const SWAYING_KEYS = { aid: 'free', keys: true, swayed: true };

const after = (match, slides) => range(1, slides, 1).reduce((so) => slid(so, () => SHORT), match);
const restored = (save) => referee.restore('sjoelbak', JSON.parse(JSON.stringify(save)));

// Better players get fewer discs back, so the seats finish out of order.
const LEVELS = [1, 3, 2];
const slideOf = (state, seat) => chooseSlide(state, { level: LEVELS[seat], seed: 5 });

function alone(seat) {
  const moves = [];
  let state = start({ rules: 'quick' });
  while (!state.over) state = playAll([moves[moves.push(slideOf(state, seat)) - 1]], state);
  return { moves, score: state.score };
}

test.each([
  ['disc', 1],
  ['round', 12],
])(
  'turn about by %s, each seat plays the game that it would alone, through a save after every slide',
  (turnAbout, discs) => {
    let match = matchOf(LEVELS.map(computer), { turnAbout });
    const turns = [];
    while (!isOver(match)) {
      expect(match.results).toEqual([]);
      turns.push(match.turn);
      match = restored(saveOf(slid(match, slideOf), match.turn)).save.options.match;
    }
    const own = [0, 1, 2].map(alone);
    expect(new Set(own.map(({ moves }) => moves.length)).size).toBeGreaterThan(1);
    expect(turns.slice(0, 3 * discs + 1)).toEqual([
      ...[0, 1, 2].flatMap((seat) => Array(discs).fill(seat)),
      0,
    ]);
    expect(match.playing.map(({ moves }) => moves)).toEqual(own.map(({ moves }) => moves));
    for (const totals of [runningTotals(match), match.results.map(({ score }) => score)])
      expect(totals).toEqual(own.map(({ score }) => score));
  },
);

test.each([1, 5, 10])('in a series of %i each seat plays a whole game in turn', (games) => {
  const turns = [];
  for (let match = matchOf(THREE, { games }); !isOver(match); match = onward(after(match, 24)))
    turns.push(`${match.turn} ${match.leg}`);
  expect(turns).toEqual(
    range(0, games - 1, 1).flatMap((leg) => [0, 1, 2].map((seat) => `${seat} ${leg}`)),
  );
});

test('one player’s aids do not mark the next one’s game, and the standings keep them', () => {
  const first = after(marked(matchOf(THREE), 0, { contest: EASY, coached: true }), 24);
  expect(first.playing[1]).toMatchObject({ contest: null, coached: false });
  const second = after(marked(first, 1, { contest: SWAYING_KEYS }), 24);
  expect(standings(second).map(({ conditions }) => conditions)).toEqual([
    [EASY],
    [SWAYING_KEYS],
    [],
  ]);
});

test('equal totals share a place, and a leg’s standings have every seat’s game of it and no later one', () => {
  const results = [50, 100, 120, 40, 110, 90].map((score) => ({ score }));
  const rows = (leg) =>
    standings({ seats: THREE, games: 2, results }, leg).map(({ place, seat, total, played }) => [
      place,
      seat,
      total,
      played,
    ]);
  expect(rows()).toEqual([
    [1, 1, 210, 2],
    [1, 2, 210, 2],
    [3, 0, 90, 2],
  ]);
  expect(rows(0)).toEqual([
    [1, 2, 120, 1],
    [2, 1, 100, 1],
    [3, 0, 50, 1],
  ]);
});

test('a tour moves on when all have played a board, with new trial discs', () => {
  let match = matchOf(THREE.slice(1), { board: 7, tours: true, games: 2 });
  const seen = [];
  while (!isOver(match)) {
    seen.push([boardIn(match, match.leg), match.playing[match.turn].trials.length]);
    match = marked(match, match.turn, { trials: [SHORT] });
    for (const { length } = match.results; match.results.length === length;)
      match = after(match, 1);
    match = onward(match);
  }
  expect(seen).toEqual([
    [7, 0],
    [7, 0],
    [8, 0],
    [8, 0],
  ]);
});

test('starting again takes back only what does not count yet', () => {
  const inTurn = restarted(after(matchOf(THREE), 30));
  expect([inTurn.turn, inTurn.playing.map(({ moves }) => moves.length), counts(inTurn, 0)]).toEqual(
    [1, [24, 0, 0], true],
  );
  const about = restarted(after(matchOf(THREE, { turnAbout: 'disc', games: 5 }), 76));
  expect(about).toEqual(onward(after(matchOf(THREE, { turnAbout: 'disc', games: 5 }), 72)));
});

test.each([
  ['a turn that is nobody’s', { turn: 3 }],
  ['a turn of a seat that is done', { turn: 0 }],
  ['a result that no board gave', { results: [{ score: 12, contest: null, coached: false }] }],
  ['a leg past the last', { leg: 1 }],
])('a save with %s is damaged', (_, change) => {
  const match = after(matchOf(THREE), 30);
  expect(restored(saveOf(match)).ok).toBe(true);
  const save = saveOf(match);
  expect(
    restored({ ...save, options: { ...save.options, match: { ...match, ...change } } }).kind,
  ).toBe('damaged');
});

test('the frozen save 3 by turns opens with every board, and one whose waiting board is untrue does not', () => {
  const { rotation, seats } = frozen.options;
  const { match, shown } = restored(frozen).save.options;
  expect(match.seats.map(({ who }) => who.name)).toEqual(seats.map(({ name }) => name));
  expect([shown.seat, match.playing.map(({ moves }) => moves)]).toEqual([
    rotation.seat,
    rotation.boards.map((board, seat) =>
      seat === rotation.seat ? frozen.moves : (board?.moves ?? []),
    ),
  ]);
  for (const untrue of [
    { boards: rotation.boards.map((board) => board && { ...board, score: board.score + 1 }) },
    { boards: rotation.boards.slice(1) },
    { seat: 7 },
  ]) {
    const options = { ...frozen.options, rotation: { ...rotation, ...untrue } };
    expect(restored({ ...frozen, options })).toMatchObject({ kind: 'damaged' });
  }
});

test('a quick game has 12 discs, two rounds, and 60 at most', () => {
  expect(
    playAll(
      Array.from({ length: 24 }, () => SHORT),
      start({ rules: 'quick' }),
    ),
  ).toMatchObject({
    over: true,
    round: 2,
  });
  const inTurn = [0, 1, 2].flatMap(() =>
    BOARD.gateCentres.map((lane) => ({ lane, angle: 0, power: 0.75 })),
  );
  expect(playAll(inTurn, start({ rules: 'quick' }))).toMatchObject({ over: true, score: 60 });
});
