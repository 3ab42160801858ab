// The fixed-step loop. Only + − × ÷ and square roots are used, so every engine gives the same bits.
import { ahead, lookAtMovers, lookAtStillThings, mindStopped, NOTHING } from './sweep.ts';
import { DIAMETER, RADIUS } from '../board.ts';
import { drivePiles, meet } from './contacts.ts';
import { leanMovers } from './lean.ts';
import {
  dirX,
  dirY,
  FRAME,
  mass,
  movers,
  obstacle,
  open,
  resting,
  speed,
  world,
  timeLeft,
  UNKNOWN,
  x,
  y,
} from './world.ts';
import { noteFrame, recorder } from './track.ts';

/** cm/s at full power. With friction, this sets the bottom of the power window. */
export const TOP_SPEED = 342;
/** cm/s. Anything slower is at rest, so that touching discs do not trade tiny speeds. */
const REST_SPEED = 0.5;
/** cm. Movers take turns, so this bounds how far out of step two of them can be. */
const MOST_TRAVEL = RADIUS / 4;
/** Contacts for one disc in one substep. A wedged disc keeps its speed, and goes on in the next. */
const MOST_LEGS = 8;

const braked = (from: number, braking: number): number => from - braking;

/** Takes a frame's friction from every mover, and lays the slow ones to rest. */
export function brake(): void {
  const restingBefore = world.restingCount;
  let kept = 0;
  for (let slot = 0; slot < world.moverCount; slot++) {
    const disc = movers[slot];
    speed[disc] = braked(speed[disc], world.braking);
    if (speed[disc] >= REST_SPEED) movers[kept++] = disc;
    else {
      speed[disc] = 0;
      resting[world.restingCount++] = disc;
    }
  }
  world.moverCount = kept;
  for (let slot = restingBefore; slot < world.restingCount; slot++) mindStopped(resting[slot]);
}

/** An impact can leave a disc quicker than both were, but never quicker than √(Σ mass × speed²). */
export function substepsNeeded(): number {
  let bound = 0;
  for (let slot = 0; slot < world.moverCount; slot++) {
    const disc = movers[slot];
    bound += mass[disc] * speed[disc] * speed[disc];
  }
  return Math.ceil((Math.sqrt(bound) * FRAME) / MOST_TRAVEL);
}

function move(disc: number, distance: number): void {
  x[disc] += dirX[disc] * distance;
  y[disc] += dirY[disc] * distance;
  open[disc] -= distance;
  if (x[disc] > world.pileReach) drivePiles(disc);
}

/** Moves a disc for the time it has left, or up to a contact. Says whether there was one. */
function leg(disc: number): boolean {
  const travel = speed[disc] * timeLeft[disc];
  if (open[disc] === UNKNOWN) lookAtStillThings(disc);
  ahead.what = travel > open[disc] ? obstacle[disc] : NOTHING;
  ahead.distance = travel > open[disc] ? open[disc] : travel;
  if (world.moverCount > 1) lookAtMovers(disc);
  const free = ahead.what === NOTHING;
  const distance = ahead.distance > 0 ? ahead.distance : 0;
  timeLeft[disc] = free ? 0 : timeLeft[disc] - distance / speed[disc];
  move(disc, distance);
  if (!free) meet(disc);
  return !free;
}

/** Runs one of the `substeps` equal parts of a frame. */
export function substep(substeps: number): void {
  const time = FRAME / substeps;
  for (let slot = 0; slot < world.moverCount; slot++) timeLeft[movers[slot]] = time;
  let met = true;
  for (let legs = 0; met && legs < MOST_LEGS; legs++) {
    met = false;
    for (let slot = 0; slot < world.moverCount; slot++) {
      const disc = movers[slot];
      if (speed[disc] * timeLeft[disc] > 0 && leg(disc)) met = true;
    }
  }
}

/** The seconds, up to a frame, in which no mover can touch anything. */
function timeInOpenWood(): number {
  let time = FRAME;
  for (let slot = 0; slot < world.moverCount; slot++) {
    const disc = movers[slot];
    if (speed[disc] === 0) continue;
    if (open[disc] === UNKNOWN) lookAtStillThings(disc);
    if (speed[disc] * time > open[disc]) time = open[disc] / speed[disc];
  }
  for (let slot = 1; slot < world.moverCount; slot++) {
    const disc = movers[slot];
    const fromX = x[disc];
    const fromY = y[disc];
    const velocityX = dirX[disc] * speed[disc];
    const velocityY = dirY[disc] * speed[disc];
    for (let earlier = 0; earlier < slot; earlier++) {
      const other = movers[earlier];
      const apartX = x[other] - fromX;
      const apartY = y[other] - fromY;
      const closingX = velocityX - dirX[other] * speed[other];
      const closingY = velocityY - dirY[other] * speed[other];
      // The square of their distance never falls faster than it does now.
      const nearing = 2 * (apartX * closingX + apartY * closingY);
      const spare = apartX * apartX + apartY * apartY - DIAMETER * DIAMETER;
      if (nearing * time > spare && nearing > 0) time = spare / nearing;
    }
  }
  return time > 0 ? time : 0;
}

function moveAll(time: number): void {
  for (let slot = 0; slot < world.moverCount; slot++)
    move(movers[slot], speed[movers[slot]] * time);
}

/** Substeps in which nothing can touch add up to one straight move, and are taken as one. */
function runSubsteps(openTime: number): void {
  const substeps = substepsNeeded();
  const time = FRAME / substeps;
  for (let done = 0; done < substeps; done++) {
    const clear = Math.floor((done > 0 ? timeInOpenWood() : openTime) / time);
    if (clear > 0) moveAll(Math.min(clear, substeps - done) * time);
    done += clear;
    if (done >= substeps) return;
    recorder.partOfFrame = (done + 0.5) / substeps;
    substep(substeps);
  }
}

/** Runs one frame. Says false, having moved nothing, once all is still. */
export function frame(): boolean {
  brake();
  if (world.moverCount === 0) return false;
  if (--world.untilLean === 0) leanMovers();
  const openTime = timeInOpenWood();
  if (openTime === FRAME) moveAll(FRAME);
  else runSubsteps(openTime);
  return true;
}

/** The frames of a lone mover in open wood: the same sums as `frame`, kept in registers. */
function glide(disc: number): void {
  const forward = dirX[disc];
  const right = dirY[disc];
  let atX = x[disc];
  let atY = y[disc];
  let room = open[disc];
  let atSpeed = speed[disc];
  let { untilLean } = world;
  const { braking, pileReach } = world;
  for (let next = braked(atSpeed, braking); next >= REST_SPEED; next = braked(atSpeed, braking)) {
    const travel = next * FRAME;
    if (untilLean === 1 || travel > room || atX + forward * travel > pileReach) break;
    atX += forward * travel;
    atY += right * travel;
    room -= travel;
    atSpeed = next;
    untilLean--;
    x[disc] = atX;
    y[disc] = atY;
    if (recorder.on) noteFrame();
  }
  world.untilLean = untilLean;
  open[disc] = room;
  speed[disc] = atSpeed;
}

/** The same for two movers, as after most blows. It leaves to `frame` any frame in which they could meet. */
function glideBoth(a: number, b: number): void {
  const forwardA = dirX[a];
  const rightA = dirY[a];
  const forwardB = dirX[b];
  const rightB = dirY[b];
  const { braking, pileReach } = world;
  for (; world.untilLean !== 1; world.untilLean--) {
    const speedA = braked(speed[a], braking);
    const speedB = braked(speed[b], braking);
    const travelA = speedA * FRAME;
    const travelB = speedB * FRAME;
    if (speedA < REST_SPEED || speedB < REST_SPEED || travelA > open[a] || travelB > open[b])
      return;
    const apartX = x[a] - x[b];
    const apartY = y[a] - y[b];
    const closingX = forwardB * speedB - forwardA * speedA;
    const closingY = rightB * speedB - rightA * speedA;
    const nearing = 2 * (apartX * closingX + apartY * closingY);
    const spare = apartX * apartX + apartY * apartY - DIAMETER * DIAMETER;
    if (nearing * FRAME > spare && nearing > 0) return;
    const nextA = x[a] + forwardA * travelA;
    const nextB = x[b] + forwardB * travelB;
    if (nextA > pileReach || nextB > pileReach) return;
    x[a] = nextA;
    x[b] = nextB;
    y[a] += rightA * travelA;
    y[b] += rightB * travelB;
    open[a] -= travelA;
    open[b] -= travelB;
    speed[a] = speedA;
    speed[b] = speedB;
    if (recorder.on) noteFrame();
  }
}

/** Needs no frame limit: each frame takes at least its friction off the fastest mover, and no contact adds energy. */
export function settle(): void {
  while (frame()) {
    if (recorder.on) noteFrame();
    if (world.moverCount === 1) glide(movers[0]);
    else if (world.moverCount === 2) glideBoth(movers[0], movers[1]);
  }
}
