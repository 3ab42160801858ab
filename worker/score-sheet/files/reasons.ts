// Every reason for which a file is refused. Rows are numbered as a spreadsheet shows them.
import type { Fault } from '../../contract.ts';
import type { Wordings } from '../../wording.ts';
import { FORMAT_NAMES, type Format } from '../formats.ts';

type Values = Fault<string>['values'];

/** A cell as a refusal quotes it. */
export const excerpt = (text: string): string =>
  text.length > 40 ? `${text.slice(0, 40)}…` : text;

/** The values of `disagree`, after the first, are a row, a player and two scores, over and over. */
export const inFours = (values: Values): Values[] =>
  Array.from({ length: values.length / 4 }, (_, at) => values.slice(4 * at, 4 * at + 4));

export const REASONS = {
  notBytes: 'The sheet must be given as bytes, in a Uint8Array.',
  tooLarge: 'The file is larger than 10 MB, which is too large for a score sheet.',
  empty: 'The file is empty.',
  workbook: 'This is a workbook or an archive. Save the sheet as CSV, and import that.',
  tooLargeUnpacked:
    'Unpacked, the workbook is larger than 50 MB, which is too large for a score sheet.',
  tooManyCells:
    'The workbook’s sheets span more than 3 million cells. Remove what lies far outside the table.',
  oldWorkbook:
    'This is an .xls workbook, or one with a password. Save it as .xlsx without one, or as CSV.',
  notWorkbook:
    'This is no .xlsx workbook, or it is damaged. Save the sheet as .xlsx or CSV, and import that.',
  noResults:
    'No header was found. A sheet needs a column of names, and a score, the counts 2, 3, 4 and 1, or a column for each game.',
  noHeader:
    'No header was found. A score sheet is a CSV file with the columns player, date, 2, 3, 4, 1 and score.',
  missingColumns: (row, ...columns) =>
    `Row ${row}, the header, has no column for: ${columns.join(', ')}.`,
  doubleColumns: (row, ...columns) =>
    `Row ${row}, the header, has more than one column for: ${columns.join(', ')}.`,
  quotes: 'Row {} has a quotation mark that is not closed at the end of its cell.',
  separator: 'Row {} does not use the header’s separator, or is quoted as a whole.',
  noPlayer: 'Row {} has no player.',
  noDate: 'Row {} has no date.',
  badDate: 'Row {}: “{}” is not a date. Write it as YYYY-MM-DD.',
  notDayFirst:
    'Row {}: “{}” is not a date in day-month-year, which a sheet with semicolons or Dutch headings uses. Write it as YYYY-MM-DD.',
  ambiguousDate:
    'Row {}: the date “{}” is ambiguous, because nothing in the file settles whether the day or the month comes first. Write it as YYYY-MM-DD.',
  noCount: 'Row {}: the count in the {} must be a whole number from 0 up, but is empty.',
  badCount: 'Row {}: the count in the {} must be a whole number from 0 up, but is “{}”.',
  badScore: 'Row {}: the score must be a whole number or empty, but is “{}”.',
  badGame: 'Row {}: “{}”, under “{}”, is not the score of a game.',
  badTotal: 'Row {}: no single game scores {}. The best is 148, or 156 with bonus discs.',
  wrongTotal: 'Row {} gives “{}” a total of {}, but its games make {}.',
  notTotalInFormat: (row, score, format) =>
    `Row ${row}: no game of ${FORMAT_NAMES[format as Format]} scores ${score}.`,
  absent: 'Row {}: “{}” has no counts and no score.',
  sumRow: 'Row {}: “{}” is a sum, not a player.',
  summary: 'Row {} heads a table that sums up the games of another.',
  note: 'Row {}: “{}” is no game.',
  noTable: 'It has no header with names and scores.',
  tooManyDiscs:
    'Row {} has {} discs. A game has at most 30, and one or two bonus discs only after a 148.',
  notInFormat: (row, discs, format, most) =>
    `Row ${row} has ${discs} discs, but its format, ${FORMAT_NAMES[format as Format]}, has only ${most}. Correct the counts or the format.`,
  disagree(more, ...named) {
    const rows = inFours(named).map(
      ([row, player, written, score]) =>
        `Row ${row} gives “${player}” a score of ${written}, but its counts make ${score}.`,
    );
    if (more) rows.push(`${more} more ${more === 1 ? 'row disagrees' : 'rows disagree'}.`);
    return `${rows.join(' ')} Correct the counts or the score, or leave the score empty.`;
  },
} satisfies Wordings<string>;

export type SheetCode = keyof typeof REASONS;
export type SheetFault = Fault<SheetCode>;
