import { expect, test } from 'vitest';
import { Hand } from '../../../src/sjoel/input/hand.ts';
import { advise, coachPlan } from '../../../worker/sjoel/computer/coach.ts';
import { lineUp } from '../../../worker/sjoel/computer/candidates.ts';
import { start } from '../../../worker/sjoel/index.ts';
import { ruleSetOf } from '../../../worker/sjoel/match-boards.ts';
import { boardWith, column, playAll, slid } from './support/boards.ts';

const AIDS = ['easy', 'guided', 'free'];

/** The advice for the first discs of a game in which it is followed. */
function followed(state, aid, count, ask = advise) {
  if (count === 0) return [];
  const advice = ask(state, aid);
  const after = slid(state, advice.slide);
  return [{ advice, state, after }, ...followed(after.state, aid, count - 1, ask)];
}

test('only Guided is sent off the rail, and the rail that is named is the one that it meets', () => {
  const opening = (aid) => followed(start({ rules: 'federation', board: 11 }), aid, 4, coachPlan);
  const railed = AIDS.map((aid) => opening(aid).filter(({ advice }) => advice.rail));
  expect(railed.map((each) => each.length > 0)).toEqual([false, true, false]);
  for (const { advice, after } of railed[1]) {
    const [{ kind, y }] = after.track.contacts;
    expect([kind, y < 20 ? 'left' : 'right']).toEqual(['rail', advice.rail]);
  }
});

test('a disc before the gate that is needed is nudged, however easy the other rail is', () => {
  const lying = [0, 1, 2].flatMap((gate) => column(gate, 3));
  const { compartment, rail } = coachPlan(boardWith([...lying, { x: 167, y: 34.6 }]), 'guided');
  expect([compartment, rail]).toEqual([3, undefined]);
});

test('the gate that is needed is taken off the rail, where a straight slide would go elsewhere', () => {
  const empty = start({ rules: 'federation', board: 11 });
  const moves = Array.from({ length: 11 }, (_, at) => lineUp(ruleSetOf(empty).board, at % 4, 0.76));
  const state = playAll(moves, empty);
  expect([state.counts, coachPlan(state, 'free').compartment]).toEqual([[3, 3, 3, 2], 0]);
  expect(coachPlan(state, 'guided')).toMatchObject({ compartment: 3, rail: 'right' });
});

test.each(['no-sides', 'switch', 'ten-pack', 'triple-count'])(
  'in %s, the slide that is drawn puts a disc that counts in the compartment that is named',
  (rules) => {
    for (const aid of AIDS)
      for (const { advice, state, after } of followed(start({ rules, board: 11 }), aid, 4)) {
        const { compartment, track, rail } = advice;
        expect(after.state.counts[compartment]).toBe(state.counts[compartment] + 1);
        expect(track).toEqual(after.track);
        if (rules === 'no-sides') expect(rail).toBeUndefined();
      }
  },
);

test.each(['no-sides', 'federation'])('in %s, Easy aim can take the coach’s lane', (rules) => {
  const state = start({ rules, board: 4 });
  const hand = new Hand(ruleSetOf(state).board, { aid: () => 'easy', onChange: () => {} });
  for (const { advice } of followed(state, 'easy', 4, coachPlan)) {
    hand.moveTo(advice.slide.lane);
    expect(hand.aim.lane).toBe(advice.slide.lane);
  }
});
