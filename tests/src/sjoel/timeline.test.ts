import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flyingDiscs, stillDiscs } from '../../../src/sjoel/drawing/moments.ts';
import { liftedOff } from '../../../src/sjoel/drawing/lifting.ts';
import { deciding, Timeline } from '../../../src/sjoel/drawing/timeline.ts';
import { DIAMETER } from '../../../worker/sjoel/board.ts';
import { sceneOf } from '../../../worker/sjoel/game.ts';
import { slide, start } from '../../../worker/sjoel/rules.ts';
import { gameOf } from '../../worker/sjoel/support/form-games.ts';
import { inRounds, showRound } from './support/rhythm.js';

const STEP = 1 / 90;
/** cm/s. A blow can leave a disc quicker than the hand did, and discs may hurry to twice that. */
const FASTEST = 2 * 400;
/** cm. A stack of four. */
const ABOVE_ALL = 5.2;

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

/** For each slide of a round: a number for each of its discs, which a disc keeps when others have gone. */
function numbered(slides) {
  let lying = [...slides[0].before.discs.keys()];
  return slides.map(({ track }, count) => {
    const numbers = [...lying, 50 + count];
    lying = numbers.filter((_, disc) => track.tidy?.[disc] !== -1);
    return numbers;
  });
}

/** The least that two discs are apart in slow play, which for those of a pile is under a diameter. */
function closest(slides, numbers) {
  const least = new Map();
  for (const [count, { before, track }] of slides.entries()) {
    const lying = stillDiscs(positionOf(before));
    for (let time = 0; time < track.frameCount * track.frameTime; time += STEP / 2) {
      const discs = flyingDiscs(lying, track, time);
      for (let a = 0; a < discs.length; a++)
        for (let b = 0; b < a; b++) {
          const [apart, pair] = [
            gap(discs[a], discs[b]),
            numbers[count][a] * 99 + numbers[count][b],
          ];
          if (apart < DIAMETER) least.set(pair, Math.min(apart, least.get(pair) ?? 9));
        }
    }
  }
  return (a, b) => least.get(a * 99 + b) ?? DIAMETER;
}

test.each(['quick', 'switch', 'no-sides'])(
  'in %s with any timing, slides leave in order, no disc overlaps or jumps, and they end as in slow play',
  (rules) => {
    let [overlapped, setAside] = [0, 0];
    const game = fc.record({
      board: fc.constantFrom(undefined, 3),
      moves: fc.array(anyMove, { minLength: 24, maxLength: 24 }),
      gaps: fc.array(between(0, 1), { minLength: 12, maxLength: 12 }),
    });
    const property = fc.property(game, ({ board, moves, gaps }) => {
      for (const slides of inRounds(played(moves, { ...start({ rules, board }), hand: 12 }))) {
        const numbers = numbered(slides);
        const allowed = closest(slides, numbers);
        let last = new Map();
        const onFrame = ({ discs, hand }, landed, timeline) => {
          const started = slides[0].before.hand - hand;
          const gone = slides.flatMap((_, count) => {
            const flight = timeline.flights[count - landed];
            const isCleared = count < landed || (flight && timeline.hasCleared(flight));
            return isCleared
              ? liftedOff(slides[count].before, slides[count].track).map(
                  (disc) => numbers[count][disc],
                )
              : [];
          });
          const all = [...new Set([numbers[0].slice(0, -1), ...numbers.slice(0, started)].flat())];
          const there = all.filter((number) => !gone.includes(number));
          if (there.length !== discs.length)
            expect.unreachable(`${discs.length} discs are shown of ${there.length}.`);
          for (const [a, disc] of discs.entries()) {
            const step = gap(disc, last.get(there[a]) ?? disc);
            if (step > FASTEST * STEP) expect.unreachable(`Disc ${a} jumps ${step} cm.`);
            for (const [b, other] of discs.slice(0, a).entries()) {
              const isOnTheWood = Math.max(disc.lift, other.lift) < ABOVE_ALL && disc.x > 20;
              if (isOnTheWood && gap(disc, other) < allowed(there[a], there[b]) - 0.6)
                expect.unreachable(`Discs ${a} and ${b} are ${gap(disc, other)} cm apart.`);
            }
          }
          if (started > landed + 1) overlapped++;
          if (started > landed + 1 && slides[landed].track.fouls) setAside++;
          last = new Map(discs.map((disc, index) => [there[index], disc]));
        };
        const { shown } = showRound(slides, (at) => gaps[at % 12], { step: STEP, onFrame });
        const left = shown.map((each) => each.left);
        expect(left).toEqual(left.toSorted((a, b) => a - b));
        const { before, track } = slides.at(-1);
        const slowly = flyingDiscs(stillDiscs(positionOf(before)), track, Infinity);
        const lifted = liftedOff(before, track);
        expect(spots([...last.values()])).toEqual(
          spots(slowly.filter((_, disc) => !lifted.includes(disc))),
        );
      }
    });
    fc.assert(property, { seed: 27, numRuns: 25, endOnFailure: true });
    expect(overlapped).toBeGreaterThan(5000);
    expect(setAside > 1000).toBe(rules !== 'quick');
  },
);

test.each(['switch', 'no-sides'])(
  'in %s, two discs a second never wait over half a second for a foul',
  (rules) => {
    const rounds = [1, 2, 3, 4].flatMap((seed) => inRounds(gameOf(rules, seed)));
    const afterFouls = rounds.flatMap((slides) =>
      showRound(slides, () => 0.5).shown.filter((_, count) => slides[count - 1]?.track.fouls),
    );
    expect(afterFouls.length).toBeGreaterThan(30);
    expect(Math.max(...afterFouls.map(({ released, left }) => left - released))).toBeLessThan(0.51);
  },
);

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
