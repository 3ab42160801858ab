// The first buttons of a game that has just ended.
import type { Action } from '../../shell/cards/few-actions.tsx';
import { words as shellWords } from '../../shell/language/words.ts';
import { matchWords } from '../match/words.ts';
import type { Remark } from '../modes/mode.ts';

export const toPage = (remark: Remark | null): Action | undefined =>
  remark?.page && {
    label: remark.page.name,
    run: () => (location.hash = `#/${remark.page?.route}`),
  };

/** A mode with a page of its own leads there first. */
export function playAgain(seats: number, remark: Remark | null, run: () => void): Action {
  const label = seats > 1 && !remark?.page ? matchWords.rematch : shellWords.playAgain;
  return { label, run, isMain: !remark?.page };
}

export function waysOn(remark: Remark | null, onward: Action): Action[] {
  const page = toPage(remark);
  return page ? [{ ...page, isMain: true }, onward] : [onward];
}
