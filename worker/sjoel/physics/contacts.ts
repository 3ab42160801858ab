// What happens when a disc meets something. No response adds energy.
import { ahead, BACK_WALL, BAR, FULL_PILE } from './sweep.ts';
import { DIAMETER } from '../board.ts';
import {
  dirX,
  dirY,
  normalX,
  normalY,
  open,
  speed,
  spreadPile,
  world,
  timeLeft,
  UNKNOWN,
  wake,
  x,
  y,
} from './world.ts';
import { noteContact, notePileMoved, recorder } from './track.ts';

// The share of the closing speed that comes back.
/** At the back wall this sets the top of the power window. Livelier wood spits discs out of gates. */
const WOOD_RESTITUTION = 0.422;
/** Dull enough that discs in a compartment soak up a blow. At 0.85 they hand it straight back. */
const DISC_RESTITUTION = 0.7;
/** cm/s², on top of friction, for as long as a disc drives a pile back. */
const PILE_BRAKING = 300;

function addVelocity(disc: number, byX: number, byY: number): void {
  const velocityX = dirX[disc] * speed[disc] + byX;
  const velocityY = dirY[disc] * speed[disc] + byY;
  const newSpeed = Math.sqrt(velocityX * velocityX + velocityY * velocityY);
  speed[disc] = newSpeed;
  open[disc] = UNKNOWN;
  if (newSpeed === 0) return;
  dirX[disc] = velocityX / newSpeed;
  dirY[disc] = velocityY / newSpeed;
}

function rebound(disc: number): void {
  const { what } = ahead;
  const closing = -speed[disc] * (dirX[disc] * normalX[disc] + dirY[disc] * normalY[disc]);
  const change = (1 + WOOD_RESTITUTION) * closing;
  addVelocity(disc, normalX[disc] * change, normalY[disc] * change);
  if (recorder.on) {
    noteContact(what === BACK_WALL ? 'back-wall' : what === BAR ? 'bar' : 'rail', disc, closing);
  }
}

function collide(disc: number, other: number): void {
  const toX = x[other] - x[disc];
  const toY = y[other] - y[disc];
  const apart = Math.sqrt(toX * toX + toY * toY);
  const lineX = toX / apart;
  const lineY = toY / apart;
  const closing =
    speed[disc] * (dirX[disc] * lineX + dirY[disc] * lineY) -
    speed[other] * (dirX[other] * lineX + dirY[other] * lineY);
  // The other is getting away, and has just not had its turn yet.
  if (closing <= 0) return;
  const change = ((1 + DISC_RESTITUTION) / 2) * closing;
  addVelocity(disc, -lineX * change, -lineY * change);
  addVelocity(other, lineX * change, lineY * change);
  if (wake(other)) timeLeft[other] = timeLeft[disc];
  if (recorder.on) noteContact('disc', disc, closing);
}

/** The disc has been moved up to what lay ahead of it. */
export function meet(disc: number): void {
  if (ahead.what >= 0) collide(disc, ahead.what);
  else if (ahead.what !== FULL_PILE) rebound(disc);
  else {
    if (recorder.on) noteContact('pile', disc, speed[disc]);
    speed[disc] = 0;
  }
}

/** A disc that has moved into a pile drives its foremost disc back, and pays for it in speed. */
export function drivePiles(disc: number): void {
  for (let index = 0; index < world.piles.length; index++) {
    const pile = world.piles[index];
    const across = y[disc] - pile.y;
    if (x[disc] <= pile.front - DIAMETER || Math.abs(across) >= DIAMETER) continue;
    const front = Math.min(x[disc] + Math.sqrt(DIAMETER * DIAMETER - across * across), pile.full);
    if (front <= pile.front) continue;
    if (recorder.on) notePileMoved(pile, disc);
    const speedSquared = speed[disc] * speed[disc] - 2 * PILE_BRAKING * (front - pile.front);
    speed[disc] = Math.sqrt(Math.max(speedSquared, 0));
    pile.front = front;
    spreadPile(pile);
  }
}
