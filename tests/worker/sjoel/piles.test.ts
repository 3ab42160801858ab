import { expect, test } from 'vitest';
import { findPiles } from '../../../worker/sjoel/physics/piles.ts';
import { boardWith, column, frameOf, range, slid, straight } from './support/boards.ts';
import { GATES, LINE, R } from './support/oracle.ts';

const into = (count, power, miss = 0) =>
  slid(boardWith(column(2, count)), straight(GATES[2] + miss, power));

test.each([2, 3, 4, 5, 6, 7, 8, 9])(
  'a column of %i takes a disc at any power from 0.67',
  (count) => {
    for (const power of range(0.67, 1, 0.005))
      expect(into(count, power).state.counts[2]).toBe(count + 1);
  },
);

test.each([10, 11, 15, 29])('a pile of %i stops a disc under the bar', (count) => {
  for (const power of range(0.67, 1, 0.01)) {
    for (const miss of [0, 0.3, -0.6]) {
      const { state } = slid(
        boardWith(column(2, count), { hand: 2 }),
        straight(GATES[2] + miss, power),
      );
      expect(state.counts[2]).toBe(count);
      expect(state.discs[count].x + R).toBeGreaterThan(LINE);
      expect(state.discs[count].x - R).toBeLessThan(LINE);
    }
  }
});

test('a pile gives until it is down to 2 cm a disc, and no further', () => {
  const { discs } = into(6, 1).state;
  const expected = [197.4, 195.4, 193.4, 191.4, 189.4, 187.4, 182.2];
  for (const [rank, x] of expected.entries()) expect(discs[rank].x).toBeCloseTo(x, 6);
});

test('a softer disc drives it less far', () => {
  const fronts = [0.66, 0.67, 0.68].map((power) => into(5, power).state.discs[4].x);
  expect(fronts[0]).toBeGreaterThan(176.6);
  expect(fronts[1]).toBeGreaterThan(fronts[0] + 1);
  expect(fronts[2]).toBeGreaterThan(fronts[1] + 1);
  expect(fronts[2]).toBeLessThan(189.4);
});

test('a pile moves as one body: evenly, backwards, and with no contact inside it', () => {
  const { track } = into(7, 0.8, 0.4);
  expect(track.contacts.filter(({ kind }) => kind === 'disc')).toEqual([]);
  let lastPitch = Infinity;
  for (let frame = 0; frame < track.frameCount; frame++) {
    const pile = frameOf(track, frame).slice(0, 7);
    const pitch = pile[0].x - pile[1].x;
    expect(pitch).toBeLessThanOrEqual(lastPitch);
    pile.forEach(({ x, y }, rank) => {
      expect(x).toBeCloseTo(197.4 - rank * pitch, 3);
      expect(y).toBe(Math.fround(GATES[2]));
    });
    lastPitch = pitch;
  }
});

test('a pile is still one after it has given, and the disc that drove it is not part of it', () => {
  const [pile, ...others] = findPiles(into(5, 0.68).state.discs);
  expect(pile.members).toEqual([0, 1, 2, 3, 4]);
  expect(others).toEqual([]);
});

test('discs that merely lie in a compartment are no pile', () => {
  const spaced = [197.4, 191, 184.6].map((x) => ({ x, y: GATES[0] }));
  const offTheWall = column(1, 3).map(({ x, y }) => ({ x: x - 0.5, y }));
  expect(findPiles([...spaced, ...offTheWall, ...column(2, 1)])).toEqual([]);
});
