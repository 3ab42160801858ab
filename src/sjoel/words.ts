import { inLanguage } from '../shell/language/language.ts';
import { counted, decimal, percent, plural } from '../shell/language/numbers.ts';

const discs = (count: number): string => counted(count, 'disc', 'discs');
const sets = (count: number): string => counted(count, 'set', 'sets');
const side = (by: number): string => (by < 0 ? 'left' : 'right');

const english = {
  round: (round: number) => `Round ${round}`,
  discsLeft: (count: number) => `${discs(count)} left`,
  score: (score: number) => `Score ${score}`,
  counts: 'Discs in',
  inThe: (count: number, value: number) => `${count} in the ${value}`,
  sets,
  newBest: 'A new best score!',
  toHistory: 'History',
  noSuchGame: 'This game is not in the history of this device, or cannot be read.',

  board: 'The board',
  aim: 'Aim',
  power: 'Power',
  lane: 'Lane',
  direction: 'Direction',
  percent,
  laneBy: (value: number, off: number) =>
    Math.abs(off) < 0.05
      ? `on the ${value}`
      : `${decimal(Math.abs(off))} cm ${side(off)} of the ${value}`,
  turnedBy: (degrees: number) =>
    Math.abs(degrees) < 0.05 ? 'straight' : `${decimal(Math.abs(degrees))}° ${side(degrees)}`,
  touchHint: 'Flick from a dot to take its lane, or pull back and let go.',
  easyHint: 'Flick from a dot, or tap a gate, pull back and let go.',
  keysHint: 'Pull back from anywhere and let go, or use the arrow keys and Space.',
  emptyHand: 'You have no disc in hand just now.',
  tooSoft: 'Too soft to get past the start bar. The disc is still yours.',
  aid: 'Aid',
  aidOf: (name: string) => `Aid for ${name}`,
  aids: {
    free: 'The disc takes your own line.',
    guided: 'A line to the bar, and a steadier aim.',
    easy: 'Tap a gate to line up. The green arc is the right power.',
  },
  slowMotion: 'Last slide in slow motion',
  cameraKey: ['C', 'camera'],
  camera: 'Next camera',
  cameras: {
    following: 'Camera: following',
    standing: 'Camera: standing',
    gates: 'Camera: zoomed in',
  },
  noWebGl: 'No 3D on this device',
  noWebGlWhy:
    'This browser cannot draw in 3D (WebGL) just now. The same game can be played from above.',
  playFromAbove: 'See it from above',

  roundOver: (round: number) => `End of round ${round}`,
  comeBack: (count: number, last: boolean) =>
    `${discs(count)} ${plural(count, 'comes', 'come')} back for the ${last ? 'last' : 'next'} round.`,
  finalScore: (score: number) => `Final score ${score}`,
  endedEarly: (round: number) => `Every disc was in after round ${round}, and that ends the game.`,
  setsLine: (count: number) => `${sets(count)} × 20`,
  spareLine: (count: number, value: number) => `${count} more in the ${value}`,
  total: 'Total',
  goOn: 'Go on',
  perfect: 'A perfect game!',
  bonus: 'Bonus',
  bonusEarned: (count: number) =>
    `That earns ${plural(count, 'a bonus disc', `${count} bonus discs`)}.`,
  setAside: (hasBar: boolean, comesBack: boolean) =>
    `A disc behind the start ${hasBar ? 'bar' : 'line'} is set aside${comesBack ? ' until the next round' : ''}.`,
  takenOut: {
    order: (count: number) =>
      `Wrong order: ${plural(count, 'a disc is', `${count} discs are`)} taken out.`,
    side: (count: number) =>
      plural(
        count,
        'A disc touched a side, and is taken out.',
        `${count} discs touched a side, and are taken out.`,
      ),
  },
  due: (value: number) => `Next: the ${value}`,
  forBest: (best: number, missing: [count: number, value: number][]) =>
    `Still needed for ${best}: ${missing.map(([count, value]) => `${count} in the ${value}`).join(', ')}.`,
  bestCounts: '1, 2, 3 and 4 discs',
  afterRound: (round: number, times: number, score: number) =>
    `After round ${round}: ${times} × ${score}`,
  versus: (name: string) => `Against ${name}`,
  youWin: 'You win',

  realHandHint: 'Mouse and keys wobble. On in a match.',
  you: 'You',
  someone: 'Someone',
  decimal,
  gameOf: (game: number, games: number) => `Game ${game} of ${games}`,
  scores: (name: string, score: number) => `${name} scores ${score}`,
  wins: (names: string[]) =>
    plural(names.length, `${names[0]} wins`, `${names.length} players share first place`),
  gameBy: (name: string) => `Played by: ${name}.`,
  shareOf: (name: string) =>
    `This link holds the whole game of ${name}, with that name, and opens it in any browser.`,
  nextUp: (name: string) => (name ? `Next: ${name}` : 'Next game'),
  toBeat: (score: number) => `To beat: ${score}`,
  against: (score: number, toBeat: number) =>
    score > toBeat
      ? `You beat ${toBeat}!`
      : score === toBeat
        ? 'A draw.'
        : `${toBeat} still stands.`,
  computerPlays: 'The computer is playing. You can skip to its result.',
  skip: 'Skip',
  standings: { caption: 'Standings', place: 'Place', name: 'Player', average: 'Average' },
  coach: {
    lineUp: 'Take the coach’s line',
    exactly: (aside: number) =>
      aside === 0 ? 'straight' : `from ${Math.round(Math.abs(aside))} cm ${side(aside)}`,
    roughly: (aside: number) =>
      `from ${Math.abs(aside) < 4 ? 'a little' : 'well to the'} ${side(aside)}`,
    advice: (value: number, from: string, power: number, chance: number) =>
      `Coach: the ${value}, ${from}, at ${Math.round(power * 100)}% power. Chance ${Math.round(chance * 100)}%.`,
    helped: 'With coach or stand-in',
    noRecord: 'A game with help from the coach or a computer sets no record.',
  },
};

const dutchDiscs = (count: number): string => counted(count, 'schijf', 'schijven');
const dutchSide = (by: number): string => (by < 0 ? 'links' : 'rechts');

const dutch: typeof english = {
  round: (round) => `Ronde ${round}`,
  discsLeft: (count) => (count === 0 ? 'Schijven op' : `Nog ${dutchDiscs(count)}`),
  score: (score) => `Score ${score}`,
  counts: 'Schijven in de vakken',
  inThe: (count, value) => `${count} in de ${value}`,
  sets,
  newBest: 'Een nieuw record!',
  toHistory: 'Historie',
  noSuchGame: 'Dit spel staat niet in de historie van dit toestel, of is niet te lezen.',

  board: 'De bak',
  aim: 'Mikken',
  power: 'Kracht',
  lane: 'Plek',
  direction: 'Richting',
  percent,
  laneBy: (value, off) =>
    Math.abs(off) < 0.05
      ? `voor de ${value}`
      : `${decimal(Math.abs(off))} cm ${dutchSide(off)} van de ${value}`,
  turnedBy: (degrees) =>
    Math.abs(degrees) < 0.05 ? 'rechtdoor' : `${decimal(Math.abs(degrees))}° ${dutchSide(degrees)}`,
  touchHint: 'Veeg vanaf een stip naar voren, of trek terug en laat los.',
  easyHint: 'Veeg vanaf een stip, of tik op een poort en trek terug.',
  keysHint: 'Trek ergens terug en laat los, of gebruik pijltjes en spatie.',
  emptyHand: 'Je hebt nu geen schijf in je hand.',
  tooSoft: 'Te zacht om voorbij de startbalk te komen. Je houdt de schijf.',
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
  noWebGlWhy:
    'Deze browser kan nu geen 3D (WebGL) tekenen. Je kunt hetzelfde spel van bovenaf spelen.',
  playFromAbove: 'Van bovenaf bekijken',

  roundOver: (round) => `Einde van ronde ${round}`,
  comeBack: (count, last) =>
    `${dutchDiscs(count)} ${plural(count, 'komt', 'komen')} terug voor de ${last ? 'laatste' : 'volgende'} ronde.`,
  finalScore: (score) => `Eindscore ${score}`,
  endedEarly: (round) => `Na ronde ${round} zat elke schijf erin, en dan is het spel uit.`,
  setsLine: (count) => `${sets(count)} × 20`,
  spareLine: (count, value) => `${count} extra in de ${value}`,
  total: 'Totaal',
  goOn: 'Verder',
  perfect: 'Een perfect spel!',
  bonus: 'Bonus',
  bonusEarned: (count) =>
    `Dat levert ${plural(count, 'een bonusschijf', `${count} bonusschijven`)} op.`,
  setAside: (hasBar, comesBack) =>
    `Een schijf achter de ${hasBar ? 'startbalk' : 'startlijn'} gaat opzij${comesBack ? ' tot de volgende ronde' : ''}.`,
  takenOut: {
    order: (count) =>
      `Verkeerde volgorde: ${plural(count, 'een schijf gaat', `${count} schijven gaan`)} eruit.`,
    side: (count) =>
      plural(
        count,
        'Een schijf raakte de zijkant, en gaat eruit.',
        `${count} schijven raakten de zijkant, en gaan eruit.`,
      ),
  },
  due: (value) => `Nu de ${value}`,
  forBest: (best, missing) =>
    `Voor ${best} nog: ${missing.map(([count, value]) => `${count} in de ${value}`).join(', ')}.`,
  bestCounts: '1, 2, 3 en 4 schijven',
  afterRound: (round, times, score) => `Na ronde ${round}: ${times} × ${score}`,
  versus: (name) => `Tegen ${name}`,
  youWin: 'Jij wint',

  realHandHint: 'Muis en toetsen wiebelen. Aan bij een wedstrijd.',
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
  coach: {
    lineUp: 'Volg de lijn van de coach',
    exactly: (aside) =>
      aside === 0 ? 'rechtdoor' : `vanaf ${Math.round(Math.abs(aside))} cm ${dutchSide(aside)}`,
    roughly: (aside) => `${Math.abs(aside) < 4 ? 'iets' : 'ruim'} van ${dutchSide(aside)}`,
    advice: (value, from, power, chance) =>
      `Coach: de ${value}, ${from}, met ${Math.round(power * 100)}% kracht. Kans ${Math.round(chance * 100)}%.`,
    helped: 'Met coach of invaller',
    noRecord: 'Een spel met de coach, of met een computer als invaller, telt niet voor records.',
  },
};

export const words = inLanguage(english, dutch);
