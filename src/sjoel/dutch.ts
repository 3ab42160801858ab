import type { Words } from './english.ts';
import { numbersIn } from '../shell/language/numbers.ts';

const { counted, decimal, percent, plural } = numbersIn('nl');

const discs = (count: number): string => counted(count, 'schijf', 'schijven');
const sets = (count: number): string => counted(count, 'set', 'sets');
const side = (by: number): string => (by < 0 ? 'links' : 'rechts');

export const dutch: Words = {
  tagline: 'Dertig schijven, vier poorten, drie onderbeurten.',
  round: (round) => `Onderbeurt ${round}`,
  discsLeft: (count) => `Nog ${discs(count)}`,
  score: (score) => `Score ${score}`,
  whyLandscape: 'De bak is twee meter lang. Je spel wacht op je.',
  counts: 'Schijven in de vakken',
  inThe: (count, value) => `${count} in de ${value}`,
  sets,
  sumOf: (setPoints, total) => `${setPoints} + ${total - setPoints} = ${total}`,
  best: (score, contest) => `Record ${score} (${contest})`,
  newBest: 'Een nieuw record!',
  linkFaults: {
    damaged: 'Deze link is beschadigd.',
    cutShort: 'Deze link is afgebroken. Vraag om de hele link.',
    newer: 'Deze link komt uit een nieuwere versie. Werk de app bij om hem te openen.',
    tooLong: 'Deze link is te lang voor een spel, want dat heeft hooguit {} tekens.',
  },
  placeFaults: {
    notPractice: 'Schijven neerleggen kan alleen bij het oefenen.',
    lastDisc: 'De laatste schijf blijft in de hand, om mee te sjoelen.',
    noRoom: 'Daar past geen schijf.',
  },
  lastResult: 'Laatste uitslag',
  toHistory: 'Historie',
  noSuchGame: 'Dit spel staat niet in de historie van dit toestel, of is niet te lezen.',

  board: 'De bak',
  aim: 'Richten',
  power: 'Kracht',
  lane: 'Positie',
  direction: 'Richting',
  percent,
  laneBy: (value, off) =>
    Math.abs(off) < 0.05
      ? `voor de ${value}`
      : `${decimal(Math.abs(off))} cm ${side(off)} van de ${value}`,
  turnedBy: (degrees) =>
    Math.abs(degrees) < 0.05 ? 'rechtdoor' : `${decimal(Math.abs(degrees))}° ${side(degrees)}`,
  touchHint: 'Veeg de schijf naar voren, of trek terug en laat los.',
  easyHint: 'Tik op een poort. Veeg dan, of trek terug.',
  keysHint: 'Trek ergens terug en laat los, of gebruik pijltjes en spatie.',
  waiting: 'Je volgende schijf gaat zodra alles stilligt.',
  aid: 'Hulp',
  aidOf: (name) => `Hulp voor ${name}`,
  aids: {
    free: 'De schijf volgt jouw eigen lijn.',
    guided: 'Een lijn tot de balk, en een vastere hand.',
    easy: 'Tik op een poort. De meter toont de juiste kracht.',
  },
  missed: {
    short: 'Te kort: er is meer kracht nodig.',
    shortStroke: 'Te kort: veeg sneller, of trek verder.',
    wide: 'Ernaast: leg hem goed, en houd het recht.',
    rebounded: 'Te hard: hij kwam er weer uit.',
    blocked: 'Er lag een schijf in de weg.',
    stalled: 'Veeg sneller, en laat al vegend los.',
  },
  offers: {
    aid: 'Het is even wennen. Wil je hulp?',
    no: 'Nee, dank je',
    outgrown: 'Boven de 140! Klaar om zonder hulp te spelen?',
    freeHand: 'Probeer Vrije hand',
    freeHandTaken: 'Je volgende spel is met Vrije hand.',
  },
  slowMotion: 'Laatste worp vertraagd',
  camera: 'Volgende camera',
  cameras: {
    following: 'Camera: volgend',
    standing: 'Camera: staand',
    gates: 'Camera: bij de poorten',
  },
  noWebGl: 'Geen 3D op dit toestel',
  noWebGlWhy: 'Deze browser biedt nu geen WebGL. Je kunt hetzelfde spel van bovenaf spelen.',
  playFromAbove: 'Van bovenaf bekijken',

  roundOver: (round) => `Einde van onderbeurt ${round}`,
  comeBack: (count, last) =>
    `${discs(count)} ${plural(count, 'komt', 'komen')} terug voor de ${last ? 'laatste' : 'volgende'} onderbeurt.`,
  nextRound: 'Volgende onderbeurt',
  finalScore: (score) => `Eindscore ${score}`,
  endedEarly: (round) => `Na onderbeurt ${round} zat elke schijf erin, en dan is het spel uit.`,
  setsLine: (count) => `${sets(count)} × 20`,
  spareLine: (count, value) => `${count} extra in de ${value}`,
  total: 'Totaal',
  goOn: 'Verder',
  perfect: 'Een perfect spel!',
  bonus: 'Bonus',
  bonusEarned: (count) =>
    `Dat levert ${plural(count, 'een bonusschijf', `${count} bonusschijven`)} op.`,
  setAside: 'Een schijf achter de startlijn gaat opzij tot de volgende onderbeurt.',

  ruleSets: { classic: 'Klassiek', federation: 'Bond', '20-2': '20-2', practice: 'Oefenen' },
  realHandHint: 'Met toetsen of muis wiebelt de schijf. Aan in gezelschap.',
  you: 'Jij',
  someone: 'Iemand',
  decimal,
  gameOf: (game, games) => `Spel ${game} van ${games}`,
  scores: (name, score) => `${name} scoort ${score}`,
  wins: (names) =>
    plural(names.length, `${names[0]} wint`, `${names.length} spelers delen de eerste plaats`),
  nextUp: (name) => (name ? `Nu: ${name}` : 'Volgend spel'),
  toBeat: (score) => `Te verslaan: ${score}`,
  against: (score, toBeat) =>
    score > toBeat
      ? `Je hebt ${toBeat} verslagen!`
      : score === toBeat
        ? 'Gelijkspel.'
        : `${toBeat} blijft staan.`,
  computerPlays: 'De computer speelt. Je kunt meteen naar de uitslag.',
  skip: 'Overslaan',
  standings: { caption: 'Stand', place: 'Plaats', name: 'Speler', average: 'Gemiddeld' },
  match: {
    title: 'Wedstrijd',
    start: 'Beginnen',
    rules: 'Regels',
    series: 'Serie',
    gamesEach: (count) => counted(count, 'spel', 'spellen'),
    about: {
      classic: '30 schijven, drie onderbeurten.',
      federation: 'Telt vanaf de voorkant van de balk. Bonus bij een snelle 148.',
      '20-2': '20 schijven, twee onderbeurten, hooguit 100.',
      practice: 'Geen score. Leg neer, sjoel en neem terug.',
    },
    sameName: (name) => `Twee spelers heten ${name}. Geef er één een andere naam.`,
    add: 'Speler erbij',
    remove: (seat) => `Speler ${seat} verwijderen`,
    nameOf: (seat) => `Naam van speler ${seat}`,
    playedBy: (seat) => `Speler ${seat} is`,
    aidOf: (seat) => `Hulp voor speler ${seat}`,
    player: (seat) => `Speler ${seat}`,
    computer: (seat) => `Computer ${seat}`,
    levels: [
      'Mens',
      'Computer: gezin',
      'Computer: dorp',
      'Computer: landelijk',
      'Computer: kampioen',
    ],
  },
  coach: {
    name: 'Coach',
    hint: 'Advies bij elke worp. Telt niet voor records.',
    lineUp: 'Volg de lijn van de coach',
    advice: (value, aside, power, chance) =>
      `Coach: de ${value}, ${aside === 0 ? 'rechtdoor' : `vanaf ${Math.round(Math.abs(aside))} cm ${side(aside)}`}, met ${Math.round(power * 100)}% kracht. Kans ${Math.round(chance * 100)}%.`,
    helped: 'Met coach',
    noRecord: 'Een spel met coach telt niet voor records.',
  },
  review: {
    button: 'Analyse',
    title: 'Waar je punten liet liggen',
    outside: (count) => `${discs(count)} ${plural(count, 'ging', 'gingen')} er niet in`,
    uneven: 'Schijven in het verkeerde vak',
    lost: 'Gemiste punten',
    missed: 'Gemiste worpen',
    misses: {
      short: 'Te zacht',
      wide: 'Naast de poort',
      rebounded: 'Te hard, en er weer uit',
      blocked: 'Gestuit op andere schijven',
    },
    tips: {
      short: 'Iets meer kracht: driekwart is goed.',
      wide: 'Leg de schijf eerst goed en houd je beweging dan recht.',
      rebounded: 'Rustig aan: een leeg vak kaatst een harde schijf terug.',
      blocked: 'Zit een poort dicht of een vak vol, kies dan een andere poort.',
    },
  },
  practice: {
    place: 'Schijven neerleggen',
    allIn: 'Alle schijven zitten erin',
    noneLeft: 'Er is er geen meer om mee te sjoelen.',
    lift: 'Schijf pakken',
    placingHint: 'Tik om een schijf te leggen of te pakken, of gebruik pijltjes en spatie.',
    placingTouchHint: 'Tik om een schijf te leggen of te pakken.',
  },
  replay: {
    button: 'Herhaling',
    watch: 'Bekijken',
    beat: 'Versla deze score',
    terms: (terms) => `Jij speelt ertegen met: ${terms}.`,
    back: 'Eén worp terug',
    next: 'Eén worp verder',
    runs: 'Afspelen',
    slowly: 'Vertraagd',
    at: (slide, slides) => `Herhaling: na worp ${slide} van ${slides}.`,
    cannot: {
      older: 'De schijven glijden nu anders dan in dit spel, dus een herhaling kan niet.',
      newer: 'Dit spel komt uit een nieuwere versie. Werk de app bij om de herhaling te zien.',
    },
  },

  help: {
    slide: [
      'Veeg, of trek terug',
      'Leg de schijf goed en beweeg recht: hij volgt jouw lijn. Driekwart kracht is goed. Bij Opties staan twee soorten hulp.',
    ],
    line: [
      'Voorbij de poortenbalk',
      'Een schijf telt als hij helemaal achter de balk ligt, en krijgt dan een koperen nop. De rest komt terug, drie onderbeurten lang.',
    ],
    sets: [
      'Maak sets',
      'Eén schijf in elk vak is een set van 20 punten. Elke andere schijf telt voor het cijfer van zijn vak. Het maximum is 148.',
    ],
    touch: [
      ['Sleep de schijf opzij', 'naar zijn plek.'],
      ['Veeg naar voren', 'en de schijf krijgt je richting en vaart.'],
      ['Of trek terug,', 'waar je maar wilt, en laat los. Toch niet? Ga terug naar waar je begon.'],
      ['Tik op een poort', 'om de schijf ervoor te leggen, als je met Richthulp speelt.'],
    ],
    mouse: [
      ['Sleep de schijf opzij', 'naar zijn plek.'],
      ['Trek terug,', 'waar je maar wilt, en laat los. Toch niet? Ga terug naar waar je begon.'],
    ],
    cameraKey: ['C', 'camera'],
    keys: [
      ['← →', 'positie'],
      ['1 t/m 4', 'een poort'],
      ['↑ ↓', 'kracht'],
      ['A S D', 'links, recht, rechts'],
      ['Shift', 'kleine stapjes'],
      ['Spatie', 'sjoelen'],
      ['L', 'laatste worp herhalen'],
      ['G', 'lijn van de coach'],
      ['P', 'pauze'],
      ['R', 'opnieuw'],
    ],
  },
};
