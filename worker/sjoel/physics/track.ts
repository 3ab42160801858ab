// Writes down a slide for the eye and the ear. It only reads the world, so it changes no result.
import type { Disc } from '../board.ts';
import { compartmentOf, OUT } from '../line.ts';
import type { RuleSet } from '../rule-sets.ts';
import type { Pile } from './piles.ts';
import { carrier, FRAME, mass, MOST_DISCS, movers, speed, world, x, y } from './world.ts';

export interface Contact {
  /** `in` is a disc that crosses the line to stay. A stack counts as a `pile`. */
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
  /** If discs were then tidied or set aside: each one's index in the new state, or -1 for off the board. */
  tidy: number[] | null;
  /** If Switch or No sides then took discs off the board: which. They have no `in` contact. */
  fouls?: number[];
}

/** cm/s. Fainter contacts cannot be heard, and a jam makes dozens. */
const FAINTEST = 2;

export const recorder = { on: false, partOfFrame: 0.5, allowsRails: true };

/** The first frame. Most discs lie there for the whole slide. */
const released = new Float32Array(MOST_DISCS * 2);
/** The discs that have moved, as a list and as one bit each. */
const stirred = new Int32Array(MOST_DISCS);
let stirredCount = 0;
let stirredBits = 0;
/** For each frame: how many discs have moved by then, and the `x` and `y` of each. */
const trail: number[] = [];
let trailLength = 0;
let frameCount = 0;
let contacts: Contact[] = [];

export function startTrack({ allowsRails }: RuleSet): void {
  recorder.on = true;
  recorder.allowsRails = allowsRails;
  // A pile can be struck before the first substep, and must not take the last slide's time.
  recorder.partOfFrame = 0.5;
  contacts = [];
  stirredCount = stirredBits = trailLength = 0;
  frameCount = 1;
  for (let disc = 0; disc < world.discCount; disc++) {
    released[2 * disc] = x[disc];
    released[2 * disc + 1] = y[disc];
  }
}

function stir(disc: number): void {
  if (stirredBits & (1 << disc)) return;
  stirredBits |= 1 << disc;
  stirred[stirredCount++] = disc;
  for (let above = 1; above < mass[disc]; above++) stir(disc + above);
}

export function noteFrame(): void {
  for (let slot = 0; slot < world.moverCount; slot++) stir(movers[slot]);
  frameCount++;
  let end = trailLength;
  trail[end++] = stirredCount;
  for (let slot = 0; slot < stirredCount; slot++) {
    const body = carrier[stirred[slot]];
    trail[end++] = x[body];
    trail[end++] = y[body];
  }
  trailLength = end;
}

function writePositions(): Float32Array<ArrayBuffer> {
  const stride = 2 * world.discCount;
  const positions = new Float32Array(frameCount * stride);
  for (let index = 0; index < stride; index++) positions[index] = released[index];
  for (let done = stride; done < positions.length; done *= 2) positions.copyWithin(done, 0, done);
  for (let start = stride, entry = 0; entry < trailLength; start += stride) {
    const count = trail[entry++];
    for (let slot = 0; slot < count; slot++) {
      positions[start + 2 * stirred[slot]] = trail[entry++];
      positions[start + 2 * stirred[slot] + 1] = trail[entry++];
    }
  }
  return positions;
}

/** A foul is written down, however faint. */
export function noteContact(
  kind: Contact['kind'],
  disc: number,
  closing: number,
  isFoul = false,
): void {
  if (closing < FAINTEST && !isFoul) return;
  const time = (frameCount - 1 + recorder.partOfFrame) * FRAME;
  contacts.push({ kind, time, speed: closing, x: x[disc], y: y[disc] });
}

/** A pile is heard when it starts to give, not for as long as it does. */
export function notePileMoved({ members }: Pile, by: number): void {
  if ((stirredBits & (1 << members[0])) === 0) noteContact('pile', by, speed[by]);
  members.forEach(stir);
}

function noteArrival(positions: Float32Array, disc: number, ruleSet: RuleSet): void {
  const stride = 2 * world.discCount;
  const at = (frame: number): Disc => ({
    x: positions[frame * stride + 2 * disc],
    y: positions[frame * stride + 2 * disc + 1],
  });
  let frame = frameCount - 1;
  while (frame > 1 && compartmentOf(at(frame - 1), ruleSet) !== OUT) frame--;
  const crossing = Math.abs(at(frame).x - at(frame - 1).x) / FRAME;
  const time = frame * FRAME;
  const earlier = contacts.findLastIndex((contact) => contact.time <= time);
  contacts.splice(earlier + 1, 0, {
    kind: 'in',
    time,
    speed: crossing,
    x: at(frame).x,
    y: at(frame).y,
  });
}

export function endTrack(
  before: readonly Disc[],
  after: readonly Disc[],
  ruleSet: RuleSet,
  fouls: readonly number[],
): Track {
  recorder.on = false;
  const positions = writePositions();
  for (let disc = 0; disc < after.length; disc++) {
    const wasIn = disc < before.length && compartmentOf(before[disc], ruleSet) !== OUT;
    if (!wasIn && compartmentOf(after[disc], ruleSet) !== OUT && !fouls.includes(disc))
      noteArrival(positions, disc, ruleSet);
  }
  const track: Track = {
    frameTime: FRAME,
    frameCount,
    discCount: world.discCount,
    positions,
    contacts,
    tidy: null,
  };
  if (fouls.length > 0) track.fouls = [...fouls];
  return track;
}
