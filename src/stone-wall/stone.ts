import { seeded } from '../../worker/random.ts';
import { svg } from '../shell/ui/dom.ts';

/** A stone's unit of width, and its height, in the drawing's own units. */
export const UNIT = 40;
export const COURSE = 52;

/** A ragged outline whose ends stay true, so that a joint is where the rules say it is. */
function outline(length: number, seed: number): string {
  const random = seeded(seed);
  const off = (most: number): number => 1 + random() * most;
  const along = Array.from(
    { length: Math.floor(length / 45) },
    (_, at) => (at + 0.6 + random() * 0.5) * 42,
  );
  const corners = [
    [off(1), 6 + off(10)],
    [4 + off(9), off(2)],
    ...along.map((x) => [x, off(4.5)]),
    [length - 4 - off(9), off(2)],
    [length - off(1), 6 + off(10)],
    [length - off(1), COURSE - 5 - off(9)],
    [length - 3 - off(8), COURSE - off(1)],
    ...along.map((x) => [length - x, COURSE - off(2.5)]),
    [3 + off(8), COURSE - off(1)],
    [off(1), COURSE - 5 - off(9)],
  ];
  return `M${corners.map((corner) => corner.map((value) => value.toFixed(1)).join(' ')).join('L')}Z`;
}

/** The same seed gives the same stone. Its width is cut into it, and notched along its foot. */
export function stoneShape(width: number, short: boolean, seed: number): SVGElement {
  const random = seeded(seed ^ 0x5707e);
  const length = width * UNIT;
  const d = outline(length, seed);
  const colour = `hsl(${25 + random() * 30} ${7 + random() * 17}% ${(short ? 56 : 69) + random() * 8}%)`;
  const specks = Array.from(
    { length: width * 7 },
    () =>
      `M${(9 + random() * (length - 22)).toFixed(0)} ${(9 + random() * 33).toFixed(0)}h${(random() * 4).toFixed(1)}`,
  );
  const notches = Array.from(
    { length: width - 1 },
    (_, unit) => `M${(unit + 1) * UNIT} ${COURSE - 11}v6`,
  );
  const lichen = {
    cx: 14 + random() * (length - 28),
    cy: 12 + random() * 8,
    rx: 5 + random() * 6,
    ry: 3 + random() * 3,
  };
  return svg(
    'g',
    { class: 'stone' },
    svg('path', { d, fill: colour }),
    svg('path', { d, class: 'relief' }),
    svg('path', { d: specks.join(''), class: 'specks' }),
    random() < 0.45 && svg('ellipse', { ...lichen, class: 'lichen' }),
    svg('path', { d: notches.join(''), class: 'notches' }),
    svg('text', { x: length / 2, y: 33 }, short ? `${width}·` : String(width)),
  );
}

/** The light on every stone. One is enough for a page. */
export const relief = (): SVGElement =>
  svg(
    'svg',
    { class: 'unseen', 'aria-hidden': 'true' },
    svg(
      'linearGradient',
      { id: 'stone-relief', x2: 0, y2: 1 },
      ...[
        [0, '#fff', 0.55],
        [0.2, '#fff', 0.08],
        [0.7, '#21180c', 0.05],
        [1, '#21180c', 0.5],
      ].map(([offset, colour, opacity]) =>
        svg('stop', { offset, 'stop-color': colour, 'stop-opacity': opacity }),
      ),
    ),
  );
