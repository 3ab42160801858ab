import { expect, test } from 'vitest';
import { marksOf } from '../../../src/sjoel/drawing/chalk.ts';
import { apart, pathOf } from '../../../src/sjoel/drawing/path.ts';
import { seeded } from '../../../worker/random.ts';
import { CLASSIC_BOARD } from '../../../worker/sjoel/board.ts';
import { lineUp, offTheRail } from '../../../worker/sjoel/computer/candidates.ts';
import { start } from '../../../worker/sjoel/index.ts';
import { ruleSetOf } from '../../../worker/sjoel/match-boards.ts';
import { boardWith, slid, straight } from '../../worker/sjoel/support/boards.ts';

const LEANING = start({ rules: 'federation', board: 11 });
const { board } = ruleSetOf(LEANING);

test('a path bends with the board’s lean, and meets nothing on open wood', () => {
  const move = lineUp(board, 1, 0.76);
  const path = pathOf(slid(LEANING, move).track);
  const atBar = path.way.find(({ x }) => x > board.barFront);
  expect(Math.abs(atBar.y - move.lane)).toBeGreaterThan(1);
  expect(atBar.y).toBeCloseTo(board.gateCentres[1], 0);
  expect(marksOf([path], board).onRails).toEqual([]);
  expect([path.meets, path.sent]).toEqual([[], []]);
});

test.each([
  [0, 2.6, 0],
  [3, 37.4, 40],
])('a rail shot at gate %i turns at its spot, which is marked on that rail', (gate, y, rail) => {
  const path = pathOf(slid(LEANING, offTheRail(board, gate, 0.8)).track);
  const [{ what, ...spot }] = path.meets;
  expect([what, spot.y]).toEqual(['rail', expect.closeTo(y, 2)]);
  expect(path.way).toContainEqual(spot);
  expect(marksOf([path], board).onRails).toEqual([{ x: spot.x, y: rail }]);
});

test('a nudge has the spot where the discs meet, and the way of the one that goes in', () => {
  const lying = [
    { x: 168, y: 14.9 },
    { x: 100, y: 30 },
  ];
  const { track, state } = slid(boardWith(lying), straight(14.9, 0.72));
  const { meets, sent } = pathOf(track);
  expect(meets).toEqual([{ what: 'disc', x: expect.closeTo(162.8), y: expect.closeTo(14.9) }]);
  expect(sent).toHaveLength(1);
  expect(apart(sent[0][0], lying[0])).toBeCloseTo(0);
  expect(apart(sent[0].at(-1), state.discs[0])).toBeCloseTo(0);
});

test('any path runs from the start to where the disc stops, and its chalk is on the floor', () => {
  const random = seeded(1);
  for (let game = 0; game < 8; game++)
    for (let state = start(); state.hand > 1;) {
      const move = { lane: 3 + 34 * random(), angle: 0.4 * random() - 0.2, power: random() };
      const after = slid(state, move);
      const path = pathOf(after.track);
      expect(apart(path.way[0], { x: 12, y: move.lane })).toBeLessThan(0.01);
      if (!after.track.tidy)
        expect(apart(path.way.at(-1), after.state.discs.at(-1))).toBeLessThan(0.01);
      for (const { through } of marksOf([path], CLASSIC_BOARD).strokes) {
        expect(through.length).toBeGreaterThan(1);
        expect(through.every(({ x, y }) => x < 200 && y > -1 && y < 41)).toBe(true);
      }
      state = after.state;
    }
});
