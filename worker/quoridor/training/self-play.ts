// Games of the search against itself, turned into lessons: a position, and how it turned out.
import { pick, type Random } from '../../random.ts';
import { moveName } from '../notation.ts';
import { after, legalMoves, legalSteps, pathLength, start } from '../rules.ts';
import { RACE_WON } from '../search/evaluate.ts';
import { Search } from '../search/search.ts';
import type { State } from '../types.ts';
import { chanceOf } from './chance.ts';
import { lessonOf } from './lesson.ts';

/** How much of a position's lesson comes from what followed, and not from its own search. */
const HINDSIGHT = 0.75;

interface Turn {
  state: State;
  worth: number;
  /** Whether the search's own move was played. What follows a whim says nothing of the position. */
  meant: boolean;
}

/** A move that the search might never try, so that the network meets other styles than its own. */
export function whim(state: State, random: Random): string {
  const kind = random();
  if (kind < 0.35) return pick(random, legalMoves(state));
  const steps = legalSteps(state);
  if (kind < 0.5) return pick(random, steps);
  const ways = steps.map((step) => pathLength(after(state, step), state.turn));
  return steps[ways.indexOf(Math.min(...ways))];
}

export function lessonsOfAGame(nodes: number, random: Random): Uint8Array[] {
  const opening = 2 + Math.floor(random() * 9);
  const turns: Turn[] = [];
  let state = start();
  for (let ply = 0; state.winner === null && ply < 150; ply++) {
    if (ply < opening) {
      state = after(state, whim(state, random));
      continue;
    }
    const { best, worth } = new Search(state, nodes, random).run();
    const move = random() < 0.06 ? whim(state, random) : moveName(best);
    turns.push({ state, worth, meant: move === moveName(best) });
    if (Math.abs(worth) > RACE_WON / 2 && random() < 0.4) break;
    state = after(state, move);
  }
  let later: number | null = null;
  return turns.toReversed().map(({ state: position, worth, meant }) => {
    const own = chanceOf(worth);
    later = later === null || !meant ? own : own + HINDSIGHT * (1 - later - own);
    return lessonOf(position, later);
  });
}
