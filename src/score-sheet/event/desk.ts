// What the parts of an event's page share.
import type { ReadonlySignal } from '@preact/signals';
import type { Changed, Edit } from '../../../worker/score-sheet/changes.ts';
import { numbersFrom } from '../../../worker/score-sheet/event/plan.ts';
import type { ClubEvent } from '../../../worker/score-sheet/event/types.ts';
import { ask } from '../../shell/cards/question.tsx';
import { attempt, type Say } from '../device.ts';
import { orSay } from '../sheet-worker.ts';
import { eventWords as text } from './words.ts';

export interface Desk {
  key: string;
  /** Null once it is gone. */
  event: ReadonlySignal<ClubEvent | null>;
  signal: AbortSignal;
}

export interface AtDesk {
  desk: Desk;
  event: ClubEvent;
}

/** `label` names the step for Undo. */
export const edit = (
  { key }: Desk,
  what: Edit,
  label: string,
  say?: Say,
): Promise<Changed | null> => attempt({ kind: 'edit', key, edit: what }, label, say);

export function askToRemove(
  { signal }: Desk,
  [title, what]: readonly string[],
  remove: () => Promise<unknown>,
): void {
  ask({ title, text: what, yes: text.remove, no: text.keep }, () => orSay(remove()), signal);
}

export const PENCIL = 'M4 20l1-5L16 4l4 4L9 19z';

export const gameChoices = (length: number): (readonly [number, string])[] =>
  numbersFrom(1, length).map((number) => [number, text.game(number)]);

/** `none` is what the first choice is called. */
export const classChoices = ({ plan }: ClubEvent, none: string): (readonly [string, string])[] => [
  ['', none],
  ...plan.classes.map((name) => [name, name] as const),
];
