import type { Mark } from '../../../worker/score-sheet/files/account.ts';
import type { Role } from '../../../worker/score-sheet/files/headings.ts';
import { REASONS, type SheetCode } from '../../../worker/score-sheet/files/reasons.ts';
import type { RowRole } from '../../../worker/score-sheet/files/terms.ts';
import type { Wordings } from '../../../worker/wording.ts';
import { numbersIn } from '../../shell/language/numbers.ts';

const { counted, plural } = numbersIn('en');

const roles: Record<Role, string> = {
  2: 'Discs in the 2',
  3: 'Discs in the 3',
  4: 'Discs in the 4',
  1: 'Discs in the 1',
  player: 'Player',
  date: 'Date',
  score: 'The row’s only score',
  game: 'A game',
  finalGame: 'Final game',
  class: 'Class',
  first: 'First name',
  initials: 'Initials',
  infix: 'Name infix',
  last: 'Last name',
  format: 'Format',
  event: 'Event',
  round: 'Round',
  number: 'Game number',
  board: 'Board number',
  from: 'From game',
  until: 'Until game',
  setUp: 'Set-up',
  evening: 'Evening',
  playerGames: 'Games of the player in the heading',
  total: 'Total',
  average: 'Average',
  extreme: 'Best or worst game',
  unused: 'Not used',
};

const rowRoles: Record<RowRole, string> = {
  player: 'A player’s games',
  header: 'Headings',
  class: 'A class begins',
  evening: 'An evening begins',
  final: 'The final begins',
  sum: 'Sums',
  unused: 'Not used',
};

const marks: Record<Mark, string> = {
  game: 'game',
  count: 'discs',
  noGame: 'no game',
  name: 'name',
  class: 'class',
  date: 'date',
  sum: 'sum',
  heading: 'heading',
  detail: 'detail',
  unused: 'not used',
  asked: 'question',
};

export const english = {
  what: { games: 'Games', standings: 'Standings' },
  exportAs: (what: string, type: string) => `${what} as ${type}`,
  holds: {
    games: 'A row for each game. Imported on another device, it gives this event whole.',
    standings: 'A row for each player, with the scores and places, but no counts and no rota.',
  },
  holdsAll: 'A row for each game of every event.',

  import: 'Import a file',
  paste: 'Paste cells',
  pasteHow: 'Copy the cells in your spreadsheet, with their headings, and paste them here.',
  cells: 'Cells',
  nothingPasted: 'Nothing has been pasted yet.',
  read: 'Read them',
  reading: 'Reading the file…',
  adding: 'Adding the games…',
  writing: 'Making the file…',
  refused: 'Nothing was imported',
  refusals: REASONS as Wordings<SheetCode>,
  unopened: 'The file could not be opened.',
  close: 'Close',

  nothingNew: 'Nothing to add',
  add: (what: string) => `Add ${what}`,
  replace: (what: string) => `Correct ${what}`,
  imported: (what: string) => `Imported ${what}`,
  known: (count: number) =>
    `${counted(count, 'game', 'games')} ${plural(count, 'is', 'are')} on the sheet already.`,
  carried: (count: number) =>
    `${counted(count, 'row', 'rows')} without a date ${plural(count, 'takes', 'take')} the date above.`,
  stray: (row: number, text: string) =>
    `The format column is not used, because “${text}” in row ${row} is no format.`,
  eventCount: (count: number) => `The file has ${count} events.`,
  inFormats: (used: string[]) => `${plural(used.length, 'Format', 'Formats')}: ${used.join(', ')}.`,
  needsDate: 'There are games without a full date (day, month and year). Fill in the date.',
  replaces: (count: number) =>
    `${counted(count, 'score', 'scores')} on this device would be replaced by the file’s.`,
  doubles: (names: string) =>
    `On more than one row: ${names}. Those rows would add up as one player’s. If they are namesakes, tell them apart in the file first.`,
  replaced: 'Replaced',
  andMore: (count: number) => `And ${count} more.`,

  eventName: 'Event',
  noEvent: 'None: loose games',
  order: '01/02 means',
  choose: 'Choose…',
  dayFirst: '1 February',
  monthFirst: 'January 2',
  sheet: (name: string) => `Sheet “${name}”`,
  column: (letters: string) => `Column ${letters}`,
  row: (row: number) => `Row ${row}`,
  cell: (address: string) => `Cell ${address}`,
  year: 'Year of the first date',
  dateOf: (evening: string) => `Date of ${evening}`,

  questions: (count: number) => `${counted(count, 'question', 'questions')} about this file`,
  answers: 'Answers',
  answerFirst: 'Answer the questions first. Nothing has been added.',
  countGames: 'Count its games',
  ofPlayerAbove: 'It is the player above',
  leaveRow: 'Leave the row out',
  leaveCell: 'Leave only this cell out',
  takeAs: (score: string) => `Count it as ${score}`,
  keepDate: 'The date is right',
  moveDate: (date: string) => `It was ${date}`,
  onlyNote: 'It is only a note',
  forAll: (count: number) => `The same answer for all ${count} like this`,
  leaveAll: (count: number) => `Leave all ${count} out`,
  leftOut: (count: number) =>
    `${counted(count, 'question is', 'questions are')} not answered. What ${plural(count, 'it is', 'they are')} about is not used.`,
  askAgain: 'Ask again',
  showCell: (address: string) => `Show cell ${address}`,
  steps: ['Previous', 'Next'],
  nthOf: (nth: number, count: number) => `${nth} of ${count}`,

  agreed: (count: number) =>
    count === 1
      ? 'The one total or average that was checked agrees with the games.'
      : `All ${count} totals and averages that were checked agree with the games.`,
  differ: (count: number, agreed: number) =>
    `${count} of the ${count + agreed} totals and averages that were checked ${plural(count, 'differs', 'differ')} from the games.`,
  zeros: 'Count a 0 as a game',
  zerosHint: (count: number, areGames: boolean) =>
    `${counted(count, 'cell has', 'cells have')} a 0 without counts. That is read as ${areGames ? 'a game of 0 points' : 'not played'}.`,
  continued: (count: number) =>
    `${counted(count, 'row', 'rows')} without a name ${plural(count, 'takes', 'take')} the name above.`,
  byPlayer: 'The file’s games, by player',
  withoutGames: 'Rows without games',
  total: 'Total',
  average: (value: number) => value.toFixed(2),

  asItIs: 'How the sheet is read',
  tapHow: 'Tap a row, a column or a cell to change what it is.',
  sheetLabel: 'Sheet',
  tab: (name: string, isHidden: boolean, isOn: boolean) =>
    name + (isHidden ? ' (hidden)' : isOn ? '' : ' (off)'),
  hiddenSheets: (names: string[]) => `Hidden, and so not read: ${names.join(', ')}.`,
  readSheet: 'Read this sheet',
  hidden: 'hidden',
  upDown: ['Up', 'Down'],
  leftRight: ['Left', 'Right'],
  rowsOf: (first: number, last: number, count: number) => `Rows ${first}–${last} of ${count}`,
  goToRow: 'Go to row',
  otherRole: 'Something else',
  asRead: 'Undo my choice',
  roles,
  rowRoles,
  marks,
};

export type Words = typeof english;
