import { button, el } from '../ui/dom.ts';
import { faultWords } from '../language/fault-words.ts';
import { actions, openCard } from './card.ts';

/** No button has the focus: a key that was meant for the game must not choose. */
export function showTwoWindowsCard(
  keepThis: () => void,
  takeOther: () => void,
  signal: AbortSignal,
): void {
  if (document.querySelector('.two-windows')) return;
  const keep = (): void => {
    card.close();
    keepThis();
  };
  const card = openCard(
    { title: faultWords.twoWindows, kind: 'two-windows', signal, topmost: true },
    el('p', {}, faultWords.twoWindowsWhy),
    actions(button(faultWords.keepThis, keep), button(faultWords.takeOther, takeOther)),
  );
}
