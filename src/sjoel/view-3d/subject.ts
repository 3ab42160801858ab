// Which disc is worth watching in slow motion.
import { RADIUS, type Disc } from '../../../worker/sjoel/board.ts';
import type { Track } from '../../../worker/sjoel/physics/track.ts';
import { discAt } from '../drawing/moments.ts';

/** cm. A disc that is only nudged does not take the eye off the one that was slid. */
const WORTH_WATCHING = RADIUS;

const apart = (one: Disc, other: Disc): number => Math.hypot(one.x - other.x, one.y - other.y);

/** The index of the slid disc, and from the first real blow on, that of the disc which it struck. */
export function subjectAt(track: Track, time: number): number {
  const slid = track.discCount - 1;
  const moved = (disc: number, by: number): number =>
    apart(discAt(track, disc, 0), discAt(track, disc, by));
  const sent = Array.from({ length: slid }, (_, disc) => disc).filter(
    (disc) => moved(disc, Infinity) > WORTH_WATCHING,
  );
  for (let frame = 1; frame < track.frameCount && frame * track.frameTime <= time; frame++) {
    const now = frame * track.frameTime;
    const gap = (disc: number): number => apart(discAt(track, disc, 0), discAt(track, slid, now));
    // One blow can set off a whole row. The nearest of them took it.
    const struck = sent.filter((disc) => moved(disc, now) > 0).toSorted((a, b) => gap(a) - gap(b));
    if (struck.length > 0) return struck[0];
  }
  return slid;
}
