import { expect, test } from 'vitest';
import { keyOf } from '../../../../src/shell/ui/keyboard.ts';

test.each([
  ['Russian F', 'а', 'KeyF', 'f'],
  ['Greek W, a dead key', 'Dead', 'KeyW', 'w'],
  ['AZERTY’s unshifted 5', '(', 'Digit5', '5'],
  ['AZERTY’s A, where QWERTY has Q', 'a', 'KeyQ', 'a'],
  ['AZERTY’s comma, where QWERTY has M', ',', 'KeyM', ','],
  ['a capital', 'P', 'KeyP', 'p'],
  ['the number pad', '4', 'Numpad4', '4'],
  ['the number pad without Num Lock', 'ArrowLeft', 'Numpad4', 'arrowleft'],
])('%s is named as it is meant', (_, key, code, name) => {
  expect(keyOf({ key, code })).toBe(name);
});
