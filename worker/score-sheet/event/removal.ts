// An event goes only with the scores that its remover had. Another, from another device, brings it back.
import { valueIn } from '../tables.ts';
import type { EventRecord, EventWrite } from './record.ts';

const scoresIn = ({ entry }: EventRecord): string[] =>
  [...entry].flatMap(([id, [, each]]) => (each?.text && !each.isVoid ? id : []));

export const isMade = (record: EventRecord): boolean =>
  valueIn(record.removed) !== null || scoresIn(record).length > 0;

export const isRemoved = (record: EventRecord): boolean =>
  valueIn(record.removed) === true &&
  scoresIn(record).every((id) => valueIn(record.removedWith, id));

/** Until it is next changed. */
export const isBack = (record: EventRecord): boolean =>
  valueIn(record.removed) === true && !isRemoved(record);

export const KEPT: EventWrite = ['removed', '', false];

export const removalWrites = (record: EventRecord): EventWrite[] => [
  ['removed', '', true],
  ...scoresIn(record).map((id): EventWrite => ['removedWith', id, true]),
];
