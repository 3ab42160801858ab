import { expect, test } from 'vitest';
import { seeded } from '../../../worker/random.ts';
import { start } from '../../../worker/sjoel/index.ts';
import { aimedSlide, wildSlide } from './support/boards.ts';
import { watchedSlide } from './support/watch.ts';

test('3,000 single discs, over all lanes, angles and powers, keep every invariant', () => {
  const random = seeded(3000);
  let scored = 0;
  for (let disc = 0; disc < 3000; disc++) {
    const { state } = watchedSlide(start(), wildSlide(random, [0.05, 0.4, 1.57][disc % 3]));
    if (state.score > 0) scored++;
  }
  expect(scored).toBeGreaterThan(50);
});

test('30 whole games, half wild and half aimed, keep every invariant', () => {
  const random = seeded(30);
  const seen = { slides: 0, fullest: 0, best: 0, longest: 0 };
  for (let game = 0; game < 30; game++) {
    for (let state = start(); !state.over; seen.slides++) {
      const next = watchedSlide(state, seen.slides % 2 ? wildSlide(random) : aimedSlide(random));
      state = next.state;
      seen.fullest = Math.max(seen.fullest, ...state.counts);
      seen.best = Math.max(seen.best, state.score);
      seen.longest = Math.max(seen.longest, next.frames);
    }
  }
  console.log(
    `Soak: ${seen.slides} slides, fullest compartment ${seen.fullest}, ` +
      `best score ${seen.best}, longest settle ${seen.longest} frames`,
  );
  // Or no pile was ever shingled, and the soak proved less than it says.
  expect(seen.fullest).toBeGreaterThan(6);
});
