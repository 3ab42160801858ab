// What is worth telling of an event, besides who won. What the scores do not prove is left out.
import { bestWith } from '../sjoel/score.ts';
import { classFor, rulesOf } from './club/club.ts';
import type { ClubEvent, Game } from './event/types.ts';
import { bestIn, discsOf } from './formats.ts';
import { yearOf } from './season/careers.ts';
import { seasonOf, type SeasonRow } from './season/season.ts';
import type { Events } from './sheet.ts';

interface Scored {
  name: string;
  score: number;
}

interface Rise<Step> {
  name: string;
  from: Step;
  to: Step;
}

export interface Highlights {
  highest: Scored[];
  personalBests: (Scored & { was: number })[];
  /** A 148, or what is perfect with fewer discs. Bonus discs can make it more. */
  perfect: { score: number; players: { name: string; scores: number[] }[] };
  /** In the season's ranking, the longest climb first. */
  rose: Rise<number>[];
  promoted: Rise<string>[];
}

type Past = Record<'best' | 'ceiling', number>;

/** From every stage. */
function gamesByMember({ entrants, rounds }: ClubEvent): Map<string, Game[]> {
  const all = new Map(entrants.map(({ member }): [string, Game[]] => [member, []]));
  for (const { entrant, games } of rounds.flatMap(({ rows }) => rows))
    all.get(entrant.member)?.push(...games.values());
  return all;
}

const singlesOf = (games: Game[] = []): number[] =>
  games.flatMap((game) => (game.games ? [] : game.score));

const highestOf = (scores: number[]): number => scores.reduce((a, b) => Math.max(a, b), 0);

/** The highest game that there can be among them, since a total may hide any. */
const ceilingOf = (games: Game[], { plan }: ClubEvent): number =>
  highestOf(games.map(({ score }) => Math.min(score, bestIn(plan.format))));

/** By member. Nobody knows which of a day's events came first, so the others of that day count for the `ceiling` alone. */
function pastBests(events: Events, event: ClubEvent): Map<string, Past> {
  const [{ date, format }, past] = [event.plan, new Map<string, Past>()];
  for (const [, other] of events) {
    const { plan } = other;
    if (other === event || plan.date > date || discsOf(plan.format) !== discsOf(format)) continue;
    for (const [member, games] of gamesByMember(other)) {
      const { best = 0, ceiling = 0 } = past.get(member) ?? {};
      past.set(member, {
        best: highestOf([best, ...singlesOf(plan.date < date ? games : [])]),
        ceiling: Math.max(ceiling, ceilingOf(games, other)),
      });
    }
  }
  return past;
}

/** The season just after the event against the season just before it, for those who played. */
function risesIn(events: Events, at: number): Pick<Highlights, 'rose' | 'promoted'> {
  const [key, { club, plan, rounds }] = events[at];
  const year = yearOf(plan, rulesOf(club));
  const after = seasonOf(events.slice(0, at + 1), club, { year, discs: discsOf(plan.format) });
  const before = seasonOf(events.slice(0, at), club, after);
  if (!after.keys.includes(key) || after.keys.length === 1 || before.measure !== after.measure)
    return { rose: [], promoted: [] };
  const played = new Set(rounds[0].rows.flatMap((row) => (row.counted ? row.entrant.member : [])));
  const old = new Map(before.members.map((row) => [row.member, row]));
  const pairs = after.members.flatMap((is) => {
    const was = old.get(is.member);
    return was && played.has(is.member) ? { name: is.name, was, is } : [];
  });
  const isEarned = (row: SeasonRow): boolean =>
    row.class !== '' && row.class === classFor(row.average, after.rules);
  return {
    rose: pairs
      .flatMap(({ name, was: { place: from }, is: { place: to } }) =>
        from && to && to < from ? { name, from, to } : [],
      )
      .toSorted((a, b) => b.from - b.to - (a.from - a.to)),
    promoted: pairs
      .filter(({ was, is }) => [was, is].every(isEarned) && is.average > was.average)
      .map(({ name, was, is }) => ({ name, from: was.class, to: is.class }))
      .filter(({ from, to }) => from !== to),
  };
}

/** `events` are oldest first. Null if the event is not among them. */
export function highlightsOf(events: Events, key: string): Highlights | null {
  const at = events.findIndex(([each]) => each === key);
  if (at < 0) return null;
  const [, event] = events[at];
  const [games, pastOf] = [gamesByMember(event), pastBests(events, event)];
  const players = event.entrants
    .map(({ member, name }) => ({ member, name, singles: singlesOf(games.get(member)) }))
    .filter(({ singles }) => singles.length > 0)
    .map((player) => ({ ...player, score: highestOf(player.singles) }))
    .toSorted((a, b) => b.score - a.score);
  const ceiling = ceilingOf([...games.values()].flat(), event);
  const perfect = bestWith(discsOf(event.plan.format));
  return {
    highest: players.flatMap(({ name, score }) => (score === ceiling ? { name, score } : [])),
    personalBests: players.flatMap(({ member, name, score }) => {
      const { best, ceiling: toBeat } = pastOf.get(member) ?? {};
      return best && toBeat && score > toBeat ? { name, score, was: best } : [];
    }),
    perfect: {
      score: perfect,
      players: players
        .filter(({ score }) => score >= perfect)
        .map(({ name, singles }) => ({ name, scores: singles.filter((each) => each >= perfect) })),
    },
    ...risesIn(events, at),
  };
}
