// What the stored forms of events and of the club are made of.
import * as v from 'valibot';
import { isIsoDate } from './calendar.ts';

export const Whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Day = v.pipe(v.string(), v.check(isIsoDate));
export const Name = v.pipe(v.string(), v.nonEmpty());

export const upTo = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(Whole, v.minValue(least), v.maxValue(most));

export type Unusable = 'newer' | 'damaged';
