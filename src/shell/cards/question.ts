import { button, el } from '../ui/dom.ts';
import { actions, mainButton, openCard } from './card.ts';

interface Question {
  title: string;
  text: string;
  /** What would be lost. */
  what?: string;
  yes: string;
  no: string;
}

/** Asks before something is lost. No is the default. */
export function ask(
  { title, text, what, yes, no }: Question,
  onYes: () => void,
  signal: AbortSignal,
  onNo?: () => void,
): void {
  let answer = onNo;
  const agree = (): void => {
    answer = onYes;
    card.close();
  };
  const card = openCard(
    { title, kind: 'question', signal, dismissible: true, onClose: () => answer?.() },
    el('p', {}, text),
    what && el('p', {}, el('strong', {}, what)),
    actions(
      mainButton(no, () => card.close()),
      button(yes, agree),
    ),
  );
}
