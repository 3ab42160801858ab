import { expect, test } from 'vitest';
import { readLink } from '../../../src/stone-wall/puzzles.ts';

test('a link ends with its level', () => {
  expect(readLink('1.-3.hard.Haveago')).toEqual({ seed: -3, level: 'hard' });
  expect(readLink('1.3.har')).toMatch(/cut short/);
});

test('a link past the limit names it', () => {
  expect(readLink(`1.3.easy${'a'.repeat(1000)}`)).toMatch(/1000 characters at most/);
});
