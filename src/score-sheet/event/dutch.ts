import { numbersIn } from '../../shell/language/numbers.ts';
import { totalOf } from '../total.ts';
import type { Words } from './english.ts';

const { counted, plural } = numbersIn('nl');

export const dutch: Words = {
  tabs: {
    scores: 'Scores',
    final: 'Finale',
    standings: 'Stand',
    rota: 'Indeling',
    players: 'Spelers',
  },
  gone: 'Dit evenement is er niet',
  goneWhy: 'Het staat niet op dit toestel. Misschien is het verwijderd, of op een ander ingevoerd.',
  earlier: 'Eerdere spellen',
  later: 'Latere spellen',

  setUp: 'Opzet',
  name: 'Naam',
  gamesEach: 'Spellen per speler',
  anyNumber: 'Vrij',
  boards: 'Bakken',
  noRota: 'Geen indeling',
  classes: 'Klassen',
  classesLike: 'Zoals A, B',
  ties: 'Bij gelijke stand',
  tieRules: { shared: 'Gedeelde plaats', highest: 'Beste spel wint' },
  tieNotes: {
    shared: 'Gelijke totalen delen een plaats',
    highest: 'Bij gelijke totalen wint het hoogste spel',
  },
  inSeason: {
    label: 'Telt voor het seizoen',
    hint: 'De spellen tellen mee voor gemiddelden en punten.',
  },
  partlyInSeason:
    'De ingelezen spellen van deze dag tellen mee. Zet dit aan om ook de getypte mee te tellen.',
  rotaNeedsGames: 'Voor een bakindeling is een aantal spellen nodig.',
  create: 'Aanmaken',
  save: 'Bewaren',
  keep: 'Laten staan',
  discard: 'Evenement verwijderen',
  discardQuestion: 'Dit evenement verwijderen?',
  discardWhat:
    'Alle scores gaan mee. Ongedaan maken op de scorelijst haalt het terug, tot je dit venster sluit.',

  enter: 'Spelers toevoegen',
  add: 'Toevoegen',
  roster: 'Bekende spelers',
  everyone: 'Iedereen',
  names: 'Nieuwe namen, één per regel',
  class: 'Klasse',
  className: (name) => (/klasse/i.test(name) ? name : `Klasse ${name}`),
  noClass: 'Geen klasse',
  usualClass: 'Hun vaste klasse',
  from: 'Vanaf',
  until: 'Vertrekt na',
  toTheEnd: 'Blijft tot het eind',
  playedLater: (name) => `${name} heeft scores na dat spel. Die tellen mee tot je ze wist.`,
  leavesFirst: 'Zo vertrekt de speler voordat die er is.',
  presence: (from, until) =>
    [from > 1 && `Vanaf spel ${from}.`, until !== null && `Vertrekt na spel ${until}.`]
      .filter(Boolean)
      .join(' '),
  nobody: 'Kies een speler, of typ een naam.',
  twice: (name) => `${name} zou twee keer meedoen. Geef naamgenoten iets dat ze uit elkaar houdt.`,
  tooLong: (start, most) =>
    `‘${start}…’ is langer dan ${most} letters. Zet elke naam op een eigen regel.`,
  noPlayers: 'Er is nog niemand ingeschreven.',
  change: (name) => `Wijzig ${name}`,
  withdraw: 'Verwijderen, met scores',
  withdrawn: (name) => `${name} is verwijderd. Dat kun je ongedaan maken.`,
  finalist: { label: 'In de finale', hint: 'Voor een invaller, of na een barrage.' },

  game: (number) => `Spel ${number}`,
  gameHeading: 'Spel',
  board: 'Bak',
  onBoard: (board) => `bak ${board}`,
  inThe: (value) => `Vak ${value}`,
  cell: ({ player, round, number }) =>
    `${player}, ${round === 'final' ? 'finalespel' : 'spel'} ${number}`,
  howToType: 'Kies een vakje. Typ een totaal, of de aantallen in de 2, 3, 4 en 1, zoals 5+5+6+4.',
  typed: (typed) => totalOf(typed) || 'geen score',
  says: {
    phone: (typed, board) => `${board ? `bak ${board}` : 'een telefoon'} meldt ${typed}.`,
    desk: (typed) => `hier is ${typed} getypt.`,
    backup: (typed) => `een reservekopie heeft ${typed}.`,
  },
  notEntered: (typed) => `${typed} is getypt, en staat niet op de lijst.`,
  use: (typed) => `Neem ${typed}`,
  showUnsettled: 'Bekijken',
  keepSheet: 'Lijst zo laten',
  reassign: 'Aan een ander geven',
  whoseIs: (typed) => `Van wie is ${typed}?`,
  typedFor: (cell) => `Getypt voor ${cell}.`,
  choosePlayer: 'Kies een speler.',
  heldUp:
    'Er wachten scores op de telefoons, omdat dit toestel ze niet kan opnemen. Misschien is de opslag vol, of zijn er 100 scores om te beslissen.',
  keypad: 'Cijfers',
  erase: 'Wissen',
  nextCount: 'Volgend aantal',
  next: 'Verder',
  hideKeypad: 'Cijfers verbergen',
  rotaHow: 'Geef voor een indeling bij Opzet het aantal bakken op, en voeg spelers toe.',
  overall: 'Algemeen',
  noStandings: 'De stand verschijnt na de eerste score.',

  final: 'Finale',
  finalScores: 'Scores van de finale',
  aboutFinal:
    'De besten gaan door, met iedereen die de laatste plaats deelt. Ze beginnen op 0, en de eerdere stand blijft zoals hij is.',
  planFinal: 'Finale plannen',
  changeFinal: 'Finale wijzigen',
  finalists: 'Finalisten',
  byClass: { label: 'Een finale per klasse', hint: 'Uit elke klasse gaan er zoveel door.' },
  stillOpen: (count) =>
    `${counted(count, 'spel', 'spellen')} ${plural(count, 'heeft', 'hebben')} nog geen score.`,
  draw: 'Finale indelen',
  drawAgain: 'Opnieuw indelen',
  dropFinal: 'Finale verwijderen',
  dropQuestion: 'De finale verwijderen?',
  dropWhat: 'De scores van de finale gaan mee. De eerdere spellen blijven.',
  passedOver: (names) => `Volgens de huidige stand ontbreekt in de finale: ${names}.`,

  print: 'Afdrukken',
  papers: {
    results: 'Uitslag',
    cards: 'Scorekaarten',
    finalCards: 'Scorekaarten voor de finale',
    rota: 'De bakindeling',
  },
  phones: 'Telefoons',
  projector: 'Beamer',
  toEvent: 'Naar het evenement',
  previousPage: 'Vorige pagina',
  nextPage: 'Volgende pagina',
  hold: 'Op deze pagina blijven',
  fullScreen: 'Volledig scherm',
};
