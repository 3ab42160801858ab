import { Ground } from './ground.ts';
import { ALL_FENCES, fenceOf, isFence, readsAsFence, squareOf, tidied } from './notation.ts';
import { NO_WAY } from './paths.ts';
import type { FenceVerdict, Player, State } from './types.ts';

export const groundOf = ({ pawns, fences }: State): Ground => new Ground(pawns.length, fences);

/** Every pawn's shortest way with a fence that fits. The ground is left as it was. */
export function waysPast(ground: Ground, fence: number, squares: readonly number[]): number[] {
  ground.set(fence, 1);
  const ways = [];
  for (let player = 0; player < squares.length; player++)
    ways.push(ground.distance(squares[player], player));
  ground.set(fence, -1);
  return ways;
}

/** The fences that `judgeFence` allows, without the cost of wording a verdict on each. */
export function allowedFences(state: State): string[] {
  const { turn, fencesLeft, winner, pawns } = state;
  if (winner !== null || fencesLeft[turn] === 0) return [];
  const ground = groundOf(state);
  const squares = pawns.map(squareOf);
  return ALL_FENCES.filter(
    (_, fence) => ground.fits(fence) && !waysPast(ground, fence, squares).includes(NO_WAY),
  );
}

/** Tries a fence on the state's ground, and leaves that as it was. The first rule that applies wins. */
export function judgeFence(state: State, ground: Ground, name: string): FenceVerdict {
  const { turn, fencesLeft, winner, pawns } = state;
  if (winner !== null) return { ok: false, rule: 1, reason: 'The game is over.' };
  if (fencesLeft[turn] === 0)
    return { ok: false, rule: 1, reason: 'You have no fences left, so you must step.' };
  if (!isFence(name)) {
    const reason = readsAsFence(name)
      ? `The fence ${name} would be off the board.`
      : 'A fence is written as a square and h or v, such as e3h.';
    return { ok: false, rule: 4, reason };
  }
  const fence = fenceOf(name);
  if (!ground.fits(fence)) {
    const crosses = state.fences.includes(name.slice(0, 2) + (name[2] === 'h' ? 'v' : 'h'));
    return {
      ok: false,
      rule: 4,
      reason: `The fence ${name} would ${crosses ? 'cross' : 'overlap'} another.`,
    };
  }
  const ways = waysPast(ground, fence, pawns.map(squareOf));
  if (!ways.includes(NO_WAY))
    return { ok: true, pathDifference: Math.min(...ways.toSpliced(turn, 1)) - ways[turn] };
  const shutIn = ways.flatMap((way, player) => (way === NO_WAY ? [player as Player] : []));
  const where = shutIn.map((player) => pawns[player]).join(' and the one on ');
  return {
    ok: false,
    rule: 5,
    shutIn,
    reason: `The fence ${name} would shut in the pawn on ${where}.`,
  };
}

/** Whether the mover may place a fence, and if so the nearest opponent's shortest way minus the mover's. */
export const validFence = (state: State, fence: string): FenceVerdict =>
  judgeFence(state, groundOf(state), tidied(fence));
