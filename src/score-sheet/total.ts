import { readTyped } from '../../worker/score-sheet/event/typed.ts';

/** What is typed, with four counts added up. Every format's scores are among the federation's. */
export function totalOf(typed: string): string {
  const read = readTyped(typed, 'federation');
  return 'score' in read ? String(read.score) : typed.trim();
}
