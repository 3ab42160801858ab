// A review: a game's picture, and what cost it most.
import { ruleSetOf } from '../match-boards.ts';
import { replayed, type Replayed, type Slid } from '../review.ts';
import { bestWith } from '../score.ts';
import { attemptsIn, type Attempt } from './attempts.ts';
import { marksOf, type Mark } from './marks.ts';
import { deviationOf, meanOf } from './sample.ts';
import { habitsIn, troublesIn, type Habit, type Sign, type Trouble } from './signs.ts';
import { standIn } from './stand-in.ts';

export type Cause = Habit | Trouble;

export interface Cost {
  cause: Cause;
  /** About how many more the player would score without it. Never more than the game fell short by. */
  points: number;
}

export interface Study {
  marks: Mark[];
  gateCentres: number[];
  gateWidth: number;
  /** The points that the game fell short of a perfect one. */
  short: number;
  /** The dearest first: its habits, or else what cost points without being one. */
  costs: Cost[];
}

/** The games that are played again before each look at what they say. */
const BATCH = 24;
/** A steady hand loses a set only now and then, so fewer games than this may all gain nothing. */
const FEWEST_GAMES = 72;

interface Effort {
  /** The most slides that are played again for one cure. */
  slides: number;
  /** A gain of fewer standard errors may be luck. */
  errors: number;
}

/** A habit can be small, so it takes more to measure. The slides have shown it already, while a trouble is only a guess. */
const EFFORT = { habit: { slides: 24_000, errors: 0 }, trouble: { slides: 2000, errors: 2 } };

/** Bonus discs come on top of a perfect game. */
function shortOf({ end }: Replayed): number {
  const { best, bonusDiscs, discs } = ruleSetOf(end);
  return Math.max((bonusDiscs.length > 0 ? bestWith(discs) : best) - end.score, 0);
}

/** The mean, once that is known well enough. 0 if the gain may be luck. */
function meanGain(gainIn: (seed: number) => number, mostGames: number, errors: number): number {
  const gains: number[] = [];
  for (;;) {
    for (let done = 0; done < BATCH; done++) gains.push(gainIn(gains.length));
    const [mean, error] = [meanOf(gains), deviationOf(gains) / Math.sqrt(gains.length)];
    if (gains.length >= FEWEST_GAMES && mean + 2.5 * error < 1) return 0;
    const isKnown = mean > 5 * error || (gains.length >= FEWEST_GAMES && error < 0.4);
    if (isKnown || gains.length >= mostGames) return mean > errors * error ? mean : 0;
  }
}

function costsOf(signs: Sign[], game: Replayed, attempts: Attempt[], effort: Effort): Cost[] {
  const [asUsual, usual]: [(seed: number) => number, number[]] = [standIn(game, attempts, {}), []];
  return signs
    .filter(({ most }) => most !== 0)
    .map(({ cause, cure, most = Infinity }) => {
      const cured = standIn(game, attempts, cure);
      const gainIn = (seed: number): number => cured(seed) - (usual[seed] ??= asUsual(seed));
      const gain = meanGain(gainIn, effort.slides / attempts.length, effort.errors);
      return { cause, points: Math.min(gain, most) };
    })
    .toSorted((a, b) => b.points - a.points)
    .map(({ cause, points }) => ({ cause, points: Math.round(Math.min(points, shortOf(game))) }))
    .filter(({ points }) => points > 0);
}

/** The same game gives the same study. Null unless the slides make a whole game. */
export function study(slid: Slid): Study | null {
  const game = replayed(slid);
  if (!game?.end.over) return null;
  const [attempts, marks] = [attemptsIn(game), marksOf(game)];
  const fouls = marks.filter(({ fate }) => fate === 'foul').length;
  const { gateCentres, gateWidth } = ruleSetOf(game.end).board;
  const short = shortOf(game);
  const whole = { marks, gateCentres, gateWidth, short };
  if (short === 0) return { ...whole, costs: [] };
  let costs = costsOf(habitsIn(attempts, game, fouls), game, attempts, EFFORT.habit);
  if (costs.length === 0)
    costs = costsOf(troublesIn(attempts, game), game, attempts, EFFORT.trouble);
  return { ...whole, costs };
}
