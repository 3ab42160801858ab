// What the devices in a game's room say to each other. Nothing is used before it has passed these.
import * as v from 'valibot';
import { playerKey } from '../../worker/players.ts';
import type { LONGEST_NAME } from '../../worker/sjoel/link.ts';

/** Raise this with any change that an older release would misread. */
export const PROTOCOL = 1;
/** Beats without a word, after which a device or a connection counts as gone. */
export const SILENT_BEATS = 4;
export const MOST_SEATS = 6;
export const ENTRIES_IN_A_MESSAGE = 40;
export const NAME_LENGTH: typeof LONGEST_NAME = 24;

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Key = v.pipe(v.string(), v.regex(/^[\w-]{43}$/));
export const Invitation = v.pipe(v.string(), v.regex(/^[\w-]{22}\.[\w-]{43}$/));
export const Name = v.pipe(
  v.string(),
  v.maxLength(NAME_LENGTH),
  v.check((name) => playerKey(name) !== ''),
);
const Level = v.nullable(v.picklist([1, 2, 3, 4]));

/** A seat with a level is a computer's, and the host's device plays it. */
const RoomSeat = v.object({ name: Name, device: Key, level: Level });
const Seats = v.pipe(v.array(RoomSeat), v.maxLength(MOST_SEATS));

export const Action = v.variant('kind', [
  v.object({ kind: v.literal('start'), terms: v.unknown(), seats: Seats }),
  v.object({ kind: v.literal('move'), move: v.unknown() }),
  v.object({ kind: v.literal('seat'), seat: Count, level: Level }),
]);

/** The deed is JSON text, so that what was signed is passed on to the letter. */
export const LogEntry = v.object({
  by: Key,
  deed: v.pipe(v.string(), v.maxLength(1500)),
  signature: v.pipe(v.string(), v.maxLength(86)),
});

/** Before the start. `answered` has the last wish of each device that the host has dealt with. */
export const Lobby = v.object({
  count: Count,
  terms: v.unknown(),
  seats: Seats,
  answered: v.record(Key, Count),
});

/** The names for which a device asks seats. */
export const Wish = v.object({
  count: Count,
  names: v.pipe(v.array(Name), v.maxLength(MOST_SEATS)),
});

const Rank = v.object({ handovers: Count, length: Count, hash: v.string() });

export const Message = v.variant('kind', [
  v.object({ kind: v.literal('beat'), rank: Rank, wish: Wish, lobby: v.nullable(Lobby) }),
  v.object({
    kind: v.literal('want'),
    from: Key,
    have: v.pipe(v.array(v.string()), v.maxLength(2)),
  }),
  v.object({
    kind: v.literal('entries'),
    rank: Rank,
    after: v.string(),
    entries: v.pipe(v.array(LogEntry), v.maxLength(ENTRIES_IN_A_MESSAGE)),
  }),
  v.object({ kind: v.literal('aim'), after: v.string(), aim: v.unknown() }),
  v.object({ kind: v.literal('again') }),
  v.object({ kind: v.literal('leave') }),
]);

/** All that is read of a message from another release. It must never change. */
export const Revised = v.object({ revision: v.string() });
/** A release that does not say so has edition 0. */
export const WithEdition = v.object({ edition: Count });

export type RoomSeat = v.InferOutput<typeof RoomSeat>;
export type Action = v.InferOutput<typeof Action>;
export type LogEntry = v.InferOutput<typeof LogEntry>;
export type Lobby = v.InferOutput<typeof Lobby>;
export type Wish = v.InferOutput<typeof Wish>;
export type Rank = v.InferOutput<typeof Rank>;
export type Message = v.InferOutput<typeof Message>;
