import { getQuickJS } from 'quickjs-emscripten';
import { rolldown } from 'rolldown';
import { expect, test } from 'vitest';
import { problemOn } from '../../../worker/sjoel/computer/day.ts';
import { plainGate } from '../../../worker/sjoel/computer/plain-gate.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import { start } from '../../../worker/sjoel/rules.ts';
import { overlap } from '../../../worker/sjoel/start-spot.ts';
import pinned from '../../fixtures/sjoel-days.json';

const FORMS = ['20-2', 'ten-pack', 'position', 'switch', 'no-sides', 'triple-count'];

test.each(pinned)('$rules on board $board has its pinned medals and discs', (day) => {
  const { medals, discs } = problemOn(day.rules, day.board);
  expect({ medals, discs }).toEqual({ medals: day.medals, discs: day.discs });
});

test('a position has the same in QuickJS', async () => {
  const { rules, board, medals, discs } = pinned.find((day) => day.rules === 'position');
  const bundle = await rolldown({ input: 'worker/sjoel/computer/day.ts' });
  const [{ code }] = (await bundle.generate({ format: 'iife', name: 'day' })).output;
  await bundle.close();
  const found = (await getQuickJS()).evalCode(`${code}; day.problemOn('${rules}', ${board})`);
  expect(found).toMatchObject({ medals, discs });
});

test.each(FORMS)('in %s the medals rise, can be won, and differ by the board', (rules) => {
  const all = Array.from({ length: 6 }, (_, day) => problemOn(rules, 20270601 + day).medals);
  for (const { bronze, silver, gold } of all) {
    const steps = [0, bronze, silver, gold, RULE_SETS[rules].best + 1];
    expect(steps).toEqual([...new Set(steps)].toSorted((a, b) => a - b));
  }
  expect(new Set(all.map((medals) => JSON.stringify(medals))).size).toBeGreaterThan(3);
});

test('a year of positions are all different, with eight discs apart and two in a gate', () => {
  const all = Array.from({ length: 365 }, (_, day) =>
    start({ rules: 'position', board: 20270101 + day }),
  );
  for (const { discs } of all) {
    expect(discs).toHaveLength(8);
    expect(discs.filter((a) => discs.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    expect(discs.filter(({ x }) => x > 160).length).toBeGreaterThanOrEqual(2);
    // The day's picture shows the board from 70 cm on.
    expect(Math.min(...discs.map(({ x }) => x))).toBeGreaterThan(75);
  }
  expect(new Set(all.map(({ discs }) => JSON.stringify(discs))).size).toBeGreaterThan(350);
});

test.each([
  ['switch', [1, 0, 0, 1], 20, 1, 'the one that is due'],
  ['ten-pack', [2, 2, 4, 1], 1, 1, 'the one that the 60 lacks'],
  ['ten-pack', [1, 1, 1, 0], 1, 3, 'a set, once a disc has missed'],
  ['ten-pack', [0, 1, 1, 0], 1, 2, 'the 4, when no set can be had'],
  ['20-2', [0, 1, 1, 1], 1, 0, 'the emptiest'],
])('in %s with %j and %i in hand, a plain hand goes for gate %i: %s', (rules, counts, hand, gate) =>
  expect(plainGate({ ...start({ rules }), counts, hand })).toBe(gate),
);
