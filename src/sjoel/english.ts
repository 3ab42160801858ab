import { counted, decimal, percent, plural } from '../shell/language/numbers.ts';

const discs = (count: number): string => counted(count, 'disc', 'discs');
const sets = (count: number): string => counted(count, 'set', 'sets');
const side = (by: number): string => (by < 0 ? 'left' : 'right');

export const english = {
  tagline: 'Thirty discs, four gates, three rounds.',
  round: (round: number) => `Round ${round}`,
  discsLeft: (count: number) => `${discs(count)} left`,
  score: (score: number) => `Score ${score}`,
  whyLandscape: 'The board is two metres long. Your game is waiting.',
  counts: 'Discs in',
  inThe: (count: number, value: number) => `${count} in the ${value}`,
  sets,
  best: (score: number, contest: string) => `Best score ${score} (${contest})`,
  newBest: 'A new best score!',
  lastResult: 'Last result',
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
  noWebGlWhy: 'This browser offers no WebGL just now. The same game can be played from above.',
  playIn3d: 'See it in 3D',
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
  setAside: (hasBar: boolean) =>
    `A disc behind the start ${hasBar ? 'bar' : 'line'} is set aside until the next round.`,
  pages: { players: 'Players', daily: 'Daily board', ladder: 'Ladder', lessons: 'Lessons' },
  states: {
    match: 'Up to six players',
    dayOpen: (streak: number) =>
      streak > 0 ? `Play day ${streak + 1} in a row` : 'Not played today',
    dayBegun: 'Begun today',
    dayDone: (score: number) => `Done today: ${score}`,
    rung: (next: number, rungs: number) => `Next: rung ${next} of ${rungs}`,
    players: (count: number): string => (count > 0 ? 'Form and records' : 'Add your names'),
    top: 'At the top',
    lessons: (passed: number) => (passed > 0 ? `${passed} passed` : 'And practice'),
  },
  versus: (name: string) => `Against ${name}`,
  youWin: 'You win',

  ruleSets: {
    classic: 'Classic',
    federation: 'Federation',
    '20-2': '20-2',
    quick: 'Quick',
    practice: 'Practice',
  },
  realHandHint: 'Keys and mouse sway. On with company.',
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
        ? 'A dead heat.'
        : `${toBeat} still stands.`,
  computerPlays: 'The computer is playing. You can skip to its result.',
  skip: 'Skip',
  standings: { caption: 'Standings', place: 'Place', name: 'Player', average: 'Average' },
  match: 'Match',
  coach: {
    name: 'Coach',
    hint: 'Advice on every slide. Such games set no record.',
    lineUp: 'Take the coach’s line',
    exactly: (aside: number) =>
      aside === 0 ? 'straight' : `from ${Math.round(Math.abs(aside))} cm ${side(aside)}`,
    roughly: (aside: number) =>
      `from ${Math.abs(aside) < 4 ? 'a little' : 'well to the'} ${side(aside)}`,
    advice: (value: number, from: string, power: number, chance: number) =>
      `Coach: the ${value}, ${from}, at ${Math.round(power * 100)}% power. Chance ${Math.round(chance * 100)}%.`,
    helped: 'With help',
    noRecord: 'A game with help from the coach or a computer sets no record.',
  },
};

export type Words = typeof english;
