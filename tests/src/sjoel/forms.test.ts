// What the page makes of the forms.
import { expect, test } from 'vitest';
import { linesOfSum } from '../../../src/sjoel/cards/game-sum.tsx';
import { termsOfScore } from '../../../src/sjoel/drawing/score-terms.ts';
import { whySetAside } from '../../../src/sjoel/drawing/set-aside.ts';
import { litGate, targetOf } from '../../../src/sjoel/drawing/set-rows.ts';
import { liftedOff } from '../../../src/sjoel/drawing/lifting.ts';
import { Hand } from '../../../src/sjoel/input/hand.ts';
import { sceneOf } from '../../../worker/sjoel/game.ts';
import { start, trial } from '../../../worker/sjoel/rules.ts';
import { range, slid, straight } from '../../worker/sjoel/support/boards.ts';
import { FORMS, gameOf } from '../../worker/sjoel/support/form-games.ts';
import { nextInSwitch, total, woodOf } from '../../worker/sjoel/support/form-oracles.ts';

test.each(FORMS)('the lines of a sum in %s add up to the score', (rules) => {
  for (const { after } of gameOf(rules, 2))
    expect(total(linesOfSum(after).map(([, points]) => points))).toBe(after.score);
});

test('Triple Count and Ten-Pack show how their scores are made', () => {
  const game = { rules: 'triple-count', counts: [3, 3, 5, 3], roundScores: [48] };
  expect(termsOfScore(game)).toEqual(['3×48', '2×68', '68']);
  expect(linesOfSum(game)[0]).toEqual(['After round 1: 3 × 48', 144]);
  expect(linesOfSum({ rules: 'ten-pack', counts: [2, 3, 4, 1] })).toEqual([
    ['1, 2, 3 and 4 discs', 60],
  ]);
  expect(termsOfScore(start())).toEqual([]);
});

test('Ten-Pack’s target shows until a disc too many is in, or one is gone', () => {
  const shows = (change) => targetOf({ ...start({ rules: 'ten-pack' }), ...change }) !== null;
  const open = [{}, { counts: [2, 3, 3, 1] }, { counts: [2, 3, 4, 1], over: true }];
  const closed = [
    { counts: [0, 0, 0, 2] },
    { aside: 1 },
    { counts: [2, 3, 3, 1], over: true },
    { rules: 'quick' },
  ];
  expect([open.filter(shows), closed.filter(shows)]).toEqual([open, []]);
});

test('in Ten-Pack no light leads away from the 60', () => {
  const lit = (counts) => litGate({ ...start({ rules: 'ten-pack' }), counts });
  expect([lit([1, 1, 1, 0]), lit([2, 2, 2, 1]), lit([3, 2, 2, 1])]).toEqual([3, undefined, 3]);
});

test('in Switch the gate that is due is lit', () => {
  for (const { before } of gameOf('switch', 2))
    expect(litGate(before)).toBe(nextInSwitch(before.counts));
});

const OFF_THE_RAIL = { lane: 4, angle: -0.03, power: 0.78 };
const SIDE = 'A disc touched a side, and is taken out.';
const BEHIND = 'A disc behind the start bar is set aside';

test.each([
  [{ rules: 'switch' }, straight(14.9), 'Wrong order: a disc is taken out.', [0]],
  [{ rules: 'switch' }, straight(35.3), '', []],
  [{ rules: 'no-sides' }, OFF_THE_RAIL, SIDE, [0]],
  [{ rules: 'no-sides', hand: 1 }, OFF_THE_RAIL, SIDE, []],
  [{ rules: 'no-sides', hand: 1, round: 3 }, OFF_THE_RAIL, SIDE, [0]],
  [{ rules: 'no-sides', board: 3 }, straight(20, 0), `${BEHIND} until the next round.`, [0]],
  [{ rules: 'ten-pack', board: 3 }, straight(20, 0), `${BEHIND}.`, [0]],
])('a disc that leaves the board in %j is told as it is', (change, move, told, lifted) => {
  const before = { ...start(change), ...change };
  const { state, track } = slid(before, move);
  const played = { position: { state, scene: sceneOf(state) }, motion: track };
  expect([whySetAside({ before: { state: before }, played }), liftedOff(before, track)]).toEqual([
    told,
    lifted,
  ]);
});

const WAYS = {
  'a tap on a gate': (hand, gate) => hand.moveTo(gate),
  'a flick from a dot': (hand, gate) => hand.touch(gate, 8),
  'a key': (hand, gate) => hand.takeGate(gate),
};

test.each([
  ['easy', 'a tap on a gate'],
  ['easy', 'a flick from a dot'],
  ['guided', 'a flick from a dot'],
  ['easy', 'a key'],
  ['guided', 'a key'],
  ['free', 'a key'],
])('in No sides with %s, %s reaches every gate of every board with no foul', (aid, way) => {
  const missed = [];
  for (const board of [undefined, ...range(1, 300, 1), ...range(20270101, 20270131, 1)]) {
    const state = start({ rules: 'no-sides', board });
    let last;
    const holder = { aid: () => aid, sways: () => false, onChange() {} };
    const hand = new Hand(sceneOf(state).board, {
      ...holder,
      onRelease: (move) => (last = trial(state, move)),
    });
    for (const [at, gate] of woodOf(state).GATES.entries()) {
      WAYS[way](hand, gate);
      // The disc stays lined up for the next slide.
      for (const power of way === 'a key' ? [null, null] : [0.74, 0.775, 0.8]) {
        hand.release(power ? { angle: 0, power } : undefined);
        if (last.counts[at] !== 1) missed.push({ board, at, power });
      }
    }
  }
  expect(missed).toEqual([]);
});

test('in other games only Easy aim allows for the lean', () => {
  const { board } = sceneOf(start({ rules: 'switch', board: 3 }));
  const hand = new Hand(board, { aid: () => 'guided', sways: () => false, onChange() {} });
  hand.takeGate(4.55);
  expect(hand.aim).toEqual({ lane: 4.55, angle: 0, power: 0.75 });
});
