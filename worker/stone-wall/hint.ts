import { undo } from './rules.ts';
import { finalScores, solve } from './solver.ts';
import { bare, type State } from './wall.ts';

export type Hint =
  /** The wall can be finished: with this stone next, for this score at best. */
  | { kind: 'lay'; stone: number; score: number }
  /** It cannot, until so many stones are taken back. */
  | { kind: 'undo'; stones: number }
  /** It cannot, whatever is taken back. */
  | { kind: 'start-again' };

export function wallHint(state: State): Hint {
  const next = solve(state)?.at(0);
  if (next !== undefined) return { kind: 'lay', stone: next, score: finalScores(state)?.best ?? 0 };
  let stones = 0;
  for (let back = undo(state); back.ok; back = undo(back.state)) {
    stones++;
    if (finalScores(back.state)) return { kind: 'undo', stones };
  }
  return { kind: 'start-again' };
}

export const bestWallScore = (state: State): number => finalScores(bare(state))?.best ?? 0;
