import { ranked } from '../../players.ts';
import type { ClubEvent, Plan } from '../event/event.ts';
import { discsOf } from '../formats.ts';
import { before, careersOf, counting, type Evening } from './careers.ts';
import { classFor, type Club } from './club.ts';
import { averageAfter } from './par.ts';

const MOST_LISTED = 500;

export type Measure = 'average' | 'points' | 'attended' | 'best';

export interface SeasonOutlook {
  /** The year in which it began, or 'all'. The latest if there is no such season. */
  year: number | 'all' | null;
  discs: number | null;
  measure: Measure;
}

export interface Figures extends Record<Measure, number> {
  games: number;
  /** The highest total of an evening. */
  bestEvening: number;
}

export interface Member extends Figures {
  place: number;
  /** The place among those of the same class. */
  classPlace: number;
  name: string;
  class: string;
  /** The average to beat on their next evening. */
  toBeat: number | null;
}

export interface Season {
  years: number[];
  year: number | 'all';
  allDiscs: number[];
  discs: number;
  events: number;
  members: Member[];
  unlisted: number;
}

const yearOf = ({ date }: Plan, { firstMonth }: Club): number =>
  Number(date.slice(0, 4)) - Number(Number(date.slice(5, 7)) < firstMonth);

/** Of at least one evening. */
function figuresOf(evenings: Evening[]): Figures {
  const sum = (of: (evening: Evening) => number): number =>
    evenings.reduce((all, evening) => all + of(evening), 0);
  const most = (of: 'best' | 'total'): number =>
    evenings.reduce((all, evening) => Math.max(all, evening[of]), 0);
  const games = sum((evening) => evening.games);
  return {
    attended: evenings.length,
    games,
    average: sum(({ total }) => total) / games,
    best: most('best'),
    bestEvening: most('total'),
    points: sum(({ points = 0 }) => Math.round(100 * points)) / 100,
  };
}

export function seasonOf(events: Map<string, ClubEvent>, club: Club, asked: SeasonOutlook): Season {
  const plans = [...events.values()]
    .filter(({ plan, games }) => plan.inSeason && games.some(({ casual }) => !casual))
    .map(({ plan }) => plan);
  const distinct = (values: number[]): number[] => [...new Set(values)].toSorted((a, b) => b - a);
  const years = distinct(plans.map((plan) => yearOf(plan, club)));
  const year =
    asked.year === 'all' ? 'all' : (years.find((each) => each === asked.year) ?? years[0] ?? 'all');
  const isIn = (plan: Plan): boolean => year === 'all' || yearOf(plan, club) === year;
  const allDiscs = distinct(plans.filter(isIn).map(({ format }) => discsOf(format)));
  const discs = allDiscs.find((each) => each === asked.discs) ?? allDiscs[0] ?? 30;

  const rows = [...careersOf(events, club).values()].flatMap((career) => {
    const all = counting(career.evenings, discs);
    const evenings = all.filter(({ plan }) => isIn(plan));
    if (evenings.length === 0) return [];
    const figures = figuresOf(evenings);
    const toBeat = club.points ? averageAfter(all, club.points) : undefined;
    return {
      ...figures,
      name: career.name,
      class: classFor(figures.average, club),
      toBeat: toBeat === undefined ? null : toBeat / 100,
      total: figures[asked.measure],
    };
  });
  const listed = ranked(rows).slice(0, MOST_LISTED);
  const classPlace = (row: (typeof rows)[number]): number =>
    1 + listed.filter((each) => each.class === row.class && each.total > row.total).length;
  return {
    years,
    year,
    allDiscs,
    discs,
    events: plans.filter((plan) => isIn(plan) && discsOf(plan.format) === discs).length,
    members: listed.map((row) => ({ ...row, classPlace: classPlace(row) })),
    unlisted: rows.length - listed.length,
  };
}

/** Everyone who has played, the latest first, with the class that they would be in at this event. */
export function rosterFor(
  events: Map<string, ClubEvent>,
  club: Club,
  key: string,
  plan: Plan,
): { name: string; class: string }[] {
  const careers = careersOf(events, club);
  const latest = (evenings: Evening[]): string => evenings[evenings.length - 1].plan.date;
  return [...careers.values()]
    .toSorted(
      (a, b) =>
        Number(latest(a.evenings) < latest(b.evenings)) -
        Number(latest(a.evenings) > latest(b.evenings)),
    )
    .slice(0, MOST_LISTED)
    .map((career) => {
      // A class goes by the last season that the player had an evening in.
      const earlier = before(career.evenings, key, plan);
      const season = earlier.filter(
        (each) => yearOf(each.plan, club) === yearOf(earlier[earlier.length - 1].plan, club),
      );
      const earned = season.length > 0 ? classFor(figuresOf(season).average, club) : '';
      return { name: career.name, class: earned || career.class };
    });
}
