// Data that devices can merge in any order: each value has the time of its last change, and the later stands.
import * as v from 'valibot';

/** Null was removed, and stays so when an older copy comes. */
export type Stamped<Value> = [changed: number, value: Value | null];

/** `Values` gives each table's kind of value. A table with a single value has it under the id ''. */
export type Tables<Values> = { [Name in keyof Values]: ReadonlyMap<string, Stamped<Values[Name]>> };

/** An `isDefault` gives way to any change that was made elsewhere, even earlier. */
export type Write<Values> = {
  [Name in keyof Values]: [table: Name, id: string, value: Values[Name] | null, isDefault?: true];
}[keyof Values];

export type Schemas = Record<string, v.GenericSchema>;
export type ValuesOf<All extends Schemas> = { [Name in keyof All]: v.InferOutput<All[Name]> };

const namesIn = <Values>(tables: Tables<Values>): (keyof Values)[] =>
  Object.keys(tables) as (keyof Values)[];

function byTable<Values>(
  names: (keyof Values)[],
  make: (name: keyof Values) => ReadonlyMap<string, Stamped<unknown>>,
): Tables<Values> {
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Tables<Values>;
}

export const emptyTables = <All extends Schemas>(schemas: All): Tables<ValuesOf<All>> =>
  byTable(Object.keys(schemas), () => new Map());

export const valueIn = <Value>(table: ReadonlyMap<string, Stamped<Value>>, id = ''): Value | null =>
  table.get(id)?.[1] ?? null;

/** Whatever the order of their fields. */
const textOf = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) =>
    typeof part === 'object' && part && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );

export const isSameValue = (a: unknown, b: unknown): boolean =>
  a === b || (a !== null && b !== null && textOf(a) === textOf(b));

/** A change is later than what it changes, whatever the clock says. Writing what is there is no change. */
export function written<Values>(
  tables: Tables<Values>,
  writes: Iterable<Write<Values>>,
  now: number,
): Tables<Values> {
  const copies = new Map<keyof Values, Map<string, Stamped<unknown>>>();
  for (const [name, id, value, isDefault] of writes) {
    const old = (copies.get(name) ?? tables[name]).get(id);
    if (isSameValue(old?.[1] ?? null, value)) continue;
    const copy = copies.get(name) ?? new Map<string, Stamped<unknown>>(tables[name]);
    const time = Math.max(isDefault ? 0 : now, old ? old[0] + 1 : 0);
    copies.set(name, copy.set(id, [Math.min(time, Number.MAX_SAFE_INTEGER), value]));
  }
  return copies.size > 0
    ? byTable(namesIn(tables), (name) => copies.get(name) ?? tables[name])
    : tables;
}

/** All of `writes` at one time, also those that change nothing. */
export const stampedAll = <Values>(
  empty: Tables<Values>,
  writes: Write<Values>[],
  time: number,
): Tables<Values> =>
  byTable(
    namesIn(empty),
    (name) =>
      new Map(
        writes.filter(([table]) => table === name).map(([, id, value]) => [id, [time, value]]),
      ),
  );

/** With each of `writes` at the time in its place in `times`. */
export const writtenAt = <Values>(
  tables: Tables<Values>,
  writes: Write<Values>[],
  times: number[],
): Tables<Values> =>
  byTable(namesIn(tables), (name) => {
    const table = new Map<string, Stamped<unknown>>(tables[name]);
    for (const [at, [own, id, value]] of writes.entries())
      if (own === name) table.set(id, [times[at], value]);
    return table;
  });

/** At the same time, any order will do that every device has. */
const isLater = (a: Stamped<unknown>, b: Stamped<unknown>): boolean =>
  a[0] === b[0] ? textOf(a[1]) > textOf(b[1]) : a[0] > b[0];

/** The same whichever comes first, and however often. */
export const merged = <Values>(own: Tables<Values>, other: Tables<Values>): Tables<Values> =>
  byTable(namesIn(own), (name) => {
    const table = new Map<string, Stamped<unknown>>(own[name]);
    for (const [id, stamped] of other[name]) {
      const old = table.get(id);
      if (!old || isLater(stamped, old)) table.set(id, stamped);
    }
    return table;
  });

/** With all that has changed from `from` to `to`, times too. */
export const alsoChanged = <Values>(
  own: Tables<Values>,
  from: Tables<Values>,
  to: Tables<Values>,
): Tables<Values> =>
  byTable(namesIn(own), (name) => {
    const changes = [...to[name]].filter(([id, stamped]) => stamped !== from[name].get(id));
    return new Map<string, Stamped<unknown>>([...own[name], ...changes]);
  });

/** The writes that make `to` of `from`, which it grew from. */
export function writesBetween<Values>(from: Tables<Values>, to: Tables<Values>): Write<Values>[] {
  const writes: Write<Values>[] = [];
  for (const name of namesIn(to).filter((each) => from[each] !== to[each]))
    for (const [id, [, value]] of to[name])
      if (!isSameValue(valueIn(from[name], id), value)) writes.push([name, id, value]);
  return writes;
}

/** Each table is JSON text, which page, worker and store pass on at no cost, however long. */
export const tablesAsText = <Values>(tables: Tables<Values>): Record<string, string> =>
  Object.fromEntries(
    namesIn(tables)
      .filter((name) => tables[name].size > 0)
      .map((name) => [name, JSON.stringify([...tables[name]])]),
  );

const Time = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Reads what `tablesAsText` gave. */
export function tablesSchema<All extends Schemas>(
  schemas: All,
): v.GenericSchema<unknown, Tables<ValuesOf<All>>> {
  const table = (value: v.GenericSchema): v.GenericSchema =>
    v.pipe(
      v.optional(v.string(), '[]'),
      v.parseJson(),
      v.array(v.tuple([v.string(), v.tuple([Time, v.nullable(value)])])),
      v.transform((entries) => new Map(entries)),
    );
  const entries = Object.entries(schemas).map(([name, value]) => [name, table(value)] as const);
  return v.strictObject(Object.fromEntries(entries)) as v.GenericSchema as v.GenericSchema<
    unknown,
    Tables<ValuesOf<All>>
  >;
}
