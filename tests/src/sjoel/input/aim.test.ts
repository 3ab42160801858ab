import { expect, test } from 'vitest';
import {
  clearsStartBar,
  laneTouched,
  easeAngle,
  nearestGate,
  stepLane,
} from '../../../../src/sjoel/input/aim.ts';
import { Hand } from '../../../../src/sjoel/input/hand.ts';
import { ruleSetOf } from '../../../../worker/sjoel/match-boards.ts';
import { slide, start } from '../../../../worker/sjoel/rules.ts';
import { CLASSIC_BOARD, RADIUS } from '../../../../worker/sjoel/board.ts';
import { range } from '../../../worker/sjoel/support/boards.ts';
import { GATES } from '../../../worker/sjoel/support/oracle.ts';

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
    while (lanes.length < 4 * stops)
      lanes.push(stepLane(lanes.at(-1), direction, stops, CLASSIC_BOARD));
    expect(lanes).toEqual(expect.arrayContaining([...GATES, 2.6, 37.4]));
  }
});

test('Easy aim finds the nearest gate', () => {
  expect([2.6, 9.7, 9.9, 26, 37.4].map((lane) => nearestGate(lane, CLASSIC_BOARD))).toEqual([
    4.7, 4.7, 14.9, 25.1, 35.3,
  ]);
});

test('a finger on the start line takes the disc that it is on, else a dot near by, else its own lane', () => {
  const taken = (y, waiting) => laneTouched(y, waiting, 8, CLASSIC_BOARD);
  expect([taken(15.5, 17), taken(23.3, 17), taken(22, 17), taken(-1, 17)]).toEqual([
    17, 25.1, 22, 2.6,
  ]);
});

test('a stroke that the page lets go gets past the start bar, and one that it holds back hardly does', () => {
  for (let board = 1; board <= 8; board++)
    for (const angle of [0, 0.5, -1])
      for (let power = 0; power < 0.3; power += 0.002) {
        const [state, move] = [start({ rules: 'federation', board }), { lane: 20, angle, power }];
        const { board: wood } = ruleSetOf(state);
        const past = (slide(state, move).state.discs.at(0)?.x ?? 0) - RADIUS - wood.startBar.far;
        expect(clearsStartBar(move, wood) ? past >= 0 : past < 1).toBe(true);
      }
  expect(clearsStartBar({ angle: 0, power: 0 }, CLASSIC_BOARD)).toBe(true);
});

test('a straight stroke takes the coach’s line, once, and not from another lane', () => {
  const slid = [];
  const hand = new Hand(CLASSIC_BOARD, {
    aid: () => 'guided',
    sways: () => false,
    onChange() {},
    onRelease: (move) => slid.push(move),
  });
  const [advice, stroke] = [
    { lane: 11.5, angle: -0.087, power: 0.76 },
    { angle: 0, power: 0.8 },
  ];
  hand.lineUp(advice);
  expect(hand.aim).toEqual(advice);
  hand.release(stroke);
  hand.release(stroke);
  hand.lineUp(advice);
  hand.moveTo(20);
  hand.release(stroke);
  expect(slid.map(({ lane, angle }) => [lane, angle])).toEqual([
    [11.5, -0.087],
    [11.5, 0],
    [20, 0],
  ]);
});
