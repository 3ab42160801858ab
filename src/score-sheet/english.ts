import type { Format } from '../../worker/score-sheet/formats.ts';
import { REASONS, type SheetCode } from '../../worker/score-sheet/reasons.ts';
import type { Wordings } from '../../worker/wording.ts';
import { numbersIn } from '../shell/language/numbers.ts';

const { counted, decimal, plural } = numbersIn('en');

const games = (count: number): string => counted(count, 'game', 'games');
const days = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const day = (date: string): string => days.format(new Date(date));
const formats: Record<Format, string> = {
  classic: 'Classic',
  '20-2': '20-2',
  federation: 'Federation',
};
const NOT_SAVED = 'It is left as it is, so games that you enter here are not saved. Export them.';

export const english = {
  title: 'Score sheet',
  day,
  games,
  formats,

  newGame: 'A new game',
  correcting: 'Correct a game',
  player: 'Player',
  date: 'Date',
  format: 'Format',
  countIn: (value: number) => `Discs in the ${value}`,
  oneMore: (value: number) => `One more in the ${value}`,
  oneFewer: (value: number) => `One fewer in the ${value}`,
  discsOf: (discs: number, most: number) =>
    discs > most ? `${most} discs and ${discs - most} bonus` : `${discs} of ${most} discs`,
  setsLine: (count: number) => `${count} ${plural(count, 'set', 'sets')} × 20`,
  spareLine: (count: number, value: number) => `${count} more in the ${value}`,
  score: 'Score',
  scoreIs: (score: number) => `Score ${score}`,
  tooMany: (discs: number, most: number, format: Format) =>
    `That is ${discs} discs, and ${formats[format]} has only ${most}` +
    (format === 'federation' ? ', with one or two more after a 148.' : '.'),
  badCount: 'Each count must be a whole number from 0 up.',
  noDiscs: 'No discs are counted. Press again to add a game of 0.',
  noPlayer: 'Fill in the player’s name.',
  noDate: 'Fill in a date from 1900 to 2199.',
  add: 'Add game',
  save: 'Save correction',
  cancel: 'Cancel',
  added: (player: string) => `Added a game for ${player}`,
  corrected: 'The game is corrected',

  standings: 'Standings',
  series: 'Series',
  which: 'Day',
  allDays: 'All days',
  place: 'Place',
  played: 'Games',
  playedOf: (played: number, series: number) => `${played} of ${series}`,
  total: 'Total',
  average: 'Average',
  decimal,
  ranked: (series: number, format: Format) =>
    `Each player’s latest ${plural(series, 'game', 'series')} with ${format === '20-2' ? 20 : 30} discs.`,
  unlisted: (count: number) => `And ${count} more ${plural(count, 'player', 'players')}.`,
  noStandings: 'The standings appear with the first game in this format.',

  entries: 'Games',
  noEntries: 'No games yet. Count the discs on your board, or import a sheet.',
  correct: (player: string, score: number) => `Correct ${player}, ${score}`,
  remove: (player: string, score: number) => `Remove ${player}, ${score}`,
  removeQuestion: 'Remove this game?',
  removeWhich: (player: string, score: number, date: string) =>
    `${player} scored ${score} on ${day(date)}.`,
  removeYes: 'Remove',
  newer: 'Newer',
  older: 'Older',
  pageOf: (page: number, pages: number) => `Page ${page} of ${pages}`,

  export: 'Export CSV',
  import: 'Import CSV',
  fileName: (date: string) => `sjoelbak-scores-${date}.csv`,
  reading: 'Reading the file…',
  refused: 'Nothing was imported',
  refusals: REASONS as Wordings<SheetCode>,
  unopened: 'The file could not be opened.',
  nothingNew: 'Nothing to add',
  noGames: 'The file has a header, but no games.',
  importQuestion: (count: number) => `Add ${games(count)}?`,
  known: (count: number) => `${games(count)} ${plural(count, 'is', 'are')} on the sheet already.`,
  absent: (count: number) =>
    `${counted(count, 'row', 'rows')} without counts ${plural(count, 'was', 'were')} left out.`,
  stray: (row: number, text: string) =>
    `The format column is not used, because “${text}” in row ${row} is no format.`,
  importAs: (used: Format[]) =>
    `${plural(used.length, 'Format', 'Formats')}: ${used.map((format) => formats[format]).join(', ')}.`,
  andMore: (count: number) => `And ${count} more.`,
  importYes: (count: number) => `Add ${games(count)}`,
  imported: (count: number) => `Added ${games(count)}`,
  close: 'Close',

  failed: 'That could not be worked out. Nothing has changed, so try it again.',
  unusable: {
    newer: `The score sheet on this device comes from a newer Sjoelbak. ${NOT_SAVED}`,
    damaged: `The score sheet on this device is damaged. ${NOT_SAVED}`,
  },
};

export type Words = typeof english;
