import { expect, test } from 'vitest';
import { CLASSIC_BOARD } from '../../../worker/sjoel/board.ts';
import { start } from '../../../worker/sjoel/index.ts';
import { whyMissed } from '../../../worker/sjoel/miss.ts';
import { boardWith, column, range, slid, straight } from './support/boards.ts';
import { GATES } from './support/oracle.ts';

const [, LANE] = GATES;
const why = (move, state = start()) => whyMissed(move, slid(state, move).track, CLASSIC_BOARD);
const withDiscAt = (x, y = LANE) => boardWith([{ x, y }]);

test('a lone, centred slide is short, in or too hard, by its power alone', () => {
  for (const power of range(0, 1, 0.005)) {
    const expected = power < 0.65 ? 'short' : power < 0.9 ? null : 'rebounded';
    expect([power, why(straight(LANE, power))]).toEqual([power, expected]);
  }
});

test.each([
  ['beside the gate', straight(LANE + 3), start(), 'wide'],
  ['turned off the gate', { lane: LANE, angle: 0.025, power: 0.8 }, start(), 'wide'],
  ['hard, and at the bar', straight(LANE + 5, 1), start(), 'wide'],
  ['at a rail and then the bar', { lane: 5, angle: -0.3, power: 0.9 }, start(), 'wide'],
  ['wide, into the last wide disc', straight(LANE + 5), withDiscAt(155, LANE + 5), 'wide'],
  ['soft, into the last soft disc', straight(LANE, 0.5), withDiscAt(90), 'short'],
  ['true, into a disc in the lane', straight(LANE, 0.7), withDiscAt(100, LANE + 3), 'blocked'],
  ['true, at a full pile', straight(LANE), boardWith(column(1, 10)), 'blocked'],
  ['that nudges another disc in', straight(LANE), withDiscAt(171), null],
])('a slide %s', (_, move, state, miss) => {
  expect(why(move, state)).toBe(miss);
});
