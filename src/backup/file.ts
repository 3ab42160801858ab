// The backup file: JSON, with what is sound of each stored part under its keys.
import { fault, type Fault } from '../../worker/contract.ts';
import { versionOf } from '../../worker/version.ts';
import { upgraded, type Restore } from '../migrations/upgrade.ts';
import type { Changes, Tell } from '../shell/storage/store.ts';
import { isRecord, type KeyValue, type PartCode } from '../shell/storage/part.ts';
import { paced } from './pace.ts';
import { changesFor, partOf } from './parts.ts';

const VERSION = 3;
/** For writing and for reading. A browser holds no longer text. */
export const MOST_BYTES = 500_000_000;

export type BackupCode = PartCode | 'tooLarge' | 'notBackup' | 'storage';

/** It holds only what its parts have read, so it can always be read again. `leftOut` names the rest. */
export async function writeBackup(
  stored: KeyValue[],
  tell?: Tell,
): Promise<{ text: string; leftOut: string[] }> {
  const [parts, leftOut]: [Record<string, unknown>, string[]] = [{}, []];
  for await (const [key, value] of paced(stored, tell)) {
    const reading = await partOf(key)?.read(key, value);
    for (const [name, sound] of reading?.entries ?? []) parts[name] = sound;
    if (reading?.fault) leftOut.push(key);
  }
  return { text: JSON.stringify({ backupOf: 'sjoelbak', version: VERSION, parts }), leftOut };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** The changes that add a backup to this device. Every part is checked before any is written. */
export async function readBackup(
  text: string,
  restore?: Restore,
  fitted = async (entries: KeyValue[]): Promise<KeyValue[]> => entries,
  tell?: Tell,
): Promise<{ ok: true; changes: Changes } | Fault<BackupCode>> {
  const file = parse(text);
  if (!isRecord(file) || file.backupOf !== 'sjoelbak') return fault('notBackup');
  const version = versionOf(file, VERSION);
  if (version === 'newer') return fault('newer');
  if (version === 'damaged' || !isRecord(file.parts)) return fault('notBackup');
  const stored = Object.entries(file.parts);
  const { added, replaced, unusable } = await upgraded(stored, restore);
  for (const [key, value] of unusable) {
    if (versionOf(value, key.startsWith('game:') ? 2 : 1) === 'newer') return fault('newer');
    if (key === 'history' && !Array.isArray((value as { games?: unknown } | null)?.games))
      return fault('unreadable', key);
  }
  const gone = new Set(replaced);
  const changes: Changes = [];
  const brought = [...stored.filter(([each]) => !gone.has(each)), ...added];
  for await (const [key, value] of paced(await fitted(brought), tell)) {
    const part = partOf(key);
    if (!part) return fault('newer');
    const { entries, fault: why } = await part.read(key, value);
    if (why) return fault(why.code, ...why.values, key.slice(0, 40));
    const merged = await changesFor(part, entries).catch(() => null);
    if (!merged) return fault('unreadable', key);
    for (const change of merged) changes.push(change);
  }
  return { ok: true, changes };
}
