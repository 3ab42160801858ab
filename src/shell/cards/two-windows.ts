import { button, el } from '../ui/dom.ts';
import { words } from '../language/words.ts';
import type { Clash } from '../play/play.ts';
import { actions, openCard } from './card.ts';

/** No button has the focus: a key that was meant for the game must not choose. */
export function showTwoWindowsCard(
  clash: Clash,
  keepThis: () => void,
  takeOther: () => void,
  signal: AbortSignal,
): void {
  if (document.querySelector('.two-windows')) return;
  const keep = (): void => {
    card.close();
    keepThis();
  };
  const { why, mine, theirs } = words.clashes[clash];
  const card = openCard(
    { title: words.twoWindows, kind: 'two-windows', signal, topmost: true },
    el('p', {}, why),
    actions(button(mine, keep), button(theirs, takeOther)),
  );
}
