// The wall in its field, and the stone that is about to be laid on it.
import type { Position } from '../../worker/contract.ts';
import { seeded } from '../../worker/random.ts';
import type { Fit, StoneWall } from '../../worker/stone-wall/game.ts';
import type { State } from '../../worker/stone-wall/wall.ts';
import { fill, svg } from '../shell/ui/dom.ts';
import { COURSE, stoneShape, UNIT } from './stone.ts';
import { words } from './words.ts';

/** Stones keep their shape from the pile to the wall, and differ from puzzle to puzzle. */
export const shapeOf = ({ pile, shortUnder }: State, stone: number): SVGElement =>
  stoneShape(
    pile[stone],
    pile[stone] < shortUnder,
    pile.reduce((seed, width) => (seed * 7 + width) | 0, stone),
  );

const at = (reach: number, course: number, child: SVGElement, kind?: string): SVGElement =>
  svg(
    'g',
    { transform: `translate(${reach * UNIT} ${-(course + 1) * COURSE})` },
    svg('g', { class: kind }, child),
  );

/** Hills and grass reach far past the wall, to fill a screen of any shape. */
function landscape(length: number, height: number): SVGElement[] {
  const random = seeded(215);
  const hills = [0.72, 0.5, 0.24].map((rise, ridge) => {
    const crests = Array.from(
      { length: 14 },
      (_, crest) =>
        `q${150 + ridge * 20} ${(crest + ridge) % 2 ? -70 * random() - 20 : 50 * random()} ${330 + ridge * 40} 0`,
    );
    return svg('path', {
      class: `hill-${ridge}`,
      d: `M-2000 ${-rise * height}${crests.join('')}V2000H-2000Z`,
    });
  });
  const blades = Array.from(
    { length: 260 },
    () =>
      `M${(random() * (length + 1200) - 600).toFixed(0)} ${(4 + random() * 30).toFixed(0)}q1-6 ${(random() * 10 - 5).toFixed(0)}-11`,
  );
  return [
    ...hills,
    svg('path', { class: 'turf', d: 'M-2000 0H3000V2000H-2000Z' }),
    svg('path', { class: 'grass', d: blades.join('') }),
  ];
}

export class Field {
  readonly #standing = svg('g');
  readonly #ghost = svg('g');
  readonly element = svg(
    'svg',
    { class: 'field-wall', role: 'img', preserveAspectRatio: 'xMidYMax meet' },
    this.#standing,
    this.#ghost,
  );

  show({ state, scene }: Position<StoneWall>, justLaid?: number): void {
    const [length, height] = [state.width * UNIT, state.courseCount * COURSE];
    const open = state.courses.length - 1;
    const stones = state.courses.flatMap((course, level) => {
      let reach = 0;
      return course.map((stone) =>
        at(
          (reach += state.pile[stone]) - state.pile[stone],
          level,
          shapeOf(state, stone),
          stone === justLaid ? 'settling' : undefined,
        ),
      );
    });
    const units = Array.from(
      { length: state.width - scene.reach },
      (_, unit) => `M${(scene.reach + unit) * UNIT} ${-open * COURSE}v${-COURSE}h${UNIT}`,
    );
    const joints = scene.jointsBelow.map(
      (joint) => `M${joint * UNIT} ${-open * COURSE - 1}l-8-13h16z`,
    );
    const building = state.status !== 'won';
    // The spare room on the right is where an overrun shows.
    this.element.setAttribute('viewBox', `-50 ${-height - 30} ${length + 130} ${height + 64}`);
    this.element.setAttribute(
      'aria-label',
      words.wall(state.width - scene.reach, scene.jointsBelow),
    );
    fill(
      this.#standing,
      ...landscape(length, height),
      svg('rect', {
        class: 'hearting',
        x: 3,
        y: -(building ? open : open + 1) * COURSE + 6,
        width: length - 6,
        height: Math.max((building ? open : open + 1) * COURSE - 4, 0),
      }),
      building && svg('path', { class: 'room', d: units.join('') }),
      building && svg('path', { class: 'string', d: `M0 ${-height}H${length}` }),
      ...[-13, length].map((x) =>
        svg('rect', { class: 'post', x, y: -height - 16, width: 13, height: height + 24, rx: 3 }),
      ),
      ...stones,
      building && svg('path', { class: 'joints', d: joints.join('') }),
    );
    fill(this.#ghost);
  }

  /** Shows where a stone would lie, and what is wrong with that. */
  preview({ state, scene }: Position<StoneWall>, fit: Fit | undefined): void {
    if (!fit) return fill(this.#ghost);
    const open = state.courses.length - 1;
    const [end, top] = [fit.end * UNIT, -(open + 1) * COURSE];
    const over = state.width * UNIT;
    fill(
      this.#ghost,
      at(scene.reach, open, shapeOf(state, fit.stone), 'ghost'),
      !fit.fault && svg('path', { class: 'plumb', d: `M${end} ${top - 8}v${COURSE + 30}` }),
      fit.fault === 'joint' &&
        svg('path', {
          class: 'clash',
          d: `M${end} ${top}v${2 * COURSE}M${end - 11} ${top - 26}l22 22m0-22l-22 22`,
        }),
      fit.fault === 'overrun' &&
        svg('path', {
          class: 'clash overrun',
          d: `M${over} ${top}H${end}v${COURSE}H${over}zM${over + 9} ${top + 15}l22 22m0-22l-22 22`,
        }),
    );
  }
}
