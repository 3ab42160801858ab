import { day, whole } from './format.ts';
import type { Point } from './trend.ts';
import type { Words } from './english.ts';
import { numbersIn } from '../shell/language/numbers.ts';

const { counted } = numbersIn('nl');

const games = (count: number): string => counted(count, 'spel', 'spellen');
const reading = ({ score, at }: Point): string => `${whole(score)} op ${day(at)}`;

export const dutch: Words = {
  title: 'Historie',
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
  all: 'Alle',
  unnamed: 'Geen naam',
  others: {
    guest: (name) => `${name} (gast)`,
    remote: (name) => `${name} (ander toestel)`,
  },
  computer: (level) => `Computer, niveau ${whole(level)}`,
  rules: { classic: 'Klassiek', federation: 'Bond', '20-2': '20-2', quick: 'Kort' },
  matchBoards: 'Wedstrijdbakken',
  pair: (first, second) => `${first} · ${second}`,
  games,
  noMatch: 'Geen enkel spel past bij deze filters.',
  onlyComputers:
    'Deze spellen zijn alleen door computers gespeeld. Kies er een bij Speler om de cijfers te zien.',

  records: 'Records',
  best: 'Beste',
  averageOf: (count) => `Gemiddeld (${whole(count)})`,
  noRecord: 'Nog geen record',
  recordsNote:
    'Tussen haakjes: het aantal spellen. Spellen met coach, van gasten of van een ander toestel tellen niet voor records, en computers tellen niet mee in de cijfers van mensen.',

  overTime: 'Verloop',
  chart: 'Een grafiek van het verloop van de scores. De regels hieronder vatten het samen.',
  onePoint: (only) => `${reading(only)}.`,
  course: (first, last, low, high) =>
    `van ${reading(first)} naar ${reading(last)}; laagste ${whole(low)}, hoogste ${whole(high)}.`,
  eachPoint: (count) => `Een punt is het gemiddelde van ongeveer ${games(count)}.`,
  longestLines: (count) =>
    `Dit zijn de ${count} lijnen met de meeste spellen. Kies een speler om al diens lijnen te zien.`,
  lineOf: (rules) => `${rules}:`,

  hitRate: 'Raak per poort',
  gate: (value) => `Poort van de ${value}:`,
  hitsOf: (hits, tries) => `${whole(hits)} van ${whole(tries)}`,
  notTried: 'niet geprobeerd',
  none: '–',

  list: 'Spellen, nieuwste eerst',
  coached: 'Met coach',
  byComputer: 'Computer',
  level: (level) => `Niveau ${whole(level)}`,
  inThe: (count, value) => `${whole(count)} in de ${value}`,
  countsAndScore: (counts, score) => `${counts.join(', ')}. Score ${whole(score)}.`,
};
