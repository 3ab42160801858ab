// The shell's cards and controls, for those screens of the score sheet that are not components.
import { colourOf } from '../results/chips.tsx';
import type { Player } from '../results/roster.ts';
import type { Switch } from '../shell/app/contract.ts';
import { openModal, type Card, type CardOptions } from '../shell/cards/card.ts';
import { words } from '../shell/language/words.ts';
import { CLOSE_ICON, WAY_BACK_ICON } from '../shell/ui/controls.tsx';
import { button, el, fill, iconButton, type Child } from '../shell/ui/dom.ts';

export const openCard = (options: CardOptions, ...body: Child[]): Card =>
  openModal(options, ({ dialog }, id) =>
    fill(dialog, el('h1', { id, tabindex: -1 }, options.title), ...body),
  );

/** A card to read or to set things on, with a close button that stays in view. */
export function openSheet(options: CardOptions, ...body: Child[]): Card {
  const card = openCard(
    { ...options, kind: `sheet ${options.kind}`, dismissible: true },
    iconButton(words.close, CLOSE_ICON, () => card.close()),
    el('div', { class: 'sheet-body', tabindex: 0 }, ...body),
  );
  return card;
}

export const actions = (...buttons: Child[]): HTMLElement =>
  el('div', { class: 'actions' }, ...buttons);

export function switchRow({ label, hint, get, set }: Switch): HTMLElement {
  const input = el('input', { type: 'checkbox', role: 'switch', checked: get() });
  input.addEventListener('change', () => set(input.checked));
  const text = el('span', {}, el('strong', {}, label), ' ', el('small', {}, hint));
  return el('label', { class: 'row' }, text, input);
}

export function wayBack(home: string, label = words.toTitle): HTMLElement {
  const back = iconButton(label, WAY_BACK_ICON, () => (location.hash = home));
  back.classList.add('way-back');
  return back;
}

export const pageHeader = (title: string, home: string, label?: string): HTMLElement =>
  el('header', { class: 'page-header' }, wayBack(home, label), el('h1', {}, title));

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

/** A row of players, of whom those that `isPicked` names are pressed. `show` looks at that again. */
export function chips<Each extends Pick<Player, 'name'> & Partial<Player>>(
  label: string,
  all: readonly Each[],
  isPicked: (player: Each) => boolean,
  onTap: (player: Each) => void,
): { element: HTMLElement; show(): void } {
  const buttons = all.map((player) => {
    const tap = (): void => {
      onTap(player);
      show();
    };
    const chip = button(player.name, tap, { class: 'chip' });
    chip.style.setProperty('--player', colourOf(player)['--player']);
    return chip;
  });
  const show = (): void =>
    buttons.forEach((chip, at) => chip.setAttribute('aria-pressed', String(isPicked(all[at]))));
  show();
  return {
    element: el('div', { class: 'chips', role: 'group', 'aria-label': label }, ...buttons),
    show,
  };
}
