// Tables as they are stored. Each is JSON text, which page, worker and store pass on at no cost, however long.
import * as v from 'valibot';
import { versionOf } from '../version.ts';
import { Whole, type Unusable } from './schemas.ts';
import type { Tables, Write } from './tables.ts';

type Schemas = Record<string, v.GenericSchema>;
export type ValuesOf<All extends Schemas> = { [Name in keyof All]: v.InferOutput<All[Name]> };

export interface Codec<Values> {
  version: number;
  empty: Tables<Values>;
  open(kept: unknown): Tables<Values> | Unusable;
  close(tables: Tables<Values>): unknown;
  /** Whether it could be opened again. */
  takes(write: Write<Values>): boolean;
}

const tableOf = (value: v.GenericSchema): v.GenericSchema =>
  v.pipe(
    v.optional(v.string(), '[]'),
    v.parseJson(),
    v.array(v.tuple([v.string(), v.tuple([Whole, v.nullable(value)])])),
    v.transform((entries) => new Map(entries)),
  );

export function codecOf<All extends Schemas>(version: number, schemas: All): Codec<ValuesOf<All>> {
  type Own = Tables<ValuesOf<All>>;
  const names = Object.keys(schemas);
  const All = v.strictObject(Object.fromEntries(names.map((at) => [at, tableOf(schemas[at])])));
  const Kept = v.object({ version: v.literal(version), tables: All });
  return {
    version,
    empty: v.parse(All, {}) as Own,
    open(kept) {
      if (versionOf(kept, version) === 'newer') return 'newer';
      const read = v.safeParse(Kept, kept, { abortEarly: true });
      return read.success ? (read.output.tables as Own) : 'damaged';
    },
    close(tables) {
      const used = names.filter((name) => tables[name].size > 0);
      const texts = used.map((name) => [name, JSON.stringify([...tables[name]])] as const);
      return { version, tables: Object.fromEntries(texts) };
    },
    takes: ([name, , value]) => value === null || v.is(schemas[name], value),
  };
}
