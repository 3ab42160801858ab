// A table is made column by column, so that a heading and its cells cannot part.
import { eventWords } from '../event/words.ts';
import type { Cell, Column, ResultTable } from './table.tsx';

export type ColumnOf<Item> = [
  label: string,
  kind: Column['kind'],
  cell: (item: Item) => Cell | string | number,
];

export function tableOf<Item>(
  title: string,
  items: Item[],
  all: (ColumnOf<Item> | false)[],
  note?: string,
): ResultTable {
  const columns = all.filter((column) => column !== false);
  const cellsOf = (item: Item): Cell[] =>
    columns.map(([, , cellOf]) => {
      const cell = cellOf(item);
      return typeof cell === 'object' ? cell : { text: String(cell) };
    });
  return {
    title,
    columns: columns.map(([label, kind]) => ({ label, kind })),
    rows: items.map(cellsOf),
    ...(note && { note }),
  };
}

export const dotted = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' · ');

/** Empty for all classes together. */
export const groupName = (group: string | null): string =>
  group === null ? '' : group ? eventWords.className(group) : eventWords.noClass;
