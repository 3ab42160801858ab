// Adds a backup to a device.
import { fault, type Fault } from '../../worker/contract.ts';
import { during } from '../../worker/progress.ts';
import { dropOutplayedSaves } from '../results/outplayed.ts';
import { rosters, type Player } from '../results/roster.ts';
import type { Store, Tell } from '../shell/storage/store.ts';
import { readBackup, type BackupCode } from './file.ts';
import { withOwnUnnamed } from './unnamed.ts';

interface Restored {
  ok: true;
  /** Whether a game in progress stayed where the backup has one too. */
  keptOwn: boolean;
  /** The names by which players of the backup and of the device have been joined. */
  namesakes: string[];
}

export async function restoreBackup(
  store: Store,
  text: string,
  tell?: Tell,
): Promise<Restored | Fault<BackupCode>> {
  const read = await readBackup(
    text,
    undefined,
    (entries) => withOwnUnnamed(store, entries),
    during(0, 0.2, tell),
  );
  if (!read.ok) return read;
  const [before, own] = [await rosters.get(store), new Map(await store.readAll('save:'))];
  if (!(await store.changeAll(read.changes, during(0.2, 1, tell)))) return fault('storage');
  const saves = read.changes.filter(([key]) => key.startsWith('save:'));
  // A save that the backup's games have gone on from makes way for the backup's own.
  const dropped = await dropOutplayedSaves(store);
  if (await store.changeAll(saves.filter(([key]) => dropped.includes(key))))
    await dropOutplayedSaves(store);
  const isNewlyJoined = ({ id, isNamesake }: Player): boolean =>
    Boolean(isNamesake && before?.players.every((each) => each.id !== id || !each.isNamesake));
  const { players = [] } = (await rosters.get(store)) ?? {};
  return {
    ok: true,
    keptOwn: saves.some(
      ([key, to]) => own.has(key) && !dropped.includes(key) && to(own.get(key)) === own.get(key),
    ),
    namesakes: [...new Set(players.filter(isNewlyJoined).map(({ name }) => name))],
  };
}
