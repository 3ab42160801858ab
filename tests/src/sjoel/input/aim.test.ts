import { expect, test } from 'vitest';
import {
  easeAngle,
  nearestGate,
  readPull,
  readPush,
  stepLane,
} from '../../../../src/sjoel/input/aim.ts';
import { range } from '../../../worker/sjoel/support/boards.ts';
import { GATES } from '../../../worker/sjoel/support/oracle.ts';

test('a pull is as hard as it is long, up to full power', () => {
  const powers = [50, 150, 200, 300].map(
    (forward) => readPull({ forward, right: 0 }, 500, 200).power,
  );
  expect(powers).toEqual([0.25, 0.75, 1, 1]);
});

test.each([2, 5, 12, 40, 100, 205])('with %i px of room, full power is still in reach', (room) => {
  expect(readPull({ forward: room - 0.5, right: 0 }, room, 200)).toEqual({ angle: 0, power: 1 });
  expect(readPull({ forward: room / 2, right: 0 }, room, 200).power).toBeLessThan(0.7);
});

test.each([
  ['back at the start', { forward: 8, right: 3 }],
  ['forwards', { forward: -100, right: 0 }],
  ['sideways', { forward: 20, right: 150 }],
])('a finger that is %s slides nothing', (_, pull) => {
  expect(readPull(pull, 500, 200)).toBeNull();
});

test('on a phone, a finger 8 px off the line still makes the gate', () => {
  const { angle } = readPull({ forward: 140, right: 8 }, 400, 187);
  expect(angle).toBeGreaterThan(0);
  expect(angle).toBeLessThan((0.5 * Math.PI) / 180);
});

test('the eased angle rises without a jump, and meets the finger’s line', () => {
  const eased = range(-1.2, 1.2, 0.001).map(easeAngle);
  const rises = eased.slice(1).map((angle, index) => angle - eased[index]);
  expect(Math.min(...rises)).toBeGreaterThan(0);
  expect(Math.max(...rises)).toBeLessThan(0.002);
  expect([easeAngle(0.6), easeAngle(-0.9)]).toEqual([0.6, -0.9]);
});

test.each([10, 100])('keys with %i stops meet every gate’s centre, from either rail', (stops) => {
  for (const [from, direction] of [
    [2.6, 1],
    [37.4, -1],
  ]) {
    const lanes = [from];
    while (lanes.length < 4 * stops) lanes.push(stepLane(lanes.at(-1), direction, stops));
    expect(lanes).toEqual(expect.arrayContaining([...GATES, 2.6, 37.4]));
  }
});

test('Easy aim finds the nearest gate', () => {
  expect([2.6, 9.7, 9.9, 26, 37.4].map(nearestGate)).toEqual([4.7, 4.7, 14.9, 25.1, 35.3]);
});

const pushAt = (speed, right = 0) =>
  range(0, 200, 10).map((time) => ({
    time,
    forward: (speed * time) / 1000,
    right: (right * time) / 1000,
  }));

test('a push leaves with the finger’s last speed and direction', () => {
  expect(readPush(pushAt(550), 200)).toEqual({ angle: 0, power: expect.closeTo(0.5) });
  expect(readPush(pushAt(9000), 200).power).toBe(1);
  expect(readPush(pushAt(1000, -1000), 200).angle).toBeCloseTo(-Math.PI / 4);
});

test('a finger that stops before it lifts pushes nothing', () => {
  const moving = pushAt(1500);
  expect(readPush([...moving, { ...moving.at(-1), time: 320 }], 200)).toBeNull();
  expect(readPush(pushAt(-1500), 200)).toBeNull();
});
