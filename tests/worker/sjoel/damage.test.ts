import { expect, test } from 'vitest';
import { seeded } from '../../../worker/random.ts';
import { chooseSlide, slide, start } from '../../../worker/sjoel/index.ts';
import saved from '../../fixtures/saves/sjoelbak-v2.json';
import { namesOrAnswers } from '../support/damage.ts';
import { aimedSlide, column, playAll, slid, straight, wildSlide } from './support/boards.ts';
import { clearance, countsOf, deepestOverlap, GATES, LINE, scoreBySets } from './support/oracle.ts';

const MOVE = straight(GATES[1]);
const COMPUTER = { level: 2, seed: 1 };
const withDiscs = (...discs) => ({ ...start(), discs });

function midGame(rules, slides) {
  const random = seeded(slides);
  const moves = Array.from({ length: slides }, (_, at) =>
    (at % 3 ? aimedSlide : wildSlide)(random),
  );
  return playAll(moves, start({ rules }));
}

test.each(['federation', 3, true, ['federation']])('start(%j) asks for options', (options) => {
  expect(() => start(options)).toThrow(RangeError);
  expect(() => start(options)).toThrow(/options must be an object such as \{ rules/);
});

test('no options, or no rules in them, mean Classic', () => {
  for (const options of [null, {}, { rules: null }]) expect(start(options)).toEqual(start());
});

test.each([
  [withDiscs({ x: 500, y: 20 }), /discs\[0\] is off the board/],
  [withDiscs({ x: 50, y: 20 }, { x: 50, y: 2.5 }), /discs\[1\] is off the board/],
  [withDiscs({ x: 168.1, y: 20 }), /discs\[0\] is in the bar/],
  [withDiscs({ x: 190, y: 7 }), /discs\[0\] is in the bar or in a divider/],
  [withDiscs({ x: 50, y: 20 }, { x: 55.1, y: 20 }), /discs\[1\] overlaps state.discs\[0\]/],
  [withDiscs(...column(0, 8), { x: 175, y: 5 }), /discs\[8\] overlaps/],
  [{ ...start(), round: 4 }, /round must be .* 1 to 3, but is 4/],
  [{ ...start({ rules: '20-2' }), hand: 21 }, /hand must be .* 0 to 20, but is 21/],
  [{ ...start(), bonus: 1 }, /bonus must be 0/],
  [{ ...start({ rules: 'federation' }), rules: undefined }, /rules must be one of classic/],
])('the impossible state %# is refused with the cause', (state, cause) => {
  expect(slide(state, MOVE)).toEqual({ ok: false, reason: expect.stringMatching(cause) });
  expect(() => chooseSlide(state, COMPUTER)).toThrow(RangeError);
  expect(() => chooseSlide(state, COMPUTER)).toThrow(cause);
});

test('discs may be put down by hand, with the hand and the score left as they were', () => {
  const { state } = slid(withDiscs(...column(2, 8)), MOVE);
  expect(state).toMatchObject({ hand: 29, counts: [0, 1, 8, 0], score: 35 });
});

test('touching discs may have their places rounded to 0.01', () => {
  const touching = withDiscs({ x: 50, y: 30 }, { x: 53.67, y: 33.67 });
  expect(deepestOverlap(touching.discs)).toBeGreaterThan(0.005);
  expect(slid(touching, MOVE).state.score).toBe(3);
});

test('a track does not depend on the slide before it', () => {
  const tracks = [0.8, 0.9, 1].map((power) => {
    slid(start(), { lane: 10, angle: 0.3, power });
    return slid(withDiscs(...column(1, 8)), MOVE).track;
  });
  expect(tracks[0].contacts[0].kind).toBe('pile');
  expect(tracks.slice(1)).toEqual([tracks[0], tracks[0]]);
});

test('a state without rules is refused, and says so', () => {
  expect(slide(saved.state, MOVE).reason).toMatch(/^state.rules must be/);
});

const STATES = [midGame('classic', 36), midGame('20-2', 8), midGame('practice', 64)];

test('a damaged state has its field named, or gives a sound board', () => {
  const expectSound = ({ state, track }, before) => {
    const counts = countsOf(state.discs);
    expect(state).toMatchObject({ counts, score: scoreBySets(counts), rules: before.rules });
    for (const field of ['round', 'hand', 'aside', 'bonus'])
      expect(state[field]).toSatisfy((count) => Number.isInteger(count) && count >= 0);
    expect(track.discCount).toBe(before.discs.length + 1);
    expect(Math.min(...state.discs.map(clearance))).toBeGreaterThan(-0.02);
    expect(deepestOverlap(state.discs, (at) => state.discs[at].x > LINE)).toBeLessThan(0.02);
  };
  namesOrAnswers(STATES, (state) => slide(state, MOVE), expectSound, 600);
});

test('the computer names the damaged field, or chooses a slide that can be played', () => {
  const expectPlays = (move, state) => expect(slide(state, move).ok).toBe(true);
  namesOrAnswers(STATES, (state) => chooseSlide(state, COMPUTER), expectPlays, 200);
});
