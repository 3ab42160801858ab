import { expect, test } from 'vitest';
import { advise } from '../../../worker/sjoel/computer/coach.ts';
import { chooseSlide } from '../../../worker/sjoel/computer/bot.ts';
import { opponentsSlide } from '../../../worker/sjoel/computer/ladder.ts';
import * as rules from '../../../worker/sjoel/index.ts';
import { readLink, writeLink } from '../../../worker/sjoel/link.ts';
import { RUNGS } from '../../../worker/sjoel/rule-sets.ts';
import { trial } from '../../../worker/sjoel/rules.ts';
import { restore } from '../../../worker/sjoel/save.ts';
import frozen from '../../fixtures/links.json';
import saved from '../../fixtures/saves/sjoelbak-v3-board.json';
import { playAll, range, slid } from './support/boards.ts';
import { byReading, byRote } from './support/readers.js';

const on = (board) => rules.start({ rules: 'federation', board });
const meanOver = (count, score) =>
  range(1, count, 1).reduce((sum, each) => sum + score(each), 0) / count;

function scoreOf(from, choose) {
  let state = from;
  while (!state.over) state = trial(state, choose(state));
  return state.score;
}

test('over boards 1 to 100, rote averages at most 120, and reading the board at least 140', () => {
  for (const power of [0.8, 1])
    expect(meanOver(100, (board) => byRote(rules, board, power).score)).toBeLessThanOrEqual(120);
  expect(meanOver(100, (board) => byReading(rules, board).score)).toBeGreaterThanOrEqual(140);
});

// Fewer games than the benchmark's, and so the champion's bounds are wider.
test.each([
  [1, 60, 64, 76],
  [2, 20, 94, 106],
  [3, 10, 119, 131],
  [4, 3, 136, 152],
])('level %i, on %i boards, scores from %i to %i', (level, games, least, most) => {
  const mean = meanOver(games, (seed) =>
    scoreOf(on(seed), (state) => chooseSlide(state, { level, seed })),
  );
  expect(mean).toBeGreaterThanOrEqual(least);
  expect(mean).toBeLessThanOrEqual(most);
});

test('each opponent on the ladder plays in their own way', () => {
  const openings = (rung, state = on(2 * rung - 1)) =>
    range(1, 30, 1).map((seed) => opponentsSlide(state, rung, seed));
  const power = (rung) => meanOver(30, (seed) => openings(rung)[seed - 1].power);
  expect(power(2) - power(4)).toBeGreaterThan(0.12);
  const inThe = (gate, slides) =>
    slides.filter(({ lane }) => Math.floor(lane / 10) === gate).length;
  expect(inThe(2, openings(3))).toBeGreaterThan(inThe(2, openings(1)));
  const meetsRail = (move) =>
    slid(on(11), move).track.contacts[0].kind === 'rail' && Math.abs(move.angle) > 0.04;
  expect([5, 6].map((rung) => openings(rung, on(11)).some(meetsRail))).toEqual([false, true]);
  const top = RUNGS.length;
  expect(scoreOf(on(15), (state) => opponentsSlide(state, top, 1))).toBeGreaterThan(RUNGS[top - 3]);
});

test.each(['free', 'guided', 'easy'])('the coach’s line for %s allows for the lean', (aid) => {
  const { slide, compartment, chance } = advise(on(4), aid);
  expect(slid(on(4), slide).state.counts[compartment]).toBe(1);
  expect(chance).toBeGreaterThan(0.25);
});

test('a link carries its board, and the frozen one still replays', () => {
  const { slides } = byReading(rules, 20261226);
  const game = {
    player: '',
    level: null,
    contest: null,
    coached: false,
    rules: 'federation',
    board: 20261226,
  };
  const { counts } = playAll(slides, on(game.board));
  expect(readLink(writeLink({ ...game, slides, counts }))).toMatchObject({
    ...game,
    counts,
    physics: 'same',
  });
  expect(readLink(writeLink({ ...game, board: 7, slides, counts }, 1)).code).toBe('damaged');
  expect(readLink(frozen.sjoelOnBoard)).toMatchObject({ board: 7, score: 152, physics: 'same' });
});

test('the frozen save on a match board opens whole, and not on another board', () => {
  const { options, state, moves } = saved;
  const read = restore(saved);
  expect(read).toMatchObject({ ok: true, options: { match: { board: 7 } }, state, moves });
  expect(read.options.match.playing[read.options.shown.seat].trials).toEqual(options.trials);
  expect(playAll(moves, rules.start(options))).toEqual(state);
  expect(restore({ ...saved, options: { ...options, board: 8 } }).code).toBe('twoRuleSets');
});
