// Turns a pawn's pattern into a stack of thin discs, each shaded as the lamp would light it.
import { seeded } from '../../worker/random.ts';
import { svg } from '../shell/ui/dom.ts';
import type { Colour, Pattern, Point } from './pawns.ts';

/** Seen from a little in front: how much a circle is flattened, and how much a height. */
const FLAT = 0.48;
const UPRIGHT = 0.88;
/** Where the foot stands, below the middle of its square. */
const FOOT = 1.4;
/** Rightwards, towards the player and up: to the lamp, and halfway between the lamp and the eye. */
const LAMP = [-0.6, 0.42, 0.68];
const GLINT = [-0.38, 0.7, 0.6];
const ACROSS = [-1, -0.9, -0.7, -0.5, -0.3, 0, 0.35, 0.7, 1];

const between = (a: Point, b: Point, part: number): Point => [
  a[0] + (b[0] - a[0]) * part,
  a[1] + (b[1] - a[1]) * part,
];

function sanded(profile: Point[]): Point[] {
  const cut = profile
    .slice(1)
    .flatMap((point, at) => [0.25, 0.75].map((part) => between(profile[at], point, part)));
  return [profile[0], ...cut, profile[profile.length - 1]];
}

/** `slope` is how far the surface faces up, as an angle. */
function shaded(colour: Colour, slope: number, across: number, tone: number): string {
  const facing = [
    across * Math.cos(slope),
    Math.sqrt(1 - across * across) * Math.cos(slope),
    Math.sin(slope),
  ];
  const towards = (way: number[]): number =>
    Math.max(way[0] * facing[0] + way[1] * facing[1] + way[2] * facing[2], 0);
  const lit = towards(LAMP);
  const glint = 70 * towards(GLINT) ** 18;
  // What the lamp misses is lit by the board, and so is redder.
  const parts = [0.56, 0.47, 0.37].map((ambient, part) =>
    Math.round(colour[part] * tone * (ambient + (1.04 - ambient) * lit) + glint),
  );
  return `rgb(${parts.join(' ')})`;
}

function shadow(id: string, radius: number): SVGElement[] {
  const fill = `url(#${id}-shadow)`;
  const stops = [0.8, 0.62, 0].map((opacity, at) =>
    svg('stop', { offset: [0, 0.6, 1][at], 'stop-color': '#1a0a00', 'stop-opacity': opacity }),
  );
  return [
    svg('radialGradient', { id: `${id}-shadow` }, ...stops),
    svg('ellipse', {
      rx: 4.6,
      ry: 2.1,
      fill,
      opacity: 0.7,
      transform: `translate(2 ${FOOT + 0.7}) rotate(16)`,
    }),
    svg('ellipse', { cx: 0.3, cy: FOOT + 0.25, rx: radius * 1.35, ry: radius * FLAT * 1.45, fill }),
  ];
}

/** A definition, to be shown by `use`. */
export function turn({ wood, inlay, profile, bands }: Pattern, id: string): SVGElement {
  const random = seeded(profile.length);
  const points = sanded(sanded(sanded(profile)));
  const disc = ([radius, height]: Point, fill?: string): SVGElement =>
    svg('ellipse', { cy: FOOT - height * UPRIGHT, rx: radius, ry: radius * FLAT, fill });
  const discs = points.slice(0, -1).flatMap((point, at) => {
    const [radius, height] = point;
    const slope = Math.atan2(radius - points[at + 1][0], points[at + 1][1] - height);
    const colour = bands.some(([from, to]) => height >= from && height <= to) ? inlay : wood;
    // The lathe leaves faint rings.
    const tone = 0.95 + random() * 0.08;
    const stops = ACROSS.map((across) =>
      svg('stop', { offset: (across + 1) / 2, 'stop-color': shaded(colour, slope, across, tone) }),
    );
    return [
      svg('linearGradient', { id: `${id}-${at}` }, ...stops),
      disc(point, `url(#${id}-${at})`),
    ];
  });
  const outline = svg(
    'g',
    { stroke: '#2b1708', 'stroke-width': 0.22 },
    ...points.map((point) => disc(point)),
  );
  return svg('g', { id }, ...shadow(id, profile[1][0]), outline, ...discs);
}
