// An event as it is read from its record.
import type { Fault } from '../../contract.ts';
import type { Club } from '../club/club.ts';
import type { Result } from '../formats.ts';
import type { Plan, Stage } from './plan.ts';
import type { Entry, EventRecord } from './record.ts';
import type { Target } from './submission.ts';
import type { TypedCode } from './typed.ts';

export interface Entrant {
  /** What the record knows them by. */
  id: string;
  /** The same in every event. It differs from `id` after a merger. */
  member: string;
  name: string;
  /** Empty for none. */
  class: string;
  /** The first game of the main stage that they are there for, and the last if they leave early. */
  from: number;
  until: number | null;
  /** Empty for none. One that begins with # has no name, and goes by those of its players. */
  team: string;
  /** 0 for none. */
  pool: number;
  /** The round of a knock-out in which they gave up. */
  retired: string | null;
}

/** What stands in a cell. */
export interface Game extends Result {
  number: number;
  /** The ids of the entries that say so. */
  entries: string[];
  isDropped?: true;
}

/** One entrant in one round. */
export interface Row {
  entrant: Entrant;
  /** By number. */
  games: Map<number, Game>;
  /** How many cells the row has. In a knock-out that includes its play-offs. */
  length: number;
  /** Their board in each game, or 0. */
  boards: number[];
  /** 0 outside pools. */
  pool: number;
  /** Of the games that count, which neither a dropped one nor a play-off does. A total of ten games is ten. */
  total: number;
  counted: number;
  /** The highest single game, or 0 if none is known. */
  best: number;
}

export interface Match {
  /** Null if the classes play together. */
  class: string | null;
  /** The higher seed is first. `undecided` is whoever wins an earlier match. */
  sides: [Row | 'undecided', Row | 'undecided'];
  /** 0 with no rota. */
  board: number;
  winner: Entrant | null;
}

/** A grid of players by games. A stage is one, but for a knock-out, which has one each time that it halves. */
export interface Round {
  id: string;
  stage: Stage;
  /** A knock-out's places, so 2 is its final. Otherwise 0. */
  places: number;
  /** For each player, without play-offs. 0 is as many as they like. */
  games: number;
  /** The longest row's. With no number of games, there is always a cell for the next. */
  length: number;
  /** How many games a score that is typed is the total of. One from a file may say otherwise. */
  span: number;
  rows: Row[];
  matches: Match[];
  /** Those who go on to the next round without a match. */
  byes: Entrant[];
}

export type ClashCode = TypedCode | 'gone' | 'noSuchGame' | 'away' | 'clash' | 'clashEmpty';

/** An entry that is not on the sheet, and waits for the organiser. */
export interface Clash extends Omit<NonNullable<Entry['held']>, 'name'> {
  id: string;
  cell: Target;
  text: string;
  /** Why it is not on the sheet, as that is now. Null if nothing is in its way any more. */
  why: Fault<ClashCode> | null;
  /** What its cell has. Undefined if it cannot go there. */
  there: number | null | undefined;
  /** If a merger brought two scores into one cell: whose this one was, and whose the sheet's. */
  merged: { id: string; name: string }[];
}

export interface ClubEvent {
  record: EventRecord;
  club: Club;
  plan: Plan;
  isRemoved: boolean;
  /** In the order in which they were entered. */
  entrants: Entrant[];
  /** The main stage's first. A stage that is not drawn yet has none. */
  rounds: Round[];
  clashes: Clash[];
}
