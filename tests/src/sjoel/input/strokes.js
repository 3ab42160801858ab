// Modelled strokes, as a touch screen reports them. Places are in px, and angles in radians.
import { Gesture } from '../../../../src/sjoel/input/gesture.ts';

/** How far along a reach of the hand is, after a share of its time: the minimum-jerk curve. */
const reach = (share) => share ** 3 * (10 - 15 * share + 6 * share ** 2);

const along = (from, angle, length) => ({
  forward: from.forward + length * Math.cos(angle),
  right: from.right + length * Math.sin(angle),
});

/** Whole px, `rate` times a second and only when they change. The lift is where the last move was. */
export function reported(placeAt, duration, { rate = 60, phase = 0.5 } = {}) {
  const sampleAt = (time) => {
    const { forward, right } = placeAt(time);
    return { forward: Math.round(forward), right: Math.round(right), time };
  };
  const samples = [sampleAt(0)];
  for (let time = (1000 * phase) / rate; time <= duration; time += 1000 / rate) {
    const [sample, last] = [sampleAt(time), samples.at(-1)];
    if (sample.forward !== last.forward || sample.right !== last.right) samples.push(sample);
  }
  return [...samples, { ...samples.at(-1), time: duration }];
}

/** Reaches a point in 400 ms, holds it for `hold`, and rolls by `roll` px in the last 40. */
export function dragOf(from, angle, length, { hold = 200, roll = {}, ...screen } = {}) {
  const placeAt = (time) => {
    const { forward, right } = along(from, angle, length * reach(Math.min(time / 400, 1)));
    const rolled = Math.max(time - 400 - hold, 0) / 40;
    return {
      forward: forward + rolled * (roll.forward ?? 0),
      right: right + rolled * (roll.right ?? 0),
    };
  };
  return reported(placeAt, 440 + hold, screen);
}

export const pullOf = (from, angle, length, more) => dragOf(from, angle + Math.PI, length, more);

/** The share of a reach after which a flicking finger leaves the glass, just past its fastest. */
const LIFTS_AT = 0.6;

/** Rests for `rest` ms, and then covers `length` px in `time` ms, and lifts on the move. */
export function flickOf(from, angle, length, time, { rest = 120, ...screen } = {}) {
  const placeAt = (now) => {
    const share = (LIFTS_AT * Math.max(now - rest, 0)) / time;
    return along(from, angle, (length * reach(share)) / reach(LIFTS_AT));
  };
  return reported(placeAt, rest + time, screen);
}

/** What the shipped code makes of a whole stroke. */
export function read(samples, landing = {}) {
  const gesture = new Gesture(samples[0], { aid: 'free', onDisc: false, rolls: true, ...landing });
  for (const sample of samples.slice(1, -1)) gesture.move(sample);
  return gesture.lift(samples.at(-1));
}
