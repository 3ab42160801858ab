import type { Words } from './english.ts';
import { numbersIn } from '../shell/language/numbers.ts';

const { counted, plural } = numbersIn('nl');
const limit = (moves: number, length: number): string =>
  `${counted(moves, 'zet', 'zetten')} en ${counted(length, 'teken', 'tekens')}`;

export const dutch: Words = {
  tagline: 'Haal de overkant en zet de ander klem.',
  sides: ['Licht', 'Donker'],
  you: 'Jij',
  levels: ['Beginner', 'Gevorderd', 'Sterk', 'Meester'],
  computer: (level) => `Computer, niveau ${level}`,
  byLink:
    'Doe een zet en stuur de link via Zetten, met Delen. De ander opent hem, doet een zet en stuurt een link terug.',
  twoPeople: 'Twee spelers',
  movesMade: (n) => counted(n, 'zet', 'zetten'),
  fencesLeft: (n) => `nog ${counted(n, 'hek', 'hekken')}`,
  stepsToGo: (n) => `nog ${counted(n, 'stap', 'stappen')}`,
  toMove: (side) => `${side} is aan zet.`,
  yourTurn: 'Jij bent aan zet.',
  thinking: 'De computer denkt na.',
  lastStep: (side, move) => `${side} ging naar ${move}.`,
  lastFence: (side, move) => `${side} zette hek ${move}.`,
  wins: (side) => `${side} wint`,
  youWin: 'Jij wint',
  computerWins: 'De computer wint',
  draw: 'Remise',
  repeated: 'Dezelfde stelling kwam drie keer voor.',
  board: 'Bord',
  pawnOn: (side) => `pion van ${side}`,
  stepHere: 'stap hierheen',
  fenceAt: { up: 'hek erboven', down: 'hek eronder', left: 'hek links', right: 'hek rechts' },
  fence: (name) => `Hek ${name}`,
  placed: 'geplaatst',
  refused: 'niet toegestaan',
  pickUp: 'Hek',
  putBack: 'Leg terug',
  turn: 'Draai',
  place: 'Plaats',
  redo: 'Opnieuw zetten',
  hint: 'Hint',
  ways: 'Kortste routes',
  waysHint: 'Toont de kortste route van elke pion, en wat een hek oplevert.',
  advice: 'Stap naar een stip, of zet een hek in een gleuf.',
  noStep: (square) => `De pion kan niet naar ${square}. Kies een stip.`,
  inHand: (name) => `Hek ${name} past.`,
  difference: (steps) =>
    steps === 0
      ? 'Routeverschil 0: beide routes worden even lang.'
      : `Routeverschil ${steps > 0 ? '+' : '−'}${Math.abs(steps)}: jouw route is dan ${steps > 0 ? 'de kortste' : 'de langste'} van de twee.`,
  noneLeft: 'Je hekken zijn op, dus je moet een stap zetten.',
  noRoom: 'Een hek mag geen ander hek overlappen of kruisen.',
  shutIn: (sides) =>
    `${sides.join(' en ')} ${plural(sides.length, 'kan', 'kunnen')} dan de overkant niet meer bereiken.`,
  seekingHint: 'Op zoek naar een goede zet…',
  hintStep: (move) => `Hint: stap naar ${move}.`,
  hintFence: (move) => `Hint: hek ${move}.`,
  lookBack: 'Bord bekijken',
  setUp: {
    title: 'Spelers',
    opponent: 'Tegenstander',
    level: (level, name) => `Computer, niveau ${level}: ${name}`,
    side: 'Jij speelt met',
    sides: ['Licht, en je begint', 'Donker, en de ander begint'],
    start: 'Beginnen',
  },
  list: {
    title: 'Zetten',
    soFar: 'De zetten tot nu toe',
    paste: 'Plak een lijst met zetten',
    load: 'Lijst naspelen',
    empty: 'In deze lijst staan geen zetten.',
    tooLong: (moves, length) => `Een lijst mag hooguit ${limit(moves, length)} bevatten.`,
    otherSide: 'Deze lijst telt de rijen vanaf de andere kant, en is zo gelezen.',
    badMove: (number, move) => `Zet ${number}, ‘${move}’, kan niet worden gespeeld.`,
    over: 'De partij is dan al afgelopen.',
    outOfReach: (side, square) => `${side} staat op ${square} en kan daar niet heen.`,
    noMove:
      'Een stap is een veld van a1 tot en met i9. Een hek is een veld van a1 tot en met h8, met h of v erachter.',
  },
  link: {
    damaged: 'Het is geen link naar een partij Quoridor.',
    cutShort: 'Hij is afgebroken. Vraag om de hele link.',
    oversized: (moves, length) => `Hij is te lang: een link bevat hooguit ${limit(moves, length)}.`,
    newer: 'Hij komt uit een nieuwere Sjoelbak. Werk de app bij en open hem opnieuw.',
  },
  help: [
    [
      'De race',
      'Licht begint op rij 1 en moet naar rij 9, Donker naar rij 1. Wie er het eerst is, wint. Een beurt is één stap of één hek. Komt een stelling voor de derde keer voor, dan is het remise.',
    ],
    [
      'Stappen',
      'Ga één veld omhoog, omlaag, naar links of naar rechts, nooit door een hek. Over een pion naast je spring je recht heen. Zit daarachter een hek of de rand, dan ga je links of rechts van die pion staan.',
    ],
    [
      'Hekken',
      'Je hebt er tien, elk twee velden lang. Zijn ze op, dan moet je stappen. Hekken mogen elkaar niet overlappen of kruisen, en beide pionnen moeten de overkant kunnen halen.',
    ],
  ],
  touch: [
    ['Tik op een stip', 'om te stappen.'],
    ['Tik bij een gleuf', 'om een hek te pakken. Draai of verschuif het, en druk op Plaats.'],
  ],
  mouse: [
    ['Klik op een stip', 'om te stappen.'],
    ['Wijs een gleuf aan', 'om een hek te proberen, en klik om het te plaatsen.'],
  ],
  keys: [
    ['← ↑ → ↓', 'Een veld kiezen, of het hek verschuiven'],
    ['Enter', 'Stappen, of het hek plaatsen'],
    ['F', 'Een hek pakken of terugleggen'],
    ['T', 'Het hek draaien'],
    ['U', 'Terugnemen'],
    ['Y', 'Opnieuw zetten'],
    ['H', 'Hint'],
    ['W', 'Kortste routes'],
    ['M', 'Zetten'],
    ['P', 'Pauze'],
    ['R', 'Opnieuw beginnen'],
  ],
};
