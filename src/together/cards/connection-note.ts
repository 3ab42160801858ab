import { button, el, setText } from '../../shell/ui/dom.ts';
import type { Connection } from '../connection.ts';
import { words } from '../words.ts';
import './together.css';

export const troubleWith = ({ isUp, refusal }: Connection): string =>
  isUp ? '' : refusal ? words.refused[refusal] : words.connecting;

/** Hidden while all is well. */
export function connectionNote(connection: Connection, signal: AbortSignal): HTMLElement {
  const text = el('p', { 'aria-live': 'polite' });
  const again = button(words.connectAgain, () => connection.open());
  const element = el('div', { class: 'connection' }, text, again);
  const show = (): void => {
    setText(text, troubleWith(connection));
    text.className = connection.refusal ? 'message' : 'aside';
    [element.hidden, again.hidden] = [connection.isUp, !connection.refusal];
  };
  connection.addEventListener('change', show, { signal });
  show();
  return element;
}
