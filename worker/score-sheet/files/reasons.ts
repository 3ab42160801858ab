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

/** The values of a question about a column are its letters, its heading and one of its cells. */
const ofColumn =
  (rest: string) =>
  (...[letters, heading, cell]: Values): string =>
    `Column ${letters}${heading && `, “${heading}”,`} ${rest.replace('{}', () => String(cell))}`;

export const REASONS = {
  notBytes: 'The sheet must be given as bytes, in a Uint8Array.',
  tooLarge: 'The file is larger than 10 MB, which is too large for a score sheet.',
  empty: 'The file is empty.',
  workbook: 'This is a workbook or an archive. Save the sheet as CSV, and import that.',
  tooLargeUnpacked:
    'Unpacked, the workbook is larger than 50 MB, which is too large for a score sheet.',
  tooManyCells:
    'The file spans more than {} million cells. Remove what lies far outside the table.',
  password: 'The workbook has a password. Save it without one, and import that.',
  notWorkbook:
    'This is no .xlsx, .ods or .xls workbook, or it is damaged. Save the sheet as .xlsx or CSV, and import that.',
  notText:
    'This is no text, or UTF-16 without its byte-order mark. Save the sheet as CSV in UTF-8.',
  tooManyPlayers: 'An event has room for {} players, and this file would give one more than that.',
  tooManyGames:
    '“{}” would have more than {} games in one event, and that is the most it can hold.',
  longName: 'Row {}: the name “{}” is longer than {} letters. Shorten it in the file.',
  unanswered: 'Answer the questions first. Nothing has been added.',
  lostDraw:
    'The file has rounds of a knock-out, and their draw cannot be read from its set-up column. Export the event again.',
  noResults:
    'No header was found. A sheet needs a column of names, and a score, the counts 2, 3, 4 and 1, or a column for each game.',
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
  noYear: 'Row {}: the date “{}” has no year, and no title or date near it settles that.',
  outOfSeason: (row, date, _, season) =>
    `Row ${row} has the date ${date}, which is outside the sheet’s season, ${season}.`,
  futureDate: (row, date) => `Row ${row} has the date ${date}, which is still to come.`,
  twoDates: 'Row {} has the date “{}”, but the sheet’s tab has “{}”.',
  noCounts: 'Row {} has a score of {}, but no counts.',
  noResult:
    'Row {}: the formula “{}” was saved without its result. Open the file in a spreadsheet, and save it again.',
  garbled: 'Row {}: a letter of “{}” is lost, because the file mixes encodings.',
  notAPlayer: 'Row {} has scores, but “{}” does not look like a player.',
  hiddenRow: 'Row {}, of “{}”, is hidden, so it is not clear whether its games count.',
  likeSums: 'Row {} looks like the sums, the averages or the best of the rows above or below it.',
  repeatedRow: 'Row {} gives “{}” the same scores as another table does.',
  notSummary: 'Row {}: {} may be a game, or sum up others, but is no total of this player’s games.',
  stray: 'Row {}: “{}” could be a score, but no heading says what it is.',
  caption: 'Row {}: it is not clear what “{}” says of the games near it.',
  dropsWorst: (row, player, total, dropped) =>
    `Row ${row} gives “${player}” a total of ${total}, which drops the worst ${dropped === 1 ? 'game' : `${dropped} games`}. The sheet does not show that as its rule for each evening.`,
  wrongAverage: 'Row {} gives “{}” an average of {}, but its games make {}.',
  averageOfMore:
    'Row {} gives “{}” an average of {}, which is over {} games. So its cells may be totals of several games.',
  otherSum: 'Row {} has {}, where the games make {}.',
  unknownColumn: ofColumn('has {}, which could be a score, and no heading that says what it is.'),
  unknownDates: ofColumn('has dates, such as {}, and no heading that says what they are.'),
  unknownText: ofColumn(
    'has text, such as “{}”, which may be a name, and no heading that says so.',
  ),
  otherTitle: ofColumn(
    'has {}, but by the title or the tab these may be averages, records or examples.',
  ),
  turns: ofColumn('has {}, which may be a game, or one of the three turns of a game.'),
  apart: ofColumn('has {}, but an empty column parts it from the names after it.'),
  otherPlayers: ofColumn(
    'has {}, but follows a second column of names, so it may be another player’s.',
  ),
  undated: ofColumn('has {}, but no date over it, as other games have.'),
  hiddenColumn: ofColumn('is hidden, so it is not clear whether its scores, such as {}, count.'),
  rankingPoints: ofColumn(
    'has numbers such as {}, which look like ranking points and not like games.',
  ),
  seriesTotals: ofColumn(
    'has totals of several games, such as {}, and the sheet does not say of how many.',
  ),
  maybeSeries: ofColumn('has {}, which may be one game, or a total of several.'),
  runningTotals: ofColumn(
    'has {}, which looks like a running total, with earlier results counted in.',
  ),
  noGames: 'Row {} does not say how many games its total of {} is of.',
  badSeries: 'Row {}: a total of {} cannot be made in {} games.',
  lowSeries: 'Row {}: {} is very low for a total of {} games.',
  maybeTwice: 'Row {} gives “{}” a total of games that may also stand in another table.',
  absent: 'Row {}: “{}” has no counts and no score.',
  sumRow: 'Row {} sums up other rows.',
  repeats: 'Row {} heads a table whose games all stand in another.',
  summary: 'Row {} heads a table that sums up the games of another.',
  note: 'Row {}: “{}” is no game.',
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
