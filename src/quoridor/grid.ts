import type { Position } from '../../worker/contract.ts';
import type { Side, Quoridor } from '../../worker/quoridor/types.ts';
import { el } from '../shell/ui/dom.ts';
import { centreOf, FENCES, isFence, liesAcross, PITCH, shifted, SQUARES } from './geometry.ts';
import { sideName } from './phrases.ts';
import { words } from './words.ts';

const GROOVE = 3.4;

/** Left, top, width and height. A fence has the groove by its own square. */
function boxOf(name: string): number[] {
  const { x, y } = centreOf(name, 0);
  if (!isFence(name)) return [x - PITCH / 2, y - PITCH / 2, PITCH, PITCH];
  return liesAcross(name)
    ? [x - PITCH, y - GROOVE / 2, PITCH, GROOVE]
    : [x - GROOVE / 2, y, GROOVE, PITCH];
}

function fencesAround(square: string, fences: string[], side: Side): string[] {
  const centre = centreOf(square, side);
  return fences.flatMap((fence) => {
    const { x, y } = centreOf(fence, side);
    if (Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) > PITCH / 2) return [];
    if (liesAcross(fence)) return words.fenceAt[y < centre.y ? 'up' : 'down'];
    return words.fenceAt[x < centre.x ? 'left' : 'right'];
  });
}

/** A labelled button for each square and fence. Only one of them is a tab stop. */
export class Grid {
  readonly element = el('div', {
    class: 'layer grid',
    'data-repeats': true,
    role: 'group',
    'aria-label': words.board,
  });
  readonly #buttons = new Map<string, HTMLButtonElement>();
  /** Only `pointAt` moves it. */
  cursor = 'e1';
  side: Side = 0;

  constructor() {
    for (const name of [...SQUARES, ...FENCES]) {
      const control = el('button', {
        type: 'button',
        'data-move': name,
        class: isFence(name) ? 'groove' : 'square',
        tabindex: -1,
      });
      const [left, top, width, height] = boxOf(name).map((share) => `${share}%`);
      Object.assign(control.style, { left, top, width, height });
      control.addEventListener('focus', () => this.pointAt(name, false));
      this.#buttons.set(name, this.element.appendChild(control));
    }
  }

  /** The buttons cannot be seen, so they can simply be turned round as one. */
  face(side: Side): void {
    this.side = side;
    this.element.style.rotate = `${180 * side}deg`;
  }

  pointAt(name: string, focus = this.element.contains(document.activeElement)): void {
    this.#buttons.get(this.cursor)?.setAttribute('tabindex', '-1');
    this.cursor = name;
    this.#buttons.get(name)?.setAttribute('tabindex', '0');
    if (focus) this.#buttons.get(name)?.focus();
  }

  moveCursor(right: number, up: number): void {
    const sign = this.side === 0 ? 1 : -1;
    this.pointAt(shifted(this.cursor, sign * right, sign * up), true);
  }

  label({ state, scene }: Position<Quoridor>, personsTurn: boolean): void {
    const ofSquare = (name: string): (string | false)[] => [
      name,
      state.pawns.includes(name) && words.pawnOn(sideName(state.pawns.indexOf(name), state)),
      personsTurn && scene.steps.includes(name) && words.stepHere,
      ...fencesAround(name, state.fences, this.side),
    ];
    const ofFence = (name: string): (string | false)[] => [
      words.fence(name),
      state.fences.includes(name) ? words.placed : !scene.fences[name]?.ok && words.refused,
    ];
    for (const [name, control] of this.#buttons) {
      const parts = isFence(name) ? ofFence(name) : ofSquare(name);
      control.setAttribute('aria-label', parts.filter(Boolean).join(', '));
    }
  }
}
