// The players that a device remembers, as one record. All else knows them by id, so a rename or a merger changes only this.
import * as v from 'valibot';
import { playerKey } from '../../worker/players.ts';
import { AIDS } from '../../worker/sjoel/conditions.ts';
import type { LONGEST_NAME as LINKED_NAME } from '../../worker/sjoel/link.ts';
import { Collection } from '../shell/storage/collection.ts';

/** Its type holds it equal to what a link has room for. */
export const LONGEST_NAME: typeof LINKED_NAME = 24;

/** Each is dark enough to carry pale text, and to show on beech. */
export const COLOURS = {
  green: '#1f6b52',
  red: '#b3321f',
  blue: '#24579e',
  orange: '#a85400',
  purple: '#733f96',
  pink: '#ad2d6d',
  teal: '#0e6a7a',
  black: '#3b3632',
};
export type Colour = keyof typeof COLOURS;
export const COLOUR_NAMES = Object.keys(COLOURS) as Colour[];

export const Player = v.object({
  id: v.string(),
  name: v.string(),
  colour: v.picklist(COLOUR_NAMES),
  aid: v.picklist(AIDS),
  /** Off the list. Their games stay theirs. */
  isRemoved: v.optional(v.boolean()),
  /** The id of the player that they were merged into. */
  into: v.optional(v.string()),
  /** Whether a backup made that merger, by their name, and nobody asked for it. */
  isNamesake: v.optional(v.boolean()),
  /** The score sheet knows people by name, and may have them under these. */
  formerNames: v.optional(v.array(v.string())),
  /** When any of this was last changed, in ms since 1970. */
  changed: v.optional(v.number()),
});
export type Player = v.InferOutput<typeof Player>;

const Roster = v.object({
  version: v.literal(2),
  players: v.array(Player),
  /** The id of play under no name. It is a new one after that has been merged into a player. */
  unnamed: v.string(),
  /** The id of whoever plays solo. */
  current: v.string(),
});
export type Roster = v.InferOutput<typeof Roster>;

export const EMPTY_ROSTER: Roster = { version: 2, players: [], unnamed: '', current: '' };

/** With no name, it is the record of what was played while nobody was picked. */
export const blankPlayer = (id: string, name = ''): Player => ({
  id,
  name,
  colour: 'black',
  aid: 'free',
});

export const isListed = ({ isRemoved, into }: Player): boolean => !isRemoved && into === undefined;

export const isCalled = (player: Player, typed: string): boolean =>
  playerKey(player.name) === playerKey(typed);

export function freeColour(players: readonly Player[]): Colour {
  const uses = (colour: Colour): number =>
    players.filter((each) => isListed(each) && each.colour === colour).length;
  return COLOUR_NAMES.toSorted((a, b) => uses(a) - uses(b))[0];
}

/** The id at the end of a chain of mergers. */
export function resolved(players: readonly Player[], id: string): string {
  const passed = new Set<string>();
  let now = id;
  for (;;) {
    const into = players.find((each) => each.id === now)?.into;
    if (into === undefined || passed.has(now)) return now;
    passed.add(now);
    now = into;
  }
}

/** A name and a colour that nobody on the list has. A name that is taken gets a number. */
export function unlike(
  players: Player[],
  { name, colour }: Player,
): Pick<Player, 'name' | 'colour'> {
  const listed = players.filter(isListed);
  let free = name;
  for (let nth = 2; listed.some((each) => isCalled(each, free)); nth++)
    free = `${name.slice(0, LONGEST_NAME - 3)} ${nth}`;
  const isTaken = listed.some((each) => each.colour === colour);
  return { name: free, colour: isTaken ? freeColour(listed) : colour };
}

/** Only a backup brings a second roster, so the first load does without `joined-rosters.ts`. */
export const rosters = new Collection({
  prefix: 'players',
  version: 2,
  schema: Roster,
  merge: (own) => own,
});
