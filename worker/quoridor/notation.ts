// A square is a number from 0 (a1) to 80 (i9), rank by rank. A fence is one from 0 to 127: the 64
// that lie across the board (h), and then the 64 that run along it (v).

export const SQUARES = 81;
export const FENCES = 128;
export const ALONG = 64;

const FILES = 'abcdefghi';

export const squareName = (square: number): string =>
  FILES[square % 9] + (Math.floor(square / 9) + 1);

const fileOf = (name: string): number => name.charCodeAt(0) - 'a'.charCodeAt(0);
const rankOf = (name: string): number => name.charCodeAt(1) - '1'.charCodeAt(0);

export const squareOf = (name: string): number => fileOf(name) + 9 * rankOf(name);

export const fenceName = (fence: number): string =>
  `${FILES[fence & 7]}${((fence >> 3) & 7) + 1}${fence < ALONG ? 'h' : 'v'}`;

export const fenceOf = (name: string): number =>
  fileOf(name) + 8 * rankOf(name) + (name[2] === 'v' ? ALONG : 0);

/** A move as one number: a square to step to, or SQUARES plus a fence. */
export const moveName = (move: number): string =>
  move < SQUARES ? squareName(move) : fenceName(move - SQUARES);

/** A position between two fences, as `seen` holds it: the pawns and the turn, such as `e1e90`. */
export const positionOf = (pawns: readonly string[], turn: number): string =>
  `${pawns.join('')}${turn}`;

export const readPosition = (position: string): { pawns: number[]; turn: number } => ({
  pawns: [squareOf(position), squareOf(position.slice(2))],
  turn: Number(position[4]),
});

/** Capitals, and spaces around a move, are read as meant. */
export const tidied = (move: unknown): string =>
  typeof move === 'string' ? move.trim().toLowerCase() : '';

export const isSquare = (name: string): boolean => /^[a-i][1-9]$/.test(name);
export const isFence = (name: string): boolean => /^[a-h][1-8][hv]$/.test(name);
/** Written as a fence, whether or not it lies on the board. */
export const readsAsFence = (name: string): boolean => /^[a-z]\d{1,2}[hv]$/.test(name);

export const ALL_FENCES = Array.from({ length: FENCES }, (_, fence) => fenceName(fence));
