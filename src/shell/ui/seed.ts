/** For a new game. The rules take a seed, and never make one up. */
export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] >>> 1;
