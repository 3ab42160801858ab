// The fixed-step loop. Only + − × ÷ and square roots are used, so every engine gives the same bits.
import { ahead, lookAtMovers, lookAtStillThings, NOTHING, SKIN } from './ahead.ts';
import { DIAMETER, RADIUS } from './board.ts';
import { drivePiles, meet } from './contacts.ts';
import { dirX, dirY, movers, open, resting, speed, table, timeLeft, x, y } from './table.ts';
import { FRAME, noteFrame, recorder } from './track.ts';

/** cm/s at full power. With friction, this sets the bottom of the power window. */
export const TOP_SPEED = 342;
/** cm/s². */
const FRICTION = 150;
/** cm/s. Anything slower is at rest, so that touching discs do not trade tiny speeds. */
const REST_SPEED = 0.5;
/** cm. Movers take turns, so this bounds how far out of step two of them can be. */
const MOST_TRAVEL = RADIUS / 4;
/** Contacts for one disc in one substep. A wedged disc keeps its speed, and goes on in the next. */
const MOST_LEGS = 8;

/** Takes a frame's friction from every mover, and lays the slow ones to rest. */
export function brake(): void {
  let kept = 0;
  for (let slot = 0; slot < table.moverCount; slot++) {
    const disc = movers[slot];
    speed[disc] = speed[disc] - FRICTION * FRAME;
    if (speed[disc] >= REST_SPEED) movers[kept++] = disc;
    else {
      speed[disc] = 0;
      resting[table.restingCount++] = disc;
    }
  }
  // A disc that has stopped may now lie in the way of those that have not.
  if (kept < table.moverCount) for (let slot = 0; slot < kept; slot++) open[movers[slot]] = 0;
  table.moverCount = kept;
}

/** An impact can leave a disc quicker than both were, but never quicker than √(Σ speed²). */
export function substepsNeeded(): number {
  let bound = 0;
  for (let slot = 0; slot < table.moverCount; slot++) {
    bound += speed[movers[slot]] * speed[movers[slot]];
  }
  return Math.ceil((Math.sqrt(bound) * FRAME) / MOST_TRAVEL);
}

function move(disc: number, distance: number): void {
  x[disc] += dirX[disc] * distance;
  y[disc] += dirY[disc] * distance;
  open[disc] -= distance;
  if (table.piles.length > 0) drivePiles(disc);
}

/** Moves a disc for the time it has left, or up to a contact. Says whether there was one. */
function leg(disc: number): boolean {
  const travel = speed[disc] * timeLeft[disc];
  if (travel <= 0) return false;
  if (travel > open[disc]) lookAtStillThings(disc);
  if (travel <= open[disc]) {
    ahead.what = NOTHING;
    ahead.distance = travel;
  }
  if (table.moverCount > 1) lookAtMovers(disc);
  const free = ahead.what === NOTHING;
  const distance = free ? travel : Math.max(ahead.distance - SKIN, 0);
  timeLeft[disc] = free ? 0 : timeLeft[disc] - distance / speed[disc];
  move(disc, distance);
  if (!free) meet(disc);
  return !free;
}

/** Runs one of the `substeps` equal parts of a frame. */
export function substep(substeps: number): void {
  for (let slot = 0; slot < table.moverCount; slot++) timeLeft[movers[slot]] = FRAME / substeps;
  let met = true;
  for (let legs = 0; met && legs < MOST_LEGS; legs++) {
    met = false;
    for (let slot = 0; slot < table.moverCount; slot++) if (leg(movers[slot])) met = true;
  }
}

/** Whether no mover can touch anything in this frame, so that its substeps add up to one line. */
function inOpenWood(): boolean {
  for (let slot = 0; slot < table.moverCount; slot++) {
    const disc = movers[slot];
    if (speed[disc] * FRAME > open[disc]) return false;
    for (let earlier = 0; earlier < slot; earlier++) {
      const other = movers[earlier];
      const reach = DIAMETER + (speed[disc] + speed[other]) * FRAME;
      const apartX = x[other] - x[disc];
      const apartY = y[other] - y[disc];
      if (apartX * apartX + apartY * apartY < reach * reach) return false;
    }
  }
  return true;
}

/** Runs one frame. Says false, having moved nothing, once all is still. */
export function frame(): boolean {
  brake();
  if (table.moverCount === 0) return false;
  if (inOpenWood()) {
    for (let slot = 0; slot < table.moverCount; slot++) {
      move(movers[slot], speed[movers[slot]] * FRAME);
    }
    return true;
  }
  const substeps = substepsNeeded();
  for (let done = 0; done < substeps; done++) {
    recorder.partOfFrame = (done + 0.5) / substeps;
    substep(substeps);
  }
  return true;
}

/** Needs no frame limit: each frame takes at least its friction off √(Σ speed²). */
export function settle(): void {
  while (frame()) if (recorder.on) noteFrame();
}
