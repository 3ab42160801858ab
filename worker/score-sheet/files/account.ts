// The account of a file: what each cell was taken for, and all that there is to ask or to tell.
import { fault } from '../../contract.ts';
import type { Agreement } from './agreements.ts';
import { couldBeScore, plain } from './cells.ts';
import type { Grid, Place } from './grid.ts';
import { excerpt, type SheetFault } from './reasons.ts';
import { cellId, rowId, type RowRole, type Terms } from './terms.ts';

const MARKS = [
  'unused',
  'game',
  'count',
  'noGame',
  'name',
  'class',
  'date',
  'sum',
  'heading',
  'detail',
  'asked',
] as const;
export type Mark = (typeof MARKS)[number];

const ROW_ROLES: RowRole[] = ['unused', 'player', 'header', 'class', 'evening', 'final', 'sum'];

export interface Remark extends Place {
  /** Its place in the file. */
  sheet: number;
  why: SheetFault;
}

/** Until it is answered, what it is about is not used. */
export interface Question extends Remark {
  /** Set if it is about the cell's column, and not its row. */
  columnId?: string;
  /** Which of the tables that stand side by side it is in. */
  strip?: number;
}

export interface Report {
  questions: Question[];
  /** Rows that hold no game, and need no answer. */
  notes: Remark[];
  /** The sheet's own sums that differ from ours, and those that agree. */
  differences: Remark[];
  agreements: Agreement[];
  /** Cells with a 0 and no counts. */
  zeros: number;
}

export class Account {
  readonly grid: Grid;
  readonly sheet: number;
  readonly terms: Terms;
  readonly report: Report;
  /** 0 is a cell that nothing has accounted for. */
  #marks: Uint8Array;
  #roles: Uint8Array;
  #strip?: number;

  constructor(grid: Grid, sheet: number, terms: Terms, report: Report) {
    [this.grid, this.sheet, this.terms, this.report] = [grid, sheet, terms, report];
    this.#marks = new Uint8Array(grid.rows.length * grid.width);
    this.#roles = new Uint8Array(grid.rows.length);
  }

  /** The same account, for one of the tables that stand side by side. An answer about its row leaves the others'. */
  ofStrip(strip: number): Account {
    const part = new Account(this.grid, this.sheet, this.terms, this.report);
    [part.#marks, part.#roles, part.#strip] = [this.#marks, this.#roles, strip];
    return part;
  }

  told(row: number): RowRole | undefined {
    const { rows } = this.terms;
    return rows?.[rowId(this.sheet, row, this.#strip)] ?? rows?.[rowId(this.sheet, row)];
  }

  /** A row's cells as the organiser wants them read. Those left out are marked. */
  asTold(row: number, cells: string[]): string[] {
    const told = this.terms.cells;
    if (!told) return cells;
    return cells.map((cell, column) => {
      const text = cell && (told[cellId(this.sheet, row, column)] ?? cell);
      if (text !== cell) this.mark(row, column, 'unused');
      return text;
    });
  }

  mark(row: number, column: number, mark: Mark): void {
    this.#marks[row * this.grid.width + column] = MARKS.indexOf(mark) + 1;
  }

  markAt(row: number, column: number): Mark {
    return MARKS[this.#marks[row * this.grid.width + column] - 1] ?? 'unused';
  }

  /** Says what a row is, and marks its filled `cells`. */
  take(row: number, role: RowRole, cells: string[] = [], mark: Mark = 'unused'): void {
    this.#roles[row] = ROW_ROLES.indexOf(role);
    for (const [column, cell] of cells.entries()) if (cell !== '') this.mark(row, column, mark);
  }

  roleAt(row: number): RowRole {
    return this.told(row) ?? ROW_ROLES[this.#roles[row]];
  }

  ask(row: number, column: number, why: SheetFault, columnId?: string): void {
    this.report.questions.push({
      sheet: this.sheet,
      row,
      column,
      why,
      columnId,
      strip: this.#strip,
    });
    this.mark(row, column, 'asked');
  }

  note(row: number, column: number, why: SheetFault): void {
    this.report.notes.push({ sheet: this.sheet, row, column, why });
  }

  differ(row: number, column: number, ours: number): void {
    const theirs = excerpt(plain(this.grid.rows[row][column]));
    const why = fault('otherSum', row + 1, theirs, Math.round(100 * ours) / 100);
    this.report.differences.push({ sheet: this.sheet, row, column, why });
  }

  /** Whatever the rest of the reader has passed over is asked about here, once for each row. */
  close(): void {
    const { rows, width } = this.grid;
    for (const [row, cells] of rows.entries()) {
      const column = cells.findIndex(
        (cell, at) => this.#marks[row * width + at] === 0 && cell !== '' && couldBeScore(cell),
      );
      if (column >= 0)
        this.ask(row, column, fault('stray', row + 1, excerpt(plain(cells[column]))));
    }
  }
}
