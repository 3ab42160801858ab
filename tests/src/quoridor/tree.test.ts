import { expect, test } from 'vitest';
import { childOf, lineFrom, markOf, treeOf, worstOf } from '../../../src/quoridor/analysis/tree.ts';

function gameWith(chances) {
  const game = lineFrom(treeOf(['e2', 'e8', 'e3', 'e7', 'e4']));
  for (const [at, chance] of chances.entries()) game[at].chance = chance;
  return game;
}

test('another move opens a line beside the game, once', () => {
  const game = gameWith([]);
  const other = childOf(game[1], 'd9');
  expect([childOf(game[1], 'd9'), childOf(game[1], 'e8')]).toEqual([other, game[2]]);
  expect([other.moves, game[1].children.length, lineFrom(game[0])]).toEqual([
    ['e2', 'd9'],
    2,
    game,
  ]);
});

test('a move is marked by what it cost its own player, and the dearest comes first', () => {
  const game = gameWith([0.5, 0.3, 0.9, 0.95, 0.4]);
  expect(game.map(markOf)).toEqual(['', '?', '??', '', '', '']);
  expect(worstOf(game, null, null)).toEqual([game[2], game[1]]);
});

test('a game that was lost by small steps offers the loser’s dearest move', () => {
  const game = gameWith([0.5, 0.45, 0.57, 0.48, 0.48, 0.4]);
  expect([worstOf(game, 0, null), worstOf(game, null, null)]).toEqual([[game[3]], []]);
});

test('the player’s own moves come before the computer’s dearer ones', () => {
  const game = gameWith([0.5, 0.45, 0.9, 0.82, 0.82, 0.8]);
  expect(worstOf(game, 0, 0)).toEqual([game[3], game[2]]);
});

test('the move that the search would have made is never a mistake', () => {
  const game = gameWith([0.9, 0.1]);
  game[0].analysis = { best: 'e2' };
  expect(worstOf(game, null, null)).toEqual([]);
});
