// The pawns, as a turner would be given them. In hundredths of the board's width.

export type Colour = [red: number, green: number, blue: number];
export type Point = [radius: number, height: number];

export interface Pattern {
  wood: Colour;
  inlay: Colour;
  /** From the foot to the middle of the top. Its corners are sanded round. */
  profile: Point[];
  /** The heights between which the inlay shows. */
  bands: [from: number, to: number][];
}

/** Light, Dark, Green and Red. Each has its own outline and its own inlay, so that colour is never all that differs. */
export const PAWNS: Pattern[] = [
  // A maple skittle with one green belt.
  {
    wood: [250, 228, 184],
    inlay: [36, 96, 86],
    profile: [
      [2.1, 0],
      [2.6, 0.3],
      [3, 1.7],
      [2.5, 3.2],
      [1.3, 4.3],
      [0.95, 4.9],
      [1.7, 5.5],
      [1.85, 6.6],
      [1.1, 7.6],
      [0, 7.7],
    ],
    bands: [[1.9, 2.6]],
  },
  // A rosewood bobbin with two pale rings and a pale eye.
  {
    wood: [104, 52, 34],
    inlay: [246, 216, 156],
    profile: [
      [2.7, 0],
      [2.9, 0.2],
      [2.9, 0.9],
      [2.2, 1.3],
      [1.55, 2.4],
      [1.35, 3.8],
      [1.6, 5.1],
      [2.4, 5.7],
      [2.5, 6.4],
      [2, 6.75],
      [0.9, 6.9],
      [0, 6.95],
    ],
    bands: [
      [1.65, 2],
      [2.55, 2.9],
      [6.89, 7],
    ],
  },
  // A green-stained cone with a pale tip.
  {
    wood: [58, 138, 98],
    inlay: [250, 236, 200],
    profile: [
      [2.8, 0],
      [3.1, 0.3],
      [2.9, 1],
      [2, 3],
      [1.2, 5.2],
      [0.7, 6.8],
      [0.4, 7.9],
      [0, 8],
    ],
    bands: [[5.8, 8]],
  },
  // A red-stained mushroom with a pale stem.
  {
    wood: [196, 58, 36],
    inlay: [250, 236, 200],
    profile: [
      [2.2, 0],
      [2.5, 0.3],
      [2.3, 1],
      [1.3, 1.6],
      [1.1, 3.8],
      [2.9, 4.3],
      [3, 5],
      [2.2, 6.2],
      [1, 6.8],
      [0, 6.9],
    ],
    bands: [[1.3, 3.9]],
  },
];

/** A player's place in `PAWNS`, and among the sides' names. Dark starts on e9 in any game. */
export const colourOf = (player: number, players: number): number =>
  players === 2 ? player : [0, 2, 1, 3][player];
