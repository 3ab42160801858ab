// The board's dimensions, in cm. `x` runs from the near end, `y` from the player's left rail.

export interface Disc {
  x: number;
  y: number;
}

/** A piece of wood, as seen from above. */
export interface Block {
  near: number;
  far: number;
  left: number;
  right: number;
  cornerRadius: number;
}

export const LENGTH = 200;
export const WIDTH = 40;
export const RADIUS = 2.6;
export const DIAMETER = 2 * RADIUS;
export const BAR_FRONT = 170.6;
/** Leaves 28 cm: room for five touching discs, and not for six. */
export const BAR_BACK = 172;
export const GATE_WIDTH = 6.5;
export const GATE_CENTRES = [4.7, 14.9, 25.1, 35.3];
export const COMPARTMENT_WIDTH = 9.4;
/** What each compartment is worth, from the player's left. */
export const VALUES = [2, 3, 4, 1];
/** Where the centre of a disc is when the hand lets go. */
export const START_X = 12;
/** The powers that leave a lone, straight, centred disc in. A test holds the physics to them. */
export const POWER_WINDOW = { from: 0.65, to: 0.899 };

/** Round enough to steer a disc that is 1.3 cm off the middle through, and none that is 2 cm off. */
const GATE_CORNER_RADIUS = 0.65;

/** The wood that is left across the board around four openings of this width. */
function between(opening: number): { left: number; right: number }[] {
  // The outer pieces run on into the rails, so they have no corner on that side.
  const lefts = [-RADIUS, ...GATE_CENTRES.map((centre) => centre + opening / 2)];
  const rights = [...GATE_CENTRES.map((centre) => centre - opening / 2), WIDTH + RADIUS];
  return lefts.map((left, piece) => ({ left, right: rights[piece] }));
}

export const BAR_PIECES: Block[] = between(GATE_WIDTH).map(({ left, right }) => ({
  near: BAR_FRONT,
  far: BAR_BACK,
  left,
  right,
  cornerRadius: GATE_CORNER_RADIUS,
}));

export const DIVIDERS: Block[] = between(COMPARTMENT_WIDTH)
  .slice(1, -1)
  .map(({ left, right }) => ({ near: BAR_BACK, far: LENGTH, left, right, cornerRadius: 0 }));

/** The public copy: nothing that a caller does to it can reach the rules. */
export const BOARD = {
  length: LENGTH,
  width: WIDTH,
  discRadius: RADIUS,
  barFront: BAR_FRONT,
  barBack: BAR_BACK,
  gateWidth: GATE_WIDTH,
  gateCentres: [...GATE_CENTRES],
};
