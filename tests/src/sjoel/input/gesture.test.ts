import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FROM_ABOVE, FROM_NEAR_END } from '../../../../src/sjoel/input/bearing.ts';
import { contend } from '../../../../src/sjoel/input/contenders.ts';
import { readSlide } from '../../../../worker/sjoel/release.ts';
import { dragOf, flickOf, pullOf, read, reported } from './strokes.js';

const DEGREE = Math.PI / 180;
const FROM = { forward: 400, right: 200 };
const NOTHING = { kind: 'nothing' };

/** Places that are reached 100 ms apart, as `[forward, right]`. The finger rests on the last. */
const via = (...places) =>
  [...places, places.at(-1)].map(([forward, right], at) => ({ forward, right, time: 100 * at }));
const degreesOf = ({ thrust }) => thrust.angle / DEGREE;

test('on a lane that is drawn at a slant, a push is straight along it, and straight up the screen too', () => {
  const angles = [0, 2, 12, 15].map((degrees) =>
    degreesOf(read(flickOf(FROM, degrees * DEGREE, 200, 170), { slant: 12 * DEGREE })),
  );
  expect(angles).toEqual([0, 2, 0, 3].map((degrees) => expect.closeTo(degrees, 0)));
});

describe('a pull', () => {
  test('is as hard as it is long, up to full power', () => {
    const powers = [70, 210, 280, 350].map((length) => read(pullOf(FROM, 0, length)).thrust.power);
    expect(powers).toEqual([0.25, 0.75, 1, 1]);
  });

  test.each([400, 200, 100])('with %i px of room takes the finger’s own line', (room) => {
    const length = 0.7 * Math.min(room, 280);
    for (const left of [-30, -2, 1, 14]) {
      const { thrust } = read(via([room, 200], [room - length, 200 - left]));
      expect(thrust.angle).toBeCloseTo(Math.atan(left / length), 9);
    }
  });

  test.each(['guided', 'easy'])('with the aid %s makes the gate from 8 px off the line', (aid) => {
    const degrees = degreesOf(read(via([400, 200], [190, 192]), { aid }));
    expect(degrees).toBeGreaterThan(0);
    expect(degrees).toBeLessThan(0.25);
  });

  test.each([30, 100, 205, 286])('uses all of %i px of room', (room) => {
    const powerAt = (forward) => read(via([room, 0], [forward, 0])).thrust?.power ?? 0;
    expect(powerAt(6)).toBe(1);
    expect(powerAt(8)).toBeLessThan(1);
  });

  test('from the very edge goes forward first', () => {
    expect(read(via([0, 0], [60, 0], [2, 0])).thrust).toEqual({ angle: 0, power: 1 });
  });

  test.each([
    ['a thumb that holds the edge', via([12, 0], [9, 0])],
    ['a thumb that slips off the edge', via([22, 0], [0, 0])],
    ['a thumb that shifts at the far edge', via([835, 0], [795, 2])],
    ['a finger that goes back to the start', via([400, 0], [200, 0], [390, 3])],
    ['a finger that cancels and overshoots', via([400, 0], [200, 0], [480, 0])],
    ['a finger that goes sideways', via([400, 0], [370, 150])],
  ])('is not made by %s', (_, samples) => {
    expect(read(samples).thrust).toBeUndefined();
  });

  test.each([
    [0, 7],
    [5, -6],
    [-8, 3],
  ])('does not count a roll of %i, %i px as the finger lifts', (forward, right) => {
    for (const rate of [60, 120]) {
      const rolled = pullOf(FROM, 3.7 * DEGREE, 210, { rate, roll: { forward, right } });
      expect(read(rolled)).toEqual(read(pullOf(FROM, 3.7 * DEGREE, 210, { rate })));
      expect(read(rolled, { rolls: false })).not.toEqual(read(rolled));
    }
  });

  test('that lifts on the move keeps its length, and not its last hook', () => {
    const moving = reported((time) => ({ forward: 400 - time, right: 200 }), 210);
    const hooked = { ...moving.at(-1), right: 207 };
    const { thrust } = read([...moving, hooked, hooked]);
    expect(thrust).toEqual({ angle: 0, power: expect.closeTo(0.745, 2) });
  });

  test('counts a small correction that was held', () => {
    expect(degreesOf(read(via([400, 200], [190, 200], [190, 196])))).toBeCloseTo(1.09, 2);
  });
});

describe('a drag on the disc', () => {
  const onDisc = true;

  test('across picks the lane, without the roll', () => {
    const samples = dragOf(FROM, Math.PI / 2, 38, { roll: { right: 5 } });
    expect(read(samples, { onDisc })).toEqual({ kind: 'lane', by: 38 });
  });

  test('that starts 6 px across and 4 back, and then goes 100 back, slides', () => {
    expect(read(via([300, 0], [296, 6], [196, 6]), { onDisc }).kind).toBe('slide');
  });

  test('that starts a little backwards, and then goes across, picks the lane', () => {
    expect(read(via([300, 0], [293, 3], [290, 40]), { onDisc })).toEqual({ kind: 'lane', by: 40 });
  });

  test('that has gone across slides nothing, however it strays', () => {
    expect(read(via([300, 0], [300, 40], [200, 45]), { onDisc }).kind).toBe('lane');
  });

  test('that hardly moves is a tap, unless it is held', () => {
    expect(read(via([300, 0], [302, 1]), { onDisc }).kind).toBe('tap');
    expect(read(via(...Array.from({ length: 9 }, () => [300, 0])))).toEqual(NOTHING);
  });
});

describe('a push', () => {
  const steady = (speed, degrees, screen) =>
    reported(
      (time) => {
        const gone = speed * Math.max(time - 300, 0);
        const [forward, right] = [Math.cos, Math.sin].map((part) => gone * part(degrees * DEGREE));
        return { forward: 100 + forward, right: 200 + right };
      },
      300 + 240 / speed,
      screen,
    );

  test.each([
    [0.5, 0, 0.5],
    [1.125, -3.7, 0.75],
    [1.62, 30, 0.9],
    [3, 0, 1],
  ])('at %f px a ms and %f° has a power of %f, after any rest', (speed, degrees, power) => {
    for (const rate of [60, 120]) {
      const reading = read(steady(speed, degrees, { rate }), { onDisc: true });
      expect(reading.thrust.power).toBeCloseTo(power, 2);
      expect(Math.abs(degreesOf(reading) - degrees)).toBeLessThan(0.2);
    }
  });

  test('is the same at 60 and 120 events a second, whenever they fall', () => {
    const between = (min, max) => fc.double({ min, max, noNaN: true });
    const flicks = fc.tuple(
      between(-0.2, 0.2),
      between(200, 300),
      between(0.6, 1.1),
      between(0.01, 1),
    );
    const property = fc.property(flicks, ([angle, length, speed, phase]) => {
      const [slow, fast] = [60, 120].map(
        (rate) => read(flickOf(FROM, angle, length, length / speed, { rate, phase })).thrust,
      );
      expect(Math.abs(slow.power - fast.power)).toBeLessThan(0.02);
      expect(Math.abs(slow.angle - fast.angle)).toBeLessThan(0.25 * DEGREE);
    });
    fc.assert(property, { seed: 12, numRuns: 300 });
  });

  test('goes by the whole stroke, and not by a hook at its end', () => {
    const straight = steady(1.125, 0);
    const hook = { ...straight.at(-1), right: 208 };
    expect(Math.abs(degreesOf(read([...straight.slice(0, -2), hook, hook])))).toBeLessThan(0.2);
  });

  test('may draw back a little first', () => {
    const landing = { forward: 130, right: 200, time: -200 };
    expect(read([landing, ...steady(1.125, 0)]).thrust.power).toBeCloseTo(0.75, 2);
  });

  test('may begin near the edge of the screen, but not come in over it', () => {
    const kinds = [20, 3].map((forward) => read(flickOf({ forward, right: 0 }, 0, 200, 200)).kind);
    expect(kinds).toEqual(['slide', 'nothing']);
  });

  test('is eased by an aid, as a pull is', () => {
    expect(degreesOf(read(steady(1.125, 3.7), { aid: 'guided' }))).toBeCloseTo(0.37, 1);
  });

  test('stalls if the finger stops before it lifts, or only crawls', () => {
    const moving = steady(1.125, 0);
    const rested = { ...moving.at(-1), time: moving.at(-1).time + 300 };
    expect([read([...moving, rested]).kind, read(steady(0.1, 0)).kind]).toEqual([
      'stalled',
      'stalled',
    ]);
  });

  test('is not made by a swipe across', () => {
    expect(read(steady(1, 60))).toEqual(NOTHING);
  });
});

test('any scribble gives a legal slide or none', () => {
  const step = fc.tuple(...[0, 1].map(() => fc.integer({ min: -90, max: 90 })), fc.nat(60));
  const scribbles = fc.array(step, { minLength: 1, maxLength: 12 });
  let slides = 0;
  const property = fc.property(
    scribbles,
    fc.nat(300),
    fc.constantFrom('free', 'easy'),
    (steps, forward, aid) => {
      const samples = [{ forward, right: 0, time: 0 }];
      for (const [ahead, across, time] of steps) {
        const last = samples.at(-1);
        samples.push({
          forward: last.forward + ahead,
          right: last.right + across,
          time: last.time + time,
        });
      }
      const { thrust } = read(samples, { aid });
      if (thrust) slides++;
      return !thrust || readSlide({ lane: 20, ...thrust }).ok;
    },
  );
  fc.assert(property, { seed: 3, numRuns: 3000 });
  expect(slides).toBeGreaterThan(500);
});

test('each view’s forward and right are the player’s own', () => {
  const point = { x: 30, y: 100 };
  expect(FROM_ABOVE.placeOf(point, 390)).toEqual({ forward: 30, right: 100 });
  expect(FROM_NEAR_END.placeOf(point, 390)).toEqual({ forward: 290, right: 30 });
  for (const { placeOf, pointOf } of [FROM_ABOVE, FROM_NEAR_END])
    expect(pointOf(placeOf(point, 390), 390)).toEqual(point);
});

test.each([
  ['a palm that lies still', 3, null, 'ignore'],
  ['a finger beside a palm that has drifted', 12, { travel: 8, movedAt: 990 }, 'take over'],
  ['a finger beside a palm that slid long ago', 30, { travel: 60, movedAt: 0 }, 'take over'],
  ['a palm that shifts during a pull', 30, { travel: 200, movedAt: 990 }, 'ignore'],
  ['a second finger that moves with the first', 40, { travel: 50, movedAt: 990 }, 'pinch'],
])('%s: %i px', (_, travel, inPlay, outcome) => {
  expect(contend({ travel, movedAt: 1000 }, inPlay)).toBe(outcome);
});
