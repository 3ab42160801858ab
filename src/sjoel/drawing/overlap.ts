// When a slide may be shown while earlier ones still move. Each was worked out on the still board
// that the one before leaves, so it may start as soon as no eye could tell that from waiting.
import { DIAMETER, type Disc } from '../../../worker/sjoel/board.ts';
import type { Track } from '../../../worker/sjoel/physics/track.ts';
import { CLEARING_TIME } from './moments.ts';
import { LIFTING } from './lifting.ts';

/** A track, and the frame at which it is released. */
export interface Timed {
  track: Track;
  start: number;
  /** For each of its discs, a number that the disc keeps from slide to slide. */
  ids: number[];
  /** The discs that are moved off the start as it begins. */
  cleared: number[];
  /** The discs that are lifted off once all is still. */
  lifted: number[];
}

/** A disc lies still up to frame `first` of its track, and from `last` on. */
interface Span {
  disc: number;
  first: number;
  last: number;
}

/** cm. Discs that come this near are taken to touch. */
const REACH = DIAMETER + 0.05;

function placeAt({ positions, discCount, frameCount }: Track, disc: number, frame: number): Disc {
  const at = 2 * (Math.min(Math.max(frame, 0), frameCount - 1) * discCount + disc);
  return { x: positions[at], y: positions[at + 1] };
}

const gap = (a: Disc, b: Disc): number => Math.hypot(a.x - b.x, a.y - b.y);

function spansOf({ track, cleared, lifted }: Omit<Timed, 'start'>): Span[] {
  const spans: Span[] = [];
  for (let disc = 0; disc < track.discCount; disc++) {
    const span =
      disc === track.discCount - 1
        ? { disc, first: 0, last: 1 }
        : { disc, first: Infinity, last: 0 };
    for (let frame = 1; frame < track.frameCount; frame++) {
      if (gap(placeAt(track, disc, frame - 1), placeAt(track, disc, frame)) === 0) continue;
      [span.first, span.last] = [Math.min(span.first, frame - 1), frame];
    }
    if (cleared.includes(disc))
      [span.first, span.last] = [
        0,
        Math.max(span.last, Math.ceil(CLEARING_TIME / track.frameTime)),
      ];
    if (lifted.includes(disc))
      span.last = track.frameCount - 1 + Math.ceil(LIFTING.rise / track.frameTime);
    if (span.last > 0) spans.push(span);
  }
  return spans;
}

/** The least distance between two discs that each go straight from one frame to the next. */
function nearest([a, nextA]: Disc[], [b, nextB]: Disc[]): number {
  const [x, y] = [a.x - b.x, a.y - b.y];
  const [dx, dy] = [nextA.x - nextB.x - x, nextA.y - nextB.y - y];
  const share = Math.min(Math.max(-(x * dx + y * dy) / (dx * dx + dy * dy || 1), 0), 1);
  return Math.hypot(x + share * dx, y + share * dy);
}

/** Whether a disc could be rebounding from one at that spot. The turn comes between two frames. */
const mayTouch = (way: Disc[], spot: Disc): boolean =>
  nearest(way, [spot, spot]) < REACH + gap(way[0], way[1]) / 2;

function meet(earlier: Timed, moved: Span, later: Timed, own: Span): boolean {
  const [from, until] = [later.start + own.first, earlier.start + moved.last];
  if (earlier.ids[moved.disc] === later.ids[own.disc]) return from < until;
  const wayOf = ({ track, start }: Timed, { disc }: Span, frame: number): Disc[] =>
    [frame, frame + 1].map((each) => placeAt(track, disc, each - start));
  const rest = !earlier.lifted.includes(moved.disc) && placeAt(earlier.track, moved.disc, Infinity);
  const left = own.disc < later.track.discCount - 1 && placeAt(later.track, own.disc, 0);
  for (let frame = from; frame < until; frame++) {
    const [theirs, ours] = [wayOf(earlier, moved, frame), wayOf(later, own, frame)];
    // Nor may either rebound from a disc that has not come yet, or has gone.
    if (
      nearest(theirs, ours) < REACH ||
      (rest && mayTouch(ours, rest)) ||
      (left && mayTouch(theirs, left))
    )
      return true;
  }
  return false;
}

/** The first frame, `from` or later, at which a slide can be released. `earlier` are in order. */
export function firstFreeFrame(
  earlier: Timed[],
  later: Omit<Timed, 'start'>,
  from: number,
): number {
  const [own, moved] = [spansOf(later), earlier.map(spansOf)];
  const isBlocked = (start: number): boolean =>
    earlier.some((each, at) =>
      moved[at].some((span) => own.some((ours) => meet(each, span, { ...later, start }, ours))),
    );
  let start = Math.max(from, ...earlier.map((each) => each.start + 1));
  while (isBlocked(start)) start++;
  return start;
}
