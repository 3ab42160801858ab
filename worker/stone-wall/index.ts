// The package's `sjoelbak/stone-wall`. All that is named here is a promise to its users.
export { start } from './pile.ts';
export { place, undo } from './rules.ts';
export { solve } from './solver.ts';
export type { Level, State } from './wall.ts';
