// Every part of every argument of every export, with a value of the wrong kind.
import { describe, expect, test } from 'vitest';
import * as quoridor from '../../worker/quoridor/index.ts';
import * as sheet from '../../worker/score-sheet/index.ts';
import * as sjoel from '../../worker/sjoel/index.ts';
import * as wall from '../../worker/stone-wall/index.ts';
import { answerOf, JUNK, misuses, ODD, soundCalls } from './support/misuse.js';

const modules = { sjoel, quoridor, wall, sheet };
const CALLS = soundCalls(modules);

/** The innermost name on the way to a part. Of a slide that is no object, the first field will do. */
function namesOf(path) {
  const name = path.findLast((key) => !/^\d+$/.test(key));
  if (name === 'slide') return /slide|lane/;
  return new RegExp(path.includes('discs') ? 'discs' : name, 'i');
}

test('every function that takes an argument is tried', () => {
  const exported = Object.values(modules).flatMap((module) => Object.values(module));
  const untried = exported.filter((each) => !CALLS.some(({ run }) => run === each));
  // These calls are all answered at once. The one that gives a promise is in results.test.ts, and `start` in four.test.ts.
  expect(untried).toEqual([sjoel.BOARD, quoridor.start, sheet.readResults]);
});

describe.each(CALLS)('$name', (sound) => {
  test('takes the sound arguments', () => {
    expect(answerOf(() => sound.run(...Object.values(sound.args))).reason).toBeUndefined();
  });

  test('refuses junk in any part, in its own manner, and names the part', () => {
    for (const { path, value, call } of misuses(sound, JUNK)) {
      // Any whole number is a seed, and any object is a set of options.
      if (path.at(-1) === 'seed' && value === -1e300 && sound.args.state) continue;
      if (path.at(-1) === 'options' && typeof value === 'object' && !Array.isArray(value)) continue;
      const { reason, thrown } = answerOf(call);
      expect(thrown, `${path}: ${reason}`).toBe(sound.throws);
      expect(reason, String(path)).toMatch(namesOf(path));
    }
  });

  test('meets an odd value with an answer, or with one short sentence', () => {
    const answers = misuses(sound, ODD).map(({ call }) => answerOf(call));
    const refusals = answers.filter(({ reason }) => reason !== undefined);
    expect(refusals.length).toBeGreaterThan(answers.length / 2);
    for (const { reason, thrown } of refusals) {
      expect(reason).toMatch(/^.{10,200}\.$/);
      expect(thrown, reason).toBe(sound.throws);
    }
  });
});
