// A part of a sheet as the preview shows it, small enough to draw at once.
import type { Mark } from './account.ts';
import type { Findings } from './findings.ts';
import { mergeAt, shownAt, type Place } from './grid.ts';
import type { Role } from './headings.ts';
import { excerpt } from './reasons.ts';
import { columnId, PAGE, type RowRole } from './terms.ts';

export interface ShownColumn {
  id: string;
  heading: string;
  /** Undefined while nothing says what it holds. */
  role?: Role;
  isHidden: boolean;
}

export interface ShownCell {
  text: string;
  /** None for a blank. The rest of a merged range has no text, but the mark of its first cell. */
  mark?: Mark;
}

export interface ShownRow {
  role: RowRole;
  isHidden: boolean;
  /** Which of the page's `tables` gives its columns. */
  table: number;
  cells: ShownCell[];
}

export interface SheetPage extends Place {
  sheet: number;
  height: number;
  width: number;
  rows: ShownRow[];
  tables: ShownColumn[][];
}

/** The page that holds a cell. */
export function pageOf(found: Findings, sheet: number, place: Place): SheetPage {
  const account = found.accounts[sheet];
  const { rows, width, hiddenRows, hiddenColumns } = account.grid;
  const start = (at: number, length: number, size: number): number =>
    size * Math.floor(Math.max(Math.min(at, length - 1), 0) / size);
  const [row, column] = [
    start(place.row, rows.length, PAGE.rows),
    start(place.column, width, PAGE.columns),
  ];
  const across = Array.from(
    { length: Math.min(PAGE.columns, width - column) },
    (_, at) => column + at,
  );
  const own = found.tables.filter((table) => table.account === account);
  const tables = new Map<number, ShownColumn[]>();

  /** Tables can stand side by side, so each column has its own nearest header. */
  function columnsAt(at: number): number {
    const above = own.filter(({ header }) => header.first <= Math.max(at, own[0].header.first));
    const key = above.length;
    const columns = (): ShownColumn[] =>
      across.map((each) => {
        const last = above.toSorted((a, b) => a.header.first - b.header.first);
        const level = last.filter(({ header }) => header.first === last.at(-1)?.header.first);
        const all = level.flatMap((table) => table.columns[each] ?? []);
        const {
          id = columnId(sheet, each, ''),
          heading = '',
          role,
          isAsked,
        } = all.find((one) => one.role ?? one.heading) ?? all[0] ?? {};
        return {
          id,
          heading: excerpt(heading),
          role: isAsked ? undefined : role,
          isHidden: hiddenColumns.has(each),
        };
      });
    if (!tables.has(key)) tables.set(key, columns());
    return [...tables.keys()].indexOf(key);
  }

  function cellAt(y: number, x: number): ShownCell {
    const first = mergeAt(account.grid, y, x) ?? { row: y, column: x };
    const mark = account.markAt(first.row, first.column);
    const isFilled = shownAt(account.grid, y, x).trim() !== '' || mark === 'asked';
    return { text: excerpt((rows[y][x] ?? '').trim()), mark: isFilled ? mark : undefined };
  }

  const shown = rows.slice(row, row + PAGE.rows).map((_, nth): ShownRow => ({
    role: account.roleAt(row + nth),
    isHidden: hiddenRows.has(row + nth),
    table: columnsAt(row + nth),
    cells: across.map((at) => cellAt(row + nth, at)),
  }));
  return {
    sheet,
    row,
    column,
    height: rows.length,
    width,
    rows: shown,
    tables: [...tables.values()],
  };
}
