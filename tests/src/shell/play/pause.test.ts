import { expect, test } from 'vitest';
import { Pause } from '../../../../src/shell/play/pause.ts';

test('play goes on only when the last reason is gone', () => {
  const [pause, changes] = [new Pause(), []];
  pause.addEventListener('change', () => changes.push(pause.on));
  for (const holds of [true, false])
    for (const reason of ['card', 'hidden']) pause.set(reason, holds);
  pause.set('card', false);
  expect(changes).toEqual([true, false]);
});
