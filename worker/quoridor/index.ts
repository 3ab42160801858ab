// The package's `sjoelbak/quoridor`. All that is named here is a promise to its users.
export { analyse, bestMove, legalMoves, pathLength, play, start, validFence } from './checked.ts';
export type { State as AnyState, StateOfTwo as State } from './types.ts';
