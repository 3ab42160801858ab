import { checkComputer } from '../../computer.ts';
import { pick, seeded, type Random } from '../../random.ts';
import { validFence } from '../fences.ts';
import { gridOf } from '../grid.ts';
import { ALL_FENCES, moveName, squareName, squareOf } from '../notation.ts';
import { distance } from '../paths.ts';
import { moveAmongFour } from '../four/search.ts';
import { solvedRace } from './race.ts';
import { legalSteps, pathLength } from '../rules.ts';
import { Search } from './search.ts';
import type { Level, State } from '../types.ts';

/** Nodes a move. A budget, unlike a time, gives the same move on every device. */
export const BUDGETS = { 2: 150, 3: 20_000, 4: 1_000_000 };
/** How often the beginner thinks of a fence when it is behind. */
const BEGINNERS_FENCES = 0.35;

/** Walks a shortest way, and now and then drops a fence that gains something, looking no further. */
function beginnersMove(state: State, random: Random): string {
  const { turn } = state;
  const grid = gridOf(state.fences);
  const steps = legalSteps(state);
  const ways = steps.map((step) => distance(grid, squareOf(step), turn));
  const shortest = Math.min(...ways);
  const lead = pathLength(state, turn === 0 ? 1 : 0) - pathLength(state, turn);
  if (shortest > 0 && lead < 0 && random() < BEGINNERS_FENCES) {
    const gaining = ALL_FENCES.filter((fence) => {
      const verdict = validFence(state, fence);
      return verdict.ok && verdict.pathDifference > lead;
    });
    if (gaining.length > 0) return pick(random, gaining);
  }
  return pick(
    random,
    steps.filter((_, index) => ways[index] === shortest),
  );
}

/**
 * The computer's move. The same arguments give the same move.
 * @throws RangeError for an unknown level, a seed that is not a whole number, or a finished game.
 */
export function bestMove(state: State, options: { level: Level; seed: number }): string {
  const { level, seed } = options ?? {};
  checkComputer(level, seed);
  if (state.winner !== null) throw new RangeError('The game is over.');
  const { fences, fencesLeft, seen } = state;
  // One seed serves a whole game, because how far the game has come is mixed in.
  const random = seeded(
    Math.floor(seeded(seed)() * 0x7fffffff) ^ (fences.length * 1024 + seen.length),
  );
  if (state.pawns.length === 4) return moveAmongFour(state, level, random);
  if (fencesLeft[0] + fencesLeft[1] === 0) return squareName(solvedRace(state)(state).step);
  return level === 1
    ? beginnersMove(state, random)
    : moveName(new Search(state, BUDGETS[level], random).run().best);
}
