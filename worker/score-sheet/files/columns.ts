// What each column of a table holds, by its heading and by the cells below it.
import { isFinal, isStageLabel } from './captions.ts';
import { isBlank, numberIn, plain, says, totalIn, wholeIn } from './cells.ts';
import { isDate } from './dates.ts';
import { isNaming, isScoring, kindOf, type Header } from './header.ts';
import { COUNTS, dateInHeading, readHeading, type Kind, type Role } from './headings.ts';
import { columnId, type Terms } from './terms.ts';

export interface Column {
  at: number;
  id: string;
  heading: string;
  label: string;
  kind?: Kind;
  /** Undefined if nothing says what it holds. */
  role?: Role;
  isTold: boolean;
  /** The evening that its games are of, as a date or as a name such as “Avond 2”. */
  date?: string;
  evening?: string;
  /** Set while a question about it is open. */
  isAsked?: boolean;
}

type Rows = string[][];

/** With two bonus discs. */
const MOST_DISCS = 32;
/** Ranking points and the numbers of boards stay below this, and a column of games does not. */
export const LOW = 40;

export const isCount = (role?: Role): boolean => COUNTS.some((each) => each === role);
export const isGame = (role?: Role): boolean =>
  role === 'game' || role === 'finalGame' || role === 'playerGames';
export const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

/** The whole numbers above 0 in a column. */
export const valuesIn = (rows: Rows, { at }: Column): number[] =>
  rows.map((cells) => totalIn(cells[at]) ?? 0).filter(Boolean);

const textsIn = (rows: Rows, { at }: Column): string[] =>
  rows.map((cells) => plain(cells[at])).filter((text) => !isBlank(text));

const most = (part: unknown[], all: unknown[]): boolean => 2 * part.length > all.length;

/** A label over a heading can date it, or say that it is something else. */
function headed(heading: string, label: string): Pick<Column, 'kind' | 'date' | 'evening'> {
  const [own, over] = [kindOf(heading), kindOf(label)];
  const date = dateInHeading(heading) ?? dateInHeading(label);
  const evening = own === 'day' ? heading : over === 'day' ? label : undefined;
  if (label === '' || !isScoring(own)) return { kind: own, date, evening };
  const saysOtherwise = over === 'unused' || over === 'average' || over === 'extreme';
  if (saysOtherwise && own !== 'figure') return { kind: over };
  const isKnown = date || over || isStageLabel(label) || /vak|poort|schijven|discs/i.test(label);
  return {
    kind: isKnown && over !== 'total' ? own : own === 'total' ? own : undefined,
    date,
    evening,
  };
}

/** Headings 1, 2, 3 and so on are compartments only if the cells below can be counts. */
function settleFigures(columns: Column[], rows: Rows): void {
  const run = columns.filter(({ kind, isTold }) => kind === 'figure' && !isTold);
  const numbers = run.map(({ heading }) => Number(/\d+/.exec(heading)?.[0]));
  const ascend = numbers.every(
    (number, at) => at === 0 || [1, numbers[at - 1] + 1].includes(number),
  );
  const sums = rows
    .map((cells) => sumOf(run.slice(0, 4).map(({ at }) => wholeIn(cells[at]) ?? 0)))
    .filter(Boolean);
  const isLarge = most(
    sums.filter((sum) => sum > MOST_DISCS),
    sums,
  );
  const areGames =
    ascend &&
    numbers[0] < 1000 &&
    (numbers.some((number) => number > 4) || (numbers[0] === 1 && isLarge));
  for (const [at, column] of run.entries())
    column.role = areGames ? 'game' : COUNTS.find((count) => Number(count) === numbers[at]);
}

/** A merged date, saved as CSV, heads only the first of its columns. Evenings of equal width show that. */
function spreadEvenings(columns: Column[], rows: Rows): void {
  const days = columns.filter(({ kind, label }) => kind === 'day' && label === '');
  const width = days[1]?.at - days[0]?.at;
  const spans = days.map(({ at }) => columns.slice(at + 1, at + width));
  const areEven = days.every(({ at }, nth) => at === days[0].at + nth * width);
  if (!areEven || spans.flat().some(({ heading }) => heading !== '')) return;
  for (const [nth, span] of spans.entries())
    for (const column of span.filter((each) => !each.isTold && valuesIn(rows, each).length > 0))
      Object.assign(column, { role: 'game', date: days[nth].date, evening: days[nth].evening });
}

/** Whether a column is the total or the average of others, in most of the rows that have both. */
function sumsUp(column: Column, parts: Column[], rows: Rows): 'total' | 'average' | undefined {
  const pairs = rows
    .map((cells) => ({
      cell: cells[column.at],
      scores: parts.map(({ at }) => totalIn(cells[at]) ?? 0).filter(Boolean),
    }))
    .filter(({ cell, scores }) => scores.length > 0 && numberIn(cell));
  if (
    most(
      pairs.filter(({ cell, scores }) => says(cell, sumOf(scores))),
      pairs,
    )
  )
    return 'total';
  const means = pairs.filter(({ cell, scores }) => says(cell, sumOf(scores) / scores.length));
  // A third game can be the average of two by chance, but is always whole.
  const hasDecimals = means.some(({ cell }) => /[.,]/.test(cell));
  return hasDecimals && most(means, pairs) ? 'average' : undefined;
}

const stemOf = ({ heading }: Column): string => heading.replace(/[\d\W]/g, '').toLowerCase();

/** “Serie 1” after ten games is their total, and so is a column without a heading that adds up. */
function findSubtotals(columns: Column[], rows: Rows): void {
  const games: Column[] = [];
  let run: Column[] = [];
  for (const column of columns) {
    const { role, isTold, heading } = column;
    const isOpen =
      role === undefined ||
      (role === 'game' && (heading === '' || stemOf(column) !== stemOf(run.at(-1) ?? column)));
    const parts = isTold || !isOpen ? [] : [run, games].filter(({ length }) => length > 1);
    column.role = parts.map((each) => sumsUp(column, each, rows)).find(Boolean) ?? role;
    if (column.role === 'game') [games, run].forEach((list) => list.push(column));
    else if (column.role === 'total' || column.kind === 'total') run = [];
  }
}

/** Of “Score”, “Punten” and “Totaal”, which is a game, which a sum, and which a ranking's points. */
function settleScores(columns: Column[], rows: Rows): void {
  const open = columns.filter(
    ({ kind, role }) => !role && (kind === 'score' || kind === 'points' || kind === 'total'),
  );
  const counts = columns.filter(({ role }) => isCount(role));
  const games = columns.filter(({ role }) => role === 'game' || role === 'playerGames');
  const isLow = (column: Column): boolean => valuesIn(rows, column).every((value) => value <= LOW);
  const firstOf = (among: Column[]): Column | undefined =>
    among.find((column) => column.kind === 'score') ??
    among.find((each) => !isLow(each)) ??
    among[0];
  if (counts.length > 0 && counts.length % 4 === 0) {
    for (let first = 0; first < counts.length; first += 4) {
      const [from, to] = counts.length === 4 ? [-1] : [counts[first].at, counts[first + 4]?.at];
      const beside = open.filter(({ at }) => at > from && at < (to ?? Infinity));
      const score =
        counts.length === 4
          ? firstOf(beside)
          : beside.find(({ at }) => at === counts[first + 3].at + 1);
      if (score && !columns.some(({ role, isTold }) => role === 'score' && isTold))
        score.role = 'score';
    }
  } else if (games.every(({ isTold }) => isTold) && !columns.some(({ role }) => role === 'score')) {
    const kinds = games.length > 0 ? ['score'] : ['score', 'points', 'total'];
    const kind = kinds.find((each) => open.some((column) => column.kind === each));
    const scores = open.filter((column) => column.kind === kind && !sumsUp(column, games, rows));
    const isAlone = scores.length + games.length === 1 && !scores[0]?.date;
    for (const score of scores) score.role = isAlone ? 'score' : 'game';
  }
  const played = columns.filter(({ role }) => role === 'score' || role === 'game');
  const hasTotal = open.some(({ kind, role }) => kind === 'total' && !role);
  for (const column of open.filter(({ role }) => !role)) {
    if (column.kind !== 'points' || sumsUp(column, played, rows)) column.role = 'total';
    else if (isLow(column) || (hasTotal && played.length > 1)) column.role = 'unused';
    else if (played.length > 1) column.role = 'total';
  }
}

/** Places, or the numbers of the rows: they start low, and never fall or leap past the row's own. */
function isNumbering(column: Column, rows: Rows, isLeftOfNames: boolean): boolean {
  const values = valuesIn(rows, column);
  if (values.length < (isLeftOfNames ? 1 : 3)) return false;
  return isLeftOfNames
    ? values.every(
        (value, at) => value <= Math.max(LOW / 2, rows.length) || value === values[at - 1] + 1,
      )
    : values.every((value, at) => value <= at + 1 && value >= (values[at - 1] ?? 0));
}

/** Under a heading, figures of one digit throughout are ticks or tallies. */
function isTrifling(column: Column, rows: Rows): boolean {
  const values = valuesIn(rows, column);
  return column.heading !== '' && values.length > 1 && values.every((value) => value < 10);
}

/** The one column of text before the scores has the names, whatever stands in its corner. */
function findNames(columns: Column[], rows: Rows): void {
  const isNamed = ({ role }: Column): boolean => isNaming(role as Kind) || role === 'playerGames';
  if (columns.some(isNamed)) return;
  const first = columns.findIndex(({ role }) => isGame(role) || isCount(role) || role === 'score');
  const texts = columns.slice(0, Math.max(first, 0)).filter((column) => {
    const cells = textsIn(rows, column);
    const words = cells.filter((text) => /^\D+$/.test(text));
    return !column.role && most(words, rows) && most(words, cells);
  });
  if (texts.length === 1) texts[0].role = 'player';
}

function roleByHeading(column: Column, rows: Rows, isExport: boolean): Role | undefined {
  const { kind } = column;
  switch (kind) {
    case 'score':
    case 'points':
    case 'total':
    case 'figure':
      return undefined;
    case 'tally':
      // “Gespeeld” or “Aantal” may as well head the scores.
      return isExport ||
        valuesIn(rows, column).some((value) => value <= LOW) ||
        valuesIn(rows, column).length === 0
        ? 'unused'
        : undefined;
    case 'day':
      return 'game';
    case 'evening':
      return most(textsIn(rows, column).filter(isDate), textsIn(rows, column)) ? 'date' : kind;
    case 'board':
    case 'number':
    case 'round': {
      const values = valuesIn(rows, column);
      return !isExport && values.length > 0 && values.every((value) => value > LOW)
        ? undefined
        : kind;
    }
    default:
      return kind;
  }
}

const ROWS_TO_JUDGE = 200;

/** `all` are the rows under the header that have figures. */
export function columnsOf(
  { headings, labels }: Header,
  width: number,
  all: Rows,
  sheet: number,
  terms: Terms,
): Column[] {
  // Spread over the table, since a sorted one has only its best at the top.
  const step = Math.ceil(all.length / ROWS_TO_JUDGE);
  const rows = all.filter((_, at) => at % step === 0);
  const isExport = headings.some((heading) => kindOf(heading) === 'setUp');
  const columns = Array.from({ length: width }, (_, at): Column => {
    const [heading, label] = [headings[at] ?? '', labels[at] ?? ''];
    const id = columnId(sheet, at, heading);
    const told = terms.columns?.[id];
    const column = { at, id, heading, label, isTold: Boolean(told), ...headed(heading, label) };
    return { ...column, role: told ?? roleByHeading(column, rows, isExport) };
  });
  // A date with no scores under it, beside other games, is that of the whole table.
  const days = columns.filter(({ kind }) => kind === 'day');
  const hasOthers = columns.some(({ kind }) => kind !== 'day' && isScoring(kind));
  if (days.length === 1 && hasOthers && !days[0].isTold && valuesIn(rows, days[0]).length === 0)
    days[0].role = undefined;
  // “Bak” over each of three columns of scores.
  const alike = columns.filter(
    ({ kind, role }) => !role && (kind === 'board' || kind === 'number'),
  );
  if (alike.length > 1) for (const column of alike) column.role = 'game';
  // “Dag” beside a date is the day of the week.
  if (columns.some(({ kind }) => kind === 'date'))
    for (const column of columns)
      if (column.kind === 'evening' && !column.isTold) column.role = 'unused';
  settleFigures(columns, rows);
  spreadEvenings(columns, rows);
  settleScores(columns, rows);
  if (!isExport) findSubtotals(columns, rows);
  findNames(columns, rows);
  const names = columns.findIndex(({ role }) => isNaming(role as Kind));
  for (const column of columns) {
    const { role, kind, label, isTold, at } = column;
    if (!role && !kind && (isNumbering(column, all, at < names) || isTrifling(column, all)))
      column.role = 'unused';
    if (
      !isTold &&
      (role === 'game' || role === 'score') &&
      isFinal(label) &&
      !columns.some((each) => isCount(each.role))
    )
      column.role = 'finalGame';
  }
  return columns;
}

export const isDutch = ({ headings }: Header): boolean =>
  headings.some((heading) => readHeading(heading)?.dutch);
