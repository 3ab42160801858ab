// The players that this device remembers, and which of them has it now.
import { playerKey } from '../../worker/players.ts';
import { AIDS, type Aid } from '../../worker/sjoel/conditions.ts';
import { versionOf } from '../../worker/version.ts';
import { onceReadable, store } from '../shell/storage/device-store.ts';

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

export interface Player {
  name: string;
  colour: Colour;
  aid: Aid;
}

export interface Roster {
  version: 1;
  players: Player[];
  /** The name of whoever plays solo. Empty for nobody in particular. */
  current: string;
}

export const ROSTER_KEY = 'roster';

const isPlayer = (player: Partial<Player> | null): boolean =>
  typeof player?.name === 'string' &&
  playerKey(player.name) !== '' &&
  COLOUR_NAMES.some((colour) => colour === player.colour) &&
  AIDS.some((aid) => aid === player.aid);

export function readRoster(stored: unknown): Roster {
  const { players, current } = (versionOf(stored, 1) === 1 ? stored : {}) as Partial<Roster>;
  return {
    version: 1,
    players: Array.isArray(players) ? players.filter(isPlayer) : [],
    current: typeof current === 'string' ? current : '',
  };
}

let roster = readRoster(undefined);

/** While storage cannot be read, the players stay who they were. */
export async function loadRoster(): Promise<void> {
  try {
    roster = readRoster(await store.read(ROSTER_KEY));
  } catch {
    onceReadable(loadRoster);
  }
}

/** It holds here at once, and is made anew on what is stored, which another window may have changed. */
export function changeRoster(change: (old: Roster) => Roster): Promise<boolean> {
  roster = change(roster);
  return store.change(ROSTER_KEY, (stored) =>
    versionOf(stored, 1) === 'newer' ? stored : change(readRoster(stored)),
  );
}

export const isSameName = (a: string, b: string): boolean => playerKey(a) === playerKey(b);

export const players = (): readonly Player[] => roster.players;

export const playerNamed = (name: string): Player | undefined =>
  roster.players.find((player) => isSameName(player.name, name));

export const currentPlayer = (): Player | undefined => playerNamed(roster.current);

export const currentName = (): string => currentPlayer()?.name ?? '';

export const pickPlayer = (current: string): Promise<boolean> =>
  changeRoster((old) => ({ ...old, current }));

/** Does nothing for a name that is not remembered. */
export const amendPlayer = (name: string, change: Partial<Player>): Promise<boolean> =>
  changeRoster((old) => ({
    ...old,
    players: old.players.map((each) =>
      isSameName(each.name, name) ? { ...each, ...change } : each,
    ),
  }));
