// Columns whose cells are totals of several games, and how many games that is.
import { fault } from '../../contract.ts';
import { grouped } from '../../grouped.ts';
import { BEST_SCORE, numberIn, plain, says, totalIn, wholeIn } from './cells.ts';
import { LOW, sumOf, valuesIn, type Column } from './columns.ts';
import { gamesNamedIn } from './headings.ts';
import { playerIn } from './names.ts';
import { excerpt } from './reasons.ts';
import type { Line, Slot, Span, Table } from './table.ts';
import { lettersOf, MOST_GAMES } from './terms.ts';

/** What the sheet has to say of some columns: a span, a question, or that they are single games. */
type Verdict = Span | 'seriesTotals' | 'maybeSeries' | 'runningTotals' | undefined;

/** “Aantal” and “Gespeeld” may as well count evenings. */
const COUNTS_GAMES = /games|spellen|bakken|partijen/i;
/** “20 bakken” over two columns may be of each, or of both. */
const OF_EACH =
  /\b(?:per|elke?|ieder|each|every)\b|\b(?:series?|rondes?|ronden|rounds?) (?:van|of) \d|\d ?[x×] ?\d/i;

const medianOf = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const scoreIn = ({ cells }: Line, { column }: Slot): number => totalIn(cells[column.at]) ?? 0;
const scoresOf = (lines: Line[], slots: Slot[]): number[] =>
  lines.flatMap((line) => slots.map((slot) => scoreIn(line, slot))).filter(Boolean);

/** The number of games that a count or an average gives for this sum, if it leaves only one. */
function gamesBy({ at, role }: Column, { cells }: Line, sum: number): number | undefined {
  if (role !== 'average') return wholeIn(cells[at]) || undefined;
  const near = Math.round(sum / (numberIn(cells[at]) || NaN));
  const fitting = [near - 1, near, near + 1].filter((games) => says(cells[at], sum / games));
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** How many games a cell is the total of. Undefined if its row should say so, and does not. */
export function gamesIn(line: Line, slot: Slot): number | undefined {
  const { span } = slot;
  if (!span || 'games' in span) return span?.games ?? 1;
  const games = gamesBy(span.column, line, scoreIn(line, slot));
  return games && games <= MOST_GAMES ? games : undefined;
}

/** A slip of the pen is far too high, and seldom. Series of two games lie on both sides of the best score. */
function areHigh(scores: number[], { slots }: Table): boolean {
  const high = scores.filter((score) => score > BEST_SCORE);
  if (2 * high.length > scores.length)
    return scores.length > 1 || slots.length > 1 || slots[0].column.kind === 'total';
  // A team's sums stand further off.
  const isNear = medianOf(high) < 1.5 * medianOf(scores.filter((score) => score <= BEST_SCORE));
  return high.length > 1 && 4 * high.length >= scores.length && isNear;
}

/** Whether each list only climbs, and most of them by far more than form does. */
function climb(lists: number[][]): boolean {
  const long = lists.filter(({ length }) => length > 1);
  const steep = long.filter((list) => list[list.length - 1] >= 1.6 * list[0]);
  return (
    2 * steep.length > long.length &&
    long.every((list) => list.every((value, at) => at === 0 || value >= list[at - 1]))
  );
}

function runAcross({ columns }: Table, lines: Line[], slots: Slot[]): boolean {
  const lists = lines.map((line) => scoresOf([line], slots));
  const isAddedUp = (list: number[], nth: number): boolean =>
    list.length > 1 &&
    columns.some(({ role, at }) => role === 'total' && says(lines[nth].cells[at], sumOf(list)));
  // One slip in a lone row climbs too.
  const isSlip = lists.length === 1 && lists[0].length === 2 && lists[0][1] > 3 * lists[0][0];
  return !isSlip && climb(lists) && !lists.some(isAddedUp);
}

const runDown = (lines: Line[], slots: Slot[]): boolean =>
  climb([...grouped(lines, playerIn).values()].map((own) => scoresOf(own, slots)));

/** The games in each of `slots` on which most rows agree, by a count or an average that takes in `known` too. */
function agreedBy(column: Column, lines: Line[], slots: Slot[], known: Slot[]): number[] {
  const said = lines.flatMap((line) => {
    const [own, others] = [slots, known].map((each) => each.filter((slot) => scoreIn(line, slot)));
    if (own.length === 0 || !numberIn(line.cells[column.at])) return [];
    const games = gamesBy(column, line, sumOf(scoresOf([line], [...own, ...others]))) ?? 0;
    // An average may divide by games that were missed.
    if (games <= line.table.slots.length) return 0;
    return (games - sumOf(others.map((slot) => gamesIn(line, slot) ?? NaN))) / own.length;
  });
  const games = medianOf(said);
  const alike = said.filter((each) => each === games);
  const isAgreed = Number.isInteger(games) && games > 1 && 2 * alike.length > said.length;
  return isAgreed && games <= MOST_GAMES ? alike : [];
}

const fixed = (games: number, scores: number[]): Span => ({ games, usual: medianOf(scores) });

/** Under “10 bakken”, figures around 120 are no totals. */
const named = (games: number, scores: number[]): Verdict =>
  medianOf(scores) <= BEST_SCORE && medianOf(scores) / games <= LOW
    ? 'maybeSeries'
    : fixed(games, scores);

const countsOf = ({ columns }: Table): Column[] =>
  columns.filter(
    ({ role, kind, heading, isTold }) =>
      role === 'gameCount' || (!isTold && kind === 'tally' && COUNTS_GAMES.test(heading)),
  );

/** For a column that has its own count of games beside it. */
function byCount(table: Table, lines: Line[], slot: Slot, column: Column): Verdict {
  const played = lines.filter((line) => scoreIn(line, slot));
  const several = played.filter(({ cells }) => (wholeIn(cells[column.at]) ?? 0) > 1);
  if (column.isTold) return { column };
  if (several.length === 0) return undefined;
  if (table.slots.length === 1 && runDown(played, [slot])) return 'runningTotals';
  const means = several.map((line) => scoreIn(line, slot) / (gamesBy(column, line, 0) ?? 1));
  const isTotal = slot.column.kind === 'total' && medianOf(means) > LOW;
  return isTotal || medianOf(scoresOf(several, [slot])) > BEST_SCORE ? { column } : 'maybeSeries';
}

/** For columns of like figures, whose headings say nothing. */
function bySheet(table: Table, lines: Line[], slots: Slot[], known: Slot[]): Verdict {
  const scores = scoresOf(lines, slots);
  const [isHigh, isAlone] = [areHigh(scores, table), table.slots.length === 1];
  const averages = table.columns.filter(({ role }) => role === 'average');
  const agreed = (columns: Column[]): number[] =>
    columns
      .flatMap((column) => [known, []].map((others) => agreedBy(column, lines, slots, others)))
      .find(({ length }) => length > 0) ?? [];
  const [byAverage, byCounts] = [agreed(averages), agreed(countsOf(table))];
  const { title = '' } = lines[0].captions;
  const byTitle = (isAlone || OF_EACH.test(title)) && gamesNamedIn(title);
  if (isAlone && (isHigh || medianOf(scores) > BEST_SCORE)) {
    if (runDown(lines, slots)) return 'runningTotals';
    const played = lines.filter((line) => scoreIn(line, slots[0]));
    const column = averages.find((each) => {
      const said = played.filter((line) => (gamesBy(each, line, scoreIn(line, slots[0])) ?? 0) > 1);
      return 2 * said.length > played.length;
    });
    if (column) return { column };
    if (byTitle) return fixed(byTitle, scores);
  }
  if (isHigh) {
    const games = byAverage[0] ?? byCounts[0] ?? (known.length === 0 && byTitle);
    return games ? fixed(games, scores) : 'seriesTotals';
  }
  if (byAverage.length > 1) return named(byAverage[0], scores);
  const [{ kind, role, isTold, heading }] = slots.map(({ column }) => column);
  const rows = lines.map(({ cells }) => cells);
  const isTallied =
    role === 'score' &&
    (kind === 'points' || kind === 'total') &&
    table.columns.some(
      (each) => each.kind === 'tally' && valuesIn(rows, each).some((count) => count > 1),
    );
  // “3 bakken per avond” over three columns of games says nothing new.
  const areGames =
    /bak|spel|game/i.test(heading) ||
    (slots[0].series?.length === byTitle && !/serie/i.test(heading));
  const isTitled = byTitle && !areGames && medianOf(scores) / byTitle > LOW / 2;
  return !isTold && (isTallied || isTitled || byCounts.length > 0) ? 'maybeSeries' : undefined;
}

/** Columns of one round whose figures are of one size. Those that can be single games go together. */
function alikeAmong(table: Table, lines: Line[], slots: Slot[]): Slot[][] {
  const groups: { size: number; slots: Slot[] }[] = [];
  for (const slot of slots) {
    const scores = scoresOf(lines, [slot]);
    const size = medianOf(scores);
    const group = groups.find(
      ({ size: other, slots: [first] }) =>
        (first.round === slot.round && Math.max(size / other, other / size) < 1.4) ||
        (other <= BEST_SCORE && !areHigh(scores, table)),
    );
    if (group) group.slots.push(slot);
    else groups.push({ size, slots: [slot] });
  }
  return groups.map((group) => group.slots);
}

/** Gives each slot of totals its span, or asks once for all columns that are alike. */
export function settleSpans(table: Table, lines: Line[]): void {
  const { account } = table;
  const told = ({ column }: Slot): number | undefined => account.terms.games?.[column.id];
  const slots = table.slots.filter(
    (slot) => !slot.counts && lines.some((line) => scoreIn(line, slot)),
  );

  function settle(group: Slot[], verdict: Verdict): void {
    const answer = told(group[0]);
    if (typeof verdict === 'string' && !answer) {
      const shown = group[verdict === 'runningTotals' ? group.length - 1 : 0];
      const line =
        lines.find((each) => scoreIn(each, shown) > BEST_SCORE) ??
        (lines.find((each) => scoreIn(each, shown)) as Line);
      const { at, heading, label } = shown.column;
      const values = [heading || label, plain(line.cells[at])].map(excerpt);
      const id = (verdict === 'runningTotals' ? shown : group[0]).column.id;
      account.ask(line.row, at, fault(verdict, lettersOf(at), ...values), id);
    }
    for (const slot of group) {
      const games = told(slot) ?? answer;
      if (games) slot.span = games > 1 ? fixed(games, scoresOf(lines, [slot])) : undefined;
      else if (typeof verdict === 'string') slot.column.isAsked = true;
      else slot.span = verdict;
      if (slot.span && 'column' in slot.span && slot.span.column.role !== 'average')
        slot.span.column.role = 'gameCount';
    }
  }

  const counts = countsOf(table);
  const open = slots.filter((slot) => {
    const games = gamesNamedIn(slot.column.heading);
    const count = counts.length === table.slots.length && counts[table.slots.indexOf(slot)];
    const verdict =
      (count && byCount(table, lines, slot, count)) ||
      (games && named(games, scoresOf(lines, [slot])));
    if (verdict) settle([slot], verdict);
    return !verdict;
  });
  const groups = alikeAmong(table, lines, open);
  const high = groups.filter((group) => areHigh(scoresOf(lines, group), table));
  const main = open.filter(({ round }) => round === 'main');
  if (high.length > 0 && !main.some(told) && runAcross(table, lines, main)) {
    settle(main, 'runningTotals');
    return;
  }
  for (const group of groups) {
    const isOpen = (slot: Slot): boolean => !slot.span && high.some((each) => each.includes(slot));
    const known = slots.filter((slot) => !group.includes(slot) && !isOpen(slot));
    settle(group, bySheet(table, lines, group, known));
  }
  // A count of all the row's games, which need not be a low one.
  if (slots.some(({ span }) => span)) for (const column of counts) column.role ??= 'unused';
}
