// The package's `sjoelbak/quoridor`. All that is named here is a promise to its users.
export { bestMove, legalMoves, pathLength, play, validFence } from './checked.ts';
export { start } from './rules.ts';
export type { State } from './types.ts';
