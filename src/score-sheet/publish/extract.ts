import type { Language } from '../../shell/language/language.ts';
import type { Publication } from '../results/publication.ts';
import type { ResultTable } from '../results/table.tsx';
import { words } from './words.ts';

export interface LeftOut {
  detail: boolean;
  highlights: boolean;
  rows: number;
}

/** As much of a publication as a link holds. */
export interface Extract {
  publication: Publication;
  /** That of the publication's words, which need not be the reader's. */
  language: Language;
  leftOut: LeftOut;
}

export const rowCount = (tables: ResultTable[]): number =>
  tables.reduce((sum, { rows }) => sum + rows.length, 0);

export function firstRows(tables: ResultTable[], count: number): ResultTable[] {
  let room = count;
  return tables.flatMap((table) => {
    if (room === 0) return [];
    const rows = table.rows.slice(0, room);
    room -= rows.length;
    return [{ ...table, rows }];
  });
}

/** Empty if nothing is left out. */
export function sayLeftOut({ detail, highlights, rows }: LeftOut): string {
  const said = [
    detail && words.noDetail,
    highlights && words.noHighlights,
    rows > 0 && words.noRows(rows),
  ].filter(Boolean);
  return said.length > 0 ? [words.tooMuch, ...said].join(' ') : '';
}
