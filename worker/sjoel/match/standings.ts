// How a match stands, while it is played and afterwards.
import { ranked } from '../../players.ts';
import type { Conditions } from '../conditions.ts';
import { counts, type Match } from './match.ts';
import type { Scores } from './terms.ts';

export interface Standing {
  seat: number;
  /** From 1. Equal totals share a place. */
  place: number;
  played: number;
  /** With the head start, which is there for every game from the first slide. */
  total: number;
  headStart: number;
  /** How the seat's games were played, as far as that is known. */
  conditions: Conditions[];
}

/** By the games that count, up to and with those of `leg`. */
export function standings({ seats, games, results }: Scores, leg = Infinity): Standing[] {
  const soFar = results.slice(0, (leg + 1) * seats.length);
  return ranked(
    seats.map(({ headStart = 0 }, seat) => {
      const own = soFar.filter((_result, index) => index % seats.length === seat);
      return {
        seat,
        played: own.length,
        total: own.reduce((sum, { score }) => sum + score, headStart * games),
        headStart: headStart * games,
        conditions: own.flatMap(({ contest }) => contest ?? []),
      };
    }),
  );
}

/** Each seat's total, with the boards that are still in play. */
export const runningTotals = (match: Match): number[] =>
  standings(match)
    .toSorted((a, b) => a.seat - b.seat)
    .map(({ seat, total }) =>
      counts(match, seat) ? total : total + (match.playing[seat].state?.score ?? 0),
    );
