import { fault } from '../contract.ts';
import { worded } from '../wording.ts';
import { VALUES } from '../sjoel/board.ts';
import { pointsFor } from '../sjoel/score.ts';
import { plain, readWhole } from './cells.ts';
import { dateReader } from './date-order.ts';
import { decode } from './decode.ts';
import { readFormats, type FormatColumn } from './format-column.ts';
import { discsOf, discsIn, fits, type Format } from './formats.ts';
import { COUNTS, readHeading } from './headings.ts';
import { playerIn } from './names.ts';
import { excerpt, REASONS, type SheetFault } from './reasons.ts';
import type { SheetResult, SheetRow } from './row.ts';
import { readTable, type Line } from './table.ts';
import { isWorkbook } from './workbook.ts';

const MOST_BYTES = 10 * 1024 * 1024;
const MOST_NAMED = 10;
const NO_COUNT = /^(?:[-–—]*|x|absent|afw(?:ezig|\.)?|n\/a|n\.?v\.?t\.?)$/i;

export type FileRow = SheetRow & { format?: Format };

interface Games {
  ok: true;
  rows: SheetRow[];
  /** The line of each row. */
  lines: Line[];
  /** How many rows were left out for having no counts. */
  absent: number;
}

/** Not an empty row, a note, a row of totals or the header once more. */
function isGame(line: Line): boolean {
  const { cell } = line;
  const date = plain(cell('date'));
  if (date !== '') return readHeading(date)?.column !== 'date';
  if (/^(?:totaa?l|sum|som|average|gemiddelde?)s?:?$/i.test(plain(playerIn(line)))) return false;
  return [...COUNTS, 'score' as const].some((column) => plain(cell(column)) !== '');
}

/** No counts, and no score but the 0 that a formula makes of them. Four zeros are a game. */
function isAbsent({ cell }: Line): boolean {
  if (!COUNTS.every((column) => NO_COUNT.test(plain(cell(column))))) return false;
  const score = plain(cell('score'));
  return NO_COUNT.test(score) || readWhole(score) === 0;
}

function readCounts({ row, cell }: Line, scored: boolean): number[] | SheetFault {
  const counts = [];
  for (const [at, column] of COUNTS.entries()) {
    const text = plain(cell(column));
    // People leave an empty compartment blank. That is safe where the score can confirm it.
    const count = scored && /^[-–]?$/.test(text) ? 0 : readWhole(text);
    if (count === null) return fault(text ? 'badCount' : 'noCount', row, VALUES[at], excerpt(text));
    counts.push(count);
  }
  return fits(counts, 'federation') ? counts : fault('tooManyDiscs', row, discsIn(counts));
}

function readGames(lines: Line[], dutch: boolean): Games | SheetFault {
  const dates = lines.map(({ cell }) => plain(cell('date')));
  const dateOf = dateReader(dates, dutch);
  const rows: SheetRow[] = [];
  const played: Line[] = [];
  const disagreeing = [];
  for (const [at, line] of lines.entries()) {
    const { row, cell } = line;
    const date = dateOf(dates[at], row);
    // Something else where the date belongs can mean that the row's cells have shifted.
    if (isAbsent(line) && (typeof date === 'string' || date.code !== 'badDate')) continue;
    const player = playerIn(line);
    if (player === '') return fault('noPlayer', row);
    if (typeof date !== 'string') return date;
    const text = plain(cell('score'));
    const counts = readCounts(line, text !== '');
    if (!Array.isArray(counts)) return counts;
    const score = pointsFor(counts);
    const written = text === '' ? score : readWhole(text);
    if (written === null) return fault('badScore', row, excerpt(text));
    if (written !== score) disagreeing.push([row, excerpt(player), written, score]);
    rows.push({ player, date, counts, score });
    played.push(line);
  }
  const named = disagreeing.splice(0, MOST_NAMED);
  if (named.length > 0) return fault('disagree', disagreeing.length, ...named.flat());
  return { ok: true, rows, lines: played, absent: lines.length - rows.length };
}

function readFile(bytes: Uint8Array): Games | SheetFault {
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
    return fault('notBytes');
  }
  if (bytes.length > MOST_BYTES) return fault('tooLarge');
  // Bytes that have gone to another thread have no length, and throw when they are read.
  if (bytes.length === 0) return fault('empty');
  if (isWorkbook(bytes)) return fault('workbook');
  const text = decode(bytes);
  if (text.trim() === '') return fault('empty');
  const table = readTable(text);
  return table.ok ? readGames(table.lines.filter(isGame), table.dutch) : table;
}

/** For the page: with each row's format, and with a refusal as a code, for either language. */
export function readRows(
  bytes: Uint8Array,
): { ok: true; rows: FileRow[]; absent: number; stray: FormatColumn['stray'] } | SheetFault {
  const read = readFile(bytes);
  if (!read.ok) return read;
  const { formats, stray } = readFormats(read.lines);
  const rows: FileRow[] = read.rows;
  for (const [at, format] of formats.entries()) {
    if (!format) continue;
    const { counts } = rows[at];
    if (!fits(counts, format)) {
      return fault('notInFormat', read.lines[at].row, discsIn(counts), format, discsOf(format));
    }
    rows[at].format = format;
  }
  return { ok: true, rows, absent: read.absent, stray };
}

/** Reads a CSV score sheet, and recomputes each score. It never throws. */
export function readSheet(bytes: Uint8Array): SheetResult {
  const read = readFile(bytes);
  return read.ok ? { ok: true, rows: read.rows } : { ok: false, reason: worded(REASONS, read) };
}
