import { expect, test } from 'vitest';
import { newMatch, rematch, sameAgain, seatOf, SOLO } from '../../../src/sjoel/match/match.ts';
import {
  afterSlide,
  isTurnOver,
  oneAfterAnother,
  passTurn,
  runningTotals,
} from '../../../src/sjoel/match/turns.ts';
import { BOARD, chooseSlide, slide, start } from '../../../worker/sjoel/index.ts';
import frozen from '../../fixtures/saves/sjoelbak-v3-turns.json';
import { playAll } from '../../worker/sjoel/support/boards.ts';
import { referee } from '../../worker/support/referee.ts';

// Better players get fewer discs back, so the seats finish out of order.
const seats = [1, 3, 2].map((level) => ({ name: `Level ${level}`, level, aid: null }));
const slideOf = ({ level }, state) => chooseSlide(state, { level, seed: 5 });

/** Plays a quick game turn about, through a save and a restore after every slide. */
function played(turnAbout) {
  let game = { options: newMatch({ ...SOLO, rules: 'quick', seats, turnAbout }), moves: [] };
  const turns = [];
  for (;;) {
    const before = playAll(game.moves, start(game.options));
    const move = slideOf(seatOf(game.options), before);
    const { state } = slide(before, move);
    const options = afterSlide(game.options, state.round > before.round);
    turns.push(seatOf(options).level);
    const save = { ...frozen, options, state, moves: [...game.moves, move] };
    game = referee.restore('sjoelbak', JSON.parse(JSON.stringify(save))).save;
    if (isTurnOver(game.options, state)) game = passTurn(game, state);
    else if (state.over) return { turns, game, state };
  }
}

function alone(seat) {
  const moves = [];
  let state = start({ rules: 'quick' });
  while (!state.over) state = playAll([moves[moves.push(slideOf(seat, state)) - 1]], state);
  return { moves, score: state.score };
}

test.each([
  ['disc', 1],
  ['round', 12],
])('turn about by %s, each seat plays the game that it would alone', (turnAbout, discs) => {
  const { turns, game, state } = played(turnAbout);
  const own = seats.map(alone);
  expect(new Set(own.map(({ moves }) => moves.length)).size).toBeGreaterThan(1);
  expect(turns.slice(0, 3 * discs + 1)).toEqual([
    ...[1, 3, 2].flatMap((level) => Array(discs).fill(level)),
    1,
  ]);
  expect(runningTotals(game.options, state.score)).toEqual(own.map(({ score }) => score));
  expect(
    oneAfterAnother(game, state).map(({ options, moves }) => [
      seatOf(options),
      options.scores,
      moves,
    ]),
  ).toEqual(
    seats.map((seat, at) => [seat, own.slice(0, at).map(({ score }) => score), own[at].moves]),
  );
});

test('the frozen save opens whole, and one whose waiting board is untrue does not', () => {
  expect(referee.restore('sjoelbak', frozen).save.options).toEqual(frozen.options);
  const { rotation } = frozen.options;
  for (const untrue of [
    { boards: rotation.boards.map((board) => board && { ...board, score: board.score + 1 }) },
    { boards: rotation.boards.slice(1) },
    { seat: 7 },
  ]) {
    const options = { ...frozen.options, rotation: { ...rotation, ...untrue } };
    expect(referee.restore('sjoelbak', { ...frozen, options })).toMatchObject({ kind: 'damaged' });
  }
});

test('the next player begins a rematch, and the same one begins again', () => {
  expect([rematch, sameAgain].map((anew) => seatOf(anew(frozen.options)).name)).toEqual([
    'Bram',
    'Anna',
  ]);
});

test('a quick game has 12 discs, two rounds, and 60 at most', () => {
  const short = { lane: 20, angle: 0, power: 0.3 };
  expect(
    playAll(
      Array.from({ length: 24 }, () => short),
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
