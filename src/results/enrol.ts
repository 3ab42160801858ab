import type { Aid } from '../../worker/sjoel/conditions.ts';
import type { LONGEST_NAME as LINKED_NAME } from '../../worker/sjoel/link.ts';
import { onceReadable } from '../shell/storage/device-store.ts';
import { recordScore } from './best.ts';
import { recordOf } from './conditions.ts';
import { readHistory } from './history.ts';
import {
  changeRoster,
  COLOUR_NAMES,
  isSameName,
  playerNamed,
  type Colour,
  type Player,
} from './roster.ts';

/** Its type holds it equal to what a link has room for. */
export const LONGEST_NAME: typeof LINKED_NAME = 24;
export const MOST_PLAYERS = 24;

export function freeColour(known: readonly Player[]): Colour {
  const uses = (colour: Colour): number => known.filter((each) => each.colour === colour).length;
  return COLOUR_NAMES.toSorted((a, b) => uses(a) - uses(b))[0];
}

/** A name may have played before it was remembered, and before records were kept by name. */
async function takeRecordsFromHistory(name: string): Promise<void> {
  const bests = new Map<string, number>();
  for (const { player, rules, contest, board, coached, score } of (await readHistory()).games) {
    if (!contest || coached || !isSameName(player, name)) continue;
    const record = recordOf(rules, contest, board);
    bests.set(record, Math.max(score, bests.get(record) ?? 0));
  }
  for (const [record, score] of bests) await recordScore('sjoelbak', record, score, name);
}

/** Remembers a new player, if there is room. */
export async function enrol(name: string, aid: Aid): Promise<void> {
  if (playerNamed(name)) return;
  await changeRoster((old) =>
    old.players.length >= MOST_PLAYERS || old.players.some((each) => isSameName(each.name, name))
      ? old
      : { ...old, players: [...old.players, { name, aid, colour: freeColour(old.players) }] },
  );
  const take = (): Promise<void> => takeRecordsFromHistory(name).catch(() => onceReadable(take));
  await take();
}
