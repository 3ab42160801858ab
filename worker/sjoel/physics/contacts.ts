// What happens when a disc meets something. No response adds energy.
import { ahead, BACK_WALL, BAR, FULL_PILE, LEFT_RAIL, RIGHT_RAIL, TABLE } from './sweep.ts';
import { DIAMETER, WOOD_RESTITUTION } from '../board.ts';
import {
  dirX,
  dirY,
  mass,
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

function restitutionOf(what: number): number {
  const { left, right, back } = world.board.restitution;
  if (what === BACK_WALL) return back;
  return what === LEFT_RAIL ? left : what === RIGHT_RAIL ? right : WOOD_RESTITUTION;
}

function rebound(disc: number): void {
  const { what } = ahead;
  const closing = -speed[disc] * (dirX[disc] * normalX[disc] + dirY[disc] * normalY[disc]);
  const change = (1 + restitutionOf(what)) * closing;
  addVelocity(disc, normalX[disc] * change, normalY[disc] * change);
  const { railed } = world;
  // Of a stack, each disc meets it.
  if ((what === LEFT_RAIL || what === RIGHT_RAIL) && x[disc] < world.board.barFront)
    world.railed |= ((1 << mass[disc]) - 1) << disc;
  if (recorder.on) {
    const kind = what === BACK_WALL ? 'back-wall' : what === BAR ? 'bar' : 'rail';
    noteContact(kind, disc, closing, !recorder.allowsRails && world.railed !== railed);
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
  const impulse = ((1 + DISC_RESTITUTION) / (mass[disc] + mass[other])) * closing;
  const lost = impulse * mass[other];
  const gained = impulse * mass[disc];
  addVelocity(disc, -lineX * lost, -lineY * lost);
  addVelocity(other, lineX * gained, lineY * gained);
  if (wake(other)) timeLeft[other] = timeLeft[disc];
  if (recorder.on) noteContact(mass[disc] + mass[other] > 2 ? 'pile' : 'disc', disc, closing);
}

/** The disc has been moved up to what lay ahead of it. */
export function meet(disc: number): void {
  if (ahead.what >= 0) collide(disc, ahead.what);
  else if (ahead.what === TABLE) speed[disc] = 0;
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
