import type { Fate } from '../../../worker/sjoel/habits/marks.ts';
import type { Cause } from '../../../worker/sjoel/habits/study.ts';
import { inLanguage } from '../../shell/language/language.ts';
import { counted } from '../../shell/language/numbers.ts';

/** Each begins a sentence. None says "you", because a review may be of someone else's game. */
const causes: Record<Cause, string> = {
  pullsLeft: 'Pulling to the left',
  pullsRight: 'Pulling to the right',
  startsLeft: 'Starting too far to the left',
  startsRight: 'Starting too far to the right',
  lean: 'Allowing too little for the board’s lean',
  overLean: 'Allowing too much for the board’s lean',
  soft: 'Sliding softly',
  hard: 'Sliding hard',
  starved1: 'Going for the 1 too seldom',
  starved2: 'Going for the 2 too seldom',
  starved3: 'Going for the 3 too seldom',
  starved4: 'Going for the 4 too seldom',
  order: 'Going for gates out of turn',
  rails: 'Touching the side rails',
  scatter: 'Sliding wide of the gates',
  unevenPower: 'Sliding now harder, now softer',
  blocked: 'Discs in the way',
  sets: 'Not going for sets',
};

const fates: Record<Fate, string> = {
  in: 'Went straight in',
  nudged: 'Nudged another in',
  stopped: 'Met the bar or a disc',
  short: 'Fell short',
  back: 'Came back out',
  foul: 'Did not count',
};

const english = {
  causes,
  cost: (cause: string, points: number) =>
    `${cause} cost about ${counted(points, 'point', 'points')}.`,
  costEach: (cause: string, points: number, found: number, games: number) =>
    `${cause} cost about ${counted(points, 'point', 'points')} a game, in ${found === games ? 'each' : found} of the last ${games} games.`,
  perfect: 'A perfect game: there is nothing to mend.',
  nothing: 'No one thing stands out in this game.',
  lesson: 'To the lesson',
  fates,
  picture: 'Where the discs came to the bar.',
  atGate: (value: number, left: number, middle: number, right: number) =>
    `At the ${value}: ${left} to the left, ${middle} at the gate, ${right} to the right.`,
};

const dutch: typeof english = {
  causes: {
    pullsLeft: 'Naar links trekken',
    pullsRight: 'Naar rechts trekken',
    startsLeft: 'Te ver links beginnen',
    startsRight: 'Te ver rechts beginnen',
    lean: 'Te weinig rekening houden met de scheve bak',
    overLean: 'Te veel rekening houden met de scheve bak',
    soft: 'Zacht sjoelen',
    hard: 'Hard sjoelen',
    starved1: 'Te weinig op de 1 mikken',
    starved2: 'Te weinig op de 2 mikken',
    starved3: 'Te weinig op de 3 mikken',
    starved4: 'Te weinig op de 4 mikken',
    order: 'Op een poort mikken die niet aan de beurt is',
    rails: 'De zijkant raken',
    scatter: 'Naast de poorten sjoelen',
    unevenPower: 'Nu eens harder, dan weer zachter sjoelen',
    blocked: 'Last van schijven in de weg',
    sets: 'Niet voor sets gaan',
  },
  cost: (cause, points) => `${cause} kostte ongeveer ${counted(points, 'punt', 'punten')}.`,
  costEach: (cause, points, found, games) =>
    `${cause} kostte ongeveer ${counted(points, 'punt', 'punten')} per spel, in ${found === games ? 'elk' : found} van de laatste ${games} spellen.`,
  perfect: 'Een perfect spel: er valt niets te verbeteren.',
  nothing: 'In dit spel springt niets eruit.',
  lesson: 'Naar de les',
  fates: {
    in: 'Ging er meteen in',
    nudged: 'Tikte een andere erin',
    stopped: 'Tegen de balk of een schijf',
    short: 'Te kort',
    back: 'Kwam er weer uit',
    foul: 'Telde niet',
  },
  picture: 'Waar de schijven bij de balk kwamen.',
  atGate: (value, left, middle, right) =>
    `Bij de ${value}: ${left} links, ${middle} voor de poort, ${right} rechts.`,
};

export const habitWords = inLanguage(english, dutch);
