// The package's `sjoelbak/stone-wall`. All that is named here is a promise to its users.
export { place, solve, undo } from './checked.ts';
export { start } from './pile.ts';
export type { Level, State } from './wall.ts';
