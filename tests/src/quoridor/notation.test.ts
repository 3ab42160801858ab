import { expect, test } from 'vitest';
import {
  fromOtherSide,
  readLink,
  readList,
  writeLink,
  writeList,
} from '../../../src/quoridor/notation.ts';

const MOVES = ['e2', 'e8', 'e3', 'e7', 'c5h', 'f3v'];

test.each([
  writeList(MOVES),
  '1. e2 e8 2. e3 e7 3. hc5 vf3',
  '1.e2 1...e8 2.e3 2… e7 3.Hc5 Vf3',
  '1 e2 e8\r\n2 e3 e7\r\n3 c5h f3v',
  '1) E2, E8; 2) E3, E7; 3) C5H, F3V.',
  'e1-e2 e9-e8 e2e3 e8–e7 c5-h f3(v)',
  'e2.e8.e3.e7.c5h.f3v',
  'e2/e8/e3/e7/c5h/f3v 1/2-1/2',
  '["e2", "e8", "e3", "e7", "c5h", "f3v"]'.replaceAll('"', "'"),
  JSON.stringify(MOVES),
  '\ufeff[Event "Club night"]\n[Result "1-0"]\n1. e2! e8?! {too early, e7} 2. e3 e7 3. c5h f3v 1-0',
  '1:\te2\te8\n2:\te3\te7\n3:\tｃ５ｈ\u00a0f3v *',
])('%j is one game', (text) => {
  expect(readList(text)).toEqual(MOVES);
});

test('what is no move is kept, for the rules to refuse by its number', () => {
  expect(readList('e2 pass e10 5e')).toEqual(['e2', 'pass', 'e10', '5e']);
});

test('rows that are counted from the other side turn round, and a fence stays between its squares', () => {
  expect(['e8', 'e2', 'e7', 'e3', 'c4h', 'f6v'].map(fromOtherSide)).toEqual(MOVES);
});

test.each([
  ['1-c13-7-e2.e8-end', { computer: { player: 1, level: 3 }, seed: 7 }, ['e2', 'e8']],
  ['2-f0204-8-e2.b5-end', { computer: null, seats: [null, 2, null, 4], seed: 8 }, ['e2', 'b5']],
  [
    '3-p-t3.61200.0-9-e2-end',
    { computer: null, clock: { minutes: 3, left: [61_200, 0] }, seed: 9 },
    ['e2'],
  ],
])('the frozen link %s is read and written', (link, options, moves) => {
  expect([readLink(link), writeLink(options, moves)]).toEqual([{ ok: true, options, moves }, link]);
});

test('only a clock that has run out is in a link', () => {
  const options = { computer: null, clock: { minutes: 3, left: [5, 6] }, seed: 9 };
  expect(writeLink(options, ['e2'])).toBe('1-p-9-e2-end');
  for (const times of ['3.5.6', '3.0.0', '3.0'])
    expect(readLink(`3-p-t${times}-9-e2-end`).ok).toBe(false);
});

test('a link ends at its mark', () => {
  expect(readLink('1-p-7-e2.e8-end.Yourturn')).toMatchObject({ ok: true, moves: ['e2', 'e8'] });
});
