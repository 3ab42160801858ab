// A replay is a page of its own. This keeps what only the end of the game knew, for the way back.
import type { Options } from '../../../worker/sjoel/types.ts';
import type { Result } from './result.tsx';

export interface LeftResult {
  /** The game that was being shown. */
  id: string;
  ending: Pick<Result, 'feat' | 'lines' | 'offer'>;
  again(): Options;
}

let left: LeftResult | undefined;

export const leaveResult = (result: LeftResult): void => void (left = result);

/** Gives it once, if it was left at one of these games. */
export function takeLeftResult(ids: string[]): LeftResult | undefined {
  const taken = left && ids.includes(left.id) ? left : undefined;
  left = undefined;
  return taken;
}
