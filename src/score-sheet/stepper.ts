import { clamp, el, iconButton } from '../shell/ui/dom.ts';
import { brass } from './parts.ts';
import { words } from './words.ts';

export interface Stepper {
  element: HTMLElement;
  /** Null while what is typed is no count. */
  get(): number | null;
  set(count: number): void;
}

const MOST = 99;

/** The count of one compartment. */
export function stepper(value: number, onChange: () => void): Stepper {
  const input = el('input', {
    type: 'number',
    inputmode: 'numeric',
    min: 0,
    max: MOST,
    value: 0,
    'aria-label': words.countIn(value),
  });
  const get = (): number | null => (input.validity.valid ? Number(input.value) : null);
  const set = (count: number): void => void (input.value = String(count));
  const step = (by: number): void => {
    set(clamp((get() ?? 0) + by, 0, MOST));
    onChange();
  };
  input.addEventListener('input', onChange);
  input.addEventListener('focus', () => input.select());
  const element = el(
    'div',
    { class: 'stepper' },
    brass(value),
    iconButton(words.oneMore(value), 'M5 12h14M12 5v14', () => step(1)),
    input,
    iconButton(words.oneFewer(value), 'M5 12h14', () => step(-1)),
  );
  return { element, get, set };
}
