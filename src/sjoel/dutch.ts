import type { Words } from './english.ts';
import { counted, decimal, percent, plural } from '../shell/language/numbers.ts';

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
  best: (score, contest) => `Record ${score} (${contest})`,
  newBest: 'Een nieuw record!',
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
  touchHint: 'Veeg vanaf een stip voor die baan, of trek terug en laat los.',
  easyHint: 'Veeg vanaf een stip, of tik op een poort en trek terug.',
  keysHint: 'Trek ergens terug en laat los, of gebruik pijltjes en spatie.',
  emptyHand: 'Je hebt nu geen schijf in je hand.',
  tooSoft: 'Te zacht om voorbij de afzetbalk te komen. Je houdt de schijf.',
  aid: 'Hulp',
  aidOf: (name) => `Hulp voor ${name}`,
  aids: {
    free: 'De schijf volgt jouw eigen lijn.',
    guided: 'Een lijn tot de balk, en een vastere hand.',
    easy: 'Tik op een poort. De groene boog is de juiste kracht.',
  },
  slowMotion: 'Laatste worp vertraagd',
  cameraKey: ['C', 'camera'],
  camera: 'Volgende camera',
  cameras: {
    following: 'Camera: volgend',
    standing: 'Camera: staand',
    gates: 'Camera: ingezoomd',
  },
  noWebGl: 'Geen 3D op dit toestel',
  noWebGlWhy: 'Deze browser biedt nu geen WebGL. Je kunt hetzelfde spel van bovenaf spelen.',
  playIn3d: 'In 3D bekijken',
  playFromAbove: 'Van bovenaf bekijken',

  roundOver: (round) => `Einde van onderbeurt ${round}`,
  comeBack: (count, last) =>
    `${discs(count)} ${plural(count, 'komt', 'komen')} terug voor de ${last ? 'laatste' : 'volgende'} onderbeurt.`,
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
  setAside: (hasBar) =>
    `Een schijf achter de ${hasBar ? 'afzetbalk' : 'startlijn'} gaat opzij tot de volgende onderbeurt.`,
  pages: { players: 'Spelers', daily: 'Dagbak', ladder: 'Ladder', lessons: 'Lessen' },
  states: {
    match: 'Tot zes spelers',
    dayOpen: (streak) => (streak > 0 ? `Speel dag ${streak + 1} op rij` : 'Nog niet gespeeld'),
    dayBegun: 'Vandaag begonnen',
    dayDone: (score) => `Vandaag: ${score}`,
    rung: (next, rungs) => `Nu: trede ${next} van ${rungs}`,
    players: (count) => (count > 0 ? 'Vorm en records' : 'Zet je naam erbij'),
    top: 'Bovenaan',
    lessons: (passed) => (passed > 0 ? `${passed} gehaald` : 'En oefenen'),
  },
  versus: (name) => `Tegen ${name}`,
  youWin: 'Jij wint',

  ruleSets: {
    classic: 'Klassiek',
    federation: 'Bond',
    '20-2': '20-2',
    quick: 'Kort',
    practice: 'Oefenen',
  },
  realHandHint: 'Toetsen en muis wiebelen. Aan in gezelschap.',
  you: 'Jij',
  someone: 'Iemand',
  decimal,
  gameOf: (game, games) => `Spel ${game} van ${games}`,
  scores: (name, score) => `${name} scoort ${score}`,
  wins: (names) =>
    plural(names.length, `${names[0]} wint`, `${names.length} spelers delen de eerste plaats`),
  gameBy: (name) => `Gespeeld door: ${name}.`,
  shareOf: (name) =>
    `In deze link zit het hele spel van ${name}, met die naam. Hij opent in elke browser.`,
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
  match: 'Wedstrijd',
  coach: {
    name: 'Coach',
    hint: 'Advies bij elke worp. Telt niet voor records.',
    lineUp: 'Volg de lijn van de coach',
    exactly: (aside) =>
      aside === 0 ? 'rechtdoor' : `vanaf ${Math.round(Math.abs(aside))} cm ${side(aside)}`,
    roughly: (aside) => `${Math.abs(aside) < 4 ? 'iets' : 'ruim'} van ${side(aside)}`,
    advice: (value, from, power, chance) =>
      `Coach: de ${value}, ${from}, met ${Math.round(power * 100)}% kracht. Kans ${Math.round(chance * 100)}%.`,
    helped: 'Met hulp',
    noRecord: 'Een spel met hulp van de coach of een computer telt niet voor records.',
  },
};
