// The package's `sjoelbak/score-sheet`. All that is named here is a promise to its users.
export { writeSheet } from './checked.ts';
export { readSheet } from './read.ts';
export type { SheetResult, SheetRow } from './row.ts';
