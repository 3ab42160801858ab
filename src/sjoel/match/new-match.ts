// How a match comes to be played: from a set-up, as a rematch, or again.
import {
  begin,
  boardIn,
  isOver,
  restarted,
  type Match,
} from '../../../worker/sjoel/match/match.ts';
import type { Seat, Terms } from '../../../worker/sjoel/match/terms.ts';
import type { Options } from '../../../worker/sjoel/types.ts';
import { players } from '../../results/device.ts';
import { freshSeed } from '../../shell/ui/seed.ts';

export type SetUp = Omit<Terms, 'seed'>;

export const TURNS = [null, 'round', 'disc'] as const;
export const GAMES = [1, 5, 10] as const;

/** Higher numbers are dates, and belong to the board of the day. */
export const HIGHEST_BOARD = 9999;

export const isChoosable = (board: unknown): board is number =>
  Number.isInteger(board) && Number(board) >= 1 && Number(board) <= HIGHEST_BOARD;

/** The seat of whoever has this device. Their aid is the one that they have then. */
export const ownSeat = (): Seat => ({ who: players.who(), aid: null });

export const soloSetUp = (): SetUp => ({
  mode: { kind: 'solo' },
  rules: 'classic',
  board: null,
  tours: false,
  seats: [ownSeat()],
  turnAbout: null,
  games: 1,
  realHand: false,
});

/** With a seat's board on the screen. */
export const showing = (match: Match, seat = match.turn ?? 0): Options => ({
  match,
  shown: { seat, trying: false },
});

export const newMatch = (setUp: SetUp): Options => showing(begin({ ...setUp, seed: freshSeed() }));

/** This game from its start. The games of a match that count stay. */
export const sameAgain = ({ match }: Options): Options =>
  isOver(match)
    ? newMatch(match)
    : showing({ ...restarted(match), ...(match.results.length === 0 && { seed: freshSeed() }) });

/** The same match again, which the next player begins, each with the aid that they have now. */
export function rematch(terms: SetUp): Options {
  const [first, ...others] = terms.seats.map((seat) =>
    seat.who.kind === 'player' && players.get(seat.who.id) ? { ...seat, aid: null } : seat,
  );
  return newMatch({ ...terms, seats: [...others, first] });
}

export const namesIn = ({ seats }: Pick<Terms, 'seats'>): string[] =>
  players.namesOf(seats.map(({ who }) => who));

export const isSeveralGames = ({ seats, games }: SetUp): boolean => seats.length * games > 1;

export const boardNow = (match: Match): number | null => boardIn(match, match.leg);
