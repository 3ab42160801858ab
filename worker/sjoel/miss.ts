// Why a slide put no disc in.
import { RADIUS, START_X, type Board } from './board.ts';
import type { Slide } from './release.ts';
import type { Track } from './physics/track.ts';

/** A `foul` went in, and the rules took it out again. */
export type Miss = 'short' | 'wide' | 'rebounded' | 'blocked' | 'foul';

/** The gate that a slide is bound for, and how many cm it will be off its middle. */
export function gateAimedAt({ lane, angle }: Slide, board: Board): { gate: number; off: number } {
  // At angles that reach the bar, the slope is as good as the angle.
  const y = lane + angle * (board.barFront - START_X) + board.drift;
  const offs = board.gateCentres.map((centre) => Math.abs(centre - y));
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
export function whyMissed(move: Slide, track: Track, board: Board): Miss | null {
  if (track.contacts.some(({ kind }) => kind === 'in')) return null;
  const lastFrame = 2 * (track.frameCount - 1) * track.discCount;
  if (track.fouls?.some((disc) => track.positions[lastFrame + 2 * disc] >= board.barFront + RADIUS))
    return 'foul';
  const first = track.contacts.find(({ kind }) => kind !== 'rail')?.kind;
  const metDisc = first === 'disc' || first === 'pile';
  const wide = gateAimedAt(move, board).off > board.steersIn;
  if (furthestOf(track) >= board.barBack + RADIUS) {
    const metWall = track.contacts.some(({ kind }) => kind === 'back-wall');
    return move.power > board.powerWindow.to || (metWall && !metDisc) ? 'rebounded' : 'blocked';
  }
  if (first === 'bar' && wide) return 'wide';
  // A disc in the way is not the cause, if the slide would have missed without it.
  if (move.power < board.powerWindow.from) return 'short';
  return metDisc && !wide ? 'blocked' : 'wide';
}
