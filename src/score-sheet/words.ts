import type { ChangeCode } from '../../worker/score-sheet/changes.ts';
import type { Format } from '../../worker/score-sheet/formats.ts';
import type { Wordings } from '../../worker/wording.ts';
import { inLanguage } from '../shell/language/language.ts';
import { counted, numberFormat, plural } from '../shell/language/numbers.ts';
import { formats as dutchFormats } from './files/dutch-refusals.ts';

const figure = numberFormat({ maximumFractionDigits: 2, useGrouping: false });
const hundredths = numberFormat({ minimumFractionDigits: 2, maximumFractionDigits: 2 });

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
  notTotal: 'Type the total of {} games, as one number.',
  totalTooHigh: '{} is not possible. The best total of {} games is {}.',
  stagePlayed: (stage) =>
    `The ${stage === 'final' ? 'final' : 'consolation'} has scores, and this leaves no place for them. Clear those first.`,
  spanPlayed: (count) =>
    count === 1
      ? 'The scores that are there are single games, and cannot become totals. Clear those first.'
      : `The scores that are there are totals of ${count} games, and cannot become single games. Clear those first.`,
  knockOutBegun: 'The knock-out has scores, so its matches cannot change. Clear those first.',
  gamesPlayed: 'Game {} has scores, and this has fewer games. Choose more, or clear those first.',
  notInFormat: (player, score, format) =>
    `${player} has a game of ${score}, which ${formats[format as Format]} does not allow.`,
  tooManyEntrants: 'An event has room for {} players.',
  finalPlayed: '{} has played since the draw. Clear that score first.',
  noQualifiers: 'Nobody has a score yet, so there is no final to draw.',
  eventTaken: 'There is an event “{}” on that date already. Open that one, or choose another name.',
  changedElsewhere: 'Skipped: {}. That step conflicts with what is there now.',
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

type Words = typeof english;

const english = {
  title: 'Real board',
  fileName: 'Score sheet',
  games,
  formats,

  player: 'Player',
  date: 'Date',
  format: 'Format',
  score: 'Score',
  noDate: 'Fill in a date from 1900 to 2199.',
  cancel: 'Cancel',

  standings: 'Standings',
  place: 'Place',
  played: 'Games',
  total: 'Total',
  average: 'Average',
  unlisted: (count: number) => `And ${count} more ${plural(count, 'player', 'players')}.`,

  newer: 'Newer',
  older: 'Older',
  pageOf: (page: number, pages: number) => `Page ${page} of ${pages}`,

  events: 'Events',
  noEvents:
    'None yet. Plan a club night or a contest with New event, or bring in the results that you have.',
  newEvent: 'New event',
  season: 'Season',
  toSheet: 'Back to Real board',
  myGames: 'My games',
  aboutMyGames: 'By yourself at a board: your scores, your form and your target.',
  club: 'My club',
  aboutClub: 'Evenings, contests, members and the season.',
  toClub: 'Back to My club',
  publish: 'Publish',
  players: (count: number) => counted(count, 'player', 'players'),
  toSettle: (count: number) => `${counted(count, 'entry', 'entries')} to settle`,
  unseenScores: (event: string, count: number) =>
    `${event} was removed, but has ${counted(count, 'score', 'scores')} that whoever removed it had not seen. Nothing of it counts unless you bring it back.`,
  bringBack: 'Bring back',
  bringBackEvent: (name: string) => `Bring back ${name}`,
  joining: {
    title: 'Make one event of the two?',
    text: 'Another event has, or had, the same name and date. It gets this one’s players and scores, and whichever set-up was changed last.',
    yes: 'Make one',
  },
  leaveRemoved: 'Leave it removed',
  removeEvent: (name: string) => `Remove ${name}`,
  first: 'First:',
  par: 'Target',
  points: 'Points',
  figure,
  hundredths,
  export: 'Export',

  sameQuestion: 'Someone you know?',
  closeTo: (name: string) => `“${name}” is close to a name in the club.`,
  someoneNew: (name: string) => `${name} is someone new`,
  isKnown: (name: string) => `It is ${name}`,
  answerAll: (name: string) => `Say who “${name}” is.`,
  goOn: 'Go on',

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

const dutchGames = (count: number): string => counted(count, 'spel', 'spellen');
const dutchTooMany: typeof tooMany = (discs, most, format) =>
  `Dat zijn ${discs} schijven, en de spelvorm ${dutchFormats[format]} heeft er maar ${most}` +
  (format === 'federation' ? ', met een of twee extra na een 148.' : '.');

const dutchRefused: Words['refused'] = {
  notScore: 'Typ een totaal, of vier aantallen met een spatie of een + ertussen.',
  fourCounts: 'Dat zijn {} aantallen. Een spel heeft er vier: die van de 2, de 3, de 4 en de 1.',
  tooManyDiscs: (discs, most, format) =>
    dutchTooMany(Number(discs), Number(most), format as Format),
  tooHigh: '{} kan niet. De hoogste score is {}.',
  cannotTotal: '{} is met {} schijven niet te maken.',
  gone: '{} doet in deze ronde niet meer mee.',
  notTotal: 'Typ het totaal van {} spellen, als één getal.',
  totalTooHigh: '{} kan niet. Het hoogste totaal van {} spellen is {}.',
  stagePlayed: (stage) =>
    `De ${stage === 'final' ? 'finale' : 'troostronde'} heeft scores, en daar is zo geen plaats meer voor. Wis die eerst.`,
  spanPlayed: (count) =>
    count === 1
      ? 'De scores die er staan zijn losse spellen, en kunnen geen totalen worden. Wis die eerst.'
      : `De scores die er staan zijn totalen van ${count} spellen, en kunnen geen losse spellen worden. Wis die eerst.`,
  knockOutBegun:
    'De afvalronde heeft scores, dus de partijen kunnen niet veranderen. Wis die eerst.',
  gamesPlayed:
    'Spel {} heeft scores, en dit heeft minder spellen. Kies er meer, of wis die scores eerst.',
  notInFormat: (player, score, format) =>
    `${player} heeft een spel van ${score}, en dat kan niet bij ${dutchFormats[format as Format]}.`,
  tooManyEntrants: 'Een evenement heeft plaats voor {} spelers.',
  finalPlayed: '{} heeft na de indeling al gespeeld. Wis die score eerst.',
  noQualifiers: 'Nog niemand heeft een score, dus er is geen finale in te delen.',
  eventTaken: 'Op die datum is er al een evenement ‘{}’. Open dat, of kies een andere naam.',
  changedElsewhere: 'Overgeslagen: {}. Die stap botst met wat er nu staat.',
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

const dutch: Words = {
  title: 'Echte bak',
  fileName: 'Scorelijst',
  games: dutchGames,
  formats: dutchFormats,

  player: 'Speler',
  date: 'Datum',
  format: 'Spelvorm',
  score: 'Score',
  noDate: 'Vul een datum van 1900 tot en met 2199 in.',
  cancel: 'Annuleren',

  standings: 'Stand',
  place: 'Plaats',
  played: 'Spellen',
  total: 'Totaal',
  average: 'Gem.',
  unlisted: (count) => `En nog ${count} ${plural(count, 'speler', 'spelers')}.`,

  newer: 'Nieuwer',
  older: 'Ouder',
  pageOf: (page, pages) => `Pagina ${page} van ${pages}`,

  events: 'Evenementen',
  noEvents:
    'Nog geen. Plan een clubavond of toernooi met Nieuw evenement, of haal je uitslagen binnen.',
  newEvent: 'Nieuw evenement',
  season: 'Seizoen',
  toSheet: 'Terug naar Echte bak',
  myGames: 'Mijn spellen',
  aboutMyGames: 'Alleen aan de bak: je scores, je vorm en je doel.',
  club: 'Mijn club',
  aboutClub: 'Avonden, wedstrijden, leden en het seizoen.',
  toClub: 'Terug naar Mijn club',
  publish: 'Publiceren',
  players: (count) => counted(count, 'speler', 'spelers'),
  toSettle: (count) => `${counted(count, 'score', 'scores')} om te beslissen`,
  unseenScores: (event, count) =>
    `${event} is verwijderd, maar heeft ${counted(count, 'score', 'scores')} die toen nog niet bekend ${count === 1 ? 'was' : 'waren'} bij wie dat deed. Niets ervan telt mee, tenzij je het terughaalt.`,
  bringBack: 'Terughalen',
  bringBackEvent: (name) => `Terughalen: ${name}`,
  joining: {
    title: 'Van de twee één evenement maken?',
    text: 'Een ander evenement heeft, of had, dezelfde naam en datum. Dat krijgt de spelers en scores van dit evenement erbij, en de opzet die het laatst is gewijzigd.',
    yes: 'Maak er één van',
  },
  leaveRemoved: 'Verwijderd laten',
  removeEvent: (name) => `Verwijder ${name}`,
  first: 'Eerste:',
  par: 'Doel',
  points: 'Punten',
  figure,
  hundredths,
  export: 'Exporteren',

  sameQuestion: 'Iemand die je kent?',
  closeTo: (name) => `‘${name}’ lijkt op een naam in de club.`,
  someoneNew: (name) => `${name} is nieuw`,
  isKnown: (name) => `Het is ${name}`,
  answerAll: (name) => `Zeg wie ‘${name}’ is.`,
  goOn: 'Verder',

  undo: 'Ongedaan maken',
  redo: 'Opnieuw doen',
  stepped: {
    undo: (label) => `Ongedaan gemaakt: ${label}`,
    redo: (label) => `Opnieuw gedaan: ${label}`,
  },
  between: (label, least, most) => `${label}: vul een getal van ${least} tot en met ${most} in.`,
  fillIn: (label) => `${label}: vul dit in.`,
  refused: dutchRefused,
  failed: 'Dat is niet gelukt. Er is niets veranderd, dus probeer het nog eens.',
  unreadable: 'Daarvoor is de opslag van dit toestel nodig. Probeer het zo opnieuw.',
  unusable: {
    newer:
      'Sommige scores op dit toestel komen uit een nieuwere Sjoelbak. Ze blijven zoals ze zijn, en zijn hier niet te zien.',
    damaged:
      'Sommige scores op dit toestel zijn beschadigd. Ze blijven zoals ze zijn, en zijn hier niet te zien.',
  },
};

export const words = inLanguage(english, dutch);
