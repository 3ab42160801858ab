import { expect, onTestFinished, test } from 'vitest';
import { inThisLanguage } from '../../../src/results/computers.ts';
import { speak } from '../../../src/shell/language/language.ts';
import { howPlayed } from '../../../src/sjoel/cards/how-played.ts';

test('a rung’s opponent has one name, in the language of the moment', () => {
  onTestFinished(() => speak('en'));
  speak('nl');
  expect(['Kitchen table', 'Keukentafel', 'Opa'].map(inThisLanguage)).toEqual([
    'Keukentafel',
    'Keukentafel',
    'Opa',
  ]);
  speak('en');
  expect(inThisLanguage('Keukentafel')).toBe('Kitchen table');
  const game = { rules: 'classic', level: 1, contest: null, coached: false };
  expect(howPlayed({ ...game, player: 'Kitchen table' })).toBe('Classic');
  expect(howPlayed({ ...game, player: 'Opa' })).toBe('Classic · Computer: easy');
});
