// Where the discs that are still to be slid stand on the table.
import { WIDTH } from '../../../worker/sjoel/board.ts';
import { DISC_HEIGHT, type ShownDisc } from '../contract.ts';
import { TABLE_LEVEL } from './space.ts';

/** cm from one stack to the next. */
const PITCH = 6.5;

/** An upright picture has no table beside the board. There they stand behind it, too low to hide the start. */
export function handSpot(
  slot: number,
  isUpright: boolean,
  isLeftHanded: boolean,
): Omit<ShownDisc, 'verdict'> {
  const inStack = isUpright ? 5 : 10;
  const along = PITCH * Math.floor(slot / inStack);
  const [x, out] = isUpright ? [-5.4, 2.5 * PITCH - along] : [29 - along, WIDTH / 2 + PITCH];
  return {
    x,
    // A stack that is made by hand is never quite straight.
    y: WIDTH / 2 + (isLeftHanded ? -out : out) + 0.18 * Math.sin(slot * 2.4),
    lift: TABLE_LEVEL + (slot % inStack) * DISC_HEIGHT,
  };
}
