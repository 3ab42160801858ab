// The pieces, seen from a little in front so that they have height.
import type { Player } from '../../worker/quoridor/types.ts';
import { svg } from '../shell/ui/dom.ts';
import { centreOf, liesAcross } from './geometry.ts';

const FENCE_HEIGHT = 1.7;

export function paints(): SVGElement {
  const gradient = (id: string, colours: string[]): SVGElement =>
    svg(
      'radialGradient',
      { id, cx: 0.35, cy: 0.3, r: 0.8 },
      ...colours.map((colour, index) => svg('stop', { offset: index / 2, 'stop-color': colour })),
    );
  return svg(
    'defs',
    {},
    gradient('pawn-0', ['#ffffff', '#f7e9c9', '#b99a66']),
    gradient('pawn-1', ['#5aa094', '#1e4e48', '#0a201d']),
    gradient('fence-top', ['#fff3da', '#f8e3b8', '#e9c892']),
  );
}

/** The heads differ in shape as well as in colour. */
export function pawnShape(player: number): SVGElement {
  return svg(
    'g',
    { class: 'pawn' },
    svg('ellipse', { class: 'shadow', cx: 0.9, cy: 2.3, rx: 3.5, ry: 1.8 }),
    svg(
      'g',
      { class: 'body', fill: `url(#pawn-${player})` },
      svg('path', { d: 'M-3 1.2v.8a3 1.5 0 0 0 6 0v-.8z' }),
      svg('ellipse', { cy: 1.2, rx: 3, ry: 1.5 }),
      svg('path', { d: 'M-2 1.1Q-.9-.4-.9-2.4h1.8Q.9-.4 2 1.1a2 .9 0 0 1-4 0z' }),
      svg('ellipse', { cy: -2.1, rx: 1.7, ry: 0.65 }),
      player === 0
        ? svg('circle', { cy: -3.8, r: 1.9 })
        : svg('path', { d: 'M-1.3-2.3L-2.1-5.4l1.3.9L0-6l.8 1.5 1.3-.9L1.3-2.3q-1.3.6-2.6 0z' }),
    ),
  );
}

export function fenceShape(fence: string, kind: string, side: Player): SVGElement {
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

export function ring(square: string, kind: string, radius: number, side: Player): SVGElement {
  const { x, y } = centreOf(square, side);
  return svg('circle', { class: kind, cx: x, cy: y, r: radius, 'data-square': square });
}

/** Each keeps to its own side of the squares, so that both show where they run together. */
export function wayShape(way: string[], player: number, side: Player): SVGElement {
  const aside = player === 0 ? -1 : 1;
  const points = way
    .map((square) => centreOf(square, side))
    .map(({ x, y }) => `${x + aside},${y + aside}`);
  return svg('polyline', { class: `way way-${player}`, points: points.join(' ') });
}
