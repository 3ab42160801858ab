// What a club sets once for all of its events, and what it knows of its members.
import * as v from 'valibot';
import { playerKey } from '../../players.ts';
import { codecOf, type ValuesOf } from '../codec.ts';
import { idOf } from '../id.ts';
import { isSame } from '../same.ts';
import { Name, upTo } from '../schemas.ts';
import { valueIn, written, type Tables, type Write } from '../tables.ts';

const PointRules = v.object({
  /** How many evenings make an average. There are no points before that many. */
  evenings: upTo(1, 100),
  /** Whether the average follows each evening, or is set again only after that many more. */
  renewal: v.picklist(['each', 'block']),
  /** The average is rounded down to these. */
  decimals: upTo(0, 2),
  /** For each game that reaches the average. */
  perGame: upTo(0, 100),
  /** For a whole evening over par. */
  overPar: upTo(0, 100),
  /** For each point over par, and against each point under it. */
  perPoint: upTo(0, 100),
});

const FIRST_RULES = {
  /** The month in which a season begins. */
  firstMonth: upTo(1, 12),
  /** Each class, with the least average that is in it. */
  classes: v.array(
    v.object({ name: Name, from: v.pipe(v.number(), v.minValue(0), v.maxValue(999)) }),
  ),
  points: v.nullable(PointRules),
};

const RULES = {
  name: v.string(),
  ...FIRST_RULES,
  /** How many evenings it takes to have a place in a season. */
  leastEvenings: upTo(1, 100),
};

const SCHEMAS = {
  ...RULES,
  // By a member's id. One who is only in events needs none of these.
  member: Name,
  /** A class that was set by hand. */
  class: Name,
  mergedInto: v.string(),
  /** The class that either had when they were merged. It fills in where an event gave them none. */
  mergedClass: Name,
  hasLeft: v.boolean(),
  /** By `pairId`: two whose names are close, and who are two people all the same. */
  areTwo: v.boolean(),
};

type Values = ValuesOf<typeof SCHEMAS>;
export type Club = Tables<Values>;
export type ClubWrite = Write<Values>;
export type ClubRules = ValuesOf<typeof RULES>;
export type PointRules = v.InferOutput<typeof PointRules>;

export const clubCodec = codecOf(2, SCHEMAS);

const USUAL: ClubRules = { name: '', firstMonth: 8, classes: [], points: null, leastEvenings: 1 };
const FIELDS = Object.keys(USUAL) as (keyof ClubRules)[];

export const rulesOf = (club: Club): ClubRules =>
  Object.fromEntries(
    FIELDS.map((field) => [field, valueIn<unknown>(club[field]) ?? USUAL[field]]),
  ) as ClubRules;

/** What is as usual is not stored, so saving the rules unchanged undoes nothing on another device. */
export const rulesWrites = (rules: Partial<ClubRules>): ClubWrite[] =>
  FIELDS.filter((field) => field in rules).map(
    (field) => [field, '', isSame(rules[field], USUAL[field]) ? null : rules[field]] as ClubWrite,
  );

/** Club 1 had only rules. */
export function openFormerClub(kept: unknown): Club | 'damaged' {
  const read = v.safeParse(v.object(FIRST_RULES), kept);
  return read.success ? written(clubCodec.empty, rulesWrites(read.output)) : 'damaged';
}

/** A member's id comes of the name that they first had, so devices that each type it mean one person. */
export const firstIdOf = (name: string): string => idOf(playerKey(name));

export const pairId = (one: string, other: string): string => [one, other].toSorted().join(' ');

/** Whom an id stands for after all mergers. Two devices can merge a pair opposite ways: then the lower id. */
export function memberOf({ mergedInto }: Club, id: string): string {
  const passed: string[] = [];
  let at = id;
  for (let next = valueIn(mergedInto, at); next !== null; next = valueIn(mergedInto, at)) {
    if (passed.includes(at)) return passed.slice(passed.indexOf(at)).toSorted()[0];
    passed.push(at);
    at = next;
  }
  return at;
}

/** By member, for the mergers that still hold. */
export const mergedClasses = (club: Club): Map<string, string> =>
  new Map(
    [...club.mergedClass]
      .toSorted(([a], [b]) => (a < b ? -1 : 1))
      .flatMap(([id, [, name]]) =>
        name && valueIn(club.mergedInto, id) !== null ? [[memberOf(club, id), name] as const] : [],
      ),
  );

export const nameOfMember = (club: Club, id: string): string | null => valueIn(club.member, id);

/** The highest class whose limit the average reaches. Empty if there is none. */
export const classFor = (average: number, { classes }: ClubRules): string =>
  classes.toSorted((a, b) => b.from - a.from).find(({ from }) => average >= from)?.name ?? '';
