/**
 * `npm run test:long` takes larger samples: more kills, steps of the walk, club nights, families, puzzles,
 * random score sheets and games for four, and a shared choice on each page that has it.
 */
export const LONG = Boolean(process.env.LONG);

/** For the same behaviour in other games, views, sizes or brokers, which only a long run has. */
export const oneOrAll = (cases) => (LONG ? cases : cases.slice(0, 1));
