import { expect, test } from 'vitest';
import { chanceAt } from '../../../worker/quoridor/chance.ts';
import * as rules from '../../../worker/quoridor/index.ts';
import { after } from './support.js';

const { analyse, play, start } = rules;
const setUp = (change) => ({ ...start(), seen: [], ...change });

test('the opening is about even, its line can be played, and a second look gives the same', () => {
  const { best, chance, line } = analyse(start());
  expect([best, line.length > 2]).toEqual([line[0], true]);
  expect(Math.abs(chance - 0.5)).toBeLessThan(0.2);
  expect(after(rules, line.join(' ')).winner).toBeNull();
  analyse(after(rules, 'e2 c3h'));
  expect(analyse(start())).toEqual({ best, chance, line });
});

test('the chance is the mover’s, whichever side that is', () => {
  const lightAhead = { pawns: ['e7', 'c8'], fencesLeft: [3, 0] };
  const [light, dark] = [0, 1].map((turn) => analyse(setUp({ ...lightAhead, turn })));
  expect(light.chance).toBeGreaterThan(0.99);
  expect(dark.chance).toBeLessThan(0.01);
});

test('it finds the one kind of move that does not lose at once', () => {
  const state = setUp({ pawns: ['b7', 'e2'], fencesLeft: [4, 0] });
  expect(['d1h', 'e1h']).toContain(analyse(state).best);
});

test('a race with no fences left is won, lost or drawn, to its end', () => {
  const race = setUp({ pawns: ['a7', 'i3'], fencesLeft: [0, 0] });
  expect(analyse(race)).toEqual({ best: 'a8', chance: 1, line: ['a8', expect.any(String), 'a9'] });
  expect(analyse(play(race, 'b7').state).chance).toBe(1);
  expect(analyse({ ...race, pawns: ['a6', 'i3'] }).chance).toBe(0);
});

test('a finished game and a game of four are refused', () => {
  expect(() => analyse({ ...start(), winner: 0 })).toThrow(new RangeError('The game is over.'));
  expect(() => analyse(start({ players: 4 }))).toThrow(/two pawns/);
});

test('the chance follows the logistic curve', () => {
  for (const worth of [-5000, -400, 0, 130, 900, 1e6])
    expect(chanceAt(worth, 400)).toBeCloseTo(1 / (1 + Math.exp(-worth / 400)), 6);
});
