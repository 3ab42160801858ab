// Workbooks in and out, through SheetJS, which is loaded when the first one comes.
import type { CellObject, WorkSheet } from '@e965/xlsx';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { fault } from '../../contract.ts';
import type { Tell } from '../../progress.ts';
import { fromSerial } from '../calendar.ts';
import { gridOf, unsigned, type Grid } from './grid.ts';
import { outlinesOf, type Outline } from './ods.ts';
import type { SheetFault } from './reasons.ts';

const MOST_UNPACKED = 50 * 1024 * 1024;
/** In millions. */
const MOST_CELLS = 3;
/** Days from the start of the usual date system to that of the 1904 one. */
const DAYS_TO_1904 = 1462;
/** 1 January 2200. */
const LAST_SERIAL = 109_575;

const begins = (bytes: Uint8Array, ...start: number[]): boolean =>
  start.every((byte, at) => bytes[at] === byte);

/** .xlsx and .ods files are zip archives. */
const isZip = (bytes: Uint8Array): boolean => begins(bytes, 0x50, 0x4b, 0x03, 0x04);

export const isWorkbook = (bytes: Uint8Array): boolean =>
  isZip(bytes) || begins(bytes, 0xd0, 0xcf, 0x11, 0xe0);

/** By what the archive states, before anything is unpacked. Pictures do not count. */
function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/\.(?:png|jpe?g|gif|bmp|emf|wmf|tiff?)$/i.test(name)) size += originalSize;
      return false;
    },
  });
  return size;
}

export const isTooLargeUnpacked = (bytes: Uint8Array): boolean =>
  isZip(bytes) && unpackedSize(bytes) > MOST_UNPACKED;

/** Empty if the file has no such part. */
function partOf(bytes: Uint8Array, wanted: string): string {
  const part = isZip(bytes) && unzipSync(bytes, { filter: ({ name }) => name === wanted })[wanted];
  return part ? strFromU8(part) : '';
}

type TextOf = (cell?: CellObject) => string;

const cellReader =
  (isDate: (format: string) => boolean, firstDay: number): TextOf =>
  (cell) => {
    const { t: type, v: value, f: formula, z: format, w: shown } = cell ?? { t: 'z' };
    // A formula that was never worked out may be a game, so it must not pass for a blank.
    if (type === 'z') return formula ? `=${formula}` : '';
    if (type === 'e') return shown ?? '#N/A';
    if (typeof value !== 'number') return String(value ?? '');
    if (typeof format === 'string' && value > 0 && value < LAST_SERIAL && isDate(format))
      return (value > 366 && fromSerial(Math.floor(value + 1e-6) + firstDay)) || (shown ?? '#N/A');
    // A formula's result can be a hair off the whole number that it shows.
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(12)));
  };

/** Sparse, as the library gives them, so that a stray cell far away costs nothing. */
function textsOf(sheet: WorkSheet, textOf: TextOf): string[][] {
  const rows: string[][] = [];
  const data: CellObject[][] = sheet['!type'] === 'chart' ? [] : (sheet['!data'] ?? []);
  for (const row of Object.keys(data).map(Number))
    for (const column of Object.keys(data[row]).map(Number)) {
      const text = textOf(data[row][column]);
      if (text !== '') (rows[row] ??= [])[column] = text;
    }
  return rows;
}

const spanOf = (rows: string[][]): number =>
  rows.length * Object.values(rows).reduce((most, { length }) => Math.max(most, length), 0);

const hiddenAmong = (all: ({ hidden?: boolean } | undefined)[] = []): Set<number> =>
  new Set(Object.entries(all).flatMap(([at, each]) => (each?.hidden ? Number(at) : [])));

function gridFrom(name: string, sheet: WorkSheet, texts: string[][]): Grid {
  const grid = gridOf(
    name,
    Array.from(texts, (cells = []) => Array.from(cells, (cell = '') => cell)),
  );
  const { rows, width, merged } = grid;
  for (const { s: start, e: end } of sheet['!merges'] ?? []) {
    const first = { row: start.r, column: start.c };
    for (let row = start.r; row <= Math.min(end.r, rows.length - 1); row++)
      for (let column = start.c; column <= Math.min(end.c, width - 1); column++) {
        merged.set(row * width + column, first);
        // What a merge covers is kept in some files, but nobody sees it.
        if ((row > start.r || column > start.c) && rows[row][column]) rows[row][column] = '';
      }
  }
  const [hiddenRows, hiddenColumns] = [sheet['!rows'], sheet['!cols']].map(hiddenAmong);
  return { ...grid, hiddenRows, hiddenColumns };
}

const areTooMany = (cells: number[]): boolean =>
  cells.reduce((sum, each) => sum + each, 0) > MOST_CELLS * 1e6;

export async function readWorkbook(given: Uint8Array): Promise<Grid[] | SheetFault> {
  const bytes = unsigned(given);
  // Less than the first sector of an .xls file, which the library would take for text.
  if (!isZip(bytes) && bytes.length < 512) return fault('notWorkbook');
  const { read, SSF } = await import('@e965/xlsx');
  try {
    if (isTooLargeUnpacked(bytes)) return fault('tooLargeUnpacked');
    // The library takes an .ods file with a password for a damaged one.
    if (partOf(bytes, 'META-INF/manifest.xml').includes('encryption-data'))
      return fault('password');
    const content = partOf(bytes, 'content.xml');
    const outlines = content ? outlinesOf(content) : [];
    if (areTooMany(outlines.map(({ cells }) => cells))) return fault('tooManyCells', MOST_CELLS);
    // Styles bring the hidden rows, and stubs the formulas that have no result.
    const options = { dense: true, cellStyles: true, sheetStubs: true, cellHTML: false };
    const { SheetNames: names, Sheets: sheets, Workbook: about } = read(bytes, options);
    // The library passes over a sheet that it cannot parse.
    if (names.length === 0 || names.some((name) => !sheets[name])) return fault('notWorkbook');
    const textOf = cellReader(SSF.is_date, about?.WBProps?.date1904 ? DAYS_TO_1904 : 0);
    const texts = names.map((name) => textsOf(sheets[name], textOf));
    if (areTooMany(texts.map(spanOf))) return fault('tooManyCells', MOST_CELLS);
    return names
      .map((name, at) => ({
        ...gridFrom(name, sheets[name], texts[at]),
        isHidden: Boolean(about?.Sheets?.[at]?.Hidden),
        ...(outlines[at] as Outline | undefined),
      }))
      .filter(({ rows }) => rows.length > 0);
  } catch (error) {
    return fault(/password|encrypt/i.test(String(error)) ? 'password' : 'notWorkbook');
  }
}

export type Cells = (string | number)[];

/** Text goes in as text, so no spreadsheet runs it or makes a date of it. */
export async function writeWorkbook(name: string, rows: Cells[], tell?: Tell): Promise<Uint8Array> {
  const { utils, writeXLSX } = await import('@e965/xlsx');
  const filled = rows.map((row) => row.map((value) => (value === '' ? null : value)));
  const sheet = utils.aoa_to_sheet(filled, { dense: true });
  const widthOf = (at: number): number =>
    rows.reduce((most, row) => Math.max(most, String(row[at]).length), 0);
  sheet['!cols'] = rows[0].map((_, at) => ({ wch: Math.min(widthOf(at), 30) + 3 }));
  // Each of the libraries' calls is one step, of which they tell nothing.
  tell?.(0.15);
  const stored = writeXLSX(utils.book_new(sheet, name), { type: 'array', bookSST: true });
  tell?.(0.7);
  // The library's own packing is so loose that a large export would pass the limit of an import.
  return zipSync(unzipSync(new Uint8Array(stored)));
}
