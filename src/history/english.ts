import { day, whole } from './format.ts';
import type { Point } from './trend.ts';
import { numbersIn } from '../shell/language/numbers.ts';

const { counted } = numbersIn('en');

const games = (count: number): string => counted(count, 'game', 'games');
const reading = ({ score, at }: Point): string => `${whole(score)} on ${day(at)}`;

export const english = {
  title: 'History',
  empty: 'Your first game goes here',
  emptyWhy:
    'Finish a game of sjoelen and this page keeps it, with your best score and your surest gate. Games of Quoridor are under Players.',
  play: 'Play a game',
  hasNewer: 'Some games come from a newer Sjoelbak. They are kept, and show once you update.',
  notAllOpen: 'Games without a › were kept without their slides, and do not open.',
  open: 'Open this game',

  filters: { player: 'Player', rules: 'Rule set', contest: 'Played with' },
  everyone: 'Everyone',
  all: 'All',
  unnamed: 'No name',
  others: {
    guest: (name: string) => `${name} (guest)`,
    remote: (name: string) => `${name} (other device)`,
  },
  computer: (level: number) => `Computer, level ${whole(level)}`,
  rules: { classic: 'Classic', federation: 'Federation', '20-2': '20-2', quick: 'Quick' },
  matchBoards: 'Match boards',
  pair: (first: string, second: string) => `${first} · ${second}`,
  games,
  noMatch: 'No game fits these filters.',
  onlyComputers: 'Only computers played these games. Pick one under Player to see its figures.',

  records: 'Records',
  best: 'Best',
  averageOf: (count: number) => `Average (${whole(count)})`,
  noRecord: 'No record yet',
  recordsNote:
    'In brackets: the number of games. Coached games and those of guests or of another device set no record, and computers do not count in people’s figures.',

  overTime: 'Over time',
  chart: 'A chart of the scores over time. The lines below sum it up.',
  onePoint: (only: Point) => `${reading(only)}.`,
  course: (first: Point, last: Point, low: number, high: number) =>
    `from ${reading(first)} to ${reading(last)}; lowest ${whole(low)}, highest ${whole(high)}.`,
  eachPoint: (count: number) => `A point is the average of about ${games(count)}.`,
  longestLines: (count: number) =>
    `These are the ${count} lines with the most games. Pick a player to see all of theirs.`,
  lineOf: (rules: string) => `${rules}:`,

  hitRate: 'Hit rate for each gate',
  gate: (value: number) => `Gate ${value}:`,
  hitsOf: (hits: number, tries: number) => `${whole(hits)} of ${whole(tries)}`,
  notTried: 'not tried',
  none: '–',

  list: 'Games, newest first',
  coached: 'Coached',
  byComputer: 'Computer',
  level: (level: number) => `Level ${whole(level)}`,
  inThe: (count: number, value: number) => `${whole(count)} in the ${value}`,
  countsAndScore: (counts: string[], score: number) =>
    `${counts.join(', ')}. Score ${whole(score)}.`,
};

export type Words = typeof english;
