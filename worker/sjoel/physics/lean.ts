// A board that is not level turns each moving disc downhill. It leaves the speed as it is, so it adds
// no energy, and a disc at rest stays at rest. The turn is steady in time. Gravity's would fade faster
// with speed, and full power would then do in the place of reading the board.
import { START_X, type Board } from '../board.ts';
import { dirX, dirY, FRAME, movers, open, UNKNOWN, world } from './world.ts';

/** Frames between two turns. A turned disc must look ahead anew, and no eye sees steps this small. */
const STRIDE = 4;

export function leanMovers(): void {
  const turn = world.board.lean * STRIDE * FRAME;
  world.untilLean = STRIDE;
  for (let slot = 0; slot < world.moverCount; slot++) {
    const disc = movers[slot];
    const right = dirY[disc] + turn;
    const length = Math.sqrt(dirX[disc] * dirX[disc] + right * right);
    if (length === 0) continue;
    dirX[disc] /= length;
    dirY[disc] = right / length;
    open[disc] = UNKNOWN;
  }
}

/** cm to the right that a straight slide has gone by the bar, or by where it stops short. */
export function driftOf(
  { barFront, friction, lean }: Pick<Board, 'barFront' | 'friction' | 'lean'>,
  fromSpeed: number,
): number {
  let [left, slope, drift] = [barFront - START_X, 0, 0];
  for (let frame = 0; left > 0; frame++) {
    const now = fromSpeed - friction * FRAME * (frame + 1);
    if (now <= 0) break;
    if (frame % STRIDE === 0) slope += lean * STRIDE * FRAME;
    drift += slope * Math.min(now * FRAME, left);
    left -= now * FRAME;
  }
  return drift;
}
