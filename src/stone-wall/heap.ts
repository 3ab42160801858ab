// The pile as buttons: pointed at, tapped, dragged or reached by keys.
import type { Position } from '../../worker/contract.ts';
import type { StoneWall } from '../../worker/stone-wall/game.ts';
import { el, fill, svg } from '../shell/ui/dom.ts';
import { shapeOf } from './field.ts';
import { COURSE, UNIT } from './stone.ts';
import { words } from './words.ts';

/** px before a press is a drag. */
const THRESHOLD = 10;

export interface Handling {
  /** `tapped` is a finger's first tap, which a second confirms. */
  preview(stone: number, tapped: boolean): void;
  lay(stone: number): void;
  isOverWall(x: number, y: number): boolean;
}

export class Heap {
  readonly element = el('div', {
    'data-repeats': true,
    class: 'heap',
    role: 'group',
    'aria-label': words.pile,
  });
  #buttons = new Map<number, HTMLButtonElement>();
  #chosen: number | null = null;
  #byKeys = false;

  show({ state, scene }: Position<StoneWall>, handling: Handling | null): void {
    const place = [...this.#buttons.values()].findIndex(
      (button) => button === document.activeElement,
    );
    const narrowFirst = scene.fits
      .map(({ stone }) => stone)
      .toSorted((a, b) => state.pile[a] - state.pile[b]);
    this.#chosen = null;
    this.#buttons = new Map(
      narrowFirst.map((stone) => {
        const width = state.pile[stone];
        const picture = svg(
          'svg',
          { viewBox: `0 0 ${width * UNIT} ${COURSE}`, 'aria-hidden': 'true' },
          shapeOf(state, stone),
        );
        const button = el(
          'button',
          { type: 'button', 'aria-label': words.stone(width, width < state.shortUnder) },
          picture,
        );
        button.style.setProperty('--width', String(width));
        if (handling) this.#listen(button, stone, handling);
        return [stone, button];
      }),
    );
    fill(this.element, ...this.#buttons.values());
    // The keys stay where they were in the pile, though that stone has gone.
    if (place >= 0 && this.#byKeys)
      [...this.#buttons.values()].at(Math.min(place, this.#buttons.size - 1))?.focus();
  }

  choose(stone: number): void {
    this.#chosen = stone;
    this.#buttons.get(stone)?.focus();
    for (const [index, button] of this.#buttons) button.classList.toggle('chosen', index === stone);
  }

  /** Moves the choice along the pile. */
  step(by: number): void {
    const stones = [...this.#buttons.keys()];
    const from = stones.findIndex((stone) => this.#buttons.get(stone) === document.activeElement);
    this.choose(stones[from < 0 ? 0 : (from + by + stones.length) % stones.length]);
  }

  #listen(button: HTMLButtonElement, stone: number, { preview, lay, isOverWall }: Handling): void {
    let press: { x: number; y: number; dragged: boolean; confirms: boolean } | null = null;
    const drop = (): void => {
      press = null;
      button.style.translate = '';
    };
    button.addEventListener('focus', () => press || preview(stone, false));
    button.addEventListener(
      'pointerenter',
      ({ pointerType }) => pointerType === 'mouse' && preview(stone, false),
    );
    button.addEventListener(
      'pointerdown',
      ({ clientX: x, clientY: y, pointerId, pointerType, button: which }) => {
        if (which !== 0) return;
        this.#byKeys = false;
        press = {
          x,
          y,
          dragged: false,
          confirms: pointerType === 'mouse' || this.#chosen === stone,
        };
        button.setPointerCapture(pointerId);
        this.choose(stone);
        preview(stone, !press.confirms);
      },
    );
    button.addEventListener('pointermove', ({ clientX, clientY }) => {
      if (!press) return;
      press.dragged ||= Math.hypot(clientX - press.x, clientY - press.y) > THRESHOLD;
      if (press.dragged) button.style.translate = `${clientX - press.x}px ${clientY - press.y}px`;
    });
    button.addEventListener('pointerup', ({ clientX, clientY }) => {
      if (press && (press.dragged ? isOverWall(clientX, clientY) : press.confirms)) lay(stone);
      drop();
    });
    button.addEventListener('pointercancel', drop);
    // A click with no pointer behind it comes from a key or a screen reader.
    button.addEventListener('click', ({ detail }) => {
      if (detail > 0) return;
      this.#byKeys = true;
      lay(stone);
    });
  }
}
