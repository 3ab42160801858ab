import { button, el } from '../ui/dom.ts';
import { actions, mainButton, openCard } from './card.ts';

interface Question {
  title: string;
  text: string;
  yes: string;
  no: string;
}

/** Asks before something is lost. No is the default. */
export function ask(
  { title, text, yes, no }: Question,
  onYes: () => void,
  signal: AbortSignal,
): void {
  const agree = (): void => {
    card.close();
    onYes();
  };
  const card = openCard(
    { title, kind: 'question', signal, dismissible: true },
    el('p', {}, text),
    actions(
      mainButton(no, () => card.close()),
      button(yes, agree),
    ),
  );
}
