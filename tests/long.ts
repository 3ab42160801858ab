/**
 * `npm run test:long` takes larger samples: more kills, steps of the walk, club nights, puzzles, random
 * score sheets and games for four, two more readers of the layouts, and a shared choice on each page that has it.
 */
export const LONG = Boolean(process.env.LONG);
