import { expect, test } from 'vitest';
import { words } from '../../src/shell/language/words.ts';
import { worded } from '../../worker/wording.ts';
import { referee } from './support/referee.ts';
import version1 from '../fixtures/saves/sjoelbak-v1.json';
import match2 from '../fixtures/saves/sjoelbak-v2-match.json';
import version3 from '../fixtures/saves/sjoelbak-v3-match.json';
import version2 from '../fixtures/saves/sjoelbak-v2.json';

const withState = (change) => ({ ...version2, state: { ...version2.state, ...change } });
const withLastDisc = (disc) => withState({ discs: [...version2.state.discs.slice(0, -1), disc] });

test('the frozen version 2 save opens whole, and plays on', () => {
  const { ok, save } = referee.restore('sjoelbak', version2);
  expect(ok).toBe(true);
  const contest = { aid: version2.options.easyAim ? 'easy' : 'guided', keys: false };
  expect(save).toMatchObject({
    options: { match: { mode: { kind: 'solo' }, turn: 0, playing: [{ contest }] } },
    state: version2.state,
    moves: version2.moves,
  });
  const played = referee.play('sjoelbak', save.state, { lane: 4.7, angle: 0, power: 0.75 });
  expect(played.position.state.hand).toBe(version2.state.hand - 1);
});

test.each([
  [{}, { aid: 'guided', keys: false, swayed: false }],
  [{ realHand: true }, { aid: 'guided', keys: false, swayed: true }],
  [
    { realHand: true, easyAim: true },
    { aid: 'easy', keys: false, swayed: false },
  ],
])('a version 2 match with %j goes on with the aid that it had', (change, contest) => {
  const { save } = referee.restore('sjoelbak', {
    ...match2,
    options: { ...match2.options, ...change },
  });
  expect(save.options.match).toMatchObject({
    seats: ['Anna', 'Bram'].map((name) => ({ who: { name }, aid: contest.aid })),
    results: match2.options.scores.map((score) => ({ score, contest: null })),
    leg: 1,
    turn: 1,
    playing: [{ moves: [] }, { contest, moves: match2.moves }],
  });
});

test('the frozen version 3 save opens whole', () => {
  const { save } = referee.restore('sjoelbak', version3);
  const { options, state, moves } = version3;
  const { rules, games, realHand, seed, contest, coached } = options;
  expect(save).toMatchObject({ version: 4, state, moves });
  expect(save.options.match).toMatchObject({
    mode: { kind: 'match' },
    rules,
    games,
    realHand,
    seed,
    seats: options.seats.map(({ name, aid }) => ({ who: { kind: 'player', name }, aid })),
    results: options.scores.map((score, at) => ({ score, contest: options.contests[at] })),
    playing: [{ state: null }, { state, moves, contest, coached }],
  });
});

test('a version 1 save is dropped, with the reason', () => {
  expect(referee.restore('sjoelbak', version1)).toEqual({
    ok: false,
    kind: 'dropped',
    code: 'openBar',
    values: [],
  });
});

test('a newer save is told apart from a damaged one', () => {
  expect(referee.restore('sjoelbak', { version: 5 })).toMatchObject({ kind: 'newer' });
});

test.each([
  ['text', 'a save', /no version/],
  ['null', null, /no version/],
  ['a version in words', { ...version2, version: 'two' }, /no version/],
  [
    'an unknown aid',
    { ...version3, options: { seats: [{ name: '', level: null, aid: 'x' }] } },
    /seats\.0\.aid/,
  ],
  ['no state', { ...version2, state: undefined }, /“state”/],
  ['a disc at NaN', withLastDisc({ x: NaN, y: 5 }), /state\.discs\.\d+\.x/],
  ['31 discs', withState({ hand: version2.state.hand + 1 }), /31 discs/],
  ['a fourth round', withState({ round: 4 }), /no round 4/],
  ['another score', withState({ score: 148 }), /score does not match/],
  ['an early end', withState({ over: true }), /end of the game/],
  ['a disc in the bar', withLastDisc({ x: 170, y: 20 }), /in wood/],
  ['a disc off the board', withLastDisc({ x: 50, y: 39 }), /off the board/],
  ['two discs in one place', withLastDisc(version2.state.discs.at(-2)), /overlap/],
])('%s is damaged', (_, save, reason) => {
  const refused = referee.restore('sjoelbak', save);
  expect([refused.kind, worded(words.saveFaults, refused)]).toEqual([
    'damaged',
    expect.stringMatching(reason),
  ]);
});

test('a save by newer rules is left alone, and one by older rules plays on and stays marked', () => {
  const by = (rulesRevision) => referee.restore('sjoelbak', { ...version2, rulesRevision });
  expect(by(2)).toMatchObject({ kind: 'newer', code: 'newerRules', values: [2] });
  expect(by(0)).toMatchObject({ ok: true, save: { rulesRevision: 0, state: version2.state } });
});

test('a replay names its first bad move, counting from one', () => {
  expect(referee.replay('quoridor', { computer: null, seed: 1 }, ['e2', 'e8', 'e5', 'z9'])).toEqual(
    {
      ok: false,
      number: 3,
      code: 'illegal',
      values: [],
    },
  );
});
