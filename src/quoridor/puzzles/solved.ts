import { bestScores, recordScore } from '../../results/best.ts';
import type { Device } from '../../results/device.ts';

/** What follows the route in the address of the list. A puzzle has its number after that. */
export const PUZZLES = 'puzzles';

/** The numbers of the puzzles that a player has solved, and of those whose answer they have seen. */
export async function puzzleMarks(
  device: Device,
  player: string,
): Promise<Record<'solved' | 'shown', Set<number>>> {
  const records = Object.keys(await bestScores(device, 'quoridor', player)).map((name) =>
    name.split('-'),
  );
  const numbers = (kind: string): Set<number> =>
    new Set(records.flatMap(([own, number]) => (own === kind ? Number(number) : [])));
  return { solved: numbers('puzzle'), shown: numbers('answer') };
}

export const markPuzzle = (
  device: Device,
  player: string,
  kind: 'puzzle' | 'answer',
  number: number,
): Promise<unknown> => recordScore(device, 'quoridor', player, `${kind}-${number}`);
