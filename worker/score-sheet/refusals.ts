// Every reason for which a file is refused. Rows are numbered as a spreadsheet shows them.
import { FORMAT_NAMES, type Format } from './formats.ts';

interface Disagreement {
  row: number;
  player: string;
  written: number;
  score: number;
}

export type Fault =
  | { code: 'notBytes' | 'tooLarge' | 'empty' | 'workbook' | 'noHeader' }
  | { code: 'missingColumns' | 'doubleColumns'; row: number; columns: string[] }
  | { code: 'quotes' | 'separator' | 'noPlayer' | 'noDate'; row: number }
  | { code: 'badDate' | 'notDayFirst' | 'ambiguousDate' | 'badScore'; row: number; text: string }
  | { code: 'badCount'; row: number; compartment: number; text: string }
  | { code: 'tooManyDiscs'; row: number; discs: number }
  | { code: 'notInFormat'; row: number; discs: number; format: Format; most: number }
  | { code: 'disagree'; rows: Disagreement[] };

export type Refused = { ok: false; fault: Fault };

export const refuse = (fault: Fault): Refused => ({ ok: false, fault });

const MOST_NAMED = 10;
const quote = (text: string): string => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

function disagreements(rows: Disagreement[]): string {
  const named = rows.slice(0, MOST_NAMED).map(({ row, player, written, score }) => {
    return `Row ${row} gives ${quote(player)} a score of ${written}, but its counts make ${score}.`;
  });
  const more = rows.length - named.length;
  if (more > 0) named.push(`${more} more ${more === 1 ? 'row disagrees' : 'rows disagree'}.`);
  return `${named.join(' ')} Correct the counts or the score, or leave the score empty.`;
}

export function explain(fault: Fault): string {
  switch (fault.code) {
    case 'notBytes':
      return 'The sheet must be given as bytes, in a Uint8Array.';
    case 'tooLarge':
      return 'The file is larger than 10 MB, which is too large for a score sheet.';
    case 'empty':
      return 'The file is empty.';
    case 'workbook':
      return 'This is a workbook or an archive. Save the sheet as CSV, and import that.';
    case 'noHeader':
      return 'No header was found. A score sheet is a CSV file with the columns player, date, 2, 3, 4, 1 and score.';
    case 'missingColumns':
      return `Row ${fault.row}, the header, has no column for: ${fault.columns.join(', ')}.`;
    case 'doubleColumns':
      return `Row ${fault.row}, the header, has more than one column for: ${fault.columns.join(', ')}.`;
    case 'quotes':
      return `Row ${fault.row} has a quotation mark that is not closed at the end of its cell.`;
    case 'separator':
      return `Row ${fault.row} does not use the header’s separator, or is quoted as a whole.`;
    case 'noPlayer':
      return `Row ${fault.row} has no player.`;
    case 'noDate':
      return `Row ${fault.row} has no date.`;
    case 'badDate':
      return `Row ${fault.row}: ${quote(fault.text)} is not a date. Write it as YYYY-MM-DD.`;
    case 'notDayFirst':
      return `Row ${fault.row}: ${quote(fault.text)} is not a date in day-month-year, which a sheet with semicolons or Dutch headings uses. Write it as YYYY-MM-DD.`;
    case 'ambiguousDate':
      return `Row ${fault.row}: the date ${quote(fault.text)} is ambiguous, because nothing in the file settles whether the day or the month comes first. Write it as YYYY-MM-DD.`;
    case 'badCount':
      return `Row ${fault.row}: the count in the ${fault.compartment} must be a whole number from 0 up, but is ${fault.text ? quote(fault.text) : 'empty'}.`;
    case 'badScore':
      return `Row ${fault.row}: the score must be a whole number or empty, but is ${quote(fault.text)}.`;
    case 'tooManyDiscs':
      return `Row ${fault.row} has ${fault.discs} discs. A game has at most 30, and one or two bonus discs only after a 148.`;
    case 'notInFormat':
      return `Row ${fault.row} has ${fault.discs} discs, but its format, ${FORMAT_NAMES[fault.format]}, has only ${fault.most}. Correct the counts or the format.`;
    case 'disagree':
      return disagreements(fault.rows);
  }
}
