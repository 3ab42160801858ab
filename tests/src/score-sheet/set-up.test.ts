import { expect, test } from 'vitest';
import { Choices } from '../../../src/score-sheet/event/choices.ts';
import { inTeams } from '../../../src/score-sheet/event/groups.ts';
import { changedFrom } from '../../../src/score-sheet/changed-from.ts';
import { formOf, FORMS } from '../../../worker/score-sheet/event/forms.ts';
import { Device, planWith } from '../../worker/score-sheet/support.ts';

test('from any form, choosing another gives that form', () => {
  for (const from of Object.keys(FORMS))
    for (const to of Object.keys(FORMS)) {
      const choices = new Choices(planWith({ form: from }));
      choices.choose(to);
      const plan = choices.plan();
      expect([formOf(plan), plan.stages.length]).toEqual([to, FORMS[to].stages.length]);
    }
});

test('an evening keeps its number of games when its places begin to earn points', () => {
  const choices = new Choices(planWith({ games: 10 }));
  choices.choose('placePoints');
  expect(choices.plan().stages[0].games).toBe(10);
  choices.numbers.points.value = '5, four';
  expect(choices.plan()).toMatch(/^Type the points as whole numbers/);
});

test('a card saves what was changed on it, over what another window has changed meanwhile', () => {
  const choices = new Choices(planWith({ games: 2 }));
  choices.common.boards.value = '4';
  choices.follow(planWith({ form: 'pairs', name: 'Cup', games: 3, boards: 2 }));
  expect(choices.plan()).toEqual(planWith({ form: 'pairs', name: 'Cup', games: 3, boards: 4 }));
  choices.choose('totals');
  choices.follow(planWith({ form: 'teams', name: 'Final' }));
  expect(choices.plan()).toMatchObject({ name: 'Final', teamSize: 0, span: 10 });
  const was = { name: 'Els', until: null, classes: ['A'] };
  expect(changedFrom(was, { until: 2, classes: ['A'] })).toEqual({ until: 2 });
});

test('newcomers fill an incomplete pair before they begin one', () => {
  const event = new Device().play({ form: 'pairs' }, { 'Ans//Red': [] }).event();
  const newcomers = ['b', 'c', 'd', 'e'].map((id) => ({ id, team: '' }));
  expect(inTeams(event, newcomers).map(({ team }) => team)).toEqual(['Red', '#c', '#c', '#e']);
});
