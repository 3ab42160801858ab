// Of all that touches the glass, which is playing? A palm or a thumb that rests there is not.
import { SLOP } from './gesture.ts';
import { SHORTEST_PULL } from './pull.ts';

/** ms. Two fingers that move within this time of each other move together. */
const TOGETHER = 250;

export interface Contender {
  /** px from where it landed, at most. */
  travel: number;
  /** ms. */
  movedAt: number;
}

/** What follows from the move of a touch that is not the one in play. */
export function contend(
  moved: Contender,
  inPlay: Contender | null,
): 'ignore' | 'take over' | 'pinch' {
  if (moved.travel < SLOP) return 'ignore';
  if (!inPlay) return 'take over';
  if (inPlay.travel < SHORTEST_PULL) return moved.travel > inPlay.travel ? 'take over' : 'ignore';
  // A palm shifts a little with the finger that pulls.
  if (moved.travel < Math.max(SHORTEST_PULL, inPlay.travel / 3)) return 'ignore';
  return moved.movedAt - inPlay.movedAt < TOGETHER ? 'pinch' : 'take over';
}
