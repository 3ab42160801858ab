// Players as buttons, in their own colours.
import { button, el } from '../shell/ui/dom.ts';
import { COLOURS, type Player } from './roster.ts';

type Shown = Pick<Player, 'name'> & Partial<Player>;

/** The style that gives an element a player's colour. */
export const colourOf = (player?: Partial<Player>): { '--player': string } => ({
  '--player': player?.colour ? COLOURS[player.colour] : '',
});

export function inColourOf<E extends HTMLElement>(
  player: Partial<Player> | undefined,
  element: E,
): E {
  element.style.setProperty('--player', colourOf(player)['--player']);
  return element;
}

/** A row of players, of whom those that `isPicked` names are pressed. `show` looks at that again. */
export function chips<Each extends Shown>(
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
    return inColourOf(player, button(player.name, tap, { class: 'chip' }));
  });
  const show = (): void =>
    buttons.forEach((chip, at) => chip.setAttribute('aria-pressed', String(isPicked(all[at]))));
  show();
  return {
    element: el('div', { class: 'chips', role: 'group', 'aria-label': label }, ...buttons),
    show,
  };
}
