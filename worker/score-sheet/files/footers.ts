// Rows that sum up those above them.
import { fault } from '../../contract.ts';
import { numberIn, says } from './cells.ts';
import { isCount, isGame, type Column } from './columns.ts';
import type { Line, Table } from './table.ts';
import { tallyIn, type Figure, type Tally } from './tally.ts';

/** Stands for all columns of games together. */
const ALL = -1;

function figureNamed(label: string): Figure {
  if (/gem|aver|avg|mean|moy/i.test(label)) return 'average';
  if (/hoog|high|max|best|top|record/i.test(label)) return 'best';
  if (/laag|low|min|slecht/i.test(label)) return 'worst';
  return /aantal|count/i.test(label) ? 'count' : 'sum';
}

/** Keeps a tally of each column: of the whole table, and since its last caption or row of sums. */
export class Footers {
  readonly #columns: Column[];
  readonly #whole = new Map<number, Tally>();
  #block = new Map<number, Tally>();
  readonly #lines: Line[] = [];
  #isClosed = false;
  /** How many rows the present block has. */
  rows = 0;

  constructor({ columns }: Table) {
    this.#columns = columns.filter(
      ({ role }) =>
        isGame(role) || isCount(role) || role === 'score' || role === 'total' || role === 'average',
    );
  }

  add(line: Line): void {
    if (this.#isClosed || line.captions !== this.#lines.at(-1)?.captions)
      [this.#block, this.rows] = [new Map(), 0];
    this.#lines.push(line);
    this.#isClosed = false;
    this.rows++;
    for (const { at, role } of this.#columns) {
      const value = numberIn(line.cells[at]);
      if (!value) continue;
      for (const tallies of [this.#whole, this.#block]) {
        tallyIn(tallies, at).add(value);
        if (isGame(role)) tallyIn(tallies, ALL).add(value);
      }
    }
  }

  #filledIn({ cells }: Line): Column[] {
    return this.#columns.filter(({ at }) => numberIn(cells[at]));
  }

  #values(figure: Figure, ...columns: number[]): number[] {
    return columns.flatMap((at) =>
      [this.#block, this.#whole].map((each) => tallyIn(each, at)[figure]),
    );
  }

  /** The figure that each number in a row is of its column, if there is one, and how many numbers say so. */
  match(
    line: Line,
    figures: Figure[] = ['sum', 'average', 'best', 'worst'],
  ): { figure: Figure; cells: number } | undefined {
    const filled = this.#filledIn(line).filter(({ role }) => role !== 'average');
    if (this.rows < 2 || filled.length === 0) return undefined;
    const figure = figures.find((each) =>
      filled.every(({ at }) => this.#values(each, at).some((value) => says(line.cells[at], value))),
    );
    return figure && { figure, cells: filled.filter(({ role }) => role !== 'total').length };
  }

  /** Whether a row has what its label would mean. */
  bearsOut(line: Line, label: string): boolean {
    return this.match(line, [figureNamed(label)]) !== undefined;
  }

  /** Takes a row as one of sums, and checks them. */
  check(line: Line, label: string): void {
    const { account } = line.table;
    const figure = label === '' ? (this.match(line)?.figure ?? 'sum') : figureNamed(label);
    account.take(line.row, 'sum', line.cells, 'sum');
    account.note(line.row, 0, fault('sumRow', line.row + 1));
    this.#isClosed = true;
    // Above the games, or as a count of something, it has nothing to be checked against.
    if (this.rows === 0) return;
    // While a column is in question, so is every sum.
    if (line.table.columns.some(({ isAsked }) => isAsked)) return;
    const [lines, to] = [this.#lines, this.#lines.length];
    for (const { at, role } of this.#filledIn(line)) {
      const ours = [
        ...this.#values(figure, at, ALL),
        ...(role === 'average' ? this.#values('average', at, ALL) : []),
      ];
      const nth = ours.findIndex((value) => says(line.cells[at], value));
      // The values are of the block and of the whole table, by turns.
      const from = nth % 2 === 0 ? to - this.rows : 0;
      const isOfSums = role === 'total' || role === 'average';
      if (nth >= 0) account.report.agreements.push({ lines, from, to, isOfSums });
      else if (figure !== 'count' && Number.isFinite(ours[0]))
        account.differ(line.row, at, ours[0]);
    }
  }
}
