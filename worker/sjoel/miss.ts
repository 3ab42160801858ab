// Why a slide put no disc in.
import { BAR_BACK, BAR_FRONT, GATE_CENTRES, POWER_WINDOW, RADIUS, START_X } from './board.ts';
import type { Slide } from './release.ts';
import type { Track } from './physics/track.ts';

export type Miss = 'short' | 'wide' | 'rebounded' | 'blocked';

/** cm. A gate's corners steer a disc in from this far off its middle. */
const STEERED_IN = 1.3;

/** The gate that a slide points nearest to, and how many cm it points off its middle. */
export function gateAimedAt({ lane, angle }: Slide): { gate: number; off: number } {
  // At angles that reach the bar, the slope is as good as the angle.
  const y = lane + angle * (BAR_FRONT - START_X);
  const offs = GATE_CENTRES.map((centre) => Math.abs(centre - y));
  const off = Math.min(...offs);
  return { gate: offs.indexOf(off), off };
}

function furthestOf({ positions, discCount, frameCount }: Track): number {
  let furthest = 0;
  for (let frame = 1; frame <= frameCount; frame++)
    furthest = Math.max(furthest, positions[2 * (frame * discCount - 1)]);
  return furthest;
}

/** Null if any disc went in, the slid one or one that it nudged. */
export function whyMissed(move: Slide, track: Track): Miss | null {
  if (track.contacts.some(({ kind }) => kind === 'in')) return null;
  const first = track.contacts.find(({ kind }) => kind !== 'rail')?.kind;
  const metDisc = first === 'disc' || first === 'pile';
  const wide = gateAimedAt(move).off > STEERED_IN;
  if (furthestOf(track) >= BAR_BACK + RADIUS) {
    const metWall = track.contacts.some(({ kind }) => kind === 'back-wall');
    return move.power > POWER_WINDOW.to || (metWall && !metDisc) ? 'rebounded' : 'blocked';
  }
  if (first === 'bar' && wide) return 'wide';
  // A disc in the way is not the cause, if the slide would have missed without it.
  if (move.power < POWER_WINDOW.from) return 'short';
  return metDisc && !wide ? 'blocked' : 'wide';
}
