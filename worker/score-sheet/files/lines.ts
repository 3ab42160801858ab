// Reads a table's rows: each player's games, by evening.
import { grouped } from '../../grouped.ts';
import { playerKey } from '../../players.ts';
import { during, type Tell } from '../../progress.ts';
import { isBlank, plain, readName } from './cells.ts';
import type { Column } from './columns.ts';
import type { DateReader } from './date-order.ts';
import { settleDate } from './doubtful-dates.ts';
import type { Place } from './grid.ts';
import type { Role } from './headings.ts';
import { isSumLabel } from './labels.ts';
import { leaveOut, markGames } from './marks.ts';
import { playerRowsOf } from './player-rows.ts';
import type { Flaw, PlayerRow, Scored } from './scores.ts';
import { checkRows } from './sums.ts';
import { NAME_ROLES, type Line, type Table } from './table.ts';

/** One player's games of one evening, from one row. None for a player who was absent. */
export interface Finding extends PlayerRow {
  date: string | null;
  /** Whether the date is from the row's own cell or column, from a row above, or from a caption. */
  dated: 'own' | 'above' | 'title' | null;
  /** What the file calls an evening that has no date. */
  evening: string;
  /** How many of its worst games, the final aside, the sheet's total leaves out. */
  dropped: number;
}

/** Something that is written once for the rows below it, as a merged cell is in CSV. */
function inherit({ lines, places, isExport }: Table, role: Role): void {
  if (isExport || !places.has(role) || lines.length === 0) return;
  const texts = lines.map((line) => line.cell(role).trim());
  const written = texts.filter(Boolean);
  const isOnce =
    written.every((text, at) => text !== written[at - 1]) && 3 * written.length <= 2 * texts.length;
  const isBeforeNames = lines[0].columnOf(role) < lines[0].columnOf(...NAME_ROLES);
  if (!texts[0] || !isOnce || !(isBeforeNames || role === 'evening')) return;
  let above = '';
  for (const [at, line] of lines.entries())
    if (texts[at]) above = texts[at];
    else line.inherited = { ...line.inherited, [role]: above };
}

/** The last date in the column holds until the next caption that has one. */
function inheritDates({ lines, places }: Table): void {
  let above: Line | undefined;
  for (const line of places.has('date') ? lines : []) {
    const text = line.cell('date');
    if (/\d/.test(text) || !(isBlank(text) || isSumLabel(text))) above = line;
    else {
      const date =
        above && above.captions.dateAt === line.captions.dateAt ? above.cell('date') : '';
      line.inherited = { ...line.inherited, date };
    }
  }
}

interface When extends Pick<Finding, 'dated' | 'evening'> {
  /** The date as it is written, or empty. */
  text: string;
  /** Where, if that is for many rows. */
  place?: Place;
}

function whenOf(line: Line, column?: Column): When {
  const { captions, table, inherited } = line;
  const { first, end } = table.header;
  if (column?.date) {
    const place = {
      row: column.label && column.kind !== 'day' ? first : end - 1,
      column: column.at,
    };
    return { text: column.date, dated: 'own', evening: '', place };
  }
  const text = plain(line.cell('date'));
  if (text !== '') return { text, dated: inherited?.date ? 'above' : 'own', evening: '' };
  const named =
    line.has('evening') &&
    `${table.columns[line.columnOf('evening')].heading} ${plain(line.cell('evening'))}`;
  const evening = column?.evening ?? named;
  if (evening) return { text: '', dated: null, evening };
  return {
    text: captions.date,
    dated: 'title',
    evening: captions.date || captions.evening,
    place: captions.dateAt,
  };
}

/** A row's games, by the evening or the player that their columns are headed with. */
function partsOf({ games }: PlayerRow): Scored[][] {
  const keyOf = ({ slot: { column } }: Scored): string | undefined =>
    column.role === 'playerGames' ? column.heading : (column.date ?? column.evening);
  return games.some(keyOf) ? [...grouped(games, keyOf).values()] : [games];
}

export function readLines(table: Table, dateOf: DateReader, tell?: Tell): Finding[] {
  for (const role of ['class', 'round', 'evening'] as const) inherit(table, role);
  inheritDates(table);
  const rows = playerRowsOf(table, during(0, 0.6, tell));
  // An export's totals follow its event's rules, and not a score that was changed by hand.
  const flaws = table.isExport ? undefined : checkRows(table, rows);
  const asked = new Set<string>();

  /** Nothing, if its date has been asked about for all rows at once. */
  function findingOf(
    { line, player: name, isContinued }: PlayerRow,
    games: Scored[],
  ): Finding | Flaw | [] {
    const column = games[0]?.slot.column;
    const player = column?.role === 'playerGames' ? readName(column.heading) : name;
    const { text, dated, evening, place } = whenOf(line, column);
    const [row, { year }] = [(place ?? line).row + 1, line.captions];
    const written = text === '' ? null : dateOf(text, row, year);
    const isTaken = typeof written !== 'string' || games.length === 0 || table.isExport;
    const read = isTaken ? written : settleDate(written, row, year, table.account.terms);
    const dropped = games[0]?.slot.dropped ?? 0;
    if (typeof read === 'string')
      return { line, player, isContinued, games, dropped, date: read, dated, evening: '' };
    // A tab or a title without its year is an evening whose date is asked for.
    const isOpen = !read || (dated === 'title' && read.code === 'noYear');
    // Something else where the date belongs can mean that the row's cells have shifted.
    if (isOpen || (games.length === 0 && read.code !== 'badDate'))
      return { line, player, isContinued, games, dropped, date: null, dated: null, evening };
    if (!place) return { why: read, column: line.columnOf('date') };
    if (!asked.has(text))
      table.account.ask(place.row, place.column, read, column?.date && column.id);
    asked.add(text);
    line.isLeftOut = true;
    return [];
  }

  const dating = during(0.6, 1, tell);
  return rows.flatMap((row, at) => {
    dating(at / rows.length);
    const parts = partsOf(row).flatMap((games) => findingOf(row, games));
    const flaw = flaws?.get(row) ?? parts.find((part) => 'why' in part);
    const found = flaw ? [] : (parts as Finding[]).filter(({ player }) => player !== '');
    if (flaw) leaveOut(row.line, flaw);
    else
      markGames(
        row.line,
        found.length === 1 ? found[0].games : found.flatMap(({ games }) => games),
      );
    return found;
  });
}

/** A player's later rows of one evening go on counting, where the sheet says that they are another series. */
export function numberSeries(findings: Finding[]): void {
  const played = new Map<string, { series: string; games: number }>();
  for (const { line, player, date, evening, games, isContinued } of findings) {
    const { isExport, account } = line.table;
    const own = games.find(({ slot }) => slot.round === 'main')?.slot.series;
    if (isExport || !own) continue;
    // “Bak 6” and on, under a second header, are a series too.
    const series = [
      line.captions.stage,
      line.cell('round'),
      line.cell('number'),
      /\d+/.exec(own[0].column.heading),
    ].join();
    const key = `${date ?? `${account.sheet} ${evening}`} ${line.captions.isFinal} ${playerKey(player)}`;
    const before = played.get(key);
    const offset = before && (isContinued || before.series !== series) ? before.games : 0;
    for (const game of games)
      if (game.slot.round === 'main') game.number = (game.slot.number ?? 0) + offset;
    played.set(key, { series, games: offset + own.length });
  }
}
