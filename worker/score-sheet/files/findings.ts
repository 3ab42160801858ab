// All that a file says, row by row, and each row that says nothing of use.
import { fault } from '../../contract.ts';
import { grouped } from '../../grouped.ts';
import { plain } from './cells.ts';
import { dateReader } from './date-order.ts';
import type { Grid } from './grid.ts';
import { faultIn, hasCounts, isGameColumn } from './header.ts';
import { readHeading } from './headings.ts';
import { playerIn } from './names.ts';
import { excerpt, type SheetCode, type SheetFault } from './reasons.ts';
import { hasScores, scoresIn, type Scored } from './scores.ts';
import { readTables, type Line, type Table } from './table.ts';
import { textOf } from './captions.ts';
import type { Terms } from './terms.ts';

export interface Finding {
  sheet: string;
  line: Line;
  player: string;
  date: string | null;
  /** Empty for a player who was absent. */
  games: Scored[];
  /** Whether the date is from the row's own cell, from one above it, or from a title. */
  dated: 'own' | 'above' | 'title' | null;
}

export interface LeftOut {
  sheet: string;
  why: SheetFault;
}

export interface Findings {
  rows: Finding[];
  leftOut: LeftOut[];
  tables: Table[];
  title: string;
}

/** These hold no game, so a file can be read whole without them. */
const HARMLESS = new Set<SheetCode>(['absent', 'sumRow', 'summary', 'note', 'noTable']);

export const isHarmless = ({ why }: LeftOut): boolean => HARMLESS.has(why.code);

const SUM =
  /^(?:(?:sub|eind|grand )?totaa?l|sum|som|average|gemiddelde?|hoogste|laagste|highest|lowest)s?:?$/i;

function readLines(
  table: Table,
  terms: Terms,
  dateOf: ReturnType<typeof dateReader>,
  into: Findings,
): void {
  const { sheet, header, lines } = table;
  const leave = (why: SheetFault): void => void into.leftOut.push({ sheet, why });
  /** A season's sheet has several evenings in a row. */
  const keep = (finding: Finding): void => {
    if (header.dates.length === 0 || finding.games.length === 0)
      return void into.rows.push(finding);
    for (const [evening, games] of grouped(finding.games, (game) => game.evening)) {
      const date = evening ? dateOf(evening, header.row) : finding.date;
      if (typeof date === 'object' && date) leave(date);
      else into.rows.push({ ...finding, games, date, dated: evening ? 'own' : finding.dated });
    }
  };
  /** The last date in the column. It holds until the next title that has one. */
  let above: { text: string; title: string } | undefined;
  for (const line of lines) {
    const { row, cell, captions } = line;
    const [own, player] = [plain(cell('date')), playerIn(line)];
    if (own !== '' && readHeading(own)?.column === 'date') continue;
    const label = own === '' ? plain(player) : player === '' ? own : '';
    if (SUM.test(label)) {
      leave(fault('sumRow', row, excerpt(label)));
      continue;
    }
    if (own === '' && !hasScores(line, header) && (player === '' || terms.strict)) {
      const text = textOf(line.cells);
      if (text !== '') leave(fault('note', row, excerpt(text)));
      continue;
    }
    if (own !== '') above = { text: own, title: captions.date };
    const carried = above?.title === captions.date ? above.text : '';
    const text = terms.strict ? own : carried || captions.date;
    const date = text === '' && !terms.strict ? null : dateOf(text, row);
    const games = scoresIn(line, header, player, terms.strict);
    const isAbsent = Array.isArray(games) && games.length === 0;
    const badDate = typeof date === 'object' ? date : null;
    // Something else where the date belongs can mean that the row's cells have shifted.
    if (isAbsent && (badDate || player === '') && badDate?.code !== 'badDate')
      leave(fault(player ? 'absent' : 'note', row, excerpt(player || textOf(line.cells))));
    else if (player === '') leave(fault('noPlayer', row));
    else if (badDate) leave(badDate);
    else if (!Array.isArray(games)) leave(games);
    else {
      const dated = own ? 'own' : carried ? 'above' : text ? 'title' : null;
      keep({ sheet, line, player, date: typeof date === 'string' ? date : null, games, dated });
    }
  }
}

const isDated = ({ header }: Table): boolean =>
  header.columns.includes('date') || header.dates.length > 0;
const isBare = (table: Table): boolean =>
  !isDated(table) && !hasCounts(table.header.columns) && !table.header.columns.some(isGameColumn);

/** Standings beside the games that they come from, which must not count twice. */
function summariesAmong(tables: Table[]): Set<Table> {
  const filled = tables.filter(({ lines }) => lines.length > 0);
  const hasMore = !filled.every(isBare);
  const lastDated = new Map(filled.filter(isDated).map(({ sheet, header }) => [sheet, header.row]));
  return new Set(
    filled.filter(
      (table) =>
        (hasMore && isBare(table)) ||
        (!isDated(table) && table.header.row < (lastDated.get(table.sheet) ?? 0)),
    ),
  );
}

export function findingsIn(grids: Grid[], terms: Terms): Findings | SheetFault {
  const found: Findings = { rows: [], leftOut: [], tables: [], title: '' };
  const wanted = grids.filter(
    ({ name, rows }) => rows.length > 0 && !terms.skipped?.includes(name),
  );
  const readAll = (asks?: boolean): ReturnType<typeof readTables>[] =>
    wanted.map((grid) => readTables(grid, { ...terms, asks }));
  const known = readAll();
  const sheets = terms.asks && !known.some(({ ok }) => ok) ? readAll(true) : known;
  if (!sheets.some(({ ok }) => ok) && !terms.skipped?.length)
    return sheets.find((read) => !read.ok) ?? fault('empty');

  for (const [at, read] of sheets.entries()) {
    const sheet = wanted[at].name;
    for (const why of read.ok ? read.strays : [fault('noTable')])
      found.leftOut.push({ sheet, why });
    if (!read.ok) continue;
    for (const table of read.tables) found.tables.push(table);
    found.title ||= read.title;
  }
  const summaries = terms.strict ? new Set() : summariesAmong(found.tables);
  const texts = found.tables.flatMap(({ lines }) =>
    lines.map(({ cell, captions }) => plain(cell('date')) || (terms.strict ? '' : captions.date)),
  );
  const dateOf = dateReader(
    [
      ...texts,
      ...found.tables.flatMap(({ header }) => header.dates.filter((date) => date !== undefined)),
    ],
    found.tables.some(({ dutch }) => dutch),
    terms.order,
  );
  for (const table of found.tables) {
    const why = summaries.has(table)
      ? fault('summary', table.header.row)
      : faultIn(table.header, terms);
    if (why) found.leftOut.push({ sheet: table.sheet, why });
    else readLines(table, terms, dateOf, found);
  }
  return found;
}
