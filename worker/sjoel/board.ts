// Boards, in cm. `x` runs from the near end, `y` from the player's left rail.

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

// Every board has these.
export const LENGTH = 200;
export const WIDTH = 40;
export const RADIUS = 2.6;
export const DIAMETER = 2 * RADIUS;
/** What each compartment is worth, from the player's left. */
export const VALUES = [2, 3, 4, 1];
/** Where the centre of a disc is when the hand lets go. */
export const START_X = 12;

interface Measures {
  barFront: number;
  barBack: number;
  gateWidth: number;
  gateCentres: number[];
  /** The radius of a gate's corners. */
  gateCorner: number;
  compartmentWidth: number;
}

export interface Board extends Measures {
  /** Null for Classic. */
  number: number | null;
  barPieces: Block[];
  dividers: Block[];
  /** It lies across the top of the rails, and the near end behind it is open. */
  startBar: { near: number; far: number } | null;
  /** Whether the tidy makes upright stacks, rather than piles that lie in a column. */
  hasStacks: boolean;
  /** cm/s². */
  friction: number;
  /** The share of the closing speed that comes back. */
  restitution: { left: number; right: number; back: number };
  /** rad/s to the right, for a disc that moves up the board. */
  lean: number;
  /** cm to the right by the bar, at `MID_POWER`. */
  drift: number;
  /** Powers that leave a lone, well aimed disc in. A test holds the physics to them. */
  powerWindow: { from: number; to: number };
  /** A straight slide that is any weaker does not get wholly past the start bar. */
  leastPower: number;
  /** cm. A gate's corners steer a disc in from this far off its middle. */
  steersIn: number;
  /** cm that a disc which is lined up keeps from the side rails, where to meet one is a foul. */
  railGap?: number;
}

export const MID_POWER = 0.775;
/** Livelier wood spits discs out of gates. At Classic's back wall, this sets the top of the power window. */
export const WOOD_RESTITUTION = 0.422;

/** The wood that is left across the board around four openings of this width. */
function between(centres: number[], opening: number): { left: number; right: number }[] {
  // The outer pieces run on into the rails, so they have no corner on that side.
  const lefts = [-RADIUS, ...centres.map((centre) => centre + opening / 2)];
  const rights = [...centres.map((centre) => centre - opening / 2), WIDTH + RADIUS];
  return lefts.map((left, piece) => ({ left, right: rights[piece] }));
}

export function builtTo(measures: Measures): Measures & Pick<Board, 'barPieces' | 'dividers'> {
  const { barFront, barBack, gateWidth, gateCentres, compartmentWidth } = measures;
  return {
    ...measures,
    barPieces: between(gateCentres, gateWidth).map((piece) => ({
      near: barFront,
      far: barBack,
      ...piece,
      cornerRadius: measures.gateCorner,
    })),
    dividers: between(gateCentres, compartmentWidth)
      .slice(1, -1)
      .map((piece) => ({ near: barBack, far: LENGTH, ...piece, cornerRadius: 0 })),
  };
}

export const CLASSIC_BOARD: Board = {
  ...builtTo({
    barFront: 170.6,
    // Leaves 28 cm: room for five touching discs, and not for six.
    barBack: 172,
    gateWidth: 6.5,
    gateCentres: [4.7, 14.9, 25.1, 35.3],
    // Round enough to steer a disc that is 1.3 cm off the middle through, and none that is 2 cm off.
    gateCorner: 0.65,
    compartmentWidth: 9.4,
  }),
  number: null,
  startBar: null,
  hasStacks: false,
  friction: 150,
  restitution: { left: WOOD_RESTITUTION, right: WOOD_RESTITUTION, back: WOOD_RESTITUTION },
  lean: 0,
  drift: 0,
  powerWindow: { from: 0.65, to: 0.899 },
  leastPower: 0,
  steersIn: 1.3,
};

/** In a state's list, the discs of a stack follow each other from the bottom up, on one spot. */
export const liesOnLast = (discs: readonly Disc[], index: number): boolean =>
  index > 0 && discs[index].x === discs[index - 1].x && discs[index].y === discs[index - 1].y;
