// Writes down a slide for the eye and the ear. It only reads the table, so it changes no result.
import type { Disc } from './board.ts';
import { compartmentOf, OUT } from './line.ts';
import { MOST_DISCS, movers, speed, table, x, y } from './table.ts';

/** Seconds. */
export const FRAME = 1 / 60;

export interface Contact {
  /** `in` is a disc that crosses the line to stay. */
  kind: 'disc' | 'rail' | 'bar' | 'back-wall' | 'pile' | 'in';
  /** Seconds from the release. */
  time: number;
  /** The closing speed, in cm/s. */
  speed: number;
  x: number;
  y: number;
}

export interface Track {
  /** Seconds from one frame to the next. */
  frameTime: number;
  frameCount: number;
  /** The discs of the state before, in order, and then the one that was slid. */
  discCount: number;
  /** `x` and `y` of each disc, frame after frame. The first frame is the release. */
  positions: Float32Array<ArrayBuffer>;
  /** In order of time. */
  contacts: Contact[];
  /** If the slide ended a round: each disc's index in the new state, or -1 for back in the hand. */
  tidy: number[] | null;
}

/** cm/s. Fainter contacts cannot be heard, and a jam makes dozens. */
const FAINTEST = 2;

export const recorder = { on: false, partOfFrame: 0.5 };

let positions = new Float32Array(MOST_DISCS * 2 * 64);
let frameCount = 0;
let contacts: Contact[] = [];
/** One bit for each pile that has moved in this slide. */
let movedPiles = 0;

function noteDisc(start: number, disc: number): void {
  positions[start + 2 * disc] = x[disc];
  positions[start + 2 * disc + 1] = y[disc];
}

export function startTrack(): void {
  recorder.on = true;
  contacts = [];
  movedPiles = 0;
  frameCount = 1;
  for (let disc = 0; disc < table.discCount; disc++) noteDisc(0, disc);
}

export function noteFrame(): void {
  const stride = 2 * table.discCount;
  const start = stride * frameCount++;
  if (start + stride > positions.length) {
    const longer = new Float32Array(2 * positions.length);
    longer.set(positions);
    positions = longer;
  }
  positions.copyWithin(start, start - stride, start);
  for (let slot = 0; slot < table.moverCount; slot++) noteDisc(start, movers[slot]);
  for (let pile = 0; pile < table.piles.length; pile++) {
    if (movedPiles & (1 << pile))
      for (const disc of table.piles[pile].members) noteDisc(start, disc);
  }
}

export function noteContact(kind: Contact['kind'], disc: number, closing: number): void {
  if (closing < FAINTEST) return;
  const time = (frameCount - 1 + recorder.partOfFrame) * FRAME;
  contacts.push({ kind, time, speed: closing, x: x[disc], y: y[disc] });
}

/** A pile is heard when it starts to give, not for as long as it does. */
export function notePileMoved(pile: number, by: number): void {
  if ((movedPiles & (1 << pile)) === 0) noteContact('pile', by, speed[by]);
  movedPiles |= 1 << pile;
}

function noteArrival(disc: number): void {
  const stride = 2 * table.discCount;
  const at = (frame: number): Disc => ({
    x: positions[frame * stride + 2 * disc],
    y: positions[frame * stride + 2 * disc + 1],
  });
  let frame = frameCount - 1;
  while (frame > 1 && compartmentOf(at(frame - 1)) !== OUT) frame--;
  const crossing = Math.abs(at(frame).x - at(frame - 1).x) / FRAME;
  contacts.push({ kind: 'in', time: frame * FRAME, speed: crossing, ...at(frame) });
}

export function endTrack(before: readonly Disc[], after: readonly Disc[]): Track {
  recorder.on = false;
  for (let disc = 0; disc < after.length; disc++) {
    const wasIn = disc < before.length && compartmentOf(before[disc]) !== OUT;
    if (!wasIn && compartmentOf(after[disc]) !== OUT) noteArrival(disc);
  }
  return {
    frameTime: FRAME,
    frameCount,
    discCount: table.discCount,
    positions: positions.slice(0, frameCount * 2 * table.discCount),
    contacts: contacts.toSorted((a, b) => a.time - b.time),
    tidy: null,
  };
}
