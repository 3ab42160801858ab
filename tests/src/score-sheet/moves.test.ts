import { expect, test } from 'vitest';
import { movesAfter, openMoves } from '../../../src/score-sheet/event/moved-games.ts';
import { boardsOf } from '../../../src/score-sheet/naming.ts';
import { newStage } from '../../../worker/score-sheet/event/plan.ts';
import { Device } from '../../worker/score-sheet/support.ts';

test('a move is told until its game is played, and again if that score is undone', () => {
  const field = { Ans: [120], Bas: [110], Cor: [100], Dirk: [90] };
  const device = new Device().play({ boards: 2, games: 2 }, field);
  device.edit({ kind: 'draw', stages: [newStage('final', { size: 4, meets: 'knockOut' })] });
  for (const name of ['Bas', 'Cor']) device.score(name, 1, 80, 'final.4');
  let told = [];
  function after(change) {
    const before = device.event();
    change();
    told = movesAfter(told, before, device.event());
    return openMoves(told, device.event())
      .filter(({ cell }) => cell.player === 'Cor')
      .map(({ cell: { round, number, playOff }, to }) => [round, number, playOff, to]);
  }
  const both = [
    ['main', 2, undefined, 1],
    ['final.4', 2, 1, 1],
  ];
  const plan = { ...device.event().plan, boards: 1 };
  expect(after(() => device.edit({ kind: 'plan', plan }))).toEqual(both);
  expect(device.round('final.4').matches.map(boardsOf)).toEqual(['1', '2 → 1']);
  expect(after(() => device.score('Cor', 2, 70, 'final.4'))).toEqual(both.slice(0, 1));
  expect(after(() => device.undo())).toEqual(both);
});
