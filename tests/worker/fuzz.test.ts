// Whatever is stored or sent, a reader gives a reason, or a sound game that plays on.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBackup, writeBackup } from '../../src/backup/file.ts';
import { words } from '../../src/shell/language/words.ts';
import { worded } from '../../worker/wording.ts';
import { GAMES } from '../../worker/games.ts';
import { legalMoves, play, start } from '../../worker/quoridor/rules.ts';
import { afterSlide } from '../../worker/sjoel/match/match.ts';
import { referee } from './support/referee.ts';
import backup from '../fixtures/backup-v1.json';
import quoridor from '../fixtures/saves/quoridor-v1.json';
import oldMatch from '../fixtures/saves/sjoelbak-v2-match.json';
import solo from '../fixtures/saves/sjoelbak-v2.json';
import match from '../fixtures/saves/sjoelbak-v3-match.json';
import wall from '../fixtures/saves/stone-wall-v1.json';
import { damaged, holds } from './support/damage.ts';
import { clearance, countsOf, deepestOverlap, LINE, scoreBySets } from './sjoel/support/oracle.ts';

const RULES = {};
for (const [game, load] of Object.entries(GAMES)) RULES[game] = await load();

const stored = (value) => JSON.parse(JSON.stringify(value));

const SLACK = 1e-6;
const BAR_DEPTH = 1.4;

function expectSoundSjoel({ options, state }) {
  const { rules, discs, hand, aside, bonus } = state;
  // The federation's line is the front of the bar.
  const lead = rules === 'federation' ? BAR_DEPTH : 0;
  const counts = countsOf(discs.map(({ x, y }) => ({ x: x + lead, y })));
  expect(state).toMatchObject({
    counts,
    score: scoreBySets(counts),
    over: false,
    rules: options.match.rules,
  });
  expect([hand + aside + discs.length, bonus]).toEqual([30, 0]);
  expect([1, 2, 3]).toContain(state.round);
  expect(Math.min(...discs.map(clearance))).toBeGreaterThanOrEqual(-SLACK);
  expect(deepestOverlap(discs, (disc) => discs[disc].x > LINE)).toBeLessThanOrEqual(SLACK);

  const { seats, games, results, playing, turn } = options.match;
  expect([1, 2, 5, 10]).toContain(games);
  expect(results.length).toBeLessThan(seats.length * games);
  expect([playing.length, turn]).toEqual([seats.length, options.shown.seat]);
  for (const { score } of results)
    expect(score).toSatisfy((it) => Number.isInteger(it) && it >= 0 && it <= 156);
  for (const { who } of seats) {
    expect(who.name).toBeTypeOf('string');
    expect(who.kind === 'computer' ? [1, 2, 3, 4] : [undefined]).toContain(who.level);
  }
}

function expectSoundQuoridor({ options, state, moves }) {
  // The save holds both board and moves, so one fault cannot make it another game.
  expect(state).toEqual(quoridor.state);
  expect(referee.replay('quoridor', options, moves).save.state).toEqual(state);
  expect(options.seed).toSatisfy(Number.isInteger);
  if (options.computer === null) return;
  expect([0, 1]).toContain(options.computer.player);
  expect([1, 2, 3, 4]).toContain(options.computer.level);
}

const widthsOf = (course) => course.map((stone) => wall.state.pile[stone]);
const jointsOf = (course) =>
  widthsOf(course).map((_, at, widths) => widths.slice(0, at + 1).reduce((a, b) => a + b));

function expectSoundWall({ options, state }, given) {
  const { pile, courses, score } = given.state;
  expect(state).toMatchObject({ pile, courses, score });
  // One fault can swap a stone for another that fits, and no more.
  expect({ ...state, courses: state.courses.slice(0, -1).map(widthsOf) }).toEqual({
    ...wall.state,
    courses: wall.state.courses.slice(0, -1).map(widthsOf),
  });
  const laid = state.courses.flat();
  expect(new Set(laid).size).toBe(wall.moves.length);
  const [below, open] = state.courses.slice(-2).map(jointsOf);
  expect(open.filter((joint) => below.includes(joint) || !(joint < state.width))).toEqual([]);
  expect(referee.start('stone-wall', options).save.state.pile).toEqual(state.pile);
}

const SLIDE = { lane: 14.9, angle: 0, power: 0.775 };

function faultOf(game, save) {
  if (!Number.isInteger(save?.version)) return 'damaged';
  if (save.version > RULES[game].saveVersion) return 'newer';
  return save.version in RULES[game].dropped ? 'dropped' : 'damaged';
}

describe.each([
  ['a solo game of version 2', solo, expectSoundSjoel, SLIDE, 400],
  ['a match of version 2', oldMatch, expectSoundSjoel, SLIDE, 400],
  ['a match of version 3', match, expectSoundSjoel, SLIDE, 400],
  ['a match', stored(referee.restore('sjoelbak', match).save), expectSoundSjoel, SLIDE, 600],
  ['Quoridor', quoridor, expectSoundQuoridor, 'e3', 300],
  // Each opening deals the pile again, which is slow.
  ['a wall', wall, expectSoundWall, 'undo', 100],
])('the save of %s', (_, sample, expectSound, move, runs) => {
  const { game } = sample;

  function expectPlaysOn(opened) {
    const { save } = opened;
    expect(referee.restore(game, stored(save))).toEqual(opened);
    const played = referee.play(game, save.state, move);
    expect(played).toMatchObject({ ok: true });
    const { state, scene } = played.position;
    expect(state).not.toEqual(save.state);
    const { options } = save;
    const next = { ...save, state, moves: [...save.moves, move] };
    if (options.match) next.options = { ...options, match: afterSlide(options.match, move, state) };
    expect(referee.restore(game, stored(next))).toEqual({ ok: true, save: next, scene });
  }

  test('opens as it was left, and plays on', () => {
    const read = referee.restore(game, sample);
    expect(read).toMatchObject({ ok: true, save: { state: sample.state, moves: sample.moves } });
    expectSound(read.save, sample);
    expectPlaysOn(read);
  });

  test('once damaged, is refused with a reason, or is sound and plays on', () => {
    holds(
      damaged(sample),
      ['refused', 'opened'],
      (save) => {
        const read = referee.restore(game, save);
        if (!read.ok) {
          expect(read.kind).toBe(read.code === 'newerRules' ? 'newer' : faultOf(game, save));
          expect(worded(words.saveFaults, read)).toMatch(/^[A-Z](?!.*(undefined|\{\})).+\.$/s);
          return 'refused';
        }
        expectSound(read.save, save);
        expectPlaysOn(read);
        return 'opened';
      },
      runs,
    );
  });
});

test('a save with a disc moved opens only if the disc could lie there', () => {
  const shift = fc.integer({ min: -30, max: 30 }).map((mm) => mm / 10);
  const { discs } = solo.state;
  // Across a compartment, at the bar or beside another disc, where the score does not give the damage away.
  const moved = fc.oneof(
    fc.tuple(shift, shift).map(([x, y]) => [...discs, { x: 169 + x, y: 30 + y }]),
    fc
      .tuple(fc.nat(discs.length - 1), shift)
      .map(([at, by]) => discs.with(at, { ...discs[at], y: discs[at].y + by })),
    fc
      .tuple(shift, shift)
      .map(([x, y]) => [...discs, { x: 100, y: 20 }, { x: 104 + x, y: 20 + y }]),
  );
  holds(
    moved,
    ['opened', 'inWood', 'overlap'],
    (lying) => {
      const state = { ...solo.state, discs: lying, hand: 30 - lying.length };
      const read = referee.restore('sjoelbak', { ...solo, state });
      if (!read.ok) return read.code;
      expectSoundSjoel(read.save);
      return 'opened';
    },
    300,
  );
});

test('a list of Quoridor moves is played to its end, or has its first bad move named', () => {
  // A number picks a legal move, since text alone seldom gets past the first.
  const choice = fc.oneof(
    { weight: 12, arbitrary: fc.nat() },
    { weight: 2, arbitrary: fc.stringMatching(/^[a-j][0-9][hv]?$/) },
    { weight: 1, arbitrary: fc.string() },
  );
  holds(
    fc.array(choice, { minLength: 1, maxLength: 12 }),
    ['played', 'refused later'],
    (choices) => {
      let state = start();
      let firstBad = 0;
      const moves = choices.map((chosen, index) => {
        const legal = legalMoves(state);
        const move = typeof chosen === 'number' ? legal[chosen % legal.length] : chosen;
        if (legal.includes(move.trim().toLowerCase())) state = play(state, move).state;
        else firstBad ||= index + 1;
        return move;
      });
      const read = referee.replay('quoridor', quoridor.options, moves);
      if (firstBad === 0) {
        expect(read).toMatchObject({ ok: true, save: { state, moves } });
        return 'played';
      }
      expect(read).toEqual({ ok: false, number: firstBad, code: 'illegal', values: [] });
      return firstBad > 1 ? 'refused later' : 'refused at once';
    },
    150,
  );
});

/** Saves and the sheet are read by workers, which only a browser has. */
const { settings, history, 'best:sjoelbak': best } = backup.parts;
const pageParts = { ...backup, parts: { settings, history, 'best:sjoelbak': best } };
const storedBy = ({ changes }) => [...new Map(changes.map(([key, to]) => [key, to(undefined)]))];

test('a damaged backup is refused, or gives what a backup of that gives again', async () => {
  const seen = [];
  const property = fc.asyncProperty(damaged(pageParts), async (file) => {
    const read = await readBackup(JSON.stringify(file ?? null));
    seen.push(read.ok);
    if (!read.ok) return;
    expect(file.backupOf).toBe('sjoelbak');
    const { text, leftOut } = await writeBackup(storedBy(read));
    expect([storedBy(await readBackup(text)), leftOut]).toEqual([storedBy(read), []]);
  });
  await fc.assert(property, { seed: 8, numRuns: 300 });
  for (const ok of [true, false])
    expect(seen.filter((each) => each === ok).length).toBeGreaterThan(30);
});

test('other text, or a backup cut short, is no backup', async () => {
  const whole = JSON.stringify(backup);
  const cut = fc.nat(whole.length - 1).map((length) => whole.slice(0, length));
  const property = fc.asyncProperty(fc.oneof(cut, fc.json(), fc.string()), async (text) => {
    expect((await readBackup(text)).code).toBe('notBackup');
  });
  await fc.assert(property, { seed: 8, numRuns: 200 });
});
