import { inLanguage } from '../shell/language/language.ts';
import { counted, whole } from '../shell/language/numbers.ts';
import { day } from './dates.ts';
import type { Point } from './trend.ts';

const games = (count: number): string => counted(count, 'game', 'games');
const reading = ({ score, at }: Point): string => `${Math.round(score)} on ${day(at)}`;

const english = {
  title: 'History',
  toPlayers: 'To the players',
  reading: 'Reading the games…',
  empty: 'Your first game goes here',
  emptyWhy:
    'Finish a game of sjoelen and this page keeps it, with your best score and your surest gate. Games of Quoridor are under Players.',
  play: 'Play a game',
  hasNewer: 'Some games come from a newer Sjoelbak. They are kept, and show once you update.',
  notAllOpen: 'Games without a › were kept without their slides, and do not open.',
  open: 'Open this game',

  filters: { player: 'Player', rules: 'Rule set', contest: 'Played with' },
  everyone: 'Everyone',
  allGuests: 'All guests',
  all: 'All',
  unnamed: 'No name',
  others: {
    guest: (name: string) => `${name} (guest)`,
    remote: (name: string) => `${name} (other device)`,
  },
  matchBoards: 'Match boards',
  games,
  noMatch: 'No game fits these filters.',
  onlyComputers: 'Only computers played these games. Pick one under Player to see its figures.',

  records: 'Records',
  best: 'Best',
  averageOf: (count: number) => `Average (${whole(count)})`,
  noRecord: 'No record yet',
  otherWays: 'Played in other ways',
  recordsNote:
    'In brackets: the number of games. Games with the coach or a stand-in, and those of guests or of another device set no record, and computers do not count in people’s figures.',

  overTime: 'Over time',
  chart: 'A chart of the scores over time. The lines below sum it up.',
  onePoint: (only: Point) => `${reading(only)}.`,
  course: (first: Point, last: Point, low: number, high: number) =>
    `from ${reading(first)} to ${reading(last)}; lowest ${Math.round(low)}, highest ${Math.round(high)}.`,
  eachPoint: (count: number) => `A point is the average of about ${games(count)}.`,
  longestLines: (count: number) =>
    `These are the ${count} lines with the most games. Pick a player to see all of theirs.`,

  hitRate: 'Hit rate for each gate',
  gate: (value: number) => `Gate ${value}:`,
  hitsOf: (hits: number, tries: number) => `${whole(hits)} of ${whole(tries)}`,
  notTried: 'not tried',
  none: '–',

  list: 'Games, newest first',
  coached: 'With coach or stand-in',
  byComputer: 'Computer',
  inThe: (count: number, value: number) => `${whole(count)} in the ${value}`,
  countsAndScore: (counts: string[], score: number) =>
    `${counts.join(', ')}. Score ${whole(score)}.`,
};

const dutchGames = (count: number): string => counted(count, 'spel', 'spellen');
const dutchReading = ({ score, at }: Point): string => `${Math.round(score)} op ${day(at)}`;

const dutch: typeof english = {
  title: 'Historie',
  toPlayers: 'Naar de spelers',
  reading: 'De spellen worden gelezen…',
  empty: 'Hier komt je eerste spel',
  emptyWhy:
    'Sjoel een spel uit en het komt hier te staan, met je record en je beste poort. Spellen Quoridor staan bij Spelers.',
  play: 'Speel een spel',
  hasNewer:
    'Sommige spellen komen uit een nieuwere Sjoelbak. Ze blijven bewaard, en verschijnen als je de app bijwerkt.',
  notAllOpen: 'Van spellen zonder › zijn de worpen niet bewaard. Die openen niet.',
  open: 'Dit spel openen',

  filters: { player: 'Speler', rules: 'Regels', contest: 'Speelwijze' },
  everyone: 'Iedereen',
  allGuests: 'Alle gasten',
  all: 'Alle',
  unnamed: 'Zonder naam',
  others: {
    guest: (name) => `${name} (gast)`,
    remote: (name) => `${name} (ander toestel)`,
  },
  matchBoards: 'Wedstrijdbakken',
  games: dutchGames,
  noMatch: 'Geen enkel spel past bij deze filters.',
  onlyComputers:
    'Deze spellen zijn alleen door computers gespeeld. Kies er een bij Speler om de cijfers te zien.',

  records: 'Records',
  best: 'Beste',
  averageOf: (count) => `Gemiddeld (${whole(count)})`,
  noRecord: 'Nog geen record',
  otherWays: 'Anders gespeeld',
  recordsNote:
    'Tussen haakjes: het aantal spellen. Spellen met de coach of een invaller, van gasten of van een ander toestel tellen niet voor records, en computers tellen niet mee in de cijfers van mensen.',

  overTime: 'Door de tijd',
  chart: 'Een grafiek van het verloop van de scores. De regels hieronder vatten het samen.',
  onePoint: (only) => `${dutchReading(only)}.`,
  course: (first, last, low, high) =>
    `van ${dutchReading(first)} naar ${dutchReading(last)}; laagste ${Math.round(low)}, hoogste ${Math.round(high)}.`,
  eachPoint: (count) => `Een punt is het gemiddelde van ongeveer ${dutchGames(count)}.`,
  longestLines: (count) =>
    `Dit zijn de ${count} lijnen met de meeste spellen. Kies een speler om alles van die speler te zien.`,

  hitRate: 'Raak per poort',
  gate: (value) => `Poort van de ${value}:`,
  hitsOf: (hits, tries) => `${whole(hits)} van ${whole(tries)}`,
  notTried: 'niet geprobeerd',
  none: '–',

  list: 'Spellen, nieuwste eerst',
  coached: 'Met coach of invaller',
  byComputer: 'Computer',
  inThe: (count, value) => `${whole(count)} in de ${value}`,
  countsAndScore: (counts, score) => `${counts.join(', ')}. Score ${whole(score)}.`,
};

export const words = inLanguage(english, dutch);
