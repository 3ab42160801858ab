// What a link holds, as JSON without keys. The order of every list here is part of the format.
import * as v from 'valibot';
import { LANGUAGES } from '../../shell/language/language.ts';
import type { Cell, ResultTable } from '../results/table.tsx';
import type { Extract } from './extract.ts';

const KINDS = ['place', 'name', 'text', 'figure', 'total', 'detail'] as const;

const TEXT = v.string();
const CELL = v.union([v.number(), TEXT, v.tuple([TEXT, TEXT, v.picklist(['', 'dropped', 'won'])])]);
/** Column by column, because like values side by side compress better. */
const COLUMNS = v.pipe(
  v.array(v.tuple([TEXT, v.picklist(KINDS), v.array(CELL)])),
  v.check((all) => all.every(([, , cells]) => cells.length === all[0][2].length)),
);
const TABLE = v.tuple([TEXT, TEXT, COLUMNS]);
const PACKED = v.tuple([
  v.picklist(LANGUAGES),
  v.tuple([v.boolean(), v.boolean(), v.pipe(v.number(), v.safeInteger(), v.minValue(0))]),
  v.tuple([TEXT, TEXT, TEXT]),
  v.array(v.tuple([TEXT, v.array(TEXT)])),
  v.array(TABLE),
]);

function packCell({ text, note, mark }: Cell): v.InferOutput<typeof CELL> {
  if (note || mark) return [text, note ?? '', mark ?? ''];
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : text;
}

function unpackCell(cell: v.InferOutput<typeof CELL>): Cell {
  if (!Array.isArray(cell)) return { text: String(cell) };
  const [text, note, mark] = cell;
  return { text, ...(note && { note }), ...(mark && { mark }) };
}

const packTable = ({ title, note, columns, rows }: ResultTable): v.InferOutput<typeof TABLE> => [
  title,
  note ?? '',
  columns.map(({ label, kind }, at) => [label, kind, rows.map((row) => packCell(row[at]))]),
];

const unpackTable = ([title, note, columns]: v.InferOutput<typeof TABLE>): ResultTable => ({
  title,
  columns: columns.map(([label, kind]) => ({ label, kind })),
  rows: columns[0]?.[2].map((_, row) => columns.map(([, , all]) => unpackCell(all[row]))) ?? [],
  ...(note && { note }),
});

export function pack({ publication, language, leftOut }: Extract): string {
  const { club, title, subtitle, highlights, tables } = publication;
  return JSON.stringify([
    language,
    [leftOut.detail, leftOut.highlights, leftOut.rows],
    [club, title, subtitle],
    highlights.map(({ heading, lines }) => [heading, lines]),
    tables.map(packTable),
  ] satisfies v.InferOutput<typeof PACKED>);
}

/** Throws if it is anything else. */
export function unpack(json: string): Extract {
  const packed = v.parse(PACKED, JSON.parse(json), { abortEarly: true });
  const [language, [detail, highlights, rows], [club, title, subtitle], groups, tables] = packed;
  return {
    language,
    leftOut: { detail, highlights, rows },
    publication: {
      club,
      title,
      subtitle,
      highlights: groups.map(([heading, lines]) => ({ heading, lines })),
      tables: tables.map(unpackTable),
    },
  };
}
