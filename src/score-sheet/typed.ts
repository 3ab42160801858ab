// What the page makes of a score while it is typed.
import { readTyped } from '../../worker/score-sheet/event/typed.ts';
import type { Format } from '../../worker/score-sheet/formats.ts';
import { worded } from '../../worker/wording.ts';
import { words } from './words.ts';

/** What is typed, with four counts added up. Every format's scores are among the federation's. */
export function totalOf(typed: string): string {
  const read = readTyped(typed, 'federation');
  return 'score' in read ? String(read.score) : typed.trim();
}

/** Null for an empty cell. */
export const scoreOf = (typed: string): number | null =>
  typed.trim() === '' ? null : Number(totalOf(typed));

/** Why it cannot go on the sheet, in words. Empty if it can, as nothing typed can: that clears a cell. */
export function refusalOf(typed: string, format: Format, span = 1): string {
  const read = readTyped(typed, format, span);
  return typed.trim() !== '' && 'code' in read ? worded(words.refused, read) : '';
}

/** For `beforeinput`. The browser's own undo goes on from field to field, and would put one's score in another. */
export function refuseUndo(event: InputEvent): void {
  if (event.inputType.startsWith('history')) event.preventDefault();
}
