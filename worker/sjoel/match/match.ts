// A match, from slide to slide. Turns are passed here and nowhere else: on one device, in a room and in a replay.
import type { Slide } from '../release.ts';
import type { State } from '../state.ts';
import type { Marks, Result, Scores, Terms } from './terms.ts';

/** One seat's game in the leg that is being played. */
export interface SeatGame extends Marks {
  moves: Slide[];
  /** Null until its first slide. */
  state: State | null;
  /** They change no state. */
  trials: Slide[];
}

export interface Match extends Scores {
  /** A leg is one game for each seat. From 0. */
  leg: number;
  /** One for each seat. */
  playing: SeatGame[];
  /** The seat that is to slide. Null once the leg is over. */
  turn: number | null;
}

export const UNPLAYED: SeatGame = {
  moves: [],
  state: null,
  trials: [],
  contest: null,
  coached: false,
};

/** Only the terms of anything that has them. */
export function termsOf(terms: Terms): Terms {
  const { mode, rules, board, tours, seats, turnAbout, games, realHand, seed } = terms;
  return { mode, rules, board, tours, seats, turnAbout, games, realHand, seed };
}

export const begin = (terms: Terms): Match => ({
  ...termsOf(terms),
  results: [],
  leg: 0,
  playing: terms.seats.map(() => UNPLAYED),
  turn: 0,
});

export const boardIn = ({ board, tours }: Terms, leg: number): number | null =>
  board && board + (tours ? leg : 0);

/** Where a seat's game of this leg stands among the results. */
export const indexOf = ({ seats, leg }: Match, seat: number): number => leg * seats.length + seat;

/** It fixes every slide of a computer's game in this leg. */
export const seedOf = (match: Match, seat: number): number => match.seed + indexOf(match, seat);

/** Whether a seat's game of this leg counts. Going turn about, none does until all are over. */
export const counts = (match: Match, seat: number): boolean =>
  indexOf(match, seat) < match.results.length;

export const isOver = ({ seats, games, results }: Scores): boolean =>
  results.length === seats.length * games;

/** Changes what the rules do not read of a seat's game. */
export const marked = (
  match: Match,
  seat: number,
  marks: Partial<Marks & Pick<SeatGame, 'trials'>>,
): Match => ({ ...match, playing: match.playing.with(seat, { ...match.playing[seat], ...marks }) });

export const endsRound = (before: State | null, after: State): boolean =>
  after.round > (before?.round ?? 1) || after.bonus > (before?.bonus ?? 0);

const resultOf = ({ state, contest, coached }: SeatGame): Result => ({
  score: state?.score ?? 0,
  contest,
  coached,
});

/** The match once that seat has had its turn. */
export function passed(match: Match, seat: number): Match {
  const { playing, results, turnAbout } = match;
  if (!turnAbout) {
    const turn = seat + 1 < playing.length ? seat + 1 : null;
    return { ...match, turn, results: [...results, resultOf(playing[seat])] };
  }
  const inOrder = playing.map((_, step) => (seat + 1 + step) % playing.length);
  const turn = inOrder.find((each) => !playing[each].state?.over) ?? null;
  return {
    ...match,
    turn,
    results: turn === null ? [...results, ...playing.map(resultOf)] : results,
  };
}

/** `state` is what the rules made of the slide, on the board of the seat whose turn it was. */
export function afterSlide(match: Match, slide: Slide, state: State): Match {
  const { turn: seat, turnAbout, playing } = match;
  if (seat === null) throw new RangeError('It is nobody’s turn.');
  const game = playing[seat];
  const next = {
    ...match,
    playing: playing.with(seat, { ...game, moves: [...game.moves, slide], state }),
  };
  const isTurnOver =
    state.over || turnAbout === 'disc' || (turnAbout === 'round' && endsRound(game.state, state));
  return isTurnOver ? passed(next, seat) : next;
}

/** The match as the next to slide finds it, which between two legs is on fresh boards. */
export const onward = (match: Match): Match =>
  match.turn !== null || isOver(match)
    ? match
    : { ...begin(match), results: match.results, leg: match.leg + 1 };

/** With the games that do not count yet begun again. Trial discs that have been slid stay spent. */
export const restarted = (match: Match): Match => ({
  ...match,
  playing: match.playing.map((game, seat) =>
    counts(match, seat) ? game : { ...UNPLAYED, trials: game.trials },
  ),
  turn: match.turn === null ? null : match.results.length % match.seats.length,
});
