// A season's ranking.
import { grouped } from '../../grouped.ts';
import { ranked } from '../../players.ts';
import { classFor, rulesOf, type Club, type ClubRules } from '../club/club.ts';
import type { Plan } from '../event/plan.ts';
import { lastPlayed } from '../event/rows.ts';
import { discsOf } from '../formats.ts';
import type { Events } from '../sheet.ts';
import { valueIn } from '../tables.ts';
import { careersOf, counting, yearOf, type Evening } from './careers.ts';
import { averageAfter } from './par.ts';

const MOST_LISTED = 500;

/** `points` are those against one's own average. */
export type Measure = 'average' | 'placePoints' | 'points' | 'attended' | 'best';

/** What is left out, or what the season does not have, is as usual. */
export interface SeasonOutlook {
  /** The year in which it began, or 'all'. Usually the latest. */
  year?: number | 'all';
  discs?: number;
  /** Usually the average, but points by place if at least half of the events give them. */
  measure?: Measure;
}

/** `best` is 0 if only totals are known. */
interface Figures extends Record<Measure, number> {
  games: number;
  /** The highest total of an evening, with its dropped games. */
  bestEvening: number;
}

export interface SeasonRow extends Figures {
  member: string;
  name: string;
  /** The one that was set by hand, or else that the season's average earns, or else their last event's. */
  class: string;
  /** Null with too few evenings, or nothing to be ranked by. */
  place: number | null;
  /** The place among those of the same class. */
  classPlace: number | null;
  /** The average to beat on their next evening. */
  toBeat: number | null;
}

export interface Season extends Required<SeasonOutlook> {
  rules: ClubRules;
  years: number[];
  allDiscs: number[];
  measures: Measure[];
  /** The keys of the events that count, oldest first. */
  keys: string[];
  /** Those that have a member, the club's own first. */
  classes: string[];
  /** Those without a place are last. */
  members: SeasonRow[];
  unlisted: number;
  /** Whether an event drops a game, which the season counts all the same. */
  hasDropped: boolean;
  /** Whether a score is the total of several games, which tells no best game. */
  hasTotals: boolean;
}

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
    placePoints: sum(({ placePoints = 0 }) => placePoints),
    points: sum(({ points = 0 }) => Math.round(100 * points)) / 100,
  };
}

type Unplaced = Omit<SeasonRow, 'place' | 'classPlace'>;

function placed(rows: Unplaced[], measure: Measure, { leastEvenings }: ClubRules): SeasonRow[] {
  const inOrder = (some: Unplaced[]): { row: Unplaced; place: number }[] =>
    ranked(some.map((row) => ({ row, total: row[measure] })));
  const hasPlace = ({ attended, best }: Unplaced): boolean =>
    attended >= leastEvenings && (measure !== 'best' || best > 0);
  const [counted, others] = [rows.filter(hasPlace), rows.filter((row) => !hasPlace(row))];
  const inClasses = [...grouped(counted, (row) => row.class).values()].flatMap(inOrder);
  const classPlaces = new Map(inClasses.map(({ row, place }) => [row, place]));
  return [...inOrder(counted), ...inOrder(others)].map(({ row, place }) => ({
    ...row,
    place: hasPlace(row) ? place : null,
    classPlace: classPlaces.get(row) ?? null,
  }));
}

const distinct = (values: number[]): number[] => [...new Set(values)].toSorted((a, b) => b - a);

/** `events` are oldest first. */
export function seasonOf(events: Events, club: Club, asked: SeasonOutlook): Season {
  const rules = rulesOf(club);
  const played = events
    .filter(([, { plan, rounds }]) => plan.inSeason && lastPlayed(rounds[0].rows) > 0)
    .map(([key, { plan, rounds }]) => ({ key, plan, rounds }));
  const years = distinct(played.map(({ plan }) => yearOf(plan, rules)));
  const year =
    asked.year === 'all' ? 'all' : (years.find((each) => each === asked.year) ?? years[0] ?? 'all');
  const isInYear = ({ plan }: { plan: Plan }): boolean =>
    year === 'all' || yearOf(plan, rules) === year;
  const allDiscs = distinct(played.filter(isInYear).map(({ plan }) => discsOf(plan.format)));
  const discs = allDiscs.find((each) => each === asked.discs) ?? allDiscs[0] ?? 30;
  const own = played.filter((each) => isInYear(each) && discsOf(each.plan.format) === discs);

  const rows = [...careersOf(events, club)].flatMap(([member, career]) => {
    const all = own.length > 0 ? counting(career.evenings, own[0].plan) : [];
    const evenings = all.filter(isInYear);
    if (evenings.length === 0) return [];
    const figures = figuresOf(evenings);
    const toBeat = rules.points ? averageAfter(all, rules.points) : undefined;
    const last = evenings.findLast((evening) => evening.class)?.class ?? '';
    return {
      ...figures,
      member,
      name: career.name,
      class: valueIn(club.class, member) ?? (classFor(figures.average, rules) || last),
      toBeat: toBeat === undefined ? null : toBeat / 100,
    };
  });

  const byPlace = own.filter(({ plan }) => plan.placePoints.length > 0).length;
  const offered: Record<Measure, boolean> = {
    average: true,
    placePoints: byPlace > 0,
    points: rules.points !== null,
    attended: true,
    best: rows.some(({ best }) => best > 0),
  };
  const measures = (Object.keys(offered) as Measure[]).filter((each) => offered[each]);
  const usual = byPlace > 0 && 2 * byPlace >= own.length ? 'placePoints' : 'average';
  const measure = asked.measure && offered[asked.measure] ? asked.measure : usual;
  const members = placed(rows, measure, rules).slice(0, MOST_LISTED);
  const inUse = new Set(members.map((each) => each.class).filter(Boolean));
  const named = [
    ...rules.classes.map(({ name }) => name),
    ...own.flatMap(({ plan }) => plan.classes),
    ...[...inUse].toSorted(),
  ];
  const mainRows = own.flatMap(({ rounds }) => rounds[0].rows);
  const scores = mainRows.flatMap(({ games }) => [...games.values()]);
  return {
    rules,
    years,
    year,
    allDiscs,
    discs,
    measures,
    measure,
    keys: own.map(({ key }) => key),
    classes: [...new Set(named)].filter((name) => inUse.has(name)),
    members,
    unlisted: rows.length - members.length,
    hasDropped: scores.some(({ isDropped }) => isDropped),
    hasTotals: scores.some(({ games }) => games),
  };
}
