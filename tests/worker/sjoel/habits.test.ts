import { expect, test } from 'vitest';
import { slideBy } from '../../../worker/sjoel/computer/bot.ts';
import { attemptsIn } from '../../../worker/sjoel/habits/attempts.ts';
import { marksOf } from '../../../worker/sjoel/habits/marks.ts';
import { habitsIn } from '../../../worker/sjoel/habits/signs.ts';
import { study } from '../../../worker/sjoel/habits/study.ts';
import { ruleSetOf } from '../../../worker/sjoel/match-boards.ts';
import { replayed, review } from '../../../worker/sjoel/review.ts';
import { RULE_SETS, SCORED } from '../../../worker/sjoel/rule-sets.ts';
import { start, trial } from '../../../worker/sjoel/rules.ts';
import { HANDS } from '../../bench/modelled-hands.js';
import { PLANTED, plantedGame } from '../../bench/planted-hands.js';
import perfect from '../../fixtures/sjoel-perfect-game.json';

const GATES = RULE_SETS.classic.board.gateCentres;
const seeds = (length) => Array.from({ length }, (_, at) => 2000 + at);
const straight = (lane, power = 0.78) => ({ lane, angle: 0, power });
const planted = (hand, habit, seed, more) =>
  plantedGame({ errors: HANDS[hand], habit, rules: 'classic', ...more }, seed);
const named = (game) => study(game).costs[0]?.cause;

function played(terms, choose) {
  const slides = [];
  for (let state = start(terms); !state.over; state = trial(state, slides.at(-1)))
    slides.push(choose(state, slides.length));
  return { ...terms, slides };
}

/** What the slides show, whether or not it cost anything. */
function signsOf(slid) {
  const game = replayed(slid);
  return habitsIn(attemptsIn(game), game, 0).map(({ cause }) => cause);
}
const pulls = (game) => signsOf(game).some((cause) => cause.startsWith('pulls'));

test.each([
  ['careful', 'pullsLeft', 10],
  ['expert', 'pullsRight', 13],
  ['family', 'soft', 20],
  ['careful', 'starved1', 20],
])('the %s hand’s %s is named, at about the %i points that it costs', (hand, habit, cost) => {
  const found = seeds(10)
    .map((seed) => study(planted(hand, PLANTED[habit], seed)).costs[0])
    .filter((first) => first?.cause === habit);
  expect(found.length).toBeGreaterThanOrEqual(9);
  const said = found.reduce((sum, { points }) => sum + points, 0) / found.length;
  expect(Math.abs(said / cost - 1)).toBeLessThan(0.3);
});

test.each(Object.keys(HANDS))(
  'the %s hand shows a pull when it has one, and seldom else',
  (hand) => {
    const games = (habit) => seeds(20).map((seed) => planted(hand, habit, seed));
    expect(games({}).filter(pulls).length).toBeLessThanOrEqual(2);
    const shown = games(PLANTED.pullsLeft).filter((game) => signsOf(game).includes('pullsLeft'));
    expect(shown.length).toBeGreaterThanOrEqual(18);
  },
);

test('sliding hard comes first only where it costs', () => {
  expect(named(planted('family', PLANTED.hard, 1))).toBe('scatter');
  const atFullPower = played({ rules: 'ten-pack' }, (_, at) => straight(GATES[at % 4], 1));
  expect(named(atFullPower)).toBe('hard');
});

test('one power throughout is no habit, if it is the right one', () => {
  const at = (power) => played({ rules: 'quick' }, (_, nth) => straight(GATES[nth % 4], power));
  expect([0.77, 0.78, 0.7].map((power) => signsOf(at(power)))).toEqual([[], [], ['soft']]);
});

test('a habit that costs only a little is still what is named', () => {
  const games = seeds(8).map((board) =>
    planted('beginner', PLANTED.pullsLeft, board, { rules: 'federation', board }),
  );
  const found = games.map((game) => study(game).costs[0]);
  expect(found.map(({ cause }) => cause)).toEqual(games.map(() => 'pullsLeft'));
  expect(Math.min(...found.map(({ points }) => points))).toBeLessThanOrEqual(2);
});

test('a beginner who passes the 1 over is found out, however the strays fill it', () => {
  const games = (habit) => seeds(60).map((seed) => planted('beginner', habit, seed));
  const starves = (game) => signsOf(game).includes('starved1');
  const shown = games(PLANTED.starved1).filter(({ passed }) => passed > 1);
  expect(shown.filter(starves).length / shown.length).toBeGreaterThanOrEqual(0.9);
  expect(games({}).filter(starves).length).toBeLessThanOrEqual(6);
});

test('whoever goes for the 4 alone is told to go for sets, and what that costs', () => {
  const [{ cause, points }] = study(played({ rules: 'quick' }, () => straight(GATES[2]))).costs;
  expect([cause, points]).toEqual(['sets', 24]);
});

test('no gate is starved by someone who goes for each in turn', () => {
  for (const board of [1, 2, 3, 4, 5, 6]) {
    const game = played({ rules: 'position', board }, (_, at) => straight(GATES[at % 4]));
    expect(signsOf(game).join()).not.toMatch(/starved/);
  }
});

test('the board’s lean is told from the hand’s, and from a hand that turns against it', () => {
  const terms = { rules: 'federation', board: 4 };
  const { drift, gateCentres, barFront } = ruleSetOf(terms).board;
  expect(drift).toBeGreaterThan(2);
  expect(named(planted('expert', PLANTED.lean, 1, terms))).toBe('lean');
  expect(named(planted('expert', PLANTED.pullsRight, 1, terms))).toBe('pullsRight');
  const turned = (_, at) => ({ ...straight(gateCentres[at % 4]), angle: -drift / (barFront - 12) });
  expect(signsOf(played(terms, turned)).join()).not.toMatch(/lean|pulls/i);
});

test('a lane that is always off is not taken for a pull', () => {
  const game = played({ rules: 'quick' }, (_, at) => straight(GATES[at % 4] - 2));
  expect(named(game)).toBe('startsLeft');
});

test('an aid leaves nothing to blame on what it corrects', () => {
  const terms = { rules: 'federation', board: 4, aid: 'easy' };
  expect(signsOf(planted('beginner', PLANTED.lean, 1, terms))).not.toContain('lean');
  expect(named(planted('careful', PLANTED.pullsLeft, 1, { aid: 'guided' }))).not.toBe('pullsLeft');
});

const fromOneLane = (bias) => (state, seed) => {
  const { lane, angle, power } = slideBy({ shake: 1.5, tries: 0, slants: false }, state, seed);
  return { lane: GATES[1], angle: bias + angle + (lane - GATES[1]) / 158.6, power };
};

test.each([
  [
    'rail shots',
    'rail',
    (state, seed) => slideBy({ shake: 1, tries: 0, rails: true }, state, seed),
  ],
  ['slants from one lane', 'slant', fromOneLane(0)],
])('%s are read as meant', (_, shot, choose) => {
  const games = seeds(10).map((seed) => played({ rules: 'classic' }, (now) => choose(now, seed)));
  expect(games.filter(pulls).length).toBeLessThanOrEqual(1);
  const attempts = games.flatMap((game) => attemptsIn(replayed(game)));
  expect(attempts.filter((each) => each.shot === shot).length).toBeGreaterThan(
    0.4 * attempts.length,
  );
});

test('a pull shows in slants too', () => {
  const game = played({ rules: 'classic' }, (state) => fromOneLane(-0.011)(state, 1));
  expect(signsOf(game)).toContain('pullsLeft');
});

test('Switch and No sides name the breaking of their own rule', () => {
  const backwards = played({ rules: 'switch' }, (_, at) => straight(GATES[3 - (at % 4)]));
  expect(named(backwards)).toBe('order');
  const offRails = (state) => slideBy({ shake: 1, tries: 0, rails: true }, state, 1);
  expect(named(played({ rules: 'no-sides' }, offRails))).toBe('rails');
});

test.each(SCORED)('%s: a mark for each slide, and no more points than were left', (rules) => {
  const game = planted('beginner', PLANTED.soft, 1, {
    rules,
    board: rules === 'classic' ? null : 7,
  });
  const { marks, costs, short } = study(game);
  expect(marks).toHaveLength(game.slides.length);
  expect(game.score + short).toBe(rules === 'federation' ? 148 : RULE_SETS[rules].best);
  expect(costs.length).toBeGreaterThan(0);
  for (const { points } of costs) expect(points > 0 && points <= short).toBe(true);
});

test('a perfect game has no cost, an unfinished one no study, and a study repeats', () => {
  expect(study({ rules: 'classic', slides: perfect })).toMatchObject({ short: 0, costs: [] });
  expect(study({ rules: 'classic', slides: perfect.slice(0, -1) })).toBeNull();
  const game = planted('expert', PLANTED.pullsLeft, 1);
  expect(study(game)).toEqual(study(game));
});

test('each slide is marked where it came to the bar, with what became of it', () => {
  const slides = [
    straight(GATES[0]),
    straight(GATES[1], 1),
    straight(9.7),
    straight(GATES[3], 0.4),
    straight(GATES[2], 0.64),
    straight(GATES[2], 0.7),
  ];
  const game = replayed({ rules: 'classic', slides });
  const marks = marksOf(game);
  expect(marks.map(({ fate }) => fate)).toEqual([
    'in',
    'back',
    'stopped',
    'short',
    'short',
    'nudged',
  ]);
  for (const [at, { y }] of marks.entries()) expect(y).toBeCloseTo(slides[at].lane, 1);
  expect(review(game)).toMatchObject({ tries: [2, 1, 2, 1], hits: [1, 0, 1, 0] });
  const outOfTurn = replayed({ rules: 'switch', slides: slides.slice(0, 1) });
  expect(marksOf(outOfTurn)).toMatchObject([{ fate: 'foul' }]);
});

test('a faultless hand that never reaches the bar is told that this cost it nearly all', () => {
  const [rules, board, slides] = ['federation', 4, []];
  const { gateCentres, drift } = ruleSetOf({ rules, board }).board;
  for (let state = start({ rules, board }); !state.over; state = trial(state, slides.at(-1)))
    slides.push({
      lane: Math.max(gateCentres[slides.length % 4] - drift, 2.6),
      angle: 0,
      power: 0.39,
    });
  const [{ cause, points }] = study({ rules, board, slides }).costs;
  expect([cause, points > 120]).toEqual(['soft', true]);
});
