// The totals and averages beside a row's games, checked against them.
import { fault } from '../../contract.ts';
import { grouped } from '../../grouped.ts';
import { isBlank, isUnworked, numberIn, plain, says } from './cells.ts';
import { sumOf, type Column } from './columns.ts';
import { keptOf, settleDrops } from './dropped.ts';
import { excerpt, type SheetFault } from './reasons.ts';
import type { Flaw, PlayerRow, Scored } from './scores.ts';
import type { Line, Table } from './table.ts';
import { Tally, tallyIn, type Figure } from './tally.ts';

const FIGURES: Record<string, Figure[] | undefined> = {
  total: ['sum'],
  average: ['average'],
  extreme: ['best', 'worst'],
};

/** What a total may have had added, or taken off. */
const ADJUSTMENT = /hand|hc|bonus|corr|toeslag|aftrek|straf|penalty|vorig|previous/i;

const tallyOf = (games: Scored[]): Tally =>
  games.reduce((all, { score, games: count }) => all.add(score, count), new Tally());

/** The games that a sum in this column may be of, the likeliest first. */
function* scopesOf({ at }: Column, totals: Column[], games: Scored[]): Generator<Scored[]> {
  const between = (from: number, to: number): Scored[] =>
    games.filter(({ slot }) => slot.column.at > from && slot.column.at < to);
  const before = totals.filter((other) => other.at < at).map((other) => other.at);
  const after = totals.find((other) => other.at > at)?.at ?? Infinity;
  const series = between(before.at(-1) ?? -1, at);
  const main = games.filter(({ slot }) => slot.round !== 'final');
  yield series.length > 0 ? series : main;
  // Of several series, one in which nothing was played has a total of 0.
  if (totals.length > 1) yield series;
  const left = between(-1, at);
  const last = left.at(-1)?.slot.column;
  const evening = left.filter(
    ({ slot: { column } }) => column.date === last?.date && column.label === last?.label,
  );
  const others = [left, games, main, evening, between(at, after), between(before.at(-2) ?? -1, at)];
  yield* others.filter(({ length }) => length > 0);
}

function wrongTotal({ line, player, games }: PlayerRow, cell: string, ours: number): SheetFault {
  const scores = games.map(({ score }) => score).toSorted((a, b) => a - b);
  const dropped = scores.findIndex(
    (_, count) => count > 0 && says(cell, sumOf(scores.slice(count))),
  );
  const values = [line.row + 1, excerpt(player), excerpt(plain(cell))];
  return dropped > 0
    ? fault('dropsWorst', ...values, dropped)
    : fault('wrongTotal', ...values, ours);
}

/**
 * An average may be last season's, or divide by games that were missed. Neither puts the row's games in
 * doubt, unless it is `expected` to be of them.
 */
function wrongAverage(
  { line, player, games }: PlayerRow,
  cell: string,
  expected: boolean,
): SheetFault | undefined {
  const { sum, average, count } = tallyOf(games);
  const divisor = Math.round(sum / (numberIn(cell) || NaN));
  const values = [line.row + 1, excerpt(player), excerpt(plain(cell))];
  // An average over another number of games shows that a total is not of the usual number.
  if (says(cell, sum / divisor) && count === games.length)
    return divisor > line.table.slots.length
      ? fault('averageOfMore', ...values, divisor)
      : undefined;
  return expected && divisor >= 0
    ? fault('wrongAverage', ...values, Math.round(100 * average) / 100)
    : undefined;
}

/** Tallies each player's rows, on each evening and on all. */
class PlayerTallies {
  readonly #tallies = new Map<string, Tally>();

  of({ player, line }: PlayerRow): Tally[] {
    const keys = [player, `${player}\n${line.cell('date')} ${line.captions.date}`];
    return keys.map((key) => tallyIn(this.#tallies, key));
  }

  add(row: PlayerRow): void {
    for (const tally of this.of(row))
      for (const { score, games } of row.games) tally.add(score, games);
  }
}

/** Gives the rows whose sums put their games in doubt. Any other difference is only reported. */
export function checkRows(table: Table, rows: PlayerRow[]): Map<PlayerRow, Flaw> {
  const { account, columns, slots } = table;
  const flaws = new Map<PlayerRow, Flaw>();
  const sums = columns.filter(({ role }) => role && FIGURES[role]);
  // While a column is in question, so is every sum.
  if (sums.length === 0 || columns.some(({ isAsked }) => isAsked)) return flaws;
  const totals = sums.filter(({ role }) => role === 'total');
  const averages = sums.filter(({ role }) => role === 'average');
  const onlyAverage = averages.length === 1 && averages[0];
  const drops = settleDrops(table, totals, rows);
  const adjustments = columns.filter(
    ({ role, heading }) => role === 'unused' && ADJUSTMENT.test(heading),
  );
  const [whole, running] = [new PlayerTallies(), new PlayerTallies()];
  for (const row of rows) whole.add(row);

  function* valuesFor(column: Column, row: PlayerRow): Generator<number> {
    const figures = FIGURES[column.role ?? ''] ?? [];
    const of = (tally: Tally): number[] => figures.map((figure) => tally[figure]);
    const drop = drops.get(column);
    if (drop) return yield tallyOf(keptOf(row.games, drop)).sum;
    // The only average tells how many games the totals are of, so a part of the row cannot bear it out.
    const isOfRow = column === onlyAverage && row.games.some(({ games }) => games);
    const scopes = isOfRow
      ? [row.games.filter(({ slot }) => slot.round !== 'final'), row.games]
      : scopesOf(column, totals, row.games);
    for (const scope of scopes) {
      const tally = tallyOf(scope);
      yield* of(tally);
      // An average of the totals themselves, as for an evening.
      if (column.role === 'average' && tally.count > scope.length) yield tally.sum / scope.length;
    }
    for (const each of drops.values()) {
      const kept = keptOf(row.games, each);
      yield* of(tallyOf(kept));
      yield* of(tallyOf([...kept, ...row.games.filter(({ slot }) => slot.round === 'final')]));
    }
    yield* [...running.of(row), ...whole.of(row)].flatMap(of);
    for (const { at } of column.role === 'total' ? adjustments : [])
      for (const sign of [1, -1])
        yield tallyOf(row.games).sum + sign * Number(plain(row.line.cells[at]));
  }

  function agrees(column: Column, row: PlayerRow): boolean {
    for (const value of valuesFor(column, row))
      if (says(row.line.cells[column.at], value)) return true;
    return false;
  }

  const byPlayer = grouped(rows, ({ player }) => player);
  const played = new Map([...byPlayer].map(([name, own]) => [name, own.map(({ line }) => line)]));

  /** The lines that a sum which agrees is of: its own, or else all of its player's. */
  function linesOf({ at, role }: Column, { line, player, games }: PlayerRow): Line[] {
    const tally = tallyOf(games);
    const isOwn = FIGURES[role ?? '']?.some((figure) => says(line.cells[at], tally[figure]));
    return (!isOwn && played.get(player)) || [line];
  }

  const missed: [PlayerRow, Column, ours: number][] = [];
  /** How many more rows agree with each column than differ from it. */
  const lead = new Map<Column, number>();
  const confirmed = new Set<PlayerRow>();
  for (const row of rows) {
    running.add(row);
    for (const column of sums) {
      const [cell, isTotal] = [row.line.cells[column.at], column.role === 'total'];
      if (
        isBlank(cell) ||
        isUnworked(cell) ||
        (row.games.length === 0 && !(isTotal && numberIn(cell)))
      )
        continue;
      const isRight = agrees(column, row);
      lead.set(column, (lead.get(column) ?? 0) + (isRight ? 1 : -1));
      if (!isRight) missed.push([row, column, valuesFor(column, row).next().value]);
      else account.report.agreements.push({ lines: linesOf(column, row) });
      if (isRight && isTotal) confirmed.add(row);
    }
  }

  for (const [row, column, ours] of missed) {
    const [{ line }, { at, role }] = [row, column];
    line.hasOtherSum = true;
    // A total of totals confirms the scores, but not how many games they are of.
    const isConfirmed = confirmed.has(row) && !row.games.some(({ games }) => games);
    const expected = (lead.get(column) ?? 0) >= Number(slots.length === 1) && !isConfirmed;
    const why =
      role === 'total'
        ? wrongTotal(row, line.cells[at], ours)
        : role === 'average' && wrongAverage(row, line.cells[at], expected);
    if (!why || account.told(line.row)) account.differ(line.row, at, ours);
    else if (!flaws.has(row)) flaws.set(row, { why, column: at });
  }
  return flaws;
}
