// Data that devices can merge in any order: each value has the time of its last change, and the later stands.
import { isSame } from './same.ts';

/** Null was removed, and stays so when an older copy comes. */
export type Stamped<Value> = [changed: number, value: Value | null];

/** `Values` gives each table's kind of value. A table with a single value has it under the id ''. */
export type Tables<Values> = { [Name in keyof Values]: ReadonlyMap<string, Stamped<Values[Name]>> };

/** A `default` gives way to any change that was made elsewhere, even earlier. With a time, it is a copy of a change. */
export type Write<Values> = {
  [Name in keyof Values]: [Name, id: string, Values[Name] | null, time?: 'default' | number];
}[keyof Values];

export const valueIn = <Value>(table: ReadonlyMap<string, Stamped<Value>>, id = ''): Value | null =>
  table.get(id)?.[1] ?? null;

/** A change is later than what it changes, whatever the clock says. Writing what is there is no change. */
export function written<Values>(
  tables: Tables<Values>,
  writes: Write<Values>[],
  now = 0,
): Tables<Values> {
  const copies = new Map<keyof Values, Map<string, Stamped<unknown>>>();
  for (const [name, id, value, time] of writes) {
    const old = (copies.get(name) ?? tables[name]).get(id);
    const isCopy = typeof time === 'number';
    if (!isCopy && isSame(old?.[1] ?? null, value)) continue;
    const copy = copies.get(name) ?? new Map<string, Stamped<unknown>>(tables[name]);
    const changed = isCopy ? time : Math.max(time ? 0 : now, old ? old[0] + 1 : 0);
    copies.set(name, copy.set(id, [Math.min(changed, Number.MAX_SAFE_INTEGER), value]));
  }
  return copies.size > 0 ? { ...tables, ...Object.fromEntries(copies) } : tables;
}

type Differs = (own: Stamped<unknown>, other: Stamped<unknown> | undefined) => boolean;

/** Copies of the changes in `to` that `differ` from those in `from`. Unless told, any that it does not share. */
export function changesBetween<Values>(
  from: Tables<Values>,
  to: Tables<Values>,
  differ: Differs = (own, other) => own !== other,
): Write<Values>[] {
  const writes: Write<Values>[] = [];
  for (const name of Object.keys(to) as (keyof Values)[])
    if (from[name] !== to[name])
      for (const [id, own] of to[name])
        if (differ(own, from[name].get(id))) writes.push([name, id, own[1], own[0]]);
  return writes;
}

/** The writes that give `from` the values of `to`, which grew from it. */
export const writesBetween = <Values>(from: Tables<Values>, to: Tables<Values>): Write<Values>[] =>
  changesBetween(from, to, (own, other) => !isSame(own[1], other?.[1] ?? null)).map(
    ([name, id, value]) => [name, id, value],
  );

/** Whatever the order of their fields. Null is least, so what an Undo has forgotten gives way. */
const textOf = (value: unknown): string =>
  value === null
    ? ''
    : JSON.stringify(value, (_, part: unknown) =>
        typeof part === 'object' && part && !Array.isArray(part)
          ? Object.fromEntries(Object.entries(part).toSorted(([a], [b]) => (a < b ? -1 : 1)))
          : part,
      );

/** At the same time, any order will do that every device has. */
const isLater: Differs = (a, b) =>
  !b || (a[0] === b[0] ? !isSame(a[1], b[1]) && textOf(a[1]) > textOf(b[1]) : a[0] > b[0]);

/** The same whichever comes first, and however often. */
export const merged = <Values>(own: Tables<Values>, other: Tables<Values>): Tables<Values> =>
  written(own, changesBetween(own, other, isLater));
