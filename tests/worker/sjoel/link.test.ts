import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_CONDITIONS } from '../../../src/results/conditions.ts';
import { readLink, writeLink } from '../../../worker/sjoel/link.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import frozen from '../../fixtures/links.json';
import perfect from '../../fixtures/sjoel-perfect-game.json';
import { playAll } from './support/boards.ts';

const REVISION = RULE_SETS.classic.revision;

const gameOf = (slides, player = 'Anna') => ({
  player,
  level: null,
  contest: { aid: 'free', keys: false, swayed: false },
  coached: false,
  rules: 'classic',
  board: null,
  slides,
  counts: playAll(slides).counts,
});
const LINK = writeLink(gameOf(perfect));

test.each([
  ['sjoel', { contest: null, coached: false }],
  ['sjoel2', { contest: { aid: 'guided', keys: true, swayed: true }, coached: true }],
])('the frozen link %s still opens, with its result', (name, marks) => {
  expect(readLink(frozen[name])).toMatchObject({
    ...marks,
    slides: perfect,
    physics: 'same',
    ok: true,
    player: 'Zoë',
    counts: [7, 7, 9, 7],
    score: 148,
  });
});

test('the longest game, under the longest name, comes back whole from 700 characters', () => {
  const slides = Array.from({ length: 90 }, (_, count) => ({
    lane: count % 2 ? 2.6 : 37.4,
    angle: count % 3 ? 1.5707 : -1.5707,
    power: count % 5 ? 1 : 0,
  }));
  const game = gameOf(slides, '<b>=😀'.repeat(4));
  const link = writeLink(game);
  expect(link).toMatch(/^[\w.-]{1,700}$/);
  expect(readLink(link)).toEqual({ ok: true, ...game, score: 0, physics: 'same' });
});

test('a link says how its game was played, and ends in a letter, which no chat drops', () => {
  const game = gameOf(perfect);
  const marks = [
    ...ALL_CONDITIONS.flatMap((contest) => [{ contest }, { contest, coached: true }]),
    ...[1, 2, 3, 4].map((level) => ({ level, contest: null })),
  ];
  for (const mark of marks) expect(readLink(writeLink({ ...game, ...mark }))).toMatchObject(mark);
  for (let name = 0; name < 300; name++)
    expect(writeLink({ ...game, player: String(name) }, REVISION)).toMatch(/[a-z]$/i);
});

test('a link that is cut anywhere says so', () => {
  for (let length = 0; length < LINK.length; length++) {
    expect(readLink(LINK.slice(0, length)).code).toBe('cutShort');
  }
});

test('any one changed character is refused', () => {
  for (let at = 0; at < LINK.length; at++) {
    expect(
      readLink(LINK.slice(0, at) + (LINK[at] === 'A' ? 'B' : 'A') + LINK.slice(at + 1)).ok,
    ).toBe(false);
  }
});

test('what a sentence adds after a link is left out', () => {
  for (const more of ['A', '_', '.', '.Comeandplay', ')!'])
    expect(readLink(LINK + more)).toEqual(readLink(LINK));
});

test('a link of format 1 opens without the last - or _ that a chat has dropped', () => {
  const { sjoelEndingInDash: link } = frozen;
  expect(link).toMatch(/^1\..*[-_]$/);
  expect(readLink(link.slice(0, -1))).toMatchObject({ ok: true, score: 148 });
  expect(readLink(link.slice(0, -2)).code).toBe('cutShort');
});

test('an oversized link, and a newer one, each say so', () => {
  expect(readLink(`1.${'A'.repeat(1000)}`).code).toBe('tooLong');
  expect(readLink(`4${LINK.slice(1)}`).code).toBe('newer');
});

test('counts that the slides do not come to are refused', () => {
  expect(readLink(writeLink({ ...gameOf(perfect), counts: [7, 7, 10, 7] }, REVISION)).code).toBe(
    'damaged',
  );
});

test.each([
  [REVISION - 1, 'older'],
  [REVISION + 1, 'newer'],
])('a game of revision %i opens with its result, as %s physics', (revision, physics) => {
  expect(readLink(writeLink({ ...gameOf(perfect), slides: [] }, revision))).toMatchObject({
    score: 148,
    physics,
  });
});

test('any text gets a reason', () => {
  const texts = fc.oneof(fc.string(), fc.stringMatching(/^[123]\.[\w-]{0,700}$/, { size: 'max' }));
  fc.assert(
    fc.property(texts, (text) => typeof readLink(text).code === 'string'),
    { seed: 5, numRuns: 500 },
  );
});
