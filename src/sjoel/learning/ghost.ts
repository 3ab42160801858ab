// The demonstration's picture: a hand that flicks the disc, flicks from another gate's dot, and pulls.
import { el, fill, prefersStillness, svg } from '../../shell/ui/dom.ts';
import type { Bearing, Place, Point } from '../input/bearing.ts';
import { fullPull } from '../input/pull.ts';
import './ghost.css';

/** ms. */
const LOOP = 9000;
/** The fingertip is at 22, 4. */
const HAND =
  'M16 10a6 6 0 0 1 12 0v18a5.5 5.5 0 0 1 10.5 2a5.5 5.5 0 0 1 10 2.5a5 5 0 0 1 9.5 2.5v17q0 10-6 20h-27q-3-6-10-13l-12-14a5.5 5.5 0 0 1 8-7.5l5 5z';

/** So many seconds into the loop, a thing is here, and this visible. */
type Beat = [seconds: number, at: Place, opacity: number, scale?: number];

export function mime(
  frame: HTMLElement,
  bearing: Bearing,
  waiting: Point & { radius: number },
  gate: { forward: number; radius: number },
  other: { dot: Point; gate: Point },
): void {
  const start = bearing.placeOf(waiting, innerHeight);
  const from = (forward: number, place = start): Place => ({
    ...place,
    forward: place.forward + forward,
  });
  const length = gate.forward - start.forward;
  const [dot, inOther] = [other.dot, other.gate].map((at) => bearing.placeOf(at, innerHeight));
  const stroke = Math.min(0.55 * length, 240);
  const [flicked, flickedFromDot, inGate] = [from(stroke), from(stroke, dot), from(length)];
  const grip = from(Math.min(0.7 * length, 260));
  const drawn = { ...grip, forward: grip.forward - 0.77 * fullPull(grip) };
  const small = gate.radius / waiting.radius;

  const hand = svg('svg', { class: 'ghost-hand', viewBox: '0 0 62 76' }, svg('path', { d: HAND }));
  const [disc, ring, band] = ['ghost-disc', 'ghost-ring', 'ghost-band'].map((kind) =>
    el('i', { class: kind }),
  );
  disc.style.width = `${2 * waiting.radius}px`;

  const pose = (place: Place): string => {
    const { x, y } = bearing.pointOf(place, innerHeight);
    return `${x}px ${y}px`;
  };
  const act = (actor: Element, beats: Beat[]): void => {
    const frames = beats.map(([seconds, at, opacity, scale = 1]) => ({
      offset: (1000 * seconds) / LOOP,
      translate: pose(at),
      opacity,
      scale,
      easing: actor === disc ? 'ease-out' : 'ease-in-out',
    }));
    const ends = [{ ...frames[0], offset: 0 }, ...frames, { ...frames.at(-1), offset: 1 }];
    actor.animate(ends, { duration: LOOP, iterations: Infinity });
  };
  const stretch = (a: Place, b: Place): void => {
    const [tail, head] = [a, b].map((place) => bearing.pointOf(place, innerHeight));
    band.style.width = `${Math.hypot(head.x - tail.x, head.y - tail.y)}px`;
    band.style.rotate = `${Math.atan2(head.y - tail.y, head.x - tail.x)}rad`;
    band.style.translate = pose(a);
  };

  if (prefersStillness()) {
    // One picture: the hand on the disc, and the way that it goes.
    fill(frame, band, hand);
    band.classList.add('arrow');
    stretch(start, flicked);
    hand.style.translate = pose(start);
    return;
  }
  fill(frame, band, ring, disc, hand);
  const lifted = 1.25;
  act(hand, [
    [0.1, start, 0, lifted],
    [0.6, start, 1],
    [0.9, start, 1],
    [1.25, flicked, 1],
    [1.7, flicked, 0, lifted],
    [2.5, dot, 0, lifted],
    [3, dot, 1],
    [3.3, dot, 1],
    [3.65, flickedFromDot, 1],
    [4.1, flickedFromDot, 0, lifted],
    [5.1, grip, 0, lifted],
    [5.6, grip, 1],
    [6.8, drawn, 1],
    [7.2, drawn, 1],
    [7.5, drawn, 0, lifted],
  ]);
  act(disc, [
    [0.94, start, 0],
    [0.95, start, 1],
    [2.2, inGate, 1, small],
    [2.7, inGate, 0, small],
    [3.34, dot, 0],
    [3.35, dot, 1],
    [4.6, inOther, 1, small],
    [5.1, inOther, 0, small],
    [7.19, start, 0],
    [7.2, start, 1],
    [8.4, inGate, 1, small],
    [8.9, inGate, 0, small],
  ]);
  act(ring, [
    [5.5, grip, 0],
    [5.6, grip, 1],
    [7.2, grip, 1],
    [7.3, grip, 0],
  ]);
  stretch(grip, drawn);
  const lengths: [number, number][] = [
    [0, 0],
    [5.6, 0],
    [6.8, 1],
    [7.2, 1],
    [7.3, 0],
    [LOOP / 1000, 0],
  ];
  band.animate(
    lengths.map(([seconds, share]) => ({
      offset: (1000 * seconds) / LOOP,
      scale: `${share} 1`,
      easing: 'ease-in-out',
    })),
    { duration: LOOP, iterations: Infinity },
  );
}
