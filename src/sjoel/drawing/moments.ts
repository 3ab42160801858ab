// Where the discs are to be drawn: at rest, and in flight.
import type { Position } from '../../../worker/contract.ts';
import { DIAMETER, liesOnLast, START_X, type Disc } from '../../../worker/sjoel/board.ts';
import type { Slide } from '../../../worker/sjoel/release.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import type { Track } from '../../../worker/sjoel/physics/track.ts';
import { ease } from '../../shell/play/playback.ts';
import { DISC_HEIGHT, type Renderer, type ShownDisc } from '../contract.ts';
import { onBoard } from '../input/aim.ts';

/** Seconds to lift a disc off the start. */
export const CLEARING_TIME = 0.15;
/** cm. Enough to carry a disc over the bar and the rails. */
export const CARRY_HEIGHT = 9;

/** cm at full power. It is under half of a first frame's way, so the track only ever takes the disc on. */
const LEAD = 2.5;

export function stillDiscs({ state: { discs }, scene }: Position<Sjoel>): ShownDisc[] {
  let level = 0;
  return discs.map(({ x, y }, index) => {
    level = liesOnLast(discs, index) ? level + 1 : 0;
    const tops = level > 0 && !(index + 1 < discs.length && liesOnLast(discs, index + 1));
    return { x, y, lift: level * DISC_HEIGHT, verdict: scene.verdicts[index], level, tops };
  });
}

export function handDiscs(count: number, renderer: Renderer): ShownDisc[] {
  const discs: ShownDisc[] = [];
  for (let slot = 0; slot < count; slot++) {
    const { x, y, lift } = renderer.handSpot(slot);
    discs.push({ x, y, lift, verdict: 'out' });
  }
  return discs;
}

/** A disc just after its release, before the rules have answered. Null if another could be in its way. */
export function leavingDisc({ lane, angle, power }: Slide, lying: Disc[]): ShownDisc | null {
  if (lying.some(({ x, y }) => Math.hypot(x - START_X, y - lane) < DIAMETER + LEAD)) return null;
  const [along, across] = [Math.cos(angle), Math.sin(angle)].map((share) => share * power * LEAD);
  return { x: START_X + along, y: onBoard(lane + across), lift: 0, verdict: 'out' };
}

export const flightTime = (track: Track): number => (track.frameCount - 1) * track.frameTime;

/** Between two frames of the track, so that a slide looks the same at any display rate. */
export function discAt(track: Track, disc: number, time: number): Disc {
  const { positions, discCount, frameCount } = track;
  const exact = Math.min(time / track.frameTime, frameCount - 1);
  const frame = Math.floor(exact);
  const from = 2 * (frame * discCount + disc);
  const to = 2 * (Math.min(frame + 1, frameCount - 1) * discCount + disc);
  const share = exact - frame;
  return {
    x: positions[from] + (positions[to] - positions[from]) * share,
    y: positions[from + 1] + (positions[to + 1] - positions[from + 1]) * share,
  };
}

/** A disc keeps its verdict until it moves, and gets no new one until all is still. */
function flyingDisc(was: ShownDisc, track: Track, disc: number, time: number): ShownDisc {
  const { x, y } = discAt(track, disc, time);
  // Most discs lie still. The track has fewer digits than the state.
  if (x === Math.fround(was.x) && y === Math.fround(was.y)) return was;
  const released = discAt(track, disc, 0);
  const uncleared = 1 - ease(time / CLEARING_TIME);
  const keeps = x >= released.x && (was.verdict === 'in' || x === released.x);
  return {
    ...was,
    x: x + (was.x - released.x) * uncleared,
    y: y + (was.y - released.y) * uncleared,
    verdict: keeps ? was.verdict : 'out',
  };
}

/** All the track's discs: those that lay there `before`, and then the one that is slid. */
export function flyingDiscs(before: ShownDisc[], track: Track, time: number): ShownDisc[] {
  const discs: ShownDisc[] = [];
  for (let disc = 0; disc < track.discCount; disc++) {
    if (disc < before.length) discs.push(flyingDisc(before[disc], track, disc, time));
    else {
      const { x, y } = discAt(track, disc, time);
      discs.push({ x, y, lift: 0, verdict: 'out' });
    }
  }
  return discs;
}
