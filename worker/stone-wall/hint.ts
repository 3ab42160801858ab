import { place, undo } from './rules.ts';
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

/** The last point at which a lost wall could still be finished. */
export interface WrongTurn {
  /** From 1. */
  course: number;
  /** The stone that was laid then, and all that came after it. */
  astray: number[];
  /** A stone that would have done. */
  instead: number;
}

/** Null if the wall can still be finished, or never could. */
export function wrongTurn(state: State): WrongTurn | null {
  const laid = state.courses.flat();
  let [now, turn] = [bare(state), null as WrongTurn | null];
  for (const [count, stone] of laid.entries()) {
    const instead = solve(now)?.at(0);
    const next = place(now, stone);
    if (instead === undefined || !next.ok) return turn;
    [now, turn] = [next.state, { course: now.courses.length, astray: laid.slice(count), instead }];
  }
  return solve(now) ? null : turn;
}
