import { words } from '../language/words.ts';
import { holdsSeries, type Slot } from '../storage/saves.ts';
import { button, el } from '../ui/dom.ts';
import { actions, mainButton, openCard } from './card.ts';

/** Says whether a saved game, which stands `where`, may go. Keeping it is the default. */
export function askToReplace(slot: Slot, where: string, signal: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    const replace = (): void => {
      resolve(true);
      card.close();
    };
    const onClose = (): void => resolve(false);
    const card = openCard(
      { title: words.replace.question, kind: 'question', signal, dismissible: true, onClose },
      el('p', {}, holdsSeries(slot) ? words.replace.matchLost : words.replace.lost),
      el('p', {}, el('strong', {}, where)),
      actions(
        mainButton(words.replace.keep, () => card.close()),
        button(words.replace.yes, replace),
      ),
    );
  });
}
