import type { ChangeCode } from '../../worker/score-sheet/changes.ts';
import type { Format } from '../../worker/score-sheet/formats.ts';
import type { Wordings } from '../../worker/wording.ts';
import { numbersIn } from '../shell/language/numbers.ts';
import { dayName } from '../shell/ui/calendar.ts';

const { counted, decimal, plural } = numbersIn('en');
const { format: figure } = new Intl.NumberFormat('en', {
  maximumFractionDigits: 2,
  useGrouping: false,
});
const { format: hundredths } = new Intl.NumberFormat('en', {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});

const games = (count: number): string => counted(count, 'game', 'games');
const formats: Record<Format, string> = {
  classic: 'Classic',
  '20-2': '20-2',
  federation: 'Federation',
};
const tooMany = (discs: number, most: number, format: Format): string =>
  `That is ${discs} discs, and ${formats[format]} has only ${most}` +
  (format === 'federation' ? ', with one or two more after a 148.' : '.');

const refused: Wordings<ChangeCode> = {
  notScore: 'Type a total, or four counts with a space or a + between them.',
  fourCounts: 'That is {} counts. A game has four: those of the 2, the 3, the 4 and the 1.',
  tooManyDiscs: (discs, most, format) => tooMany(Number(discs), Number(most), format as Format),
  tooHigh: '{} is not possible. The best score is {}.',
  cannotTotal: '{} cannot be made with {} discs.',
  gone: '{} is no longer in this round.',
  nameTaken: '{} is in this event already.',
  gamesPlayed: 'Game {} has scores, so there cannot be fewer games. Clear those scores first.',
  notInFormat: (player, score, format) =>
    `${player} has a game of ${score}, which ${formats[format as Format]} does not allow.`,
  tooManyEntrants: 'An event has room for {} players.',
  finalPlayed: '{} has a score in the final. Clear that first.',
  noQualifiers: 'Nobody has a score yet, so there is no final to draw.',
  eventTaken: 'There is an event “{}” on that date already. Open that one, or choose another name.',
  changedElsewhere:
    'That step is skipped, because the same thing has been changed elsewhere since.',
  clash: 'The sheet has {}.',
  clashEmpty: 'The sheet has no score there.',
  noSuchGame: 'There is no game {} any more.',
  away: '{} is marked as not there for that game.',
  settled: 'That entry has been settled already.',
  notStored:
    'This device could not store that, so nothing has changed. Its storage may be full. Try again.',
  noEvent: 'This event is no longer on this device.',
  unusableClub: 'The club’s settings on this device cannot be read, and are left as they are.',
};

export const english = {
  title: 'Score sheet',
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
  tooMany,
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
  place: 'Place',
  played: 'Games',
  total: 'Total',
  average: 'Average',
  decimal,
  unlisted: (count: number) => `And ${count} more ${plural(count, 'player', 'players')}.`,

  entries: 'Games',
  noEntries: 'No games yet. Count the discs on your board, or import a sheet.',
  correct: (player: string, score: number) => `Correct ${player}, ${score}`,
  remove: (player: string, score: number) => `Remove ${player}, ${score}`,
  removeQuestion: 'Remove this game?',
  removeWhich: (player: string, score: number, date: string) =>
    `${player} scored ${score} on ${dayName(date)}.`,
  removeYes: 'Remove',
  newer: 'Newer',
  older: 'Older',
  pageOf: (page: number, pages: number) => `Page ${page} of ${pages}`,

  events: 'Events',
  noEvents:
    'None yet. Plan a club night or a contest with New event, or bring in the results that you have.',
  newEvent: 'New event',
  season: 'Season',
  toSheet: 'To the score sheet',
  players: (count: number) => counted(count, 'player', 'players'),
  toSettle: (count: number) => `${counted(count, 'entry', 'entries')} to settle`,
  first: (leaders: string) => `First: ${leaders}`,
  par: 'Par',
  points: 'Points',
  figure,
  hundredths,
  export: 'Export',

  undo: 'Undo',
  redo: 'Redo',
  stepped: {
    undo: (label: string) => `Undone: ${label}`,
    redo: (label: string) => `Redone: ${label}`,
  },
  between: (label: string, least: string, most: string) =>
    `${label}: fill in a number from ${least} to ${most}.`,
  fillIn: (label: string) => `${label}: fill this in.`,
  refused,
  failed: 'That could not be worked out. Nothing has changed, so try it again.',
  unreadable: 'That needs this device’s storage. Try again in a moment.',
  unusable: {
    newer:
      'Some scores on this device come from a newer Sjoelbak. They are left as they are, and not shown.',
    damaged: 'Some scores on this device are damaged. They are left as they are, and not shown.',
  },
};

export type Words = typeof english;
