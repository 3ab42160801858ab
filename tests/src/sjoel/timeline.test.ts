import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flyingDiscs, stillDiscs } from '../../../src/sjoel/drawing/moments.ts';
import { deciding, Timeline } from '../../../src/sjoel/drawing/timeline.ts';
import { DIAMETER } from '../../../worker/sjoel/board.ts';
import { sceneOf } from '../../../worker/sjoel/game.ts';
import { slide, start } from '../../../worker/sjoel/rules.ts';
import { inRounds, showRound } from './support/rhythm.js';

const STEP = 1 / 90;
/** cm/s. A blow can leave a disc quicker than the hand did, and discs may hurry to twice that. */
const FASTEST = 2 * 400;

const positionOf = (state) => ({ state, scene: sceneOf(state) });
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const spots = (discs) => discs.map(({ x, y }) => [Math.fround(x), Math.fround(y)]);

function played(moves, state = start()) {
  return moves.flatMap((move) => {
    const [before, slid] = [state, slide(state, move)];
    state = slid.state ?? state;
    return slid.ok ? { before, track: slid.track } : [];
  });
}

const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000);
const anyMove = fc.oneof(
  fc.record({ lane: between(3, 37), angle: between(-1, 1), power: between(0, 1) }),
  {
    weight: 4,
    arbitrary: fc.record({
      lane: fc.constantFrom(4.7, 14.9, 25.1),
      angle: between(-0.03, 0.03),
      power: between(0.5, 1),
    }),
  },
);

/** The least that two discs are apart in slow play, which for those of a pile is under a diameter. */
function closest(slides) {
  const least = new Map();
  for (const { before, track } of slides) {
    const lying = stillDiscs(positionOf(before));
    for (let time = 0; time < track.frameCount * track.frameTime; time += STEP / 2) {
      const discs = flyingDiscs(lying, track, time);
      for (let a = 0; a < discs.length; a++)
        for (let b = 0; b < a; b++) {
          const apart = gap(discs[a], discs[b]);
          if (apart < DIAMETER) least.set(a * 99 + b, Math.min(apart, least.get(a * 99 + b) ?? 9));
        }
    }
  }
  return (a, b) => least.get(a * 99 + b) ?? DIAMETER;
}

test('with any timing, slides leave in order, no disc overlaps or jumps, and they end as in slow play', () => {
  let overlapped = 0;
  const game = fc.record({
    options: fc.constantFrom({ rules: 'quick' }, { rules: 'quick', board: 3 }),
    moves: fc.array(anyMove, { minLength: 24, maxLength: 24 }),
    gaps: fc.array(between(0, 1), { minLength: 12, maxLength: 12 }),
  });
  const property = fc.property(game, ({ options, moves, gaps }) => {
    for (const slides of inRounds(played(moves, start(options)))) {
      const allowed = closest(slides);
      let last = { discs: [], landed: 0 };
      const onFrame = ({ discs }, landed) => {
        // A disc that is set aside is carried off by the tidy, and the rest get new numbers.
        const isRenumbered = slides.slice(last.landed, landed).some(({ track }) => track.tidy);
        const isFirstCount = !slides.slice(0, landed).some(({ track }) => track.tidy);
        for (const [a, disc] of discs.entries()) {
          const step = isRenumbered ? 0 : gap(disc, last.discs[a] ?? disc);
          if (step > FASTEST * STEP) expect.unreachable(`Disc ${a} jumps ${step} cm.`);
          for (let b = 0; b < (isFirstCount ? a : 0); b++)
            if (gap(disc, discs[b]) < allowed(a, b) - 0.6 && disc.x > 20)
              expect.unreachable(`Discs ${a} and ${b} are ${gap(disc, discs[b])} cm apart.`);
        }
        if (discs.length > slides[landed].track.discCount) overlapped++;
        last = { discs, landed };
      };
      const { shown } = showRound(slides, (at) => gaps[at % 12], { step: STEP, onFrame });
      const left = shown.map((each) => each.left);
      expect(left).toEqual(left.toSorted((a, b) => a - b));
      const { before, track } = slides.at(-1);
      const slowly = flyingDiscs(stillDiscs(positionOf(before)), track, Infinity);
      expect(spots(last.discs)).toEqual(spots(slowly));
    }
  });
  fc.assert(property, { seed: 27, numRuns: 40, endOnFailure: true });
  expect(overlapped).toBeGreaterThan(5000);
});

const at = (lane, power = 0.775) => ({ lane, angle: 0, power });
const waits = (moves, beat) =>
  showRound(played(moves), () => beat).shown.map(({ released, left }) => left - released);

test('a disc for another gate does not wait, and one that will strike a moving disc does', () => {
  expect(waits([at(4.7), at(14.9), at(25.1), at(35.3)], 0.2)).toEqual([0, 0, 0, 0]);
  const [, wait] = waits([at(14.9, 0.55), at(14.9, 1)], 0.2);
  expect(wait).toBeGreaterThan(0.3);
  expect(wait).toBeLessThanOrEqual(0.5);
});

test('a disc that could decide a match goes alone, and slowly from just before the bar', () => {
  const [first, second] = played([at(4.7), at(35.3)]);
  const timeline = new Timeline();
  timeline.add(positionOf(first.before), first.track);
  const slowing = deciding(second.track, sceneOf(second.before).board);
  const flight = timeline.add(positionOf(second.before), second.track, slowing);
  timeline.advance(5);
  expect([timeline.timeOf(flight) < 0, timeline.motion.released]).toEqual([
    true,
    Math.fround(35.3),
  ]);
  timeline.shift();
  while (!timeline.motion.slow) timeline.advance(1 / 60);
  expect(timeline.motion.discs[1].x).toBeGreaterThan(135);
  expect(timeline.motion.discs[1].x).toBeLessThan(150);
  expect(timeline.pace).toBe(0.3);
});
