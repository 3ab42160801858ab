// A removal stands over another device's further scores. They are kept, and told of.
import { valueIn } from '../tables.ts';
import type { EventRecord, EventWrite } from './record.ts';

const scoresIn = ({ entry }: EventRecord): string[] =>
  [...entry].flatMap(([id, [, each]]) => (each?.text && !each.isVoid ? id : []));

export const isMade = (record: EventRecord): boolean =>
  valueIn(record.removed) !== null || scoresIn(record).length > 0;

export const isRemoved = (record: EventRecord): boolean => valueIn(record.removed) === true;

/** The ids of a removed event's scores that its remover never saw. */
export const unseenScores = (record: EventRecord): string[] =>
  isRemoved(record) ? scoresIn(record).filter((id) => !valueIn(record.removedWith, id)) : [];

/** It gives way to any removal. */
export const MADE: EventWrite = ['removed', '', false, 'default'];
export const BROUGHT_BACK: EventWrite = ['removed', '', false];

export const removalWrites = (record: EventRecord): EventWrite[] => [
  ['removed', '', true],
  ...scoresIn(record).map((id): EventWrite => ['removedWith', id, true]),
];
