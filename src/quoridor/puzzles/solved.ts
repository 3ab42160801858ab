import { bestKey, recordScore } from '../../results/best.ts';
import { currentName, loadRoster } from '../../results/roster.ts';
import { store } from '../../shell/storage/device-store.ts';

/** What follows the route in the address of the list. A puzzle has its number after that. */
export const PUZZLES = 'puzzles';

/** The numbers of those that the present player has solved. */
export async function solvedPuzzles(): Promise<Set<number>> {
  await loadRoster();
  const kept = (await store.read(bestKey('quoridor', currentName()))) ?? {};
  return new Set(Object.keys(kept).map((record) => Number(record.replace('puzzle-', ''))));
}

export const markSolved = (number: number): Promise<unknown> =>
  recordScore('quoridor', `puzzle-${number}`, 1, currentName());
