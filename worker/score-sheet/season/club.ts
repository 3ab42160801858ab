// What a club sets once, for all of its events.
import * as v from 'valibot';
import { versionOf } from '../../version.ts';
import { Name, Whole, type Unusable } from '../event/event.ts';

const VERSION = 1;

const upTo = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(Whole, v.minValue(least), v.maxValue(most));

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

const Club = v.object({
  version: v.literal(VERSION),
  /** The month in which a season begins. */
  firstMonth: upTo(1, 12),
  /** Each class, with the least average that is in it. */
  classes: v.array(
    v.object({ name: Name, from: v.pipe(v.number(), v.minValue(0), v.maxValue(999)) }),
  ),
  points: v.nullable(PointRules),
});

export type PointRules = v.InferOutput<typeof PointRules>;
export type Club = v.InferOutput<typeof Club>;

export const NEW_CLUB: Club = { version: VERSION, firstMonth: 8, classes: [], points: null };

export function openClub(stored: unknown): Club | Unusable {
  if (stored === undefined) return NEW_CLUB;
  if (versionOf(stored, VERSION) === 'newer') return 'newer';
  const read = v.safeParse(Club, stored);
  return read.success ? read.output : 'damaged';
}

/** The highest class whose limit the average reaches. Empty if there is none. */
export const classFor = (average: number, { classes }: Club): string =>
  classes.toSorted((a, b) => b.from - a.from).find(({ from }) => average >= from)?.name ?? '';
