// The one reader: all that a file says, with an account of each of its cells.
import { fault } from '../../contract.ts';
import { playerKey } from '../../players.ts';
import { bySize, during, type Tell } from '../../progress.ts';
import { Account, type Report } from './account.ts';
import { readCaption, type Caption } from './captions.ts';
import { plain } from './cells.ts';
import { askOfColumns } from './column-questions.ts';
import { isDutch, sumOf } from './columns.ts';
import { customOf, goesBothWays } from './date-custom.ts';
import { dateReader, type DateReader } from './date-order.ts';
import { lacksYear } from './dates.ts';
import type { Grid } from './grid.ts';
import { numberSeries, readLines, type Finding } from './lines.ts';
import { withoutOverviews } from './overviews.ts';
import { excerpt, type SheetFault } from './reasons.ts';
import { partSheet } from './sheet.ts';
import { checkSummaries, summariesAmong, withoutRepeats } from './summaries.ts';
import { flawIn, type Table } from './table.ts';
import type { Terms } from './terms.ts';

export interface Findings extends Report {
  rows: Finding[];
  /** One for each sheet, also if it is off. */
  accounts: Account[];
  tables: Table[];
  title: string;
  /** Whether only the Dutch headings say that the day comes first. */
  assumesOrder: boolean;
}

export const isOn = ({ terms, sheet, grid }: Account): boolean =>
  terms.sheets?.[sheet] ?? !grid.isHidden;

/** “20-2” is a day among tabs that are days, and otherwise the game with 20 discs. */
function tabCaption({ name }: Grid, grids: Grid[]): Caption | undefined {
  const isDay = name === '20-2' && grids.filter((grid) => lacksYear(grid.name)).length > 1;
  return isDay ? { date: name } : readCaption(plain(name));
}

function* datesOf(tables: Table[]): Generator<string> {
  for (const { columns, lines } of tables) {
    for (const { date } of columns) if (date) yield date;
    for (const line of lines) yield plain(line.cell('date')) || line.captions.date;
    if (lines[0]?.captions.tabDate) yield lines[0].captions.tabDate;
  }
}

/** A tab that was copied often keeps the title of the evening before. */
function askOfTabs(tables: Table[], dateOf: DateReader): void {
  for (const { account, lines, places, columns } of tables) {
    const { date, tabDate, dateAt, year } = lines[0]?.captions ?? {};
    if (!date || !tabDate || !dateAt || places.has('date') || columns.some((each) => each.date))
      continue;
    const [title, tab] = [date, tabDate].map((text) =>
      dateOf(text, 0, year ?? { first: 2000, isSeason: false }),
    );
    const differ =
      typeof title === 'string' && typeof tab === 'string' && title.slice(5) !== tab.slice(5);
    if (differ && account.markAt(dateAt.row, dateAt.column) !== 'asked')
      account.ask(dateAt.row, dateAt.column, fault('twoDates', dateAt.row + 1, date, tabDate));
  }
}

export function findingsIn(grids: Grid[], terms: Terms, tell?: Tell): Findings | SheetFault {
  if (grids.length === 0) return fault('empty');
  const report: Report = { questions: [], notes: [], differences: [], agreements: [], zeros: 0 };
  const accounts = grids.map((grid, sheet) => new Account(grid, sheet, terms, report));
  const wanted = accounts.filter(isOn);
  const parting = bySize(sumOf(wanted.map(({ grid }) => grid.rows.length)), during(0, 0.35, tell));
  const sheets = wanted.flatMap((account) =>
    partSheet(account, tabCaption(account.grid, grids), parting(account.grid.rows.length)),
  );
  const tables = sheets.flatMap((sheet) => sheet.tables);
  // All that follows an open quotation mark is lost in its cell, so no answer can mend it.
  const unclosed = grids[0].unclosed.find((row) => row >= (tables[0]?.header.end ?? Infinity));
  if (unclosed !== undefined) return fault('quotes', unclosed + 1);

  const isHeadedInDutch = tables.some(({ header }) => isDutch(header));
  const dates = [...new Set(datesOf(tables))];
  const custom = customOf(grids[0], dates, isHeadedInDutch);
  const dateOf = dateReader(dates, custom, terms);
  askOfTabs(tables, dateOf);
  const summaries = summariesAmong(tables.filter((table) => !flawIn(table)));
  const readable = tables.filter((table) => !summaries.has(table) && askOfColumns(table));
  const reading = bySize(sumOf(readable.map(({ lines }) => lines.length)), during(0.4, 0.95, tell));
  const rows = withoutOverviews(
    withoutRepeats(
      readable.flatMap((table) => readLines(table, dateOf, reading(table.lines.length))),
    ),
  );
  numberSeries(rows);
  if (summaries.size > 0) checkSummaries(summaries, rows);

  const doubts = sheets.flatMap((sheet) => sheet.doubts);
  const players = new Set(doubts.length > 0 ? rows.map(({ player }) => playerKey(player)) : []);
  for (const { account, row, column, text } of doubts)
    if (players.has(playerKey(text))) account.mark(row, column, 'name');
    else if (!account.told(row)) account.ask(row, column, fault('caption', row + 1, excerpt(text)));
  for (const account of wanted) account.close();

  if (readable.length === 0 && report.questions.length === 0 && wanted.length === accounts.length) {
    const [why] = (tables[0] && flawIn(tables[0])) ?? [fault('noResults')];
    wanted[0].ask(tables[0]?.header.first ?? 0, 0, why, tables[0]?.columns[0].id);
  }
  report.questions.sort(
    (a, b) =>
      a.sheet - b.sheet ||
      Number(!a.columnId) - Number(!b.columnId) ||
      a.row - b.row ||
      a.column - b.column,
  );
  const title = sheets.find((sheet) => sheet.tables.length > 0 && sheet.title)?.title ?? '';
  return {
    ...report,
    rows,
    accounts,
    tables,
    title,
    assumesOrder:
      custom === 'dutch' &&
      dates.every((date) => !date || goesBothWays(date)) &&
      dates.some(Boolean),
  };
}
