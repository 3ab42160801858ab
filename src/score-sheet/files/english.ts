import type { Column } from '../../../worker/score-sheet/files/headings.ts';
import { REASONS, type SheetCode } from '../../../worker/score-sheet/files/reasons.ts';
import type { Wordings } from '../../../worker/wording.ts';
import { numbersIn } from '../../shell/language/numbers.ts';

const { counted, plural } = numbersIn('en');

const roles: Record<Column, string> = {
  2: 'Discs in the 2',
  3: 'Discs in the 3',
  4: 'Discs in the 4',
  1: 'Discs in the 1',
  player: 'Player',
  date: 'Date',
  score: 'Score, total',
  game: 'One game',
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
  needsDate: 'The file does not say when these games were played. Fill in the date.',
  faulty: (count: number) =>
    `${counted(count, 'part', 'parts')} of the file cannot be read, and would be left out. See below.`,
  replaces: (count: number) =>
    `${counted(count, 'score', 'scores')} on this device would be replaced by the file’s.`,
  doubles: (names: string) =>
    `On more than one row: ${names}. Those rows would add up as one player’s. If they are namesakes, tell them apart in the file first.`,
  leftOut: 'Left out',
  replaced: 'Replaced',
  andMore: (count: number) => `And ${count} more.`,

  eventName: 'Event',
  noEvent: 'None: loose games',
  order: '01/02 means',
  choose: 'Choose…',
  dayFirst: '1 February',
  monthFirst: 'January 2',
  sheet: (name: string) => `Sheet “${name}”`,
  columns: 'How each column is read',
  column: (letters: string) => `Column ${letters}`,
  unused: 'Not used',
  roles,
};

export type Words = typeof english;
