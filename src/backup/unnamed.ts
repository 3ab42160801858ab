// Play under no name begins with the same empty id on every device. Once one of them has given
// those games to a player, the other's must not follow.
import { EMPTY_ROSTER, resolved, rosters, type Roster } from '../results/roster.ts';
import type { KeyValue } from '../shell/storage/part.ts';
import type { Store } from '../shell/storage/store.ts';

const OWNED = /^(players$|(played|match|quoridor-played|real-played|real-target|best|day|save):)/;
/** The keys that have no owner after them. A match's save is its company's. */
const OWNERLESS = /^((best|real-target):[^:]+|day:[^:]+:[^:]+|save:[^:]+(:(daily|ladder|link))?)$/;

function givenTo(id: string, [key, value]: KeyValue): KeyValue {
  if (!OWNED.test(key)) return [key, value];
  const owned = JSON.stringify(value, (field, each) =>
    (field === 'id' || field === 'player') && each === '' ? id : each,
  );
  const slot = /^save:[^:]+$/.test(key) ? ':solo' : '';
  return [id && OWNERLESS.test(key) ? `${key}${slot}:${id}` : key, JSON.parse(owned)];
}

const ownerIn = ({ players, unnamed }: Roster): string | null =>
  resolved(players, '') === unnamed ? null : resolved(players, '');

/** A backup's entries, with what has the empty id going to whoever has it in that backup. */
export async function withOwnUnnamed(store: Store, brought: KeyValue[]): Promise<KeyValue[]> {
  const own = (await rosters.get(store)) ?? EMPTY_ROSTER;
  const theirs = ownerIn(rosters.parse(new Map(brought).get('players')) ?? EMPTY_ROSTER);
  if (ownerIn(own) === theirs) return brought;
  const here = new Map(await store.readAll());
  if (![...here.keys()].some((key) => OWNED.test(key))) return brought;
  const moved = brought.map((entry) =>
    givenTo(theirs === null ? own.unnamed : `N${theirs}`, entry),
  );
  // A backup of this very device has only games that are here, and those are the same person's.
  const games = brought.filter(
    ([key, value], at) =>
      key.includes('played:') && JSON.stringify(value) !== JSON.stringify(moved[at][1]),
  );
  if (games.length > 0 && games.every(([key]) => here.has(key))) return brought;
  // A device that has no roster yet would take the backup's whole.
  return [['players', own], ...moved];
}
