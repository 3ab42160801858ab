// The pile as buttons: pointed at, tapped, dragged or reached by keys.
import type { Position } from '../../worker/contract.ts';
import type { StoneWall } from '../../worker/stone-wall/game.ts';
import type { State } from '../../worker/stone-wall/wall.ts';
import type { Pen } from '../shell/ui/canvas.ts';
import { clamp, el, fill, svg } from '../shell/ui/dom.ts';
import { ICONS } from '../shell/ui/game-icons.ts';
import { paint } from '../shell/ui/painting.ts';
import { drawTray } from './joinery.ts';
import { pack, type Room } from './packing.ts';
import { bareStone, COURSE, stoneShape } from './stone.ts';
import { words } from './words.ts';

/** px before a press is a drag. */
const THRESHOLD = 10;
const RIM_CM = 1.3;

export interface Handling {
  /** `tapped` is a finger's first tap, which a second confirms. */
  preview(stone: number, tapped: boolean): void;
  lay(stone: number): void;
  isOverWall(x: number, y: number): boolean;
}

type Sign = 'hint' | 'refused';

/** The first stone lies on top, and two more show under it. */
function stackButton(state: State, stones: number[]): HTMLButtonElement {
  const width = state.pile[stones[0]];
  const isStack = stones.length > 1;
  return el(
    'button',
    {
      type: 'button',
      'aria-label': words.stone(width, width < state.shortUnder),
      title: isStack && words.inStack(stones.length),
    },
    ...stones.slice(1, 3).map((stone) => bareStone(state, stone)),
    stoneShape(state, stones[0]),
    isStack && el('span', { class: 'count', 'data-count': stones.length }),
  );
}

export class Heap {
  readonly element = el('div', { class: 'tray' });
  readonly #stones = el('div', {
    'data-repeats': true,
    class: 'heap',
    role: 'group',
    'aria-label': words.pile,
  });
  readonly #sign = svg('svg', { viewBox: '0 0 24 24', 'aria-hidden': 'true' });
  /** By the stone on top. */
  #buttons = new Map<number, HTMLButtonElement>();
  #shown: { position: Position<StoneWall>; handling?: Handling } | null = null;
  #room: Room | null = null;
  #stacked = false;
  #chosen: number | null = null;
  #byKeys = false;

  constructor(signal: AbortSignal) {
    const draw = (pen: Pen, width: number, height: number): void => {
      const rim = clamp(Math.round(Math.min(width, height) / 28), 8, 20);
      const cm = rim / RIM_CM;
      pen.scale(cm, cm);
      drawTray(pen, { width: width / cm, height: height / cm, rim: RIM_CM, sill: RIM_CM });
      this.element.style.setProperty('--rim', `${rim}px`);
      // Less one, because the size was rounded.
      this.#room = { width: width - 2 * rim - 1, height: height - 2 * rim - 1 };
      this.#arrange(false);
    };
    paint(this.element, draw, signal);
    this.element.append(this.#stones);
  }

  show(position: Position<StoneWall>, handling?: Handling): void {
    this.#shown = { position, handling };
    this.#arrange(true);
  }

  choose(stone: number): void {
    const top = (this.#chosen = this.#topOf(stone));
    this.#buttons.get(top)?.focus();
    for (const [index, button] of this.#buttons) button.classList.toggle('chosen', index === top);
  }

  /** Pins a sign on one stone, or takes it off. */
  sign(stone: number, sign: Sign | null): void {
    if (!sign) return this.#sign.remove();
    this.#sign.setAttribute('class', `sign ${sign}`);
    fill(this.#sign, svg('path', { d: ICONS[sign] }));
    this.#buttons.get(this.#topOf(stone))?.append(this.#sign);
  }

  /** Moves the choice along the pile. */
  step(by: number): void {
    const [stones, from] = [[...this.#buttons.keys()], this.#focused];
    this.choose(stones[from < 0 ? 0 : (from + by + stones.length) % stones.length]);
  }

  /** The place in the pile that has the focus, or -1. */
  get #focused(): number {
    return [...this.#buttons.values()].findIndex((button) => button === document.activeElement);
  }

  #topOf(stone: number): number {
    if (this.#buttons.has(stone)) return stone;
    const pile = this.#shown?.position.state.pile ?? [];
    return [...this.#buttons.keys()].find((top) => pile[top] === pile[stone]) ?? stone;
  }

  /** A new size alone keeps the buttons, and with them the choice and the focus. */
  #arrange(isNewPosition: boolean): void {
    if (!this.#shown) return;
    const { position, handling } = this.#shown;
    const wasStacked = this.#stacked;
    if (this.#room) {
      const { unit, stacked } = pack(position.state.pile, COURSE, this.#room);
      this.#stacked = stacked;
      this.#stones.style.setProperty('--unit', `${unit}px`);
    }
    if (isNewPosition || wasStacked !== this.#stacked) this.#layOut(position, handling);
  }

  #layOut({ state, scene }: Position<StoneWall>, handling?: Handling): void {
    const place = this.#focused;
    const narrowFirst = scene.fits
      .map(({ stone }) => stone)
      .toSorted((a, b) => state.pile[a] - state.pile[b]);
    [this.#chosen, this.#buttons] = [null, new Map()];
    for (const stone of narrowFirst) {
      const stack = this.#stacked
        ? narrowFirst.filter((other) => state.pile[other] === state.pile[stone])
        : [stone];
      if (stack[0] !== stone) continue;
      const button = stackButton(state, stack);
      if (handling) this.#listen(button, stone, handling);
      this.#buttons.set(stone, button);
    }
    fill(this.#stones, ...this.#buttons.values());
    // The keys stay where they were in the pile, though that stone has gone.
    if (place >= 0 && this.#byKeys)
      [...this.#buttons.values()].at(Math.min(place, this.#buttons.size - 1))?.focus();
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
    button.addEventListener('pointerdown', (event) => {
      const { clientX: x, clientY: y, pointerId, pointerType } = event;
      if (event.button !== 0) return;
      const confirms = pointerType === 'mouse' || this.#chosen === stone;
      [press, this.#byKeys] = [{ x, y, dragged: false, confirms }, false];
      button.setPointerCapture(pointerId);
      this.choose(stone);
      preview(stone, !confirms);
    });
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
