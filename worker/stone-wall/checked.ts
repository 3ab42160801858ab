// The package's edge. The app and the solver call the rules directly, and pay for no check.
import { refuse } from '../contract.ts';
import { throwIf } from '../edge.ts';
import { whyDamaged } from './damage.ts';
import { lacksStone, stepLimit } from './effort.ts';
import * as rules from './rules.ts';
import { solve as search } from './solver.ts';
import type { State } from './wall.ts';

/** Lays a stone of the pile in the open course. The state is left as it was. */
export function place(state: State, stoneIndex: number): rules.Result {
  const reason = whyDamaged(state);
  return reason ? refuse(reason) : rules.place(state, stoneIndex);
}

/** Returns the open course's newest stone to the pile. A closed course stays. */
export function undo(state: State): rules.Result {
  const reason = whyDamaged(state);
  return reason ? refuse(reason) : rules.undo(state);
}

/**
 * The stones that finish the wall with the best score, in order. Null if none can.
 * @throws RangeError for a damaged state, or a wall with too many ways to be built.
 */
export function solve(state: State): number[] | null {
  throwIf(whyDamaged(state));
  return lacksStone(state) ? null : search(state, stepLimit(state));
}
