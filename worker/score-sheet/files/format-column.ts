// The column in which a file names each game's format.
import { plain } from './cells.ts';
import type { Format } from '../formats.ts';
import type { Line } from './table.ts';

function readFormat(text: string): Format | undefined {
  if (/^(?:classic|klassiek)$/i.test(text)) return 'classic';
  if (/^(?:federation|officieel|bond)$/i.test(text)) return 'federation';
  // A spreadsheet takes 20-2 for a day in February, and saves it as one.
  const twenty =
    /^(?:20\W+(?:0?2|feb[a-z]*)|(?:0?2|feb[a-z]*)\W+20)(?:\W+\d{2,4})?$|^\d{4}-02-20$/i;
  return twenty.test(text) ? '20-2' : undefined;
}

export interface FormatColumn {
  /** One for each line, or none at all if the column is about something else. */
  formats: (Format | undefined)[];
  /** The first cell that names no format, in a column where others do. */
  stray?: { row: number; text: string };
}

export function readFormats(lines: Line[]): FormatColumn {
  const texts = lines.map((line) => plain(line.cell('format')));
  const formats = texts.map(readFormat);
  const at = texts.findIndex((text, index) => text !== '' && !formats[index]);
  if (at < 0) return { formats };
  if (!formats.some(Boolean)) return { formats: [] };
  return { formats: [], stray: { row: lines[at].row + 1, text: texts[at].slice(0, 40) } };
}
