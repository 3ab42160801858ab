// The pieces, seen from a little in front so that they have height.
import type { Side } from '../../worker/quoridor/types.ts';
import { svg } from '../shell/ui/dom.ts';
import { centreOf, isFence, liesAcross, nameAt } from './geometry.ts';
import { PAWNS } from './pawns.ts';

const FENCE_HEIGHT = 1.7;

/** The light on a fence. One is enough for a page. */
export function fenceTop(): SVGElement {
  const stops = ['#fff3da', '#f8e3b8', '#e9c892'].map((colour, index) =>
    svg('stop', { offset: index / 2, 'stop-color': colour }),
  );
  return svg('radialGradient', { id: 'fence-top', cx: 0.35, cy: 0.3, r: 0.8 }, ...stops);
}

/** The letters and numbers along the frame. */
export function lettering(side: Side): SVGElement[] {
  return Array.from({ length: 9 }, (_, line) => nameAt(line, line)).flatMap((square) => {
    const { x, y } = centreOf(square, side);
    return [svg('text', { x, y: 98.3 }, square[0]), svg('text', { x: 2.3, y: y + 1 }, square[1])];
  });
}

export function fenceShape(fence: string, kind: string, side: Side): SVGElement {
  const centre = centreOf(fence, side);
  const [width, height] = liesAcross(fence) ? [18, 1.9] : [1.9, 18];
  const [x, y] = [centre.x - width / 2, centre.y - height / 2];
  const top = y - FENCE_HEIGHT + 0.4;
  const grain = liesAcross(fence)
    ? `M${x + 1} ${top + 0.6}h10m-5 .7h11`
    : `M${x + 0.6} ${top + 1}v10m.7-5v11`;
  return svg(
    'g',
    { class: `fence ${kind}`, 'data-fence': fence },
    svg('rect', { class: 'shadow', x: x + 0.9, y: y + 0.9, width, height: height + 0.4, rx: 0.6 }),
    svg('rect', { class: 'face', x, y: top, width, height: height + FENCE_HEIGHT, rx: 0.35 }),
    svg('rect', { class: 'top', x, y: top, width, height, rx: 0.35 }),
    svg('path', { class: 'grain', d: grain }),
    kind === 'refused' &&
      svg('path', { class: 'cross', d: `M${centre.x - 2} ${centre.y - 2.5}l4 4m0-4l-4 4` }),
  );
}

export function ring(square: string, kind: string, radius: number, side: Side): SVGElement {
  const { x, y } = centreOf(square, side);
  return svg('circle', { class: kind, cx: x, cy: y, r: radius, 'data-square': square });
}

/** By colour. Each keeps to its own side of the squares, so that all show where they run together. */
const WAYS = [
  { aside: -1, stroke: '#fffaf0' },
  { aside: 1, stroke: '#3d170b', 'stroke-dasharray': '1.2 1.4' },
  { aside: -2.4, stroke: '#14583a', 'stroke-dasharray': '3 1.2' },
  { aside: 2.4, stroke: '#a32410', 'stroke-dasharray': '0.1 1.3' },
];

export function wayShape(way: string[], colour: number, side: Side): SVGElement {
  const { aside, ...line } = WAYS[colour];
  const points = way
    .map((square) => centreOf(square, side))
    .map(({ x, y }) => `${x + aside},${y + aside}`);
  return svg('polyline', { class: `way way-${colour}`, points: points.join(' '), ...line });
}

/** The goals of those who cross from the sides: a painted strip on the frame, in each one's colour. */
export const goalStrips = (side: Side): SVGElement[] =>
  ['i5', 'a5'].map((square, at) => {
    const x = centreOf(square, side).x < 50 ? 4 : 94.6;
    const fill = `rgb(${PAWNS[at + 2].wood.join(' ')})`;
    return svg('rect', { class: 'goal', fill, x, y: 6, width: 1.4, height: 88, rx: 0.5 });
  });

/** A move that has not been made, with a sign on it: its place in a line, or a verdict. */
export function ghostMove(move: string, kind: string, sign: string, side: Side): SVGElement {
  const { x, y } = centreOf(move, side);
  const [width, height] = liesAcross(move) ? [18, 1.9] : [1.9, 18];
  return svg(
    'g',
    { class: `ghost-move ${kind}`, 'data-ghost': move },
    isFence(move) && svg('rect', { x: x - width / 2, y: y - height / 2, width, height, rx: 0.6 }),
    svg('circle', { cx: x, cy: y, r: 2.5 }),
    svg('text', { x, y: y + 1.15 }, sign),
  );
}
