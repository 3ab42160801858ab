import { describe, expect, test } from 'vitest';
import { scoreOf } from '../../../worker/sjoel/form-score.ts';
import { foulsOf } from '../../../worker/sjoel/fouls.ts';
import { start } from '../../../worker/sjoel/index.ts';
import { judge } from '../../../worker/sjoel/judge.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import { whyImpossible } from '../../../worker/sjoel/validate.ts';
import { column, frameOf, playAll, range, slid, straight } from './support/boards.ts';
import { gameOf } from './support/form-games.ts';
import {
  afterSwitch,
  nextInSwitch,
  tenPack,
  total,
  touchedSide,
  tripleCount,
  woodOf,
} from './support/form-oracles.ts';
import { deepestOverlap, GATES, scoreByFaces } from './support/oracle.ts';

const [TWO, THREE, FOUR, ONE] = GATES;
const gamesOf = (rules, count) => range(1, count, 1).map((seed) => gameOf(rules, seed));

function laid(rules, discs, board) {
  const state = start({ rules, board });
  return {
    ...state,
    hand: state.hand - discs.length,
    discs,
    counts: woodOf(state).countsOf(discs),
  };
}

const stack = (x, y, height) => Array.from({ length: height }, () => ({ x, y }));

/** Every disc is accounted for, and all that are not in come back for as long as there are rounds. */
function expectWhole(steps, discs, rounds) {
  for (const { before, after } of steps) {
    expect(whyImpossible(after)).toBeNull();
    expect(after.hand + after.aside + after.discs.length).toBe(discs);
    const out = discs - total(woodOf(after).countsOf(after.discs));
    const goesOn = before.hand === 1 && out > 0 && before.round < rounds;
    expect([after.round, after.hand]).toEqual(
      goesOn ? [before.round + 1, out] : [before.round, before.hand - 1],
    );
  }
}

describe('Triple Count', () => {
  test('48, 68 and 103 make 383', () => {
    const counts = [5, 6, 5, 5];
    expect(scoreByFaces(counts)).toBe(103);
    expect(scoreOf({ rules: 'triple-count', counts, roundScores: [48, 68] })).toBe(383);
  });

  test('after every slide the score is that of the rounds so far, as if the game ended there', () => {
    for (const steps of gamesOf('triple-count', 8)) {
      expectWhole(steps, 30, 3);
      const scores = [];
      for (const { before, lying, after } of steps) {
        scores[before.round - 1] = scoreByFaces(woodOf(before).countsOf(lying));
        expect(after.score).toBe(tripleCount(scores));
      }
      expect(steps.at(-1).after.roundScores).toEqual(scores.slice(0, -1));
    }
  });

  test('a game that ends early keeps its score for the round that is left', () => {
    const discs = [7, 7, 9, 6].flatMap((count, gate) => column(gate, count));
    const before = { ...laid('triple-count', discs), round: 2, roundScores: [100] };
    expect(slid(before, straight(ONE, 0.8)).state).toMatchObject({
      over: true,
      round: 2,
      score: 300 + 3 * 148,
    });
    expect(RULE_SETS['triple-count'].best).toBe(tripleCount([148]));
  });
});

describe('Switch', () => {
  test('the order is 1, 2, 3, 4, and a disc in another is out until the next round', () => {
    const after = (...gates) =>
      playAll(
        gates.map((gate) => straight(gate)),
        start({ rules: 'switch' }),
      );
    expect(after(ONE, TWO, THREE, FOUR, ONE)).toMatchObject({ score: 21, aside: 0 });
    expect(after(TWO, THREE, FOUR)).toMatchObject({ score: 0, aside: 3, discs: [] });
    expect(after(ONE, ONE, THREE, TWO)).toMatchObject({ counts: [1, 0, 0, 1], aside: 2 });
  });

  const OUT = { x: 100, y: 10 };
  const inside = (y, x = 190) => ({ x, y });
  /** For slides that are too rare to look for. The last of `lying` is the slid disc. */
  function judged(discs, lying) {
    const fouls = foulsOf(discs, lying, 0, RULE_SETS.switch);
    return { ...judge(laid('switch', discs), lying, fouls).state, fouls };
  }

  test.each([
    [ONE, TWO],
    [TWO, ONE],
  ])('two discs that go in on one slide both count, at %d and %d', (struck, own) => {
    expect(judged([OUT], [inside(struck), inside(own)])).toMatchObject({ score: 3, fouls: [] });
    expect(judged([OUT], [inside(THREE), inside(ONE)])).toMatchObject({ score: 1, fouls: [0] });
  });

  test('of two that go into one compartment, the one nearer the gate is taken out', () => {
    expect(judged([OUT], [inside(ONE), inside(ONE, 180)]).fouls).toEqual([1]);
    expect(judged([OUT], [inside(ONE, 180), inside(ONE)]).fouls).toEqual([0]);
  });

  test('a compartment that has lost its disc is due again, and the others keep theirs', () => {
    const [two, three] = [inside(TWO), inside(THREE)];
    const lost = judged([two, three, inside(ONE)], [two, three, OUT, inside(FOUR)]);
    expect(lost).toMatchObject({ counts: [1, 1, 0, 0], fouls: [3] });
    expect(playAll([straight(ONE), straight(FOUR)], lost)).toMatchObject({ score: 20, aside: 1 });
  });

  test('of a stack that is driven in, only as many stay as are due, from the bottom', () => {
    const { state, track } = slid(laid('switch', stack(162.5, 35.45, 3), 3), straight(37, 0.9));
    expect([state.counts, track.fouls.toSorted()]).toEqual([
      [0, 0, 0, 1],
      [1, 2],
    ]);
  });

  test('in whole games, the discs that stay are those that a referee would leave', () => {
    const seen = { fouls: 0, several: 0, bothKept: 0, lastOfRound: 0 };
    for (const steps of gamesOf('switch', 24)) {
      expectWhole(steps, 30, 3);
      for (const { before, lying, track, after } of steps) {
        const { countsOf, compartmentAt } = woodOf(before);
        const [had, has] = [countsOf(before.discs), countsOf(lying)];
        const arrivals = has.flatMap((count, gate) =>
          Array(Math.max(count - had[gate], 0)).fill(gate),
        );
        const counts = afterSwitch(
          had.map((count, gate) => Math.min(count, has[gate])),
          arrivals,
        );
        expect([after.counts, after.score]).toEqual([counts, scoreByFaces(counts)]);
        const { fouls = [] } = track;
        expect(fouls).toHaveLength(total(has) - total(counts));
        for (const disc of fouls) expect(compartmentAt(before.discs[disc] ?? { x: 0 })).toBe(-1);
        seen.fouls += fouls.length;
        seen.bothKept += total(counts) > total(had) + 1;
        seen.several += arrivals.length > 1;
        seen.lastOfRound += fouls.length > 0 && before.hand === 1;
      }
    }
    expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(0);
  });

  test('the best is that of 30 discs in order', () => {
    const counts = [0, 0, 0, 0];
    for (let disc = 0; disc < 30; disc++) counts[nextInSwitch(counts)]++;
    expect(RULE_SETS.switch.best).toBe(scoreByFaces(counts));
  });
});

describe('Ten-Pack', () => {
  test('the best is 48, or 60 for one in the 1, two in the 2, three in the 3 and four in the 4', () => {
    const all = range(0, 11 ** 4 - 1, 1)
      .map((code) => [...code.toString(11).padStart(4, '0')].map((digit) => parseInt(digit, 11)))
      .filter((counts) => total(counts) <= 10);
    const scores = all.map((counts) => scoreOf({ rules: 'ten-pack', counts }));
    expect(scores).toEqual(all.map(tenPack));
    expect(scores.toSorted((a, b) => b - a).slice(0, 2)).toEqual([60, 48]);
    const gates = [ONE, TWO, TWO, THREE, THREE, THREE, FOUR, FOUR, FOUR, FOUR];
    expect(
      playAll(
        gates.map((gate) => straight(gate)),
        start({ rules: 'ten-pack' }),
      ),
    ).toMatchObject({ over: true, score: 60 });
  });

  test('a game is ten discs and one round', () => {
    for (const steps of gamesOf('ten-pack', 20)) {
      expectWhole(steps, 10, 1);
      expect(steps).toHaveLength(10);
      for (const { before, lying, after } of steps)
        expect(after.score).toBe(tenPack(woodOf(before).countsOf(lying)));
    }
  });
});

describe('No sides', () => {
  const railsOf = ({ contacts }) => contacts.filter(({ kind }) => kind === 'rail');

  test.each([
    [4, -0.03],
    [36, 0.03],
  ])('a disc from lane %d that goes in off the rail is taken out', (lane, angle) => {
    const move = { lane, angle, power: 0.78 };
    expect(total(slid(start(), move).state.counts)).toBe(1);
    const { state, track } = slid(start({ rules: 'no-sides' }), move);
    expect(state).toMatchObject({ discs: [], aside: 1, score: 0 });
    expect(track.contacts.map(({ kind }) => kind)).not.toContain('in');
  });

  test('the faintest touch is one, and is heard; to slide along the rail is none', () => {
    const along = (angle) =>
      slid(start({ rules: 'no-sides' }), { lane: 2.6, angle, power: 0.4 }).track;
    expect([along(-0.0001).fouls, railsOf(along(-0.0001)).length]).toEqual([[0], 1]);
    expect([along(0).fouls, railsOf(along(0))]).toEqual([undefined, []]);
  });

  test('a disc that is struck against the rail goes, and the one that struck it stays', () => {
    const { state, track } = slid(laid('no-sides', [{ x: 60, y: 6 }]), straight(7.5, 0.45));
    expect([track.fouls, track.tidy, state.aside]).toEqual([[0], [-1, 0], 1]);
  });

  test('a stack that is struck against the rail goes whole', () => {
    const { track } = slid(laid('no-sides', stack(40, 4, 3), 3), straight(6, 0.45));
    expect(track.fouls).toEqual([0, 1, 2]);
  });

  test('a rail that is touched only behind the bar is no foul', () => {
    const { state, track } = slid(start({ rules: 'no-sides' }), {
      lane: 24,
      angle: -0.12,
      power: 0.85,
    });
    expect(railsOf(track).map(({ x, y }) => [x > 172, Math.round(y * 10)])).toContainEqual([
      true,
      26,
    ]);
    expect(state).toMatchObject({ score: 2, aside: 0 });
  });

  test('in whole games, the discs that go are those whose places show a touch', () => {
    const seen = { true: 0, false: 0, null: 0, struck: 0 };
    for (const steps of gamesOf('no-sides', 12)) {
      expectWhole(steps, 30, 3);
      for (const { before, lying, track, after } of steps) {
        const [{ bar, countsOf }, { fouls = [] }] = [woodOf(before), track];
        const frames = Array.from({ length: track.frameCount }, (_, at) => frameOf(track, at));
        // Where the places leave it open, the contacts must bear it out.
        expect(fouls.length > 0).toBe(railsOf(track).some(({ x }) => x < bar));
        for (const [disc, { x, y }] of lying.entries()) {
          const hasMoved = x !== frames[0][disc].x || y !== frames[0][disc].y;
          const touched = hasMoved && touchedSide(frames, disc, bar);
          if (touched !== null) expect(fouls.includes(disc)).toBe(touched);
          seen[touched] += hasMoved;
          seen.struck += touched === true && disc < before.discs.length;
        }
        expect(after.score).toBe(
          scoreByFaces(countsOf(lying.filter((_, disc) => !fouls.includes(disc)))),
        );
      }
    }
    expect(seen.null, JSON.stringify(seen)).toBeLessThan(
      0.15 * (seen.true + seen.false + seen.null),
    );
    expect([seen.true > 100, seen.struck > 0], JSON.stringify(seen)).toEqual([true, true]);
  });
});

describe('a position', () => {
  test('has eight discs in the way, none of them in, and the same for the same board only', () => {
    const boards = [undefined, ...range(20270101, 20270300, 1)];
    const positions = boards.map((board) => start({ rules: 'position', board }));
    for (const state of positions) {
      const { clearance, countsOf } = woodOf(state);
      expect([state.discs.length, state.hand, total(countsOf(state.discs))]).toEqual([8, 8, 0]);
      expect(Math.min(...state.discs.map(clearance))).toBeGreaterThanOrEqual(-1e-9);
      expect(deepestOverlap(state.discs)).toBe(0);
      expect(start({ rules: 'position', board: state.board })).toEqual(state);
    }
    expect(new Set(positions.map(({ discs }) => JSON.stringify(discs))).size).toBe(boards.length);
  });

  test('is eight slides, and every disc that goes in counts', () => {
    let nudged = 0;
    for (const steps of gamesOf('position', 20)) {
      expectWhole(steps, 16, 1);
      expect(steps).toHaveLength(8);
      for (const { before, lying, after } of steps)
        expect(after.score).toBe(scoreByFaces(woodOf(before).countsOf(lying)));
      nudged += total(woodOf(steps[0].before).countsOf(steps[0].lying.slice(0, 8)));
    }
    expect(nudged).toBeGreaterThan(0);
    expect(RULE_SETS.position.best).toBe(scoreByFaces([4, 4, 4, 4]));
  });
});
