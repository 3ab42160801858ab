// An event as it is stored and merged. Any mix of values is a sound event: `readEvent` makes sense of it.
import * as v from 'valibot';
import { memberOf, type Club } from '../club/club.ts';
import { codecOf, type ValuesOf } from '../codec.ts';
import { isSame } from '../same.ts';
import { Name, upTo, Whole } from '../schemas.ts';
import { valueIn, type Tables, type Write } from '../tables.ts';
import { MOST_NUMBER, MOST_PLANNED, PLAN_FIELDS, Stage, STAGE_IDS, type Plan } from './plan.ts';
import { RoundId } from './submission.ts';

const Ordinal = upTo(1, MOST_NUMBER);

/** One score, as it was typed. A correction is another entry, so two that were made apart both last. */
const Entry = v.object({
  round: RoundId,
  number: Ordinal,
  /** An entrant's id. */
  player: v.string(),
  /** Empty is a wish to clear the cell, which can only be held. */
  text: v.string(),
  /** If it is the total of several games. */
  span: v.optional(upTo(2, MOST_PLANNED)),
  /** A Classic game on a day that has Federation games too. */
  isClassic: v.optional(v.literal(true)),
  /** It was cleared, corrected or dropped. Its id stays, as the receipt for a phone. */
  isVoid: v.optional(v.literal(true)),
  /** The id of someone whom its player was merged with, and whose score was kept. It counts again if they are separated. */
  yieldsTo: v.optional(v.string()),
  /** It did not get into its cell, and waits for the organiser. */
  held: v.optional(
    v.object({
      source: v.picklist(['phone', 'desk', 'backup']),
      /** What its writer called the player, and saw in the cell. */
      name: v.string(),
      was: v.nullable(Whole),
      phone: v.optional(v.string()),
      board: v.optional(Whole),
    }),
  ),
});

const Draw = v.object({
  /** One, or a knock-out's for each class. Seats are entrants' ids, the best first, and '' where one has gone. */
  groups: v.array(v.object({ class: v.nullable(v.string()), seats: v.array(v.string()) })),
  /** How many were drawn, which fixes the boards whoever stands in. */
  size: Whole,
  /** Once Boards has changed in play: by a round's id, each seat's board in each game, and a match's in any further. 0 is as drawn. */
  rota: v.optional(v.record(RoundId, v.array(v.array(upTo(0, MOST_PLANNED))))),
});

const SCHEMAS = {
  ...PLAN_FIELDS,
  /** False from when it is made, and absent again if that is undone. */
  removed: v.boolean(),
  /** By an entry's id: it was there when the event was removed. */
  removedWith: v.literal(true),
  /** By a key: they have been made or changed as one event, and stay one if either is renamed. */
  joined: v.literal(true),

  // By a stage's id.
  stage: Stage,
  draw: Draw,

  // By an entrant's id, which is a member's. The club's name for them stands over this one.
  entrant: v.object({ name: Name, order: Whole, isWithdrawn: v.optional(v.literal(true)) }),
  class: v.string(),
  /** The first game that they are there for, and the last if they leave early. */
  from: Ordinal,
  until: Whole,
  team: v.string(),
  pool: Whole,
  /** Their board in each game of the main stage, or 0. */
  rota: v.array(upTo(0, MOST_PLANNED)),
  /** The round of a knock-out in which they gave up. */
  retired: RoundId,

  entry: Entry,
  /** By an entry's id: when it was typed, once it has been changed. An Undo does not make it the later score. */
  typed: Whole,
};

type Values = ValuesOf<typeof SCHEMAS>;
export type EventRecord = Tables<Values>;
export type EventWrite = Write<Values>;
export type Entry = Values['entry'];
export type Draw = Values['draw'];

export const eventCodec = codecOf(3, SCHEMAS);

/** Neither on the sheet, nor waiting for it. */
export const isStruckOut = (club: Club, { isVoid, yieldsTo, player }: Entry): boolean =>
  isVoid ?? (yieldsTo !== undefined && memberOf(club, yieldsTo) === memberOf(club, player));

export const typedAt = ({ entry, typed }: EventRecord, id: string): number =>
  valueIn(typed, id) ?? entry.get(id)?.[0] ?? 0;

/** For the entries that `writes` change. A copy of a change brings no time of its own. */
export const typedWrites = (record: EventRecord, writes: EventWrite[]): EventWrite[] =>
  writes.flatMap(([table, id, value, time]): EventWrite[] => {
    const old = table === 'entry' && typeof time !== 'number' && valueIn(record.entry, id);
    return old && !isSame(old, value) ? [['typed', id, typedAt(record, id)]] : [];
  });

export const planWrites = (plan: Plan): EventWrite[] => [
  ...(Object.keys(PLAN_FIELDS) as (keyof typeof PLAN_FIELDS)[]).map(
    (field) => [field, '', plan[field]] as EventWrite,
  ),
  ...STAGE_IDS.map((id): EventWrite => [
    'stage',
    id,
    plan.stages.find((stage) => stage.id === id) ?? null,
  ]),
];
