// A removal takes what its remover had. It stands over another device's further scores, which are
// kept and told of, but not over an event of that name which another device began by itself.
import { valueIn } from '../tables.ts';
import type { EventRecord, EventWrite } from './record.ts';

const scoresIn = ({ entry }: EventRecord): string[] =>
  [...entry].flatMap(([id, [, each]]) => (each?.text && !each.isVoid ? id : []));

const beginningsOf = ({ begun }: EventRecord): string[] =>
  [...begun.keys()].filter((id) => valueIn(begun, id));

const unseen = (record: EventRecord, ids: string[]): string[] =>
  ids.filter((id) => !valueIn(record.removedWith, id));

export const isMade = (record: EventRecord): boolean =>
  valueIn(record.removed) !== null || beginningsOf(record).length + scoresIn(record).length > 0;

export const isRemoved = (record: EventRecord): boolean =>
  valueIn(record.removed) === true && unseen(record, beginningsOf(record)).length === 0;

/** How many scores a removed event has that its remover never saw. */
export const unseenScores = (record: EventRecord): number =>
  isRemoved(record) ? unseen(record, scoresIn(record)).length : 0;

/** Another device's event does not get the scores of a removed one of the same name. */
export function withoutRemovedScores(record: EventRecord): EventRecord {
  if (valueIn(record.removed) !== true || isRemoved(record)) return record;
  const entry = new Map(record.entry);
  for (const [id, [time]] of entry)
    if (valueIn(record.removedWith, id)) entry.set(id, [time, null]);
  return { ...record, entry };
}

/** It gives way to any removal. */
export const MADE: EventWrite = ['removed', '', false, true];
export const BROUGHT_BACK: EventWrite = ['removed', '', false];

export const removalWrites = (record: EventRecord): EventWrite[] => [
  ['removed', '', true],
  ...[...beginningsOf(record), ...scoresIn(record)].map((id): EventWrite => [
    'removedWith',
    id,
    true,
  ]),
];
