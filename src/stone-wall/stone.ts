// A stone on the page. Its size follows the `--unit` of whatever holds it.
import type { State } from '../../worker/stone-wall/wall.ts';
import { penOf } from '../shell/ui/canvas.ts';
import { clamp, el, svg } from '../shell/ui/dom.ts';
import { MARGIN } from './relief.ts';
import { paintRock, type Cut } from './rock.ts';

/** A course's height, in units of width. */
export const COURSE = 1.6;

/** Enough for one pile and its coping. */
const MOST_KEPT = 80;
const painted = new Map<string, ImageData>();

function imageOf(cut: Cut): ImageData {
  const key = JSON.stringify(cut);
  const scale = clamp(
    Math.round((Math.max(innerWidth, innerHeight) * devicePixelRatio) / 28),
    30,
    60,
  );
  const image = painted.get(key) ?? paintRock(cut, scale);
  // The last used comes last, so the first is the one to let go.
  painted.delete(key);
  painted.set(key, image);
  if (painted.size > MOST_KEPT) painted.delete([...painted.keys()][0]);
  return image;
}

export function rockShape(cut: Cut): HTMLElement {
  const image = imageOf(cut);
  const canvas = el('canvas', { width: image.width, height: image.height });
  penOf(canvas).putImageData(image, 0, 0);
  const rock = el(
    'span',
    { class: cut.dark ? 'stone short' : 'stone', 'aria-hidden': 'true' },
    canvas,
  );
  rock.style.cssText = `--length: ${cut.length}; --tall: ${cut.tall}; --margin: ${MARGIN}`;
  return rock;
}

export const seedOf = ({ pile }: State, stone: number): number =>
  pile.reduce((seed, width) => (seed * 7 + width) | 0, stone);

/** A stone keeps its look from the pile to the wall. */
export function bareStone(state: State, stone: number): HTMLElement {
  const length = state.pile[stone];
  const dark = length < state.shortUnder;
  return rockShape({ length, tall: COURSE, dark, seed: seedOf(state, stone) });
}

/** Its width is cut into it, and notched along its foot. */
export function stoneShape(state: State, stone: number): HTMLElement {
  const length = state.pile[stone];
  const rock = bareStone(state, stone);
  const notches = Array.from({ length: length - 1 }, (_, unit) => `M${(unit + 1) * 10} 13v1.5`);
  rock.append(
    svg(
      'svg',
      { class: 'carving', viewBox: `0 0 ${length * 10} ${COURSE * 10}` },
      svg('path', { d: notches.join('') }),
      svg('text', { x: length * 5, y: 11.2 }, String(length)),
      length < state.shortUnder && svg('circle', { cx: length * 5 + 5.4, cy: 7.8, r: 1.1 }),
    ),
  );
  return rock;
}
