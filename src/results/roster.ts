// The players that a device remembers, as one record. All else knows them by id, so a rename or a merger changes only this.
import * as v from 'valibot';
import { playerKey } from '../../worker/players.ts';
import { AIDS } from '../../worker/sjoel/conditions.ts';
import { Collection } from '../shell/storage/collection.ts';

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

const isLater = (a: Player, b: Player): boolean => (a.changed ?? 0) > (b.changed ?? 0);

/** The later change stands. An aid that was never changed here is only a default, and gives way. */
function updated(players: Player[], own: Player, brought: Player): Player {
  if (!isLater(brought, own)) return isLater(own, brought) ? own : { ...own, aid: brought.aid };
  const others = players.filter((each) => each !== own);
  const isNameTaken = others.some((each) => isListed(each) && isCalled(each, brought.name));
  const isCircle = brought.into !== undefined && resolved(others, brought.into) === own.id;
  return isCircle || (isNameTaken && isListed(brought)) ? own : brought;
}

/** A newcomer who has the name of a player here is that player, until they are separated. */
function joined(own: Roster, brought: Roster): Roster {
  const players = [...own.players];
  const known = new Set([own.unnamed, ...players.map(({ id }) => id)]);
  const broughtIds = new Set(brought.players.filter(isListed).map(({ id }) => id));
  for (const player of brought.players) {
    const at = players.findIndex(({ id }) => id === player.id);
    if (at >= 0) players[at] = updated(players, players[at], player);
  }
  for (const player of brought.players.filter(({ id }) => !known.has(id))) {
    const at = players.findIndex((each) => isListed(each) && isCalled(each, player.name));
    const namesake = player.into === undefined && at >= 0 ? players[at] : undefined;
    // Two that the backup has side by side are two people.
    if (namesake && !broughtIds.has(namesake.id)) {
      if (isListed(player) && !isLater(namesake, player))
        players[at] = { ...namesake, aid: player.aid };
      players.push({ ...player, into: namesake.id });
    } else if (isListed(player)) {
      const isTaken = players.some((each) => isListed(each) && each.colour === player.colour);
      const name = namesake ? `${player.name} 2` : player.name;
      players.push({ ...player, name, colour: isTaken ? freeColour(players) : player.colour });
    } else players.push(player);
  }
  if (!known.has(brought.unnamed))
    players.push({
      id: brought.unnamed,
      name: '',
      colour: 'black',
      aid: 'free',
      into: own.unnamed,
    });
  return { ...own, players };
}

export const rosters = new Collection({
  prefix: 'players',
  version: 2,
  schema: Roster,
  merge: joined,
});
