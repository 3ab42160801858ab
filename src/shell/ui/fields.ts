import { el } from './dom.ts';

/** A drop-down over values of any kind. */
export function choice<Value>(
  name: string,
  choices: readonly (readonly [Value, string])[],
  chosen: Value,
  onChoose: (value: Value) => void,
): HTMLSelectElement {
  const options = choices.map(([value, label]) =>
    el('option', { selected: value === chosen }, label),
  );
  const select = el('select', { 'aria-label': name }, ...options);
  select.addEventListener('change', () => onChoose(choices[select.selectedIndex][0]));
  return select;
}

/** For a new game. The rules take a seed, and never make one up. */
export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] >>> 1;
