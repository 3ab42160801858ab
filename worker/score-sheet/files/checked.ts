// The package's edge. The page writes only games that its own book has checked.
import { score } from '../../sjoel/score.ts';
import { mustBe } from '../../wording.ts';
import { plain } from './cells.ts';
import { dateReader } from './date-order.ts';
import type { SheetRow } from './row.ts';
import { writeSheet as write } from './write.ts';

type Row = Omit<SheetRow, 'score'> & { score?: number };

const badDate = (at: number, date: unknown): RangeError =>
  new RangeError(mustBe(`rows[${at}].date`, 'a day from 1900 to 2199, as YYYY-MM-DD', date));

function checkRow(row: Row, at: number): void {
  if (typeof row !== 'object' || row === null)
    throw new RangeError(mustBe(`rows[${at}]`, 'an object', row));
  const { player, date, counts } = row;
  if (typeof player !== 'string' || player === '')
    throw new RangeError(mustBe(`rows[${at}].player`, 'a name', player));
  if (typeof date !== 'string') throw badDate(at, date);
  try {
    score(counts);
  } catch (cause) {
    throw new RangeError(`rows[${at}].counts: ${(cause as RangeError).message}`, { cause });
  }
}

/** Any spelling will do that `readSheet` would read back. */
function checkDates(rows: readonly Row[]): void {
  const dates = [...new Set(rows.map(({ date }) => date))];
  const dateOf = dateReader(
    dates.map((date) => plain(date)),
    undefined,
  );
  const bad = dates.find((date) => typeof dateOf(plain(date), 0) !== 'string');
  const at = rows.findIndex(({ date }) => date === bad);
  if (at >= 0) throw badDate(at, bad);
}

/**
 * The rows as CSV, with each score worked out from its counts.
 * @throws RangeError for a row without a player, a date, or four counts that are whole numbers from 0 up.
 */
export function writeSheet(rows: readonly Row[]): string {
  if (!Array.isArray(rows)) throw new RangeError(mustBe('rows', 'a list', rows));
  for (let at = 0; at < rows.length; at++) checkRow(rows[at], at);
  checkDates(rows);
  return write(rows);
}
