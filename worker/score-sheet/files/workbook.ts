// .xlsx in and out.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { fault } from '../../contract.ts';
import type { Grid } from './grid.ts';
import type { SheetFault } from './reasons.ts';

const MOST_UNPACKED = 50 * 1024 * 1024;
const MOST_CELLS = 3_000_000;

const begins = (bytes: Uint8Array, ...start: number[]): boolean =>
  start.every((byte, at) => bytes[at] === byte);

const isOldWorkbook = (bytes: Uint8Array): boolean => begins(bytes, 0xd0, 0xcf, 0x11, 0xe0);

/** .xlsx and .ods files are zip archives. */
export const isWorkbook = (bytes: Uint8Array): boolean =>
  begins(bytes, 0x50, 0x4b, 0x03, 0x04) || isOldWorkbook(bytes);

/** The reader fills in every cell up to the last that holds something, however empty the sheet. */
function span(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [tag, letters, row] of xml.matchAll(/\br=["']([A-Z]+)(\d+)["'][^<>]{0,400}>/g)) {
    if (tag.endsWith('/>')) continue;
    rows = Math.max(rows, Number(row));
    const column = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
    columns = Math.max(columns, column);
  }
  for (const [, row] of xml.matchAll(/row [^<>]{0,400}?\br=["'](\d{7,})/g))
    rows = Math.max(rows, Number(row) / columns);
  return rows * columns;
}

/** Only the parts that hold cells, measured before they are unpacked. None can outgrow its stated size. */
function withinLimits(bytes: Uint8Array): Uint8Array | SheetFault {
  let size = 0;
  const isXml = (name: string): boolean => /\.xml(?:\.rels)?$/.test(name);
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (isXml(name)) size += originalSize;
      return false;
    },
  });
  if (size > MOST_UNPACKED) return fault('tooLargeUnpacked');
  const parts = unzipSync(bytes, { filter: ({ name }) => isXml(name) });
  let cells = 0;
  for (const [name, part] of Object.entries(parts)) {
    const xml = strFromU8(part);
    if (!xml.includes('sheetData')) continue;
    cells += span(xml);
    // The reader takes an error such as #REF! for an empty cell, which would drop a game in silence.
    const shown = xml.replace(/ t=["']e["']/g, ' t="str"');
    if (shown !== xml) parts[name] = strToU8(shown);
  }
  return cells > MOST_CELLS ? fault('tooManyCells') : zipSync(parts, { level: 0 });
}

function textOf(cell: unknown): string {
  // A formula's result can be a hair off the whole number that it shows.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(12)));
  if (typeof cell !== 'object') return String(cell);
  return cell === null ? '' : String((cell as { toJSON(): string | null }).toJSON()).slice(0, 10);
}

export async function readWorkbook(bytes: Uint8Array): Promise<Grid[] | SheetFault> {
  if (isOldWorkbook(bytes)) return fault('oldWorkbook');
  const { default: read } = await import('read-excel-file/universal');
  try {
    const packed = withinLimits(bytes);
    if ('code' in packed) return packed;
    const sheets = await read(packed, { trim: false });
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((cells) => cells.map(textOf)),
      unclosed: [],
    }));
  } catch {
    return fault('notWorkbook');
  }
}

export type Cells = (string | number)[];

/** Text goes in as text, so no spreadsheet runs it or makes a date of it. */
export async function writeWorkbook(
  name: string,
  [headings, ...rows]: Cells[],
): Promise<Uint8Array> {
  const { default: write } = await import('write-excel-file/universal');
  const widthOf = (at: number): number =>
    rows.reduce((most, row) => Math.max(most, String(row[at]).length), String(headings[at]).length);
  const file = await write(
    [
      headings.map((value) => ({ value, fontWeight: 'bold' as const })),
      ...rows.map((row) => row.map((value) => (value === '' ? null : value))),
    ],
    {
      sheet: name,
      stickyRowsCount: 1,
      columns: headings.map((_, at) => ({ width: Math.min(widthOf(at), 30) + 3 })),
    },
  ).toBlob();
  return new Uint8Array(await file.arrayBuffer());
}
