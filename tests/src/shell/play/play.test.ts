import { expect, test, vi } from 'vitest';
import { Play } from '../../../../src/shell/play/play.ts';
import { referee } from '../../../../worker/referee.ts';

// The real referee, without the worker in between.
vi.mock('../../../../src/shell/play/referee.ts', async () => {
  const { referee: direct } = await import('../../../../worker/referee.ts');
  return { replayGame: async (...question) => direct.replay(...question) };
});
vi.mock('../../../../src/shell/storage/saves.ts', () => ({}));
vi.mock('../../../../src/shell/storage/store.ts', () => ({}));
vi.mock('../../../../src/shell/language/words.ts', () => ({}));

const OPTIONS = { computer: null, seed: 1 };
const MOVES = ['e2', 'e8', 'c3h', 'e7'];
const opened = (moves) => referee.replay('quoridor', OPTIONS, moves);

test('undo and redo walk along the game, and stop at its ends', async () => {
  const play = new Play('quoridor', opened(MOVES), false);
  for (const [way, count, made] of [
    ['undo', 2, 2],
    ['redo', 1, 3],
    ['undo', 9, 0],
    ['redo', 9, 4],
  ]) {
    await play[way](count);
    const { save, scene } = opened(MOVES.slice(0, made));
    expect([play.moves, play.undone]).toEqual([MOVES.slice(0, made), MOVES.slice(made)]);
    expect(play.position).toEqual({ state: save.state, scene });
  }
});

test('a new move forgets what was undone', async () => {
  const play = new Play('quoridor', opened(MOVES), false);
  await play.undo(2);
  play.adopt('e3', referee.play('quoridor', play.position.state, 'e3').position);
  await play.redo();
  expect([play.moves, play.undone]).toEqual([['e2', 'e8', 'e3'], []]);
});

test('a replay names its first bad move, counting from one', () => {
  expect(opened(['e2', 'e8', 'e5', 'z9'])).toEqual({
    ok: false,
    number: 3,
    reason: 'The pawn on e2 cannot step to e5.',
  });
});
