// Who stands where when a match is over, and how its players have done against each other.
import { grouped } from '../../../worker/grouped.ts';
import type { Standing } from '../../../worker/sjoel/match/standings.ts';
import type { Scores } from '../../../worker/sjoel/match/terms.ts';
import { whoPlayed } from '../../history/selection.ts';
import { rivalriesOf, type Rivalry } from '../../players/figures.ts';
import { players } from '../../results/device.ts';
import { placeOfGame, type FinishedGame, type MatchRecord } from '../../results/history.ts';

export interface PodiumStep {
  place: number;
  total: number;
  seats: number[];
}

/** The first three places from left to right, with the winners in the middle. Equal totals share a step. */
export function podiumSteps(table: Standing[]): PodiumStep[] {
  const steps = [...grouped(table, ({ place }) => place)]
    .filter(([place]) => place <= 3)
    .map(([place, rows]) => ({ place, total: rows[0].total, seats: rows.map(({ seat }) => seat) }));
  return [...steps.slice(1, 2), steps[0], ...steps.slice(2)];
}

export interface Past {
  games: FinishedGame[];
  records: Map<string, MatchRecord>;
}

export type HeadToHead = Omit<Rivalry, 'rival'>;

/** The games of other matches up to the end of this one, which gives its card the same figures on any later day. */
export function gamesBefore(games: FinishedGame[], { seed }: Scores): FinishedGame[] {
  const isOwn = ({ id }: FinishedGame): boolean => placeOfGame(id).match === String(seed);
  const endedAt = games.findLast(isOwn)?.playedAt ?? Infinity;
  return games.filter((game) => !isOwn(game) && game.playedAt <= endedAt);
}

/**
 * One seat's games against another's: those of this match, and those of the `past` if one of the two
 * is a player here. A guest is anybody, and so has no past.
 */
export function headToHead(
  { seats, results }: Scores,
  [seat, other]: [number, number],
  past: Past,
  known = players,
): HeadToHead {
  function earlier(own: number, rival: number): HeadToHead | undefined {
    const [{ who }, them] = [seats[own], seats[rival]];
    if (who.kind !== 'player' || them.who.kind === 'guest') return undefined;
    return rivalriesOf(past.games, past.records, known.idOf(who.id), known).find(
      (rivalry) => whoPlayed(rivalry.rival, known) === whoPlayed(them, known),
    );
  }
  const isTurned = seats[seat].who.kind !== 'player';
  const found = isTurned ? earlier(other, seat) : earlier(seat, other);
  const { won = 0, drawn = 0, lost = 0 } = found ?? {};
  const record = isTurned ? { won: lost, drawn, lost: won } : { won, drawn, lost };
  for (let first = 0; first + seats.length <= results.length; first += seats.length) {
    const [own, theirs] = [seat, other].map(
      (at) => results[first + at].score + (seats[at].headStart ?? 0),
    );
    const lead = own - theirs;
    record[lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn']++;
  }
  return record;
}
