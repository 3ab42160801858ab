import { VALUES } from '../sjoel/board.ts';
import { pointsFor } from '../sjoel/score.ts';
import { plain, readName, readWhole } from './cells.ts';
import { dateReader } from './date-order.ts';
import { decode } from './decode.ts';
import { discsIn, fits } from './formats.ts';
import { readHeading } from './headings.ts';
import { explain, refuse, type Fault, type Refused } from './refusals.ts';
import type { SheetResult, SheetRow } from './row.ts';
import { readTable, type Line } from './table.ts';
import { isWorkbook } from './workbook.ts';

const MOST_BYTES = 10 * 1024 * 1024;
const COUNTS = ['2', '3', '4', '1'] as const;

/** Not an empty row, a note, a row of totals or the header once more. */
function isGame({ cell }: Line): boolean {
  const date = plain(cell('date'));
  if (date !== '') return readHeading(date)?.column !== 'date';
  if (/^(?:totaa?l|sum|som|average|gemiddelde?)s?:?$/i.test(plain(cell('player')))) return false;
  return [...COUNTS, 'score' as const].some((column) => plain(cell(column)) !== '');
}

function readCounts({ row, cell }: Line, scored: boolean): number[] | Fault {
  const counts = [];
  for (const [at, column] of COUNTS.entries()) {
    const text = plain(cell(column));
    // People leave an empty compartment blank. That is safe where the score can confirm it.
    const count = scored && /^[-–]?$/.test(text) ? 0 : readWhole(text);
    if (count === null) return { code: 'badCount', row, compartment: VALUES[at], text };
    counts.push(count);
  }
  return fits(counts, 'federation')
    ? counts
    : { code: 'tooManyDiscs', row, discs: discsIn(counts) };
}

function readGames(lines: Line[], dutch: boolean): { ok: true; rows: SheetRow[] } | Refused {
  const dates = lines.map(({ cell }) => plain(cell('date')));
  const dateOf = dateReader(dates, dutch);
  const rows: SheetRow[] = [];
  const disagreeing = [];
  for (const [at, line] of lines.entries()) {
    const { row, cell } = line;
    const player = readName(cell('player'));
    if (player === '') return refuse({ code: 'noPlayer', row });
    const date = dateOf(dates[at], row);
    if (typeof date !== 'string') return refuse(date);
    const text = plain(cell('score'));
    const counts = readCounts(line, text !== '');
    if (!Array.isArray(counts)) return refuse(counts);
    const score = pointsFor(counts);
    const written = text === '' ? score : readWhole(text);
    if (written === null) return refuse({ code: 'badScore', row, text });
    if (written !== score) disagreeing.push({ row, player, written, score });
    rows.push({ player, date, counts, score });
  }
  if (disagreeing.length > 0) return refuse({ code: 'disagree', rows: disagreeing });
  return { ok: true, rows };
}

/** As `readSheet`, but a refusal is a code with its values, to be put into words by the caller. */
export function readRows(bytes: Uint8Array): { ok: true; rows: SheetRow[] } | Refused {
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
    return refuse({ code: 'notBytes' });
  }
  if (bytes.length > MOST_BYTES) return refuse({ code: 'tooLarge' });
  if (isWorkbook(bytes)) return refuse({ code: 'workbook' });
  const text = decode(bytes);
  if (text.trim() === '') return refuse({ code: 'empty' });
  const table = readTable(text);
  return table.ok ? readGames(table.lines.filter(isGame), table.dutch) : table;
}

/** Reads a CSV score sheet, and recomputes each score. It never throws. */
export function readSheet(bytes: Uint8Array): SheetResult {
  const read = readRows(bytes);
  return read.ok ? read : { ok: false, reason: explain(read.fault) };
}
