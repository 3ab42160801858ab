// `npm test` has ten minutes. Where a test only repeats a path, `npm run test:long` has the other turns.
export const LONG = Boolean(process.env.LONG);

/** The first few cases, or all of them in a long run. */
export const some = (cases, few = 1) => (LONG ? cases : cases.slice(0, few));
