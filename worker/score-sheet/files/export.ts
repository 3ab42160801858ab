// Events as a file that reads well in a spreadsheet, and that an import takes back whole.
import { strToU8 } from 'fflate';
import { during, type Tell } from '../../progress.ts';
import type { Sheet } from '../sheet.ts';
import { piecesOf } from './carried.ts';
import { readName } from './cells.ts';
import { gameRows, standingRows, type Row } from './export-rows.ts';
import { MOST_BYTES } from './grid.ts';
import { isTooLargeUnpacked, writeWorkbook, type Cells } from './workbook.ts';
import { csvOf, guardIfNeeded, type Separator } from './write.ts';

export interface ExportAs {
  what: 'games' | 'standings';
  /** A separator makes it CSV. */
  type: Separator | 'xlsx';
  dutch: boolean;
}

export interface Exported {
  content: string | Uint8Array;
  /** The keys of the events that need another file. */
  rest: string[];
}

/** What one file is filled to, so that it stays within an import's limits. */
const MOST_WORKBOOK_ROWS = 50_000;
const MOST_TEXT = 7 * 1024 * 1024;
const BYTE_ORDER_MARK = 3;

const sizeOf = (rows: Row[]): number =>
  rows.reduce((sum, row) => sum + strToU8(Object.values(row).join(',,,')).length, 0);

/** An event with more pieces than rows gets rows that only name it. */
function withPieces(rows: Row[], pieces: string[]): Row[] {
  for (const [at, setUp] of rows.length > 0 ? pieces.entries() : []) {
    const { player, event, date, format } = rows[0];
    rows[at] = { ...(rows[at] ?? { player, event, date, format }), setUp };
  }
  return rows;
}

/** Of the events with these keys, or of all. Standings are those of the first event. Null if that event alone is too large to be imported again. */
export async function exportEvents(
  sheet: Sheet,
  keys: string[] | undefined,
  { what, type, dutch }: ExportAs,
  tell?: Tell,
): Promise<Exported | null> {
  const events = sheet.events({ keys: keys?.map((key) => sheet.partsOf(key)[0]) });
  // The rest is the writing, which takes far longer for a workbook.
  const listed = type === 'xlsx' ? 0.3 : 0.8;
  const { name, columns, rowsOf } =
    what === 'games' ? gameRows(events, dutch) : standingRows(events[0][1], dutch);
  const rows: Row[] = [];
  let [taken, size] = [0, 0];
  for (const each of events) {
    const own = withPieces(rowsOf(each[1]), piecesOf(sheet, ...each));
    size += sizeOf(own);
    const length = type === 'xlsx' ? rows.length + own.length : 0;
    const fullness = Math.max(size / MOST_TEXT, length / MOST_WORKBOOK_ROWS);
    if (taken > 0 && fullness > 1) break;
    for (const row of own) rows.push(row);
    tell?.(listed * Math.min(Math.max(++taken / events.length, fullness), 1));
  }
  // In a workbook, text needs a guard only where reading would change it.
  const guard = (cell: Cells[number] = ''): Cells[number] =>
    typeof cell !== 'string' || (type === 'xlsx' && readName(cell) === cell)
      ? cell
      : guardIfNeeded(cell);
  const table = [
    columns.map(([, heading]) => heading),
    ...rows.map((row) => columns.map(([id]) => guard(row[id]))),
  ];
  const writing = during(listed, 1, tell);
  const content =
    type === 'xlsx' ? await writeWorkbook(name, table, writing) : csvOf(table, type, writing);
  const bytes = typeof content === 'string' ? strToU8(content) : content;
  if (bytes.length + BYTE_ORDER_MARK > MOST_BYTES || isTooLargeUnpacked(bytes)) return null;
  return { content, rest: events.slice(taken).map(([key]) => key) };
}
