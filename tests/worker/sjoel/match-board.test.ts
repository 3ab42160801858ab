import { expect, test } from 'vitest';
import { seeded } from '../../../worker/random.ts';
import { lineUp, offTheRail } from '../../../worker/sjoel/computer/candidates.ts';
import { BOARD, boardOf, slide, start } from '../../../worker/sjoel/index.ts';
import { compartmentOf } from '../../../worker/sjoel/line.ts';
import { ruleSetOf } from '../../../worker/sjoel/match-boards.ts';
import best from '../../fixtures/sjoel-best-match-games.json';
import { frameOf, playAll, range, slid, straight, wildSlide } from './support/boards.ts';
import {
  compartmentAt,
  countsOf,
  GATES,
  LINE,
  R,
  stacksOf,
  START_BAR,
} from './support/match-oracle.ts';
import { watchAll, watchedSlide } from './support/watch.ts';

const on = (board, discs = [], more = {}) => ({
  ...start({ rules: 'federation', board }),
  hand: 30 - discs.length,
  discs,
  counts: countsOf(discs),
  ...more,
});
const woodOf = (board) => ruleSetOf(on(board)).board;
const BOARDS = range(1, 100, 1);
const stack = (count, x, y) => Array.from({ length: count }, () => ({ x, y }));
const loose = (gate, count) =>
  Array.from({ length: count }, (_, rank) => ({
    x: 197 - 3.6 * rank,
    y: GATES[gate] + (rank % 2 ? 1.9 : -1.9),
  }));
const endOf = (track) => frameOf(track, track.frameCount - 1);

/** Where a lone slide is as it reaches `x`. */
function passing(board, move, x) {
  const { track } = slid(on(board), move);
  for (let frame = 1; ; frame++) {
    const [[from], [to]] = [frameOf(track, frame - 1), frameOf(track, frame)];
    if (to.x >= x) return from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x);
  }
}

test('a match board has the measures of its sources, and Classic keeps its own', () => {
  expect(boardOf(on(7))).toEqual({
    ...BOARD,
    barFront: 160.6,
    barBack: 162,
    gateWidth: 6,
    gateCentres: GATES,
  });
  expect([boardOf(start()), boardOf(start({ rules: '20-2' }))]).toEqual([BOARD, BOARD]);
  boardOf(on(7)).gateCentres.fill(0);
  expect(boardOf(on(7)).gateCentres).toEqual(GATES);
  expect(start({ rules: '20-2' })).not.toHaveProperty('board');
});

test.each([
  [{ board: 1 }],
  [{ rules: 'classic', board: 1 }],
  ...[0, -1, 1.5, NaN, '3', 2 ** 53].map((board) => [{ rules: 'federation', board }]),
])('%j is a RangeError that names the board', (options) => {
  expect(() => start(options)).toThrow(RangeError);
  expect(() => start(options)).toThrow(/board must be/);
});

test('a state with a bad board, or a stack on Classic’s, is refused', () => {
  expect(slide({ ...on(1), board: 0 }, straight(20)).reason).toMatch(/state\.board/);
  expect(() => boardOf({ ...start(), board: 3 })).toThrow(/state\.board/);
  expect(slide({ ...start(), discs: stack(2, 190, 14.9) }, straight(20)).reason).toMatch(
    /overlaps/,
  );
});

test.each(['federation', '20-2', 'practice'])(
  'in %s a disc is in once it is wholly past the front face',
  (rules) => {
    const ruleSet = ruleSetOf({ rules, board: 5 });
    const spots = [...range(158, 168, 0.13), LINE + R, LINE + R - 1e-6].flatMap((x) =>
      range(0.03, 39.97, 0.11).map((y) => ({ x, y })),
    );
    expect(spots.filter((spot) => compartmentOf(spot, ruleSet) !== compartmentAt(spot))).toEqual(
      [],
    );
  },
);

test('every board has its own pace, within 15%, and leans 0.8 to 3 cm at any middling power', () => {
  const reach = (board) => slid(on(board), straight(20, 0.5)).state.discs[0].x - 12;
  const paces = BOARDS.map(
    (board) => (slid(start(), straight(20, 0.5)).state.discs[0].x - 12) / reach(board),
  );
  expect(new Set(paces).size).toBe(100);
  expect(Math.max(...paces.map((pace) => Math.abs(pace - 1)))).toBeLessThan(0.15);
  expect(Math.max(...paces) - Math.min(...paces)).toBeGreaterThan(0.2);
  const drifts = BOARDS.flatMap((board) =>
    [0.75, 0.775, 0.82].map((power) => passing(board, straight(20, power), 153) - 20),
  );
  expect(Math.min(...drifts.map(Math.abs))).toBeGreaterThan(0.8);
  expect(Math.max(...drifts.map(Math.abs))).toBeLessThan(3);
  expect(drifts.filter((drift) => drift > 0).length).toBeGreaterThan(100);
  expect(drifts.filter((drift) => drift < 0).length).toBeGreaterThan(100);
});

test('each rail gives back its own share', () => {
  const shares = [-1, 1].map((side) => {
    const { track } = slid(on(4), { lane: 20, angle: side * 1.2, power: 0.9 });
    const across = (frame) => frameOf(track, frame + 1)[0].y - frameOf(track, frame)[0].y;
    return -across(4) / across(1);
  });
  const { left, right } = woodOf(4).restitution;
  expect(Math.abs(left - right)).toBeGreaterThan(0.1);
  expect(shares[0]).toBeCloseTo(left, 1);
  expect(shares[1]).toBeCloseTo(right, 1);
});

test('a disc at rest stays at rest', () => {
  const resting = [{ x: 80, y: 30 }, ...stack(4, 197.4, GATES[3])];
  expect(slid(on(4, resting), straight(5)).state.discs.slice(0, 5)).toEqual(resting);
});

test('the power that Easy aim marks leaves a disc in, and a little less does not', () => {
  for (const board of range(1, 20, 1)) {
    const wood = woodOf(board);
    const { from, to } = wood.powerWindow;
    const scores = [from - 0.015, from + 0.003, (from + to) / 2, to].map(
      (power) => slid(on(board), lineUp(wood, 1, power)).state.score,
    );
    expect(scores).toEqual([0, 3, 3, 3]);
  }
});

test('only a disc that is wholly behind the start bar is set aside, and it comes back next round', () => {
  const lying = [START_BAR - R, START_BAR - R + 0.01].map((x, at) => ({ x, y: 25 + 10 * at }));
  const { state } = slid(on(1, lying, { rules: '20-2', hand: 2 }), straight(5, 0.4));
  expect(state).toMatchObject({ aside: 1, discs: [lying[1], {}] });
  expect(slid(state, straight(15, 0)).state).toMatchObject({ round: 2, hand: 4, aside: 0 });
});

test('the near end is open, and a disc that is lifted off the start stays in play', () => {
  const { state, track } = slid(
    on(1, [
      { x: 16, y: 14 },
      { x: 15.5, y: 25 },
    ]),
    { lane: 5, angle: 1.5, power: 1 },
  );
  expect(Math.min(...endOf(track).map(({ x }) => x))).toBeCloseTo(-R);
  expect(state.aside).toBeGreaterThan(0);
  expect(slid(on(1, [{ x: 14, y: 20 }]), straight(20, 0.4)).state.aside).toBe(0);
});

test('nine loose discs fit in a compartment, and the tidy stacks them four high and then in threes', () => {
  const lying = [...loose(0, 9), ...loose(1, 4), ...loose(2, 5), ...loose(3, 1)];
  const { discs, counts } = watchedSlide(
    on(2, lying, { hand: 1, aside: 10 }),
    straight(20, 0.3),
  ).state;
  expect(counts).toEqual([9, 4, 5, 1]);
  expect(stacksOf(discs).map(({ length }) => length)).toEqual([4, 3, 2, 4, 4, 1, 1]);
  expect(
    stacksOf(discs)
      .map(([at]) => discs[at].x)
      .slice(0, 3),
  ).toEqual([197.4, 192.15, 186.9].map((x) => expect.closeTo(x)));
});

test('a stack is one heavy body: a disc comes back off it, and it moves whole, and less', () => {
  const struck = (count) => {
    const y = passing(1, straight(20, 0.6), 55);
    return endOf(slid(on(1, stack(count, 60, y)), straight(20, 0.6)).track);
  };
  const [lone, three] = [struck(1), struck(3)];
  expect(three.slice(0, 3)).toEqual(stack(3, three[0].x, three[0].y));
  expect((three[0].x - 60) / (lone[0].x - 60)).toBeCloseTo(0.25, 1);
  expect([lone[1].x > 55, three[3].x < 54]).toEqual([true, true]);
});

test('a rail shot into the 2 or the 1, and a nudge, each forgive more than a plain slide', () => {
  const widthOf = (state, gate, move, field, step) =>
    range(-50, 50, 1).filter((by) => {
      const tried = slide(state, { ...move, [field]: move[field] + by * step });
      return tried.ok && tried.state.counts[gate] > 0;
    }).length;
  for (const board of range(1, 6, 1)) {
    const [wood, empty] = [woodOf(board), on(board)];
    const plain = lineUp(wood, 1, 0.8);
    for (const gate of [0, 3])
      expect(widthOf(empty, gate, offTheRail(wood, gate, 0.8), 'angle', 0.0005)).toBeGreaterThan(
        1.2 * widthOf(empty, 1, plain, 'angle', 0.0005),
      );
    expect(widthOf(on(board, [{ x: LINE, y: GATES[1] }]), 1, plain, 'lane', 0.1)).toBeGreaterThan(
      2 * widthOf(empty, 1, plain, 'lane', 0.1),
    );
  }
});

test.each(best)(
  'a recorded game on board $board scores $score from an empty board',
  ({ board, score, slides }) => {
    const moves = slides.map(([lane, angle, power]) => ({ lane, angle, power }));
    expect(playAll(moves, on(board))).toMatchObject({ score, over: true });
  },
);

test('the worst cases keep every invariant', () => {
  for (const board of [3, 4]) {
    const wood = woodOf(board);
    // One gate, until nothing more will go in; the rails, hugged; the widest angles; and no power.
    for (const move of [
      lineUp(wood, 2, 1),
      lineUp(wood, 0, 0.7),
      straight(2.6, 1),
      straight(37.4, 1),
      { lane: 20, angle: 1.57, power: 1 },
      straight(20, 0.1),
    ])
      for (let state = on(board); !state.over;) state = watchedSlide(state, move).state;
  }
  const crammed = [4, 3, 3, 3, 3, 3, 3].flatMap((count, rank) =>
    stack(count, 197.4 - 5.25 * rank, GATES[1]),
  );
  const ramming = Array.from({ length: 8 }, () => lineUp(woodOf(4), 1, 1));
  expect(watchAll(ramming, on(4, crammed)).counts[1]).toBeGreaterThanOrEqual(22);
});

test('40 whole games on 40 boards, half wild and half aimed, keep every invariant', () => {
  const random = seeded(40);
  const seen = { slides: 0, stacksMoved: 0, setAside: 0 };
  for (const board of range(1, 40, 1)) {
    let state = start({ rules: board % 2 ? '20-2' : 'federation', board });
    while (!state.over) {
      const aimed = lineUp(woodOf(board), Math.floor(random() * 4), 0.66 + random() * 0.34);
      const wild = wildSlide(random, [0.05, 0.4, 1.57][seen.slides % 3]);
      const next = watchedSlide(state, seen.slides++ % 2 ? wild : aimed).state;
      const isShifted = ([at, above]) => above && !GATES.includes(next.discs[at].y);
      seen.stacksMoved += stacksOf(next.discs).some(isShifted);
      seen.setAside += next.aside > state.aside;
      state = next;
    }
  }
  console.log(`Soak on match boards: ${JSON.stringify(seen)}`);
  expect(Math.min(seen.stacksMoved, seen.setAside)).toBeGreaterThan(20);
});
