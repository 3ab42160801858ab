// Columns that cannot be taken at their word: a question each, before any row is read.
import { fault } from '../../contract.ts';
import { BEST_SCORE, couldBeScore, isUnworked, numberIn, plain, says, totalIn } from './cells.ts';
import { isCount, isGame, LOW, sumOf, valuesIn, type Column } from './columns.ts';
import { isDate, lacksYear } from './dates.ts';
import { isLabelled, isSumLabel } from './labels.ts';
import { excerpt, type SheetCode } from './reasons.ts';
import { settleSpans } from './spans.ts';
import { flawIn, NAME_ROLES, type Line, type Table } from './table.ts';
import { lettersOf } from './terms.ts';

/** The code of a question, and the cell that shows its cause. */
type Cause = [SheetCode, Line | undefined] | undefined;

/** A column of words after which the headings of games begin again, as they do under other players' names. */
function namesBefore({ columns }: Table, column: Column, lines: Line[]): Column | undefined {
  const twin = columns.findLast(
    ({ at, heading, label }) =>
      at < column.at && heading === column.heading && label === column.label,
  );
  const others = columns
    .slice((twin ?? column).at + 1, column.at)
    .filter(({ kind, role, isTold }) => !kind && (!role || isTold));
  if (others.length === 0) return undefined;
  const scored = lines.filter(({ cells }) => couldBeScore(cells[column.at] ?? ''));
  return others.find(
    ({ at }) =>
      2 * scored.filter(({ cells }) => /\p{L}{2}/u.test(cells[at] ?? '')).length > scored.length,
  );
}

/** A column that nothing explains matters if it may hold scores, the dates, or the rest of a name. */
function unexplained(table: Table, { at, heading, date }: Column, lines: Line[]): Cause {
  const { places, slots } = table;
  const first = (test: (cell: string) => boolean): Line | undefined =>
    lines.find(({ cells }) => cells[at] && !isLabelled(cells, at) && test(cells[at]));
  const hasTotals = slots.some(({ span }) => span);
  const scored = first(
    (cell) =>
      couldBeScore(cell) ||
      (hasTotals && Boolean(totalIn(cell))) ||
      (isUnworked(cell) && cell[0] === '='),
  );
  if (scored) return ['unknownColumn', scored];
  const isDay = (cell: string): boolean =>
    !/^\d+$/.test(plain(cell)) && isDate(plain(cell)) && !lacksYear(plain(cell));
  const dated = !places.has('date') && !date && first(isDay);
  if (dated) return ['unknownDates', dated];
  const isBesideNames =
    heading === '' && NAME_ROLES.some((role) => Math.abs((places.get(role) ?? NaN) - at) === 1);
  // Games after it may be those of an opponent that it names.
  const partsGames =
    slots.some(({ column }) => column.at < at) && slots.some(({ column }) => column.at > at);
  const worded =
    isBesideNames || partsGames ? lines.filter(({ cells }) => /\p{L}/u.test(cells[at] ?? '')) : [];
  // A second table can be the shorter one.
  const isNaming =
    worded.length > 0 && slots.some(({ column }) => namesBefore(table, column, lines)?.at === at);
  return 2 * worded.length > lines.length || isNaming ? ['unknownText', worded[0]] : undefined;
}

/** A game has three turns, and some clubs call a whole game a turn. */
const areTurns = ({ slots }: Table, rows: string[][]): boolean =>
  slots.length === 3 &&
  slots.every(({ column }) => /beurt|worp|turn/i.test(column.heading)) &&
  rows.every(
    (cells) => sumOf(slots.map(({ column }) => totalIn(cells[column.at]) ?? 0)) <= BEST_SCORE,
  );

function notGames(table: Table, column: Column, lines: Line[]): Cause {
  const { at, kind, role } = column;
  const rows = lines.map(({ cells }) => cells);
  const values = valuesIn(rows, column);
  if (values.length === 0) return undefined;
  const first = (least: number): Line | undefined =>
    lines.find(({ cells }) => (totalIn(cells[at]) ?? 0) > least);
  if (column.isTold) return undefined;
  if (namesBefore(table, column, lines)) return ['otherPlayers', first(0)];
  const { warning, isStandings } = lines[0].captions;
  // Such a title may be about a column of sums, if there is one.
  const isWanted = table.account.terms.sheets?.[table.account.sheet];
  if (warning && !isWanted && !table.places.has('average') && !table.places.has('extreme'))
    return ['otherTitle', first(0)];
  const between = table.columns.slice(at + 1, lines[0].columnOf(...NAME_ROLES));
  const isGap = (other: Column): boolean =>
    other.heading === '' && rows.every((cells) => !cells[other.at]);
  if (between.some(isGap)) return ['apart', first(0)];
  // A date over the middle of its games leaves the first of them without one.
  if (
    role === 'game' &&
    !column.date &&
    !column.evening &&
    table.columns.some((each) => each.date && each.role === 'game')
  )
    return ['undated', first(0)];
  if (table.slots.some((slot) => slot.column === column && slot.span)) return undefined;
  if (areTurns(table, rows)) return ['turns', first(0)];
  const isVague = kind === 'points' || kind === 'total' || kind === 'day';
  const isLow = (other: Column): boolean =>
    valuesIn(rows, other).every((value) => (isVague ? value <= LOW : value < LOW / 2));
  // One poor game among good ones is no reason to doubt its column.
  const isSingle =
    values.length === 1 && table.slots.length === 1 && (!isVague || values[0] > LOW / 2);
  if (
    !isSingle &&
    isLow(column) &&
    (values.length > 2 || table.slots.every((slot) => isLow(slot.column)))
  )
    return ['rankingPoints', first(0)];
  if (role !== 'score' || !isVague) return undefined;
  if (
    kind === 'points' &&
    (isStandings || (values.length > 2 && values.every((value) => value <= 1.5 * LOW)))
  )
    return ['rankingPoints', first(0)];
  const countsDown = values.length > 3 && values.every((value, nth) => value === values[0] - nth);
  const average = table.columns.find((each) => each.kind === 'average');
  const averaged = average ? rows.filter((cells) => numberIn(cells[average.at])) : [];
  const isOther =
    average &&
    averaged.length > 0 &&
    !averaged.some((cells) => says(cells[average.at], totalIn(cells[at]) ?? 0));
  return countsDown || isOther ? ['rankingPoints', first(0)] : undefined;
}

function causeIn(table: Table, column: Column, lines: Line[]): Cause {
  const { role, at, isTold } = column;
  if (!role) return unexplained(table, column, lines);
  const isScore = table.slots.some(({ counts, score }) => !counts && score === column);
  if (!isScore || table.isExport || column.isAsked) return undefined;
  // A total that takes in a hidden column shows that it counts.
  const isHidden =
    table.account.grid.hiddenColumns.has(at) && !isTold && !table.places.has('total');
  const hidden = isHidden && lines.find(({ cells }) => couldBeScore(cells[at] ?? ''));
  return hidden ? ['hiddenColumn', hidden] : notGames(table, column, lines);
}

/** Asks what there is to ask of a table's columns. Gives whether its rows can be read. */
export function askOfColumns(table: Table): boolean {
  const { account, columns } = table;
  const lines = table.lines.filter(
    (line) =>
      table.isExport || !isSumLabel(line.cells[line.columnOf(...NAME_ROLES)] || line.cells[0]),
  );
  const flaw = flawIn(table);
  const isUnheaded = flaw?.[0].code === 'noResults' || flaw?.[0].values.includes('player');
  const holdsScores = columns.some(
    ({ role }) => isGame(role) || isCount(role) || role === 'score' || !role,
  );
  const cellWith = (column: Column): Line | undefined =>
    lines.find(({ cells }) => couldBeScore(cells[column.at] ?? ''));
  if (flaw && holdsScores && (isUnheaded || flaw[1] || !flaw[0].values.includes('score'))) {
    const scored = columns.find((each) => each.role !== 'unused' && cellWith(each));
    const open = columns.find(({ role, at }) => !role && lines.some(({ cells }) => cells[at]));
    const column = flaw[1] ?? open ?? scored;
    if (scored && column) account.ask(cellWith(scored)?.row ?? 0, column.at, flaw[0], column.id);
  } else {
    if (!table.isExport) settleSpans(table, lines);
    for (const column of columns) {
      const [code, line] = causeIn(table, column, lines) ?? [];
      if (!code || !line) continue;
      const [heading, text] = [column.heading || column.label, plain(line.cells[column.at])].map(
        excerpt,
      );
      account.ask(line.row, column.at, fault(code, lettersOf(column.at), heading, text), column.id);
      column.isAsked = true;
    }
  }
  if (flaw)
    for (const { row, cells } of table.lines)
      for (const [at, cell] of cells.entries())
        if (cell !== '' && account.markAt(row, at) !== 'asked')
          account.mark(row, at, columns[at].isAsked ? 'asked' : 'unused');
  return !flaw;
}
