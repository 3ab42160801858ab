import { expect, test } from 'vitest';
import { CLASSIC_BOARD } from '../../../worker/sjoel/board.ts';
import { BOARD } from '../../../worker/sjoel/index.ts';
import { boardWith, lone, range, slid, straight } from './support/boards.ts';
import {
  clearance,
  compartmentAt,
  COMPARTMENTS,
  CORNER,
  GATES,
  R,
  SOLID,
} from './support/oracle.ts';

const WINDOW = range(0.65, 0.895, 0.005);
const ALL_POWERS = range(0, 1, 0.005);
const onBoard = (y) => Number(Math.min(Math.max(y, 0), 40).toFixed(9));
const powersThatGoIn = (lane, powers) =>
  powers.filter((power) => compartmentAt(lone(straight(lane, power))) >= 0);

test('the public dimensions are the board’s', () => {
  expect(BOARD).toEqual({
    length: 200,
    width: 40,
    discRadius: 2.6,
    barFront: 170.6,
    barBack: 172,
    gateWidth: 6.5,
    gateCentres: GATES,
  });
});

test('the bar is solid and open exactly where it is listed', () => {
  expect(CLASSIC_BOARD.barPieces.map(({ left, right }) => [onBoard(left), onBoard(right)])).toEqual(
    SOLID,
  );
  for (const piece of CLASSIC_BOARD.barPieces) {
    expect(piece).toMatchObject({ near: 170.6, far: 172, cornerRadius: CORNER });
  }
});

test('the dividers fill the gaps between the compartments', () => {
  expect(
    CLASSIC_BOARD.dividers.map(({ left, right, near, far }) => [
      onBoard(left),
      onBoard(right),
      near,
      far,
    ]),
  ).toEqual([0, 1, 2].map((gap) => [COMPARTMENTS[gap][1], COMPARTMENTS[gap + 1][0], 172, 200]));
});

test.each([R, 40 - R])('a disc that hugs the rail at %f never gets in', (lane) => {
  expect(powersThatGoIn(lane, ALL_POWERS)).toEqual([]);
});

test.each([9.8, 20, 30.2])('the piece at %f sends a disc straight back', (lane) => {
  for (const power of range(0.7, 1, 0.05)) {
    const { state, track } = slid(boardWith([]), straight(lane, power));
    expect(state.discs[0].x).toBeLessThan(170.6 - R - 1);
    expect(state.discs[0].y).toBe(lane);
    expect(track.contacts.map(({ kind }) => kind)).toEqual(['bar']);
  }
});

test.each([0, 1, 2, 3])('gate %i takes a centred disc over the whole window', (gate) => {
  for (const power of WINDOW) expect(compartmentAt(lone(straight(GATES[gate], power)))).toBe(gate);
});

const CORNERS = [0, 1, 2, 3].flatMap((gate) => [-1, 1].map((side) => ({ gate, side })));

test.each(CORNERS)(
  'corner $side of gate $gate steers a miss of 1.3 cm through',
  ({ gate, side }) => {
    for (const miss of range(0, 1.3, 0.05)) {
      for (const power of range(0.725, 0.825, 0.025)) {
        expect(compartmentAt(lone(straight(GATES[gate] + side * miss, power)))).toBe(gate);
      }
    }
  },
);

test.each(CORNERS)('corner $side of gate $gate never lets in a miss of 2 cm', ({ gate, side }) => {
  const lanes = range(2, 5.1, 0.1).map((miss) => GATES[gate] + side * miss);
  for (const lane of lanes.filter((y) => y >= R && y <= 40 - R)) {
    expect(powersThatGoIn(lane, ALL_POWERS)).toEqual([]);
    expect(clearance(lone(straight(lane, 0.65)))).toBeGreaterThanOrEqual(-1e-9);
  }
});

test('a disc that lies in a gate can be nudged on through it', () => {
  const { state } = slid(boardWith([{ x: 171, y: GATES[2] }]), straight(GATES[2], 0.7));
  expect(state.discs.map(compartmentAt)).toEqual([2, -1]);
});

test.each([
  [0, -1],
  [3, 1],
])('compartment %i can be reached off the rail', (gate, side) => {
  const banked = range(0.09, 0.14, 0.002).filter((angle) => {
    const { state, track } = slid(boardWith([]), { lane: 20, angle: side * angle, power: 0.82 });
    return (
      track.contacts[0]?.kind === 'rail' && track.contacts[0].x < 165 && state.counts[gate] === 1
    );
  });
  expect(banked.length).toBeGreaterThan(2);
});
