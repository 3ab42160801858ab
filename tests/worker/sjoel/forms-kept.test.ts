// The forms at the package's edge, in saves and in links.
import { expect, test } from 'vitest';
import { chooseSlide, slide, start } from 'sjoelbak/sjoel';
import { readLink, writeLink } from '../../../worker/sjoel/link.ts';
import frozenLinks from '../../fixtures/links.json';
import frozenSaves from '../../fixtures/saves/sjoelbak-v4-forms.json';
import { referee } from '../support/referee.ts';
import { playAll } from './support/boards.ts';
import { FORMS, gameOf } from './support/form-games.ts';
import { tripleCount } from './support/form-oracles.ts';
import { guest, matchOf, saveOf, slid } from './support/matches.ts';
import { scoreByFaces } from './support/oracle.ts';

const MOVE = { lane: 14.9, angle: 0, power: 0.75 };

function linked(rules, seed) {
  const steps = gameOf(rules, seed);
  const { board = null, counts, roundScores, score } = steps.at(-1).after;
  const marks = { player: 'Zoë', level: null, contest: null, coached: false };
  const slides = steps.map(({ move }) => move);
  return { ...marks, rules, board, slides, counts, score, ...(roundScores && { roundScores }) };
}

test.each(FORMS)('%s is played through the package, and a better computer scores more', (rules) => {
  const scoreAt = (level, board) => {
    let state = start({ rules, board });
    while (!state.over) {
      const move = chooseSlide(state, { level, seed: 1 });
      ({ state } = slide(JSON.parse(JSON.stringify(state)), move));
    }
    return state.score;
  };
  expect(scoreAt(3) + scoreAt(3, 7)).toBeGreaterThan(scoreAt(1) + scoreAt(1, 7));
});

test.each([
  [undefined],
  [null],
  [48],
  [[]],
  [[48, 68]],
  [['48']],
  [[-1]],
  [[4.5]],
  [[NaN]],
  [[999]],
])('round scores of %j in round 2 are refused by name', (roundScores) => {
  const state = { ...start({ rules: 'triple-count' }), round: 2, roundScores };
  expect(slide(state, MOVE)).toEqual({
    ok: false,
    reason: expect.stringMatching(/^state.roundScores/),
  });
  expect(() => chooseSlide(state, { level: 1, seed: 1 })).toThrow(/^state.roundScores/);
});

test('round scores mean nothing to other rules, and a slide leaves them as they were', () => {
  expect(slide({ ...start(), roundScores: 'x' }, MOVE).state).toEqual(slide(start(), MOVE).state);
  const last = {
    ...start({ rules: 'triple-count' }),
    hand: 1,
    aside: 29,
    roundScores: Object.freeze([]),
  };
  expect(slide(last, MOVE).state).toMatchObject({ round: 2, roundScores: [3], score: 18 });
});

test.each(FORMS)('a save of %s opens after every slide', (rules) => {
  for (const seed of [2, 3]) {
    const steps = gameOf(rules, seed);
    let match = matchOf([guest('Anna')], { rules, board: steps[0].before.board ?? null });
    for (const { move, after } of steps) {
      match = slid(match, () => move);
      const kept = JSON.parse(JSON.stringify(saveOf(match)));
      expect(referee.restore('sjoelbak', kept).save?.state).toEqual(after);
    }
  }
});

test.each(frozenSaves)(
  'the frozen save of $state.rules opens whole, as its slides made it',
  (kept) => {
    const { save } = referee.restore('sjoelbak', kept);
    expect(save).toMatchObject({ state: kept.state, options: kept.options });
    expect(playAll(kept.moves, start(kept.state))).toEqual(kept.state);
  },
);

test.each([[undefined], [[]], [[1]], [[1, 1]], [[149]]])(
  'a save with round scores of %j is damaged',
  (roundScores) => {
    const kept = frozenSaves.find(({ state }) => state.rules === 'triple-count');
    const opened = referee.restore('sjoelbak', { ...kept, state: { ...kept.state, roundScores } });
    expect(opened.ok).toBe(false);
  },
);

test.each(FORMS)('a link holds a game of %s, in format 3', (rules) => {
  for (const game of [linked(rules, 2), linked(rules, 20270105)]) {
    const link = writeLink(game);
    expect(link).toMatch(/^3\./);
    expect(readLink(link)).toEqual({ ok: true, ...game, physics: 'same' });
    for (let length = 0; length < link.length; length++)
      expect(readLink(link.slice(0, length)).code).toBe('cutShort');
  }
});

test.each(['classic', 'federation', '20-2', 'quick'])(
  'a link to %s still opens on the release before the forms',
  (rules) => {
    expect(writeLink(linked(rules, 2))).toMatch(/^2\./);
  },
);

test('the frozen link of format 3 opens, with its result', () => {
  const game = readLink(frozenLinks.sjoel3);
  expect(game).toMatchObject({ physics: 'same', player: 'Zoë', rules: 'triple-count', board: 3 });
  expect(game.score).toBe(tripleCount([...game.roundScores, scoreByFaces(game.counts)]));
  expect(game.score).toBe(492);
});

test('round scores that no game has are refused, whether or not its slides can be played again', () => {
  const game = linked('triple-count', 2);
  const opened = (change, revision) => readLink(writeLink({ ...game, ...change }, revision));
  expect(opened({ roundScores: [1, 2] }, 1).code).toBe('damaged');
  expect(opened({ slides: [] }, 0)).toMatchObject({ physics: 'older', score: game.score });
  for (const change of [
    { roundScores: [149, 20] },
    { roundScores: [1, 2, 3] },
    { rules: 'switch' },
  ])
    expect(opened(change, 0).code).toBe('damaged');
});
