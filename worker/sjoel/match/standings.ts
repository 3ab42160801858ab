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
  total: number;
  /** How the seat's games were played, as far as that is known. */
  conditions: Conditions[];
}

/** By the games that count, up to and with those of `leg`. */
export function standings({ seats, results }: Scores, leg = Infinity): Standing[] {
  const soFar = results.slice(0, (leg + 1) * seats.length);
  return ranked(
    seats.map((_, seat) => {
      const own = soFar.filter((_result, index) => index % seats.length === seat);
      return {
        seat,
        played: own.length,
        total: own.reduce((sum, { score }) => sum + score, 0),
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
