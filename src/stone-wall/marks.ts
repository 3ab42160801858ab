// What is drawn over the wall. In tenths of a unit, from the foot of the left post.
import type { Position } from '../../worker/contract.ts';
import type { Fit, StoneWall } from '../../worker/stone-wall/game.ts';
import { svg, type Child } from '../shell/ui/dom.ts';
import { COURSE } from './stone.ts';

const RISE = COURSE * 10;

const floorOf = ({ state }: Position<StoneWall>): number => -(state.courses.length - 1) * RISE;

const bay = (from: number, to: number, floor: number): string =>
  `M${from * 10} ${floor}v${-RISE}H${to * 10}v${RISE}z`;

const cross = (x: number, y: number): SVGElement =>
  svg(
    'g',
    { class: 'cross', transform: `translate(${x} ${y})` },
    svg('circle', { r: 5 }),
    svg('path', { d: 'M-2-2l4 4m0-4l-4 4' }),
  );

/** A pale line on a dark one, which shows on any stone or veneer. */
const edged = (kind: string, d: string): SVGElement =>
  svg('g', { class: `edged ${kind}` }, svg('path', { d }), svg('path', { d }));

/** The scale on the sill, which the remarks count along. */
export function rule(width: number): SVGElement {
  const places = Array.from({ length: width + 1 }, (_, place) => place);
  return svg(
    'g',
    { class: 'rule' },
    svg('path', { d: places.map((place) => `M${place * 10} .6v2.2`).join('') }),
    ...places.map((place) => svg('text', { x: place * 10, y: 8.6 }, String(place))),
  );
}

/** The line to build up to, the rest of the open course, and the joints below it. */
export function openCourse(position: Position<StoneWall>): Child[] {
  const { state, scene } = position;
  const floor = floorOf(position);
  const isLost = state.status === 'lost';
  const units = Array.from(
    { length: state.width - scene.reach },
    (_, unit) => `M${(scene.reach + unit) * 10} ${floor}v${-RISE}`,
  );
  const wedges = scene.jointsBelow.map((joint) => `M${joint * 10} ${floor + 1}l-2.8-5.4h5.6z`);
  const gap = bay(scene.reach, state.width, floor);
  return [
    edged('string', `M0 ${-state.courseCount * RISE}H${state.width * 10}`),
    svg('path', { class: isLost ? 'room lost' : 'room', d: gap + units.join('') }),
    isLost && edged('wrong', gap),
    svg('path', { class: 'joints', d: wedges.join('') }),
    isLost && cross((scene.reach + state.width) * 5, floor - RISE * 0.62),
  ];
}

/** Where a stone would end, and what is wrong with that. */
export function verdict(position: Position<StoneWall>, { end, fault }: Fit): Child[] {
  const { state, scene } = position;
  const floor = floorOf(position);
  if (fault === 'overrun')
    return [
      edged('wrong clash overrun', bay(scene.reach, end, floor)),
      cross(state.width * 10 + 2, floor - RISE / 2),
    ];
  if (fault === 'joint')
    return [
      edged('wrong clash', `${bay(scene.reach, end, floor)}M${end * 10} ${floor}v${RISE}`),
      cross(end * 10, floor - RISE / 2),
    ];
  return [edged('plumb', `${bay(scene.reach, end, floor)}M${end * 10} ${floor}v3`)];
}
