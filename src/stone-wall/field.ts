// The wall in its case, and the stone that is about to be laid on it.
import type { Position } from '../../worker/contract.ts';
import { seeded } from '../../worker/random.ts';
import type { Fit, StoneWall } from '../../worker/stone-wall/game.ts';
import type { State } from '../../worker/stone-wall/wall.ts';
import type { Pen } from '../shell/ui/canvas.ts';
import { paint } from '../shell/ui/painting.ts';
import { el, fill, svg } from '../shell/ui/dom.ts';
import { drawCase } from './joinery.ts';
import { openCourse, rule, verdict } from './marks.ts';
import { COURSE, rockShape, seedOf, stoneShape } from './stone.ts';
import { words } from './words.ts';

/** In units: the frame, its sill, and the room above the top course, which the coping takes. */
const RIM = 0.6;
const SILL = 1.1;
const HEADROOM = 1.3;
const CM_TO_A_UNIT = 2.6;

function at(reach: number, rise: number, piece: HTMLElement): HTMLElement {
  piece.style.left = `calc(${RIM + reach} * var(--unit))`;
  piece.style.bottom = `calc(${SILL + rise} * var(--unit))`;
  return piece;
}

/** The dark core of the wall, which shows in its joints. */
function hearting(length: number, level: number): HTMLElement {
  const core = el('span', { class: 'hearting' });
  core.style.cssText = `--length: ${length}; --tall: ${COURSE}`;
  return at(0, level * COURSE, core);
}

function courses(state: State, justLaid?: number): HTMLElement[] {
  const lengthOf = (stones: number[]): number =>
    stones.reduce((sum, stone) => sum + state.pile[stone], 0);
  const begun = state.courses.filter((course) => course.length > 0);
  const stones = begun.flatMap((course, level) =>
    course.map((stone, place) => {
      const shape = stoneShape(state, stone);
      shape.dataset.laid = String(stone);
      shape.classList.toggle('settling', stone === justLaid);
      return at(lengthOf(course.slice(0, place)), level * COURSE, shape);
    }),
  );
  return [...begun.map((course, level) => hearting(lengthOf(course), level)), ...stones];
}

/** A finished wall is crowned with stones on edge, tall and low by turns. */
function coping(state: State): HTMLElement[] {
  const random = seeded(seedOf(state, -1));
  const count = Math.round(state.width * 1.3);
  const length = state.width / count;
  return Array.from({ length: count }, (_, place) => {
    const tall = HEADROOM - (place % 2 ? 0.35 : 0) - random() * 0.12;
    const cut = { length: length + 0.1, tall, dark: false, seed: seedOf(state, -2 - place) };
    const cope = rockShape(cut);
    cope.classList.add('cope');
    cope.style.animationDelay = `${place * 25}ms`;
    return at(place * length - 0.05, state.courseCount * COURSE - 0.08, cope);
  });
}

export class Field {
  readonly element = el('div', { class: 'field-wall', role: 'img' });
  readonly #standing = el('div', { class: 'layer' });
  readonly #marks = svg('svg', { class: 'layer' });
  readonly #ghost = el('div', { class: 'layer' });
  readonly #verdict = svg('svg', { class: 'layer' });
  /** The whole case's width, in units. */
  #across = 0;

  constructor(signal: AbortSignal) {
    const draw = (pen: Pen, width: number, height: number): void => {
      const cm = width / this.#across / CM_TO_A_UNIT;
      const [rim, sill] = [RIM * CM_TO_A_UNIT, SILL * CM_TO_A_UNIT];
      pen.scale(cm, cm);
      drawCase(pen, { width: width / cm, height: height / cm, rim, sill });
    };
    paint(this.element, draw, signal);
    this.element.append(this.#standing, this.#marks, this.#ghost, this.#verdict);
  }

  show(position: Position<StoneWall>, justLaid?: number): void {
    const { state, scene } = position;
    const won = state.status === 'won';
    this.#fit(state);
    this.element.setAttribute(
      'aria-label',
      words.wall(state.width - scene.reach, scene.jointsBelow),
    );
    this.element.classList.toggle('won', won);
    fill(this.#standing, ...courses(state, justLaid), ...(won ? coping(state) : []));
    fill(this.#marks, rule(state.width), ...(won ? [] : openCourse(position)));
    this.preview(position, undefined);
  }

  /** Reddens these stones of the wall, and rings the first. */
  markAstray(stones: number[]): void {
    for (const [place, stone] of stones.entries())
      this.#standing
        .querySelector(`[data-laid="${stone}"]`)
        ?.classList.add(place ? 'astray' : 'first-astray');
  }

  /** Shows where a stone would lie, and what is wrong with that. */
  preview(position: Position<StoneWall>, fit: Fit | undefined): void {
    const { state, scene } = position;
    const ghost = fit && stoneShape(state, fit.stone);
    ghost?.classList.add('ghost');
    fill(this.#ghost, ghost && at(scene.reach, (state.courses.length - 1) * COURSE, ghost));
    fill(this.#verdict, ...(fit ? verdict(position, fit) : []));
  }

  #fit({ width, courseCount }: State): void {
    const [across, down] = [width + 2 * RIM, courseCount * COURSE + HEADROOM + RIM + SILL];
    this.#across = across;
    this.element.style.cssText = `--across: ${across}; --down: ${down}`;
    const viewBox = [-RIM, SILL - down, across, down].map((units) => units * 10).join(' ');
    for (const layer of [this.#marks, this.#verdict]) layer.setAttribute('viewBox', viewBox);
  }
}
