import { bestScores, recordScore } from '../../results/best.ts';
import { device, players } from '../../results/device.ts';

/** What follows the route in the address of the list. A puzzle has its number after that. */
export const PUZZLES = 'puzzles';

/** The numbers of those that the present player has solved. */
export async function solvedPuzzles(): Promise<Set<number>> {
  const kept = await bestScores(device, 'quoridor', players.current);
  return new Set(Object.keys(kept).map((record) => Number(record.replace('puzzle-', ''))));
}

export const markSolved = (number: number): Promise<unknown> =>
  recordScore(device, 'quoridor', players.current, `puzzle-${number}`);
