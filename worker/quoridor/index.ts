// The package's `sjoelbak/quoridor`. All that is named here is a promise to its users.
export { validFence } from './fences.ts';
export { bestMove } from './search/opponent.ts';
export { legalMoves, pathLength, play, start } from './rules.ts';
export type { State } from './types.ts';
