import { expect, test } from 'vitest';
import { seeded } from '../../../worker/random.ts';
import { advise, coachPlan, HUMAN_SHAKE } from '../../../worker/sjoel/computer/coach.ts';
import { withError } from '../../../worker/sjoel/computer/hand-error.ts';
import { chooseSlide, start } from '../../../worker/sjoel/index.ts';
import { boardWith, column, slid, straight } from './support/boards.ts';
import { GATES } from './support/oracle.ts';

function playGame(choose, rules = 'classic') {
  const slides = [];
  let state = start({ rules });
  while (!state.over) {
    slides.push(choose(state, slides.length));
    state = slid(state, slides.at(-1)).state;
  }
  return { state, slides };
}

const meanOf = (games, chooser) =>
  Array.from({ length: games }, (_, seed) => playGame(chooser(seed)).state.score).reduce(
    (a, b) => a + b,
  ) / games;

// Fewer games than the benchmark's hundred at the slow levels, but the same bounds.
test.each([
  [1, 100, 64, 76],
  [2, 40, 94, 106],
  [3, 25, 119, 131],
  [4, 10, 142, 147],
])('level %i, over %i seeded games, scores from %i to %i', (level, games, least, most) => {
  const mean = meanOf(games, (seed) => (state) => chooseSlide(state, { level, seed }));
  expect(mean).toBeGreaterThanOrEqual(least);
  expect(mean).toBeLessThanOrEqual(most);
});

test.each(['federation', '20-2'])('a computer plays %s to its end, the same each time', (rules) => {
  const play = (seed) => playGame((state) => chooseSlide(state, { level: 2, seed }), rules);
  expect(play(1)).toEqual(play(1));
  expect(play(1).slides).not.toEqual(play(2).slides);
});

test('the champion puts the last two discs in the 4', () => {
  const state = boardWith(
    [0, 1, 2, 3].flatMap((gate) => column(gate, 7)),
    { round: 2 },
  );
  for (let seed = 0; seed < 8; seed++) {
    const { lane, angle } = chooseSlide(state, { level: 4, seed });
    expect(Math.abs(lane + angle * 158.6 - GATES[2])).toBeLessThan(4);
  }
});

test('a beginner slides up the board at about the right power', () => {
  const { slides } = playGame((state) => chooseSlide(state, { level: 1, seed: 3 }));
  expect(Math.max(...slides.map(({ angle }) => Math.abs(angle)))).toBeLessThan(0.06);
  expect(Math.min(...slides.map(({ power }) => power))).toBeGreaterThan(0.4);
});

test.each([
  [start(), { level: 5, seed: 1 }, /level must be/],
  [start(), { level: 1, seed: 0.5 }, /seed must be a whole number/],
  [start(), undefined, /level must be/],
  [{ ...start(), over: true }, { level: 1, seed: 1 }, /game is over/],
])('bad argument %# is a RangeError', (state, options, cause) => {
  expect(() => chooseSlide(state, options)).toThrow(RangeError);
  expect(() => chooseSlide(state, options)).toThrow(cause);
});

test('following the coach scores more than aiming at the gates in turn, with the same hand', () => {
  const shaky = (mean) => (seed) => {
    const random = seeded(seed);
    return (state, count) => withError(mean(state, count), HUMAN_SHAKE, random);
  };
  const coached = meanOf(
    8,
    shaky((state) => coachPlan(state, 'guided').slide),
  );
  const inTurn = meanOf(
    8,
    shaky((_, count) => straight(GATES[count % 4], 0.76)),
  );
  expect(coached).toBeGreaterThan(inTurn + 10);
});

test('the coach names the compartment that completes a set, with an honest chance', () => {
  const state = boardWith([0, 1, 2].flatMap((gate) => column(gate, 3)));
  const { compartment, slide, chance } = advise(state, 'guided');
  const random = seeded(99);
  const tries = Array.from({ length: 1000 }, () =>
    slid(state, withError(slide, HUMAN_SHAKE, random)),
  );
  expect(compartment).toBe(3);
  expect(
    Math.abs(tries.filter((tried) => tried.state.counts[3] === 1).length / 1000 - chance),
  ).toBeLessThan(0.08);
});

test('the coach goes round a disc in the way only for a player who has the line to follow', () => {
  const piles = [0, 1, 3].flatMap((gate) => column(gate, 7));
  const state = boardWith([...piles, { x: 60, y: GATES[2] + 3 }]);
  expect(advise(state, 'guided').slide.angle).not.toBe(0);
  for (const aid of ['free', 'easy']) {
    const { compartment, slide } = advise(state, aid);
    expect(slide).toMatchObject({ lane: GATES[compartment], angle: 0 });
  }
});
