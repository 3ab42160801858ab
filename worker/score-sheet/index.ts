// The package's `sjoelbak/score-sheet`. All that is named here is a promise to its users.
export { writeSheet } from './files/checked.ts';
export { readResults, readSheet } from './files/read.ts';
export type { ResultRow, Results, SheetResult, SheetRow } from './files/row.ts';
