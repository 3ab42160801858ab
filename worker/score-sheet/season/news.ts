// What a club tells its members of a season, besides the table.
import { ranked } from '../../players.ts';
import { bestWith } from '../../sjoel/score.ts';
import type { Club } from '../club/club.ts';
import type { Events } from '../sheet.ts';
import { bestsIn } from './careers.ts';
import { seasonOf, type Season, type SeasonOutlook } from './season.ts';

const BEST_PLACES = 3;

export interface SeasonNews {
  season: Season;
  /** Each member's best game, for the first three places. */
  bestGames: { name: string; total: number }[];
  /** The most that the discs can make without a bonus, and who reached it how often. */
  perfect: { score: number; by: { name: string; times: number }[] };
  /** The last day that counts. Empty if there is none. */
  date: string;
  /** Those whose place is higher than before that day, the furthest first. */
  rose: { name: string; from: number; to: number }[];
}

function bestGamesIn(events: Events): SeasonNews['bestGames'] {
  const bests = new Map<string, { name: string; total: number }>();
  for (const [{ member, name }, total] of events.flatMap(([, event]) => [...bestsIn(event)]))
    if (total > (bests.get(member)?.total ?? 0)) bests.set(member, { name, total });
  return ranked([...bests.values()]).filter(({ place }) => place <= BEST_PLACES);
}

function perfectIn(events: Events, score: number): SeasonNews['perfect'] {
  const by = new Map<string, { name: string; times: number }>();
  const rows = events.flatMap(([, { rounds }]) => rounds.flatMap((round) => round.rows));
  for (const { entrant, games } of rows) {
    const own = [...games.values()].filter((game) => !game.games && game.score >= score);
    const times = own.length + (by.get(entrant.member)?.times ?? 0);
    if (times > 0) by.set(entrant.member, { name: entrant.name, times });
  }
  return { score, by: [...by.values()].toSorted((a, b) => b.times - a.times) };
}

function roseSince(before: Season, now: Season): SeasonNews['rose'] {
  // A season that had not begun, or was ranked another way, has no places to compare with.
  if ((['year', 'discs', 'measure'] as const).some((each) => before[each] !== now[each])) return [];
  const places = new Map(before.members.map(({ member, place }) => [member, place]));
  return now.members
    .flatMap(({ member, name, place: to }) => {
      const from = places.get(member);
      return from && to && to < from ? { name, from, to } : [];
    })
    .toSorted((a, b) => b.from - b.to - (a.from - a.to));
}

/** `events` are oldest first. */
export function seasonNewsOf(events: Events, club: Club, asked: SeasonOutlook): SeasonNews {
  const season = seasonOf(events, club, asked);
  const keys = new Set(season.keys);
  const own = events.filter(([key]) => keys.has(key));
  const date = own.at(-1)?.[1].plan.date ?? '';
  const earlier = events.filter(([, { plan }]) => plan.date < date);
  return {
    season,
    bestGames: bestGamesIn(own),
    perfect: perfectIn(own, bestWith(season.discs)),
    date,
    rose: roseSince(seasonOf(earlier, club, season), season),
  };
}
