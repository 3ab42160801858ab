import { type Card } from '../shell/cards/card.ts';
import { button, el, setText, type Child } from '../shell/ui/dom.ts';
import { orSay } from './clerk.ts';
import { actions, openSheet } from './elements.ts';
import { words } from './words.ts';

/** Tells why what was filled in cannot be taken. */
export type Say = (why: string) => void;

export interface FormCard {
  title: string;
  signal: AbortSignal;
  /** The main button's label. */
  yes: string;
  /** Gives something if it is done. If not, it has told `say` why. */
  submit(say: Say): Promise<unknown>;
  others?: Child[];
}

/** A card of fields, which stays open until what they say has been taken. */
export function openForm(
  { title, signal, yes, submit, others = [] }: FormCard,
  ...fields: Child[]
): Card {
  const problem = el('p', { class: 'message', role: 'alert', hidden: true });
  let isBusy = false;
  const say = (why: string): void => {
    problem.hidden = false;
    setText(problem, why);
  };
  async function send(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    if (await submit(say).finally(() => (isBusy = false))) card.close();
  }
  const card = openSheet({ title, kind: 'score-sheet form', signal }, ...fields);
  card.dialog.append(
    problem,
    actions(
      ...others,
      button(yes, () => orSay(send()), { class: 'main' }),
    ),
  );
  card.dialog.addEventListener('input', () => (problem.hidden = true));
  card.dialog.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    orSay(send());
  });
  return card;
}

/** Says which of these fields holds something that it may not, and goes there. */
export function isFilledIn(fields: HTMLInputElement[], say: Say): boolean {
  const wrong = fields.find((field) => !field.closest('[hidden]') && !field.validity.valid);
  if (!wrong) return true;
  const { labels, type, min, max } = wrong;
  const label = labels?.[0]?.textContent ?? '';
  say(
    type === 'date'
      ? words.noDate
      : type === 'number'
        ? words.between(label, min, max)
        : words.fillIn(label),
  );
  wrong.focus();
  return false;
}
