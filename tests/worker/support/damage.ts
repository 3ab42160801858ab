import fc from 'fast-check';
import { expect } from 'vitest';
import { answerOf } from './misuse.js';

/** Checks a property that names each case's outcome. Each must be common, or little was checked. */
export function holds(arbitrary, outcomes, check, numRuns) {
  const seen = [];
  fc.assert(
    fc.property(arbitrary, (value) => void seen.push(check(value))),
    { seed: 8, numRuns },
  );
  for (const outcome of outcomes)
    expect(seen.filter((each) => each === outcome).length, outcome).toBeGreaterThan(numRuns / 10);
}

/** A way into a value. It goes level by level, so that long lists do not crowd out the other fields. */
function pathInto(value) {
  const keys = Object.keys(typeof value === 'object' && value ? value : {});
  if (keys.length === 0) return fc.constant([]);
  return fc.oneof(
    { weight: 1, arbitrary: fc.constant([]) },
    ...keys.map((key) => ({
      weight: key === 'state' ? keys.length : 1,
      arbitrary: pathInto(value[key]).map((path) => [key, ...path]),
    })),
  );
}

const junk = fc.oneof(
  fc.anything({ maxDepth: 1 }),
  fc.integer({ min: -2, max: 40 }),
  fc.double({ min: 0, max: 200 }),
);

/** Keeps a part's kind, so that the damage gets past the shape and has to be caught by the rules. */
function nudged(part, by) {
  if (typeof part === 'number') return part + by;
  if (typeof part === 'boolean') return !part;
  if (typeof part === 'string')
    return part.replace(/\d|$/, (digit) => Number(digit) + Math.abs(by));
  return Array.isArray(part) ? (by < 0 ? part.slice(1) : [...part, ...part.slice(-1)]) : {};
}

const damage = fc.oneof(
  { weight: 2, arbitrary: junk.map((value) => (holder, key) => (holder[key] = value)) },
  { weight: 1, arbitrary: fc.constant((holder, key) => delete holder[key]) },
  {
    weight: 3,
    arbitrary: fc
      .constantFrom(-4, -2, -1, 1, 2, 4)
      .map((by) => (holder, key) => (holder[key] = nudged(holder[key], by))),
  },
);

/** A copy of the sample with one part of it replaced, removed or nudged, and the way to that part. */
export const harmed = (sample) =>
  fc.tuple(pathInto(sample), damage).map(([path, harm]) => {
    const root = { copy: structuredClone(sample) };
    const keys = ['copy', ...path];
    harm(
      keys.slice(0, -1).reduce((part, key) => part[key], root),
      keys.at(-1),
    );
    return { copy: root.copy, path };
  });

export const damaged = (sample) => harmed(sample).map(({ copy }) => copy);

/**
 * Damages real states, a part at a time. `ask` must refuse one and name the field that was damaged,
 * or else give an answer that `expectSound` agrees with.
 */
export function namesOrAnswers(states, ask, expectSound, numRuns) {
  holds(
    fc.oneof(...states.map(harmed)),
    ['refused', 'answered'],
    ({ copy, path: [field] }) => {
      const { value, reason } = answerOf(() => ask(copy));
      if (reason === undefined) expectSound(value, copy);
      else expect(reason).toMatch(field ?? /state|rows/);
      return reason === undefined ? 'answered' : 'refused';
    },
    numRuns,
  );
}
