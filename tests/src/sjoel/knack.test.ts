import { expect, test } from 'vitest';
import { hasKnack, keepsMissing } from '../../../src/sjoel/learning/knack.ts';

const outcomes = (slides) =>
  [...slides].map((slide) => ({ o: null, w: 'wide', b: 'blocked' })[slide]);

test.each([
  ['ooooo', false, false],
  ['oowoowoo', true, false],
  ['oowowowoo', false, false],
  ['ooobbbbooo', true, false],
  ['owwwwwww', false, false],
  ['owwwwwwww', false, true],
  ['bbbbbbbbbb', false, false],
])('after %s, the knack is %s and missing on is %s', (slides, knack, missing) => {
  expect([hasKnack(outcomes(slides)), keepsMissing(outcomes(slides))]).toEqual([knack, missing]);
});
