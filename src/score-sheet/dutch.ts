import type { Format } from '../../worker/score-sheet/formats.ts';
import { formats } from './files/dutch-refusals.ts';
import type { Words } from './english.ts';
import { numbersIn } from '../shell/language/numbers.ts';
import { dayName } from '../shell/ui/calendar.ts';

const { counted, decimal, plural } = numbersIn('nl');
const { format: figure } = new Intl.NumberFormat('nl', {
  maximumFractionDigits: 2,
  useGrouping: false,
});
const { format: hundredths } = new Intl.NumberFormat('nl', {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});

const games = (count: number): string => counted(count, 'spel', 'spellen');
const tooMany: Words['tooMany'] = (discs, most, format) =>
  `Dat zijn ${discs} schijven, en de spelvorm ${formats[format]} heeft er maar ${most}` +
  (format === 'federation' ? ', met een of twee extra na een 148.' : '.');

const refused: Words['refused'] = {
  notScore: 'Typ een totaal, of vier aantallen met een spatie of een + ertussen.',
  fourCounts: 'Dat zijn {} aantallen. Een spel heeft er vier: die van de 2, de 3, de 4 en de 1.',
  tooManyDiscs: (discs, most, format) => tooMany(Number(discs), Number(most), format as Format),
  tooHigh: '{} kan niet. De hoogste score is {}.',
  cannotTotal: '{} is met {} schijven niet te maken.',
  gone: '{} doet in deze ronde niet meer mee.',
  nameTaken: '{} doet al mee.',
  gamesPlayed: 'Spel {} heeft scores, dus minder spellen kan niet. Wis eerst die scores.',
  notInFormat: (player, score, format) =>
    `${player} heeft een spel van ${score}, en dat kan niet bij ${formats[format as Format]}.`,
  tooManyEntrants: 'Een evenement heeft plaats voor {} spelers.',
  finalPlayed: '{} heeft een score in de finale. Wis die eerst.',
  noQualifiers: 'Nog niemand heeft een score, dus er is geen finale in te delen.',
  eventTaken: 'Op die datum is er al een evenement ‘{}’. Open dat, of kies een andere naam.',
  changedElsewhere: 'Die stap is overgeslagen, want hetzelfde is intussen ergens anders gewijzigd.',
  clash: 'Op de lijst staat {}.',
  clashEmpty: 'Op de lijst staat daar geen score.',
  noSuchGame: 'Er is geen spel {} meer.',
  away: '{} staat voor dat spel als afwezig.',
  settled: 'Over die score is al beslist.',
  notStored:
    'Dit toestel kon dat niet bewaren, dus er is niets veranderd. Misschien is de opslag vol. Probeer het opnieuw.',
  noEvent: 'Dit evenement staat niet meer op dit toestel.',
  unusableClub: 'De clubregels op dit toestel zijn niet te lezen, en blijven zoals ze zijn.',
};

export const dutch: Words = {
  title: 'Scorelijst',
  games,
  formats,

  newGame: 'Een nieuw spel',
  correcting: 'Een spel verbeteren',
  player: 'Speler',
  date: 'Datum',
  format: 'Spelvorm',
  countIn: (value) => `Schijven in de ${value}`,
  oneMore: (value) => `Eén meer in de ${value}`,
  oneFewer: (value) => `Eén minder in de ${value}`,
  discsOf: (discs, most) =>
    discs > most ? `${most} schijven en ${discs - most} bonus` : `${discs} van ${most} schijven`,
  setsLine: (count) => `${count} ${plural(count, 'set', 'sets')} × 20`,
  spareLine: (count, value) => `${count} extra in de ${value}`,
  score: 'Score',
  scoreIs: (score) => `Score ${score}`,
  tooMany,
  badCount: 'Elk aantal moet een geheel getal vanaf 0 zijn.',
  noDiscs: 'Er zijn geen schijven geteld. Druk nog eens voor een spel van 0.',
  noPlayer: 'Vul de naam van de speler in.',
  noDate: 'Vul een datum van 1900 tot en met 2199 in.',
  add: 'Spel toevoegen',
  save: 'Opslaan',
  cancel: 'Annuleren',
  added: (player) => `Spel van ${player} toegevoegd`,
  corrected: 'Het spel is verbeterd',

  standings: 'Stand',
  place: 'Plaats',
  played: 'Spellen',
  total: 'Totaal',
  average: 'Gem.',
  decimal,
  unlisted: (count) => `En nog ${count} ${plural(count, 'speler', 'spelers')}.`,

  entries: 'Spellen',
  noEntries: 'Nog geen spellen. Tel de schijven in je bak, of importeer een lijst.',
  correct: (player, score) => `Verbeter ${player}, ${score}`,
  remove: (player, score) => `Verwijder ${player}, ${score}`,
  removeQuestion: 'Dit spel verwijderen?',
  removeWhich: (player, score, date) => `${player} scoorde ${score} op ${dayName(date)}.`,
  removeYes: 'Verwijderen',
  newer: 'Nieuwer',
  older: 'Ouder',
  pageOf: (page, pages) => `Pagina ${page} van ${pages}`,

  events: 'Evenementen',
  noEvents:
    'Nog geen. Plan een clubavond of toernooi met Nieuw evenement, of haal je uitslagen binnen.',
  newEvent: 'Nieuw evenement',
  season: 'Seizoen',
  toSheet: 'Naar de scorelijst',
  players: (count) => counted(count, 'speler', 'spelers'),
  toSettle: (count) => `${counted(count, 'score', 'scores')} om te beslissen`,
  first: (leaders) => `Eerste: ${leaders}`,
  par: 'Par',
  points: 'Punten',
  figure,
  hundredths,
  export: 'Exporteren',

  undo: 'Ongedaan maken',
  redo: 'Opnieuw doen',
  stepped: {
    undo: (label) => `Ongedaan gemaakt: ${label}`,
    redo: (label) => `Opnieuw gedaan: ${label}`,
  },
  between: (label, least, most) => `${label}: vul een getal van ${least} tot en met ${most} in.`,
  fillIn: (label) => `${label}: vul dit in.`,
  refused,
  failed: 'Dat is niet gelukt. Er is niets veranderd, dus probeer het nog eens.',
  unreadable: 'Daarvoor is de opslag van dit toestel nodig. Probeer het zo opnieuw.',
  unusable: {
    newer:
      'Sommige scores op dit toestel komen uit een nieuwere Sjoelbak. Ze blijven zoals ze zijn, en zijn hier niet te zien.',
    damaged:
      'Sommige scores op dit toestel zijn beschadigd. Ze blijven zoals ze zijn, en zijn hier niet te zien.',
  },
};
