// Shows slides on the shipped timeline, as the page does, with the clock in the test's hand.
import { Timeline } from '../../../../src/sjoel/drawing/timeline.ts';
import { sceneOf } from '../../../../worker/sjoel/game.ts';

/**
 * `slides` are one round's, each with the state `before` it and its `track`. `gapAfter` gives the
 * seconds from one release to the next. Gives when each was released and left, and when all was still.
 */
export function showRound(slides, gapAfter, { step = 1 / 60, onFrame = () => {} } = {}) {
  const timeline = new Timeline();
  const shown = [];
  let [now, due, landed] = [0, 0, 0];
  while (landed < slides.length) {
    while (shown.length < slides.length && due <= now + 1e-9) {
      const { before, track } = slides[shown.length];
      const flight = timeline.add({ state: before, scene: sceneOf(before) }, track);
      shown.push({ flight, released: now, left: null });
      due += gapAfter(shown.length - 1);
    }
    for (const each of shown.slice(landed))
      if (timeline.timeOf(each.flight) >= 0) each.left ??= now;
    if (timeline.flights.length > 0) onFrame(timeline.motion, landed, timeline);
    while (timeline.flights.length > 0 && timeline.hasEnded(timeline.flights[0])) {
      // The tidy that ends the round is no part of its pace.
      const [first] = timeline.flights;
      if (first.lifted.length > 0 && !timeline.hasCleared(first)) break;
      timeline.shift();
      landed++;
    }
    timeline.advance(step);
    now += step;
  }
  return { shown, still: now - step };
}

/** A game's slides, round by round. */
export function inRounds(slides) {
  const rounds = new Map();
  for (const each of slides) {
    const key = `${each.before.round} ${each.before.bonus}`;
    rounds.set(key, [...(rounds.get(key) ?? []), each]);
  }
  return [...rounds.values()];
}
