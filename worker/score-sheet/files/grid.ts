// A file's sheets, as rows of cells.
import { fault } from '../../contract.ts';
import type { SheetFault } from './reasons.ts';

/** Both count from 0. */
export interface Place {
  row: number;
  column: number;
}

export interface Grid {
  /** A workbook's name for the sheet. */
  name: string;
  rows: string[][];
  width: number;
  isHidden: boolean;
  hiddenRows: Set<number>;
  hiddenColumns: Set<number>;
  /** By `row * width + column`: the first cell of the merged range that a cell is part of. */
  merged: Map<number, Place>;
  delimiter?: string;
  /** The rows with a quotation mark that is not closed. */
  unclosed: number[];
}

export const MOST_BYTES = 10 * 1024 * 1024;

export const gridOf = (name: string, rows: string[][]): Grid => ({
  name,
  rows,
  width: rows.reduce((most, { length }) => Math.max(most, length), 0),
  isHidden: false,
  hiddenRows: new Set(),
  hiddenColumns: new Set(),
  merged: new Map(),
  unclosed: [],
});

export const mergeAt = ({ merged, width }: Grid, row: number, column: number): Place | undefined =>
  merged.get(row * width + column);

/** What a cell shows, also as part of a merged range. */
export function shownAt(grid: Grid, row: number, column: number): string {
  const first = mergeAt(grid, row, column);
  return (first ? grid.rows[first.row][first.column] : grid.rows[row]?.[column]) ?? '';
}

export function faultInBytes(bytes: Uint8Array): SheetFault | undefined {
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) return fault('notBytes');
  if (bytes.length > MOST_BYTES) return fault('tooLarge');
  // Bytes that have gone to another thread have no length, and throw when they are read.
  return bytes.length === 0 ? fault('empty') : undefined;
}

/** The libraries take no other kind of byte array. */
export const unsigned = ({ buffer, byteOffset, length }: Uint8Array): Uint8Array =>
  new Uint8Array(buffer, byteOffset, length);
