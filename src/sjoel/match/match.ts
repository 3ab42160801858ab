// Whose game it is, and how the match stands. All of it follows from a game's options.
import type { Options, Seat } from '../../../worker/sjoel/game.ts';
import { freshSeed } from '../../shell/fields.ts';
import type { Contest } from '../../results/history.ts';

/** What is chosen for a match. The rest of the options is how it goes. */
export type SetUp = Pick<Options, 'rules' | 'seats' | 'games' | 'realHand'>;

export const SOLO: SetUp = {
  rules: 'classic',
  seats: [{ name: '', level: null }],
  games: 1,
  realHand: false,
};

export function newMatch(
  { rules, seats, games, realHand }: SetUp,
  toBeat: number | null = null,
): Options {
  return {
    rules,
    seats,
    games,
    realHand,
    seed: freshSeed(),
    scores: [],
    easyAim: false,
    coached: false,
    toBeat,
  };
}

export const seatOf = ({ seats, scores }: Options): Seat => seats[scores.length % seats.length];

/** From 1. */
export const gameNumber = ({ seats, scores }: Options): number =>
  Math.floor(scores.length / seats.length) + 1;

export const isMatch = ({ seats, games }: SetUp): boolean => seats.length * games > 1;

export const contestOf = ({ easyAim, realHand }: Pick<Options, 'easyAim' | 'realHand'>): Contest =>
  easyAim ? 'easy' : realHand ? 'real-hand' : 'exact';

/** The options of the game after this one, or null if this was the last. */
export function nextGame(options: Options, score: number): Options | null {
  const scores = [...options.scores, score];
  if (scores.length >= options.seats.length * options.games) return null;
  return { ...options, scores, easyAim: false, coached: false };
}

export interface Standing {
  seat: Seat;
  /** From 1. Equal totals share a place. */
  place: number;
  played: number;
  total: number;
}

export function standings(seats: readonly Seat[], scores: readonly number[]): Standing[] {
  const rows = seats.map((seat, index) => {
    const own = scores.filter((_, game) => game % seats.length === index);
    return { seat, played: own.length, total: own.reduce((sum, score) => sum + score, 0) };
  });
  return rows
    .map((row) => ({ ...row, place: 1 + rows.filter(({ total }) => total > row.total).length }))
    .toSorted((a, b) => a.place - b.place);
}

/** Each rule set, with each way of steadying the hand, has a best score of its own. */
export const recordOf = (kind: Pick<Options, 'rules' | 'easyAim' | 'realHand'>): string =>
  `${kind.rules}/${contestOf(kind)}`;
