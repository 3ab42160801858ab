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
  /** Set if it was read as a total of several games. */
  games?: number;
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
  const own = found.tables.filter((table) => table.account.sheet === sheet);
  const firsts = own.map(({ header }) => header.first).toSorted((a, b) => a - b);
  /** By the row of their header. Titles go with the first table. */
  const tables = new Map<number | undefined, ShownColumn[]>();

  /** Tables that stand side by side each give their own columns. */
  function columnsUnder(first?: number): ShownColumn[] {
    const level = own.filter(({ header }) => header.first === first);
    return across.map((at) => {
      const all = level.flatMap(({ columns }) => columns[at] ?? []);
      const {
        id = columnId(sheet, at, ''),
        heading = '',
        role,
        isAsked,
      } = all.find((each) => each.role ?? each.heading) ?? all[0] ?? {};
      return {
        id,
        heading: excerpt(heading),
        role: isAsked ? undefined : role,
        isHidden: hiddenColumns.has(at),
      };
    });
  }

  function tableAt(y: number): number {
    const first = firsts.findLast((each) => each <= y) ?? firsts.at(0);
    if (!tables.has(first)) tables.set(first, columnsUnder(first));
    return [...tables.keys()].indexOf(first);
  }

  const totals = new Map<string, number>();
  for (const { line, games: results } of found.rows)
    if (line.table.account.sheet === sheet && line.row >= row && line.row < row + PAGE.rows)
      for (const { slot, games } of results)
        if (games) totals.set(`${line.row} ${slot.column.at}`, games);

  function cellAt(y: number, x: number): ShownCell {
    const first = mergeAt(account.grid, y, x) ?? { row: y, column: x };
    const mark = account.markAt(first.row, first.column);
    const isFilled = shownAt(account.grid, y, x).trim() !== '' || mark === 'asked';
    return {
      text: excerpt((rows[y][x] ?? '').trim()),
      mark: isFilled ? mark : undefined,
      games: totals.get(`${y} ${x}`),
    };
  }

  const shown = rows.slice(row, row + PAGE.rows).map((_, nth): ShownRow => ({
    role: account.roleAt(row + nth),
    isHidden: hiddenRows.has(row + nth),
    table: tableAt(row + nth),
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
