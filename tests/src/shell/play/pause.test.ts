import { expect, test } from 'vitest';
import { Pause } from '../../../../src/shell/play/pause.ts';

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

test('work that is put off holds play until it is done', async () => {
  const pause = new Pause();
  const heldDuring = [];
  pause.until(() => heldDuring.push(pause.on));
  expect([pause.on, heldDuring]).toEqual([true, []]);
  await nextTask();
  expect([pause.on, heldDuring]).toEqual([false, [true]]);
});

test('play does not go on between that work and a card that it opens', async () => {
  const pause = new Pause();
  const changes = [];
  pause.addEventListener('change', () => changes.push(pause.on));
  pause.until(() => pause.set('card', true));
  await nextTask();
  expect(changes).toEqual([true]);
});
