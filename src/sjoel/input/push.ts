// Flick forward, as on a real board: the disc leaves with the stroke's direction and speed.
import type { Aid } from '../../../worker/sjoel/conditions.ts';
import { easeAngle, type Thrust } from './aim.ts';
import type { Sample } from './bearing.ts';

/** px. */
const SHORTEST_PUSH = 40;
/** px. A stroke that comes in over the edge is the system's Back or Home. */
const SYSTEM_EDGE = 16;
/** px a ms. A stroke this fast is full power. */
const FASTEST_PUSH = 2;
/** A slower stroke than this is a drag. */
const LEAST_POWER = 0.25;
/** rad. A stroke that goes more across than forward is no push. */
const WIDEST_PUSH = Math.PI / 4;
/** ms. A finger that has lain still for this long has thought better of it. */
const SECOND_THOUGHTS = 250;
/** The share of a stroke, at each end, in which a finger lands or rolls off. */
const FRINGE = 0.05;
const STATIONS = 32;

/** Where the finger first got as far as `forward`, between two samples. */
function passing(path: readonly Sample[], forward: number): Sample {
  const index = path.findIndex((sample) => sample.forward >= forward);
  const [from, to, next] = [path[index - 1], path[index], path.at(index + 1)];
  const length = to.forward - from.forward;
  let time = to.time - from.time;
  // A finger at rest sends no events, so its first move seems to have taken as long as the rest did.
  if (next && next.forward > to.forward && from.forward < path[0].forward + SHORTEST_PUSH) {
    const step = next.time - to.time;
    time = Math.min(time, step * Math.max(length / (next.forward - to.forward), 1));
  }
  const short = (to.forward - forward) / length;
  return {
    forward,
    right: to.right - (to.right - from.right) * short,
    time: to.time - time * short,
  };
}

/** The least-squares slope, for each px forward. */
function slope(stations: Sample[], of: 'right' | 'time'): number {
  const [first, last] = [stations[0], stations[stations.length - 1]];
  let [rise, run] = [0, 0];
  for (const station of stations) {
    const ahead = station.forward - (first.forward + last.forward) / 2;
    rise += ahead * (station[of] - first[of]);
    run += ahead * ahead;
  }
  return rise / run;
}

/**
 * Fits a line and a speed to a whole stroke, whose last sample is the lift. The fit is over evenly
 * spaced stations and not over the samples, so that it does not matter how often a screen reports.
 * Null for a stroke that is no push, and `stalled` for one that had too little speed left.
 */
export function readPush(
  samples: readonly Sample[],
  aid: Aid,
  slant = 0,
): Thrust | 'stalled' | null {
  const lift = samples[samples.length - 1];
  const landed = samples[0].forward;
  if (landed < SYSTEM_EDGE || lift.forward - landed < SHORTEST_PUSH) return null;
  // A hand may draw back a little first.
  const rear = samples.reduce((rearmost, each) =>
    each.forward <= rearmost.forward ? each : rearmost,
  );
  const path = samples.slice(samples.indexOf(rear));
  const stations = Array.from({ length: STATIONS }, (_, station) => {
    const share = FRINGE + ((1 - 2 * FRINGE) * station) / (STATIONS - 1);
    return passing(path, rear.forward + share * (lift.forward - rear.forward));
  });
  const line = Math.atan(slope(stations, 'right'));
  // Straight up the screen is straight, and so is along a lane that is drawn at a `slant`.
  const off = Math.abs(line - slant) < Math.abs(line) ? line - slant : line;
  if (Math.abs(off) > WIDEST_PUSH) return null;
  const speed = 1 / Math.max(slope(stations, 'time') * Math.cos(line), 0);
  // The root widens the window to what a hand can repeat: from one speed to nearly twice that.
  const power = Math.min(Math.sqrt(speed / FASTEST_PUSH), 1);
  if (power < LEAST_POWER || lift.time - stations[STATIONS - 1].time > SECOND_THOUGHTS)
    return 'stalled';
  return { angle: aid === 'free' ? off : easeAngle(off), power };
}
