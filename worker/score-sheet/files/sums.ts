// A sheet's own totals and averages, checked against the games that were read.
import { fault } from '../../contract.ts';
import { playerKey } from '../../players.ts';
import { isBlank, isUnworked, numberIn, plain, says, totalIn } from './cells.ts';
import { sumOf, type Column } from './columns.ts';
import { excerpt, type SheetFault } from './reasons.ts';
import type { Flaw, Scored } from './scores.ts';
import type { Line, Table } from './table.ts';

/** What a spreadsheet's functions make of some numbers. */
export class Tally {
  sum = 0;
  count = 0;
  best = -Infinity;
  worst = Infinity;

  add(value: number): this {
    this.sum += value;
    this.count++;
    this.best = Math.max(this.best, value);
    this.worst = Math.min(this.worst, value);
    return this;
  }

  get average(): number {
    return this.count && this.sum / this.count;
  }
}

export const FIGURES = ['sum', 'average', 'best', 'worst', 'count'] as const;

export function tallyIn<Key>(tallies: Map<Key, Tally>, key: Key): Tally {
  if (!tallies.has(key)) tallies.set(key, new Tally());
  return tallies.get(key) as Tally;
}

export interface Played {
  line: Line;
  player: string;
  games: Scored[];
}

const scoresOf = (games: Scored[]): number[] => games.map(({ score }) => score);
const tallyOf = (games: Scored[]): Tally =>
  games.reduce((all, { score }) => all.add(score), new Tally());

/** The games that a sum in this column may be of, the likeliest first. */
function spansOf({ at }: Column, totals: Column[], games: Scored[]): Scored[][] {
  const between = (from: number, to: number): Scored[] =>
    games.filter(({ slot }) => slot.column.at > from && slot.column.at < to);
  const before = totals.filter((other) => other.at < at).map((other) => other.at);
  const after = totals.find((other) => other.at > at)?.at ?? Infinity;
  const [own, left] = [between(before.at(-1) ?? -1, at), between(-1, at)];
  const main = games.filter(({ slot }) => slot.round !== 'final');
  const last = left.at(-1)?.slot.column;
  const evening = games.filter(
    ({ slot: { column } }) => column.date === last?.date && column.label === last?.label,
  );
  const likely = own.length > 0 ? own : main;
  // A series in which nothing was played has a total of 0.
  const isIdle = own.length === 0 && before.length + Number(after < Infinity) > 0;
  const spans = [
    likely,
    left,
    games,
    main,
    evening,
    between(at, after),
    between(before.at(-2) ?? -1, at),
  ];
  return [...spans.filter((span, nth) => nth === 0 || span.length > 0), ...(isIdle ? [own] : [])];
}

function wrongTotal({ line, player, games }: Played, cell: string, ours: number): SheetFault {
  const scores = scoresOf(games).toSorted((a, b) => a - b);
  const dropped = scores.findIndex(
    (_, count) => count > 0 && says(cell, sumOf(scores.slice(count))),
  );
  const values = [line.row + 1, excerpt(player), excerpt(plain(cell))];
  return dropped > 0
    ? fault('dropsWorst', ...values, dropped)
    : fault('wrongTotal', ...values, ours);
}

/** Checks the sums beside each row's games. Gives the rows whose sums put their games in doubt. */
export function checkRows(table: Table, rows: Played[]): Map<Played, Flaw> {
  const { account, columns, slots } = table;
  const withRole = (...roles: string[]): Column[] =>
    columns.filter(({ role = '' }) => roles.includes(role));
  const [totals, sums, others] = [
    withRole('total'),
    withRole('total', 'average', 'extreme'),
    withRole('unused'),
  ];
  const flaws = new Map<Played, Flaw>();
  if (sums.length === 0) return flaws;
  // A player with several rows may have a sum of them all, or of those so far, on this evening or on all.
  const [whole, running] = [new Map<string, Tally>(), new Map<string, Tally>()];
  const tallies = (among: Map<string, Tally>, { player, line }: Played): Tally[] =>
    ['', `${line.cell('date')} ${line.captions.date} `].map((day) =>
      tallyIn(among, day + playerKey(player)),
    );
  const count = (among: Map<string, Tally>, row: Played): void =>
    tallies(among, row).forEach((tally) => row.games.forEach(({ score }) => tally.add(score)));
  for (const row of rows) count(whole, row);
  const isOpen = columns.some(({ isAsked }) => isAsked);
  const [trusted, missed] = [new Set<Column>(), [] as [Played, Column, number][]];
  const confirmed = new Set<Played>();

  for (const row of rows) {
    const { line, games } = row;
    count(running, row);
    for (const column of sums) {
      const cell = line.cells[column.at];
      if (isBlank(cell) || isUnworked(cell) || (games.length === 0 && !numberIn(cell))) continue;
      const spans = spansOf(column, totals, games);
      const all = [...spans.map(tallyOf), ...tallies(running, row), ...tallies(whole, row)];
      const ours =
        column.role === 'total'
          ? // A handicap or a bonus may have been added.
            [
              ...all.map(({ sum }) => sum),
              ...others.flatMap(({ at, kind }) =>
                kind &&
                /hand|hc|bonus|corr|toeslag|aftrek|straf|vorig|previous|penalty/i.test(
                  columns[at].heading,
                )
                  ? [1, -1].map((sign) => all[0].sum + sign * Number(plain(line.cells[at])))
                  : [],
              ),
            ]
          : column.role === 'average'
            ? [
                ...spans.map((span) => span.length && sumOf(scoresOf(span)) / span.length),
                ...all.slice(spans.length).map(({ average }) => average),
              ]
            : all.flatMap(({ best, worst }) => [best, worst]);
      if (ours.some((value) => says(cell, value))) {
        account.report.agreed++;
        trusted.add(column);
        if (column.role === 'total') confirmed.add(row);
      } else if (column.role === 'total' || games.length > 0) missed.push([row, column, ours[0]]);
    }
  }

  for (const [row, column, ours] of missed) {
    const { line, games, player } = row;
    const cell = line.cells[column.at];
    const sum = sumOf(scoresOf(games));
    const divisor = Math.round(sum / (numberIn(cell) ?? NaN));
    const isQuotient =
      column.role === 'average' && divisor > 0 && divisor < Infinity && says(cell, sum / divisor);
    let why: SheetFault | undefined;
    if (column.role === 'total') why = wrongTotal(row, cell, ours);
    else if (isQuotient && divisor > slots.length)
      why = fault('averageOfMore', line.row + 1, excerpt(player), excerpt(plain(cell)), divisor);
    // An average that is of these games in other rows, and is no matter of what it divides by.
    else if (
      column.role === 'average' &&
      !isQuotient &&
      trusted.has(column) &&
      !confirmed.has(row) &&
      missed.length <= rows.length / 2 &&
      totalIn(cell) !== 0
    )
      why = fault(
        'wrongAverage',
        line.row + 1,
        excerpt(player),
        excerpt(plain(cell)),
        Math.round(100 * ours) / 100,
      );
    if (why && !isOpen && !account.told(line.row))
      flaws.set(row, flaws.get(row) ?? { why, column: column.at });
    else if (!isOpen) account.differ(line.row, column.at, ours);
  }
  return flaws;
}
