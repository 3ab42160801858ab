import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lastEvening } from '../../../worker/score-sheet/club/next.ts';
import { boardSheet } from '../../../worker/score-sheet/event/board-sheet.ts';
import { passedOver } from '../../../worker/score-sheet/event/draw.ts';
import { newStage } from '../../../worker/score-sheet/event/plan.ts';
import { movesBetween } from '../../../worker/score-sheet/event/rota.ts';
import { canTotal } from '../../../worker/score-sheet/formats.ts';
import { Device, planWith } from './support.ts';

const played = (plan, scores) => new Device().play(plan, scores);
const names = (count) => Array.from({ length: count }, (_, at) => `P${at}`);
const finalists = (device) => device.round('final').rows.map(({ entrant }) => entrant.name);
const FIELD = {
  'Ans/A': [120, 100],
  'Bas/A': [110, 110],
  'Cor/B': [100, 100],
  'Dirk/B': [90, 140],
};

test('standings are overall and by class, and ties share a place or go to the highest game', () => {
  const device = played({ classes: ['A', 'B'] }, FIELD);
  expect([null, 'A', 'B'].map((group) => device.places('main', group))).toEqual([
    ['1 Dirk 230', '2 Ans 220', '2 Bas 220', '4 Cor 200'],
    ['1 Ans 220', '1 Bas 220'],
    ['1 Dirk 230', '2 Cor 200'],
  ]);
  device.edit({ kind: 'plan', plan: planWith({ classes: ['Top', 'B'], ties: 'highest' }) });
  expect(device.places('main', 'Top')).toEqual(['1 Ans 220', '2 Bas 220']);
});

test('a final takes all who tie for its last place, and leaves the standings as they were', () => {
  const device = played({}, FIELD);
  const before = device.places();
  device.edit({ kind: 'draw', stages: [newStage('final', { size: 2, games: 1, byClass: false })] });
  expect(finalists(device)).toEqual(['Dirk', 'Ans', 'Bas']);
  device.score('Dirk', 1, 60, 'final');
  device.score('Bas', 1, 61, 'final');
  expect(device.score('Cor', 1, 99, 'final')).toBe('gone');
  expect([device.places('final'), device.places()]).toEqual([['1 Bas 61', '2 Dirk 60'], before]);
  device.score('Cor', 1, 148);
  expect(passedOver(device.event()).map(({ name }) => name)).toEqual(['Cor']);
});

const withBoards = (device, boards) =>
  device.edit({ kind: 'plan', plan: { ...device.event().plan, boards } });

test('with fewer boards, a final’s played games keep theirs, and the others are evened out', () => {
  const field = Object.fromEntries(names(6).map((name, at) => [name, [120 - at]]));
  const device = played({ boards: 3, games: 1 }, field);
  const boards = () => device.round('final').rows.map((row) => row.boards.join(''));
  device.edit({ kind: 'draw', stages: [newStage('final', { size: 6, games: 3 })] });
  expect(boards()).toEqual(['123', '231', '312', '123', '231', '312']);
  for (const name of names(6)) device.score(name, 1, 60, 'final');
  for (const name of ['P0', 'P2']) device.score(name, 2, 60, 'final');
  const before = device.event();
  withBoards(device, 2);
  const after = boards();
  expect(after.map((own) => own.slice(0, 2))).toEqual(['12', '21', '31', '12', '22', '31']);
  expect(loadsIn(device.round('final').rows, 2, 2)).toEqual([3, 3]);
  const moved = movesBetween(before, device.event()).filter(({ number }) => number < 3);
  expect(moved.map(({ id }) => id)).toEqual(['P1', 'P4'].map((name) => device.entrant(name).id));
  device.score('P1', 2, 70, 'final');
  expect(boards()).toEqual(after);
  // Any phone can correct those of the board that has gone.
  const { games } = boardSheet(device.event(), 1, '');
  expect(games.filter(({ playedAt }) => playedAt === 3)).toHaveLength(4);
});

test('a match that has begun stays at its board, and leaves it only while that is gone', () => {
  const device = played({ boards: 2 }, FIELD);
  const boardsWith = (own, boards) => {
    withBoards(own, boards);
    return own.round('final.4').matches.map(({ board }) => board);
  };
  device.edit({ kind: 'draw', stages: [newStage('final', { size: 4, meets: 'knockOut' })] });
  expect([boardsWith(device, 1), boardsWith(device, 2)]).toEqual([
    [1, 1],
    [1, 2],
  ]);
  device.score('Ans', 1, 60, 'final.4');
  const [fewer, over] = [device.copy(), device.copy()];
  expect(boardsWith(fewer, 1)).toEqual([1, 1]);
  expect(fewer.round('final.4').matches[1].sides.map(({ boards }) => boards)).toEqual([[2], [1]]);
  expect(boardsWith(fewer, 2)).toEqual([1, 2]);
  over.score('Bas', 1, 61, 'final.4');
  expect([boardsWith(over, 1), boardsWith(over, 0)]).toEqual([
    [1, 2],
    [0, 0],
  ]);
});

test('a final can be by class, and passes over whoever has left', () => {
  const device = played({ ties: 'highest' }, FIELD);
  device.amend('Dirk', { until: 2 });
  device.edit({ kind: 'draw', stages: [newStage('final', { size: 1, games: 1, byClass: true })] });
  expect(finalists(device)).toEqual(['Ans', 'Cor']);
});

test.each([
  ['classic', '124', 124],
  ['classic', '4 4 5 3', 73],
  ['classic', '4+4+5+3+', 73],
  ['classic', '149', 'tooHigh'],
  ['classic', '8 8 8 7', 'tooManyDiscs'],
  ['classic', '4 4 5', 'fourCounts'],
  ['classic', '12.5', 'fourCounts'],
  ['classic', '-4', 'notScore'],
  ['20-2', '99', 'cannotTotal'],
  ['federation', '7 7 10 7', 152],
  ['federation', '157', 'tooHigh'],
])('in %s, %s is %s', (format, text, outcome) => {
  const device = played({ format }, { Ans: [] });
  expect(device.score('Ans', 1, text) ?? device.round().rows[0].total).toBe(outcome);
});

test('every total up to 148 can be made with 30 discs', () => {
  expect(
    Array.from({ length: 149 }, (_, total) => total).filter((total) => !canTotal(total, 'classic')),
  ).toEqual([]);
});

test('a change that would cost a score is refused', () => {
  const device = played({}, FIELD);
  const { stored } = device;
  expect([
    device.edit({ kind: 'plan', plan: planWith({ games: 1 }) }),
    device.edit({ kind: 'plan', plan: planWith({ format: '20-2' }) }),
    device.try({ kind: 'create', plan: planWith({ name: ' open' }) }),
    device.enter(names(497)),
  ]).toEqual(['gamesPlayed', 'notInFormat', 'eventTaken', 'tooManyEntrants']);
  expect(device.stored).toBe(stored);
});

test('a removed event is brought back as one with another that was given its name', () => {
  const device = played({}, FIELD);
  const { key } = device;
  device.edit({ kind: 'remove', isRemoved: true });
  const edit = { kind: 'remove', isRemoved: false };
  device.create({ name: 'Cup' }).edit({ kind: 'plan', plan: planWith() });
  device.do({ kind: 'edit', key, edit });
  expect([device.events().length, device.places().length]).toEqual([1, Object.keys(FIELD).length]);
  expect([device.undo(), device.events().map(([, { entrants }]) => entrants)]).toEqual([
    undefined,
    [[]],
  ]);
});

test('a merger of two entrants keeps the games of both', () => {
  const device = played({}, { Ans: [100, 101], Anna: [102] });
  device.merge('Ans', 'Anna');
  const [{ id, text }] = device.event().clashes;
  expect([device.places(), text]).toEqual([['1 Anna 203'], '100']);
  device.edit({ kind: 'settle', id, into: { cell: device.cell('Anna', 3), was: null } });
  expect([device.places(), device.event().clashes]).toEqual([['1 Anna 303'], []]);
});

const loadsIn = (rows, at, boards) =>
  Array.from(
    { length: boards },
    (_, board) => rows.filter((row) => row.boards[at] === board + 1).length,
  );
const spread = (loads) => Math.max(...loads) - Math.min(...loads);

test('24 players on six boards stand four to a board, and play no board twice', () => {
  const device = played({ games: 5, boards: 6 }, {});
  device.enter(names(24));
  const { rows } = device.round();
  for (let at = 0; at < 5; at++) expect(loadsIn(rows, at, 6)).toEqual([4, 4, 4, 4, 4, 4]);
  expect(rows.filter(({ boards }) => new Set(boards).size < 5)).toEqual([]);
});

test('a rota stays even through an arrival and a departure, and what was played stays', () => {
  const between = (min, max) => fc.integer({ min, max });
  const property = fc.property(
    between(2, 30),
    between(1, 8),
    between(3, 10),
    (count, boards, games) => {
      const device = played({ games, boards }, {});
      device.enter(names(count));
      device.score('P0', 1, 100);
      const before = device.round().rows;
      device.enter(['Late'], 2);
      expect(
        device
          .round()
          .rows.slice(0, count)
          .map((row) => row.boards),
      ).toEqual(before.map((row) => row.boards));
      device.amend('P1', { until: 2 });
      const { rows } = device.round();
      expect(rows.map((row) => row.boards[0])).toEqual([...before.map((row) => row.boards[0]), 0]);
      for (let at = 0; at < games; at++) {
        expect(spread(loadsIn(rows, at, boards))).toBeLessThanOrEqual(1);
        const seated = rows.filter((row) => row.boards[at] > 0);
        expect(seated).toEqual(
          rows.filter(
            ({ entrant: { from, until } }) => at + 1 >= from && at + 1 <= (until ?? games),
          ),
        );
      }
    },
  );
  fc.assert(property, { seed: 17, numRuns: 60 });
});

test('two devices that each entered some cells end with the same event', () => {
  const a = played({}, { Ans: [100], Bas: [] });
  const b = a.copy();
  a.score('Bas', 1, 90);
  b.score('Ans', 2, 110);
  b.score('Ans', 1, 101);
  const [ofA, ofB] = [a.stored, b.stored];
  expect(a.restore(ofB).places()).toEqual(['1 Ans 211', '2 Bas 90']);
  expect(b.restore(ofA).event()).toEqual(a.event());
});

test('a final is removed with its scores, but what waits for it stays to be settled', () => {
  const device = played({}, FIELD);
  const draw = { kind: 'draw', stages: [newStage('final', { size: 2 })] };
  device.edit(draw);
  device.score('Ans', 1, 60, 'final');
  device.edit({ kind: 'score', cell: device.cell('Ans', 1, 'final'), text: '70', was: null });
  device.edit({ kind: 'undraw', keepsPlan: false });
  device.edit(draw);
  expect([device.places('final'), device.event().clashes]).toMatchObject([[], [{ text: '70' }]]);
});

test('totals follow the number of games that they are said to be of, and never become single games', () => {
  const device = new Device().play({ form: 'totals' }, { Ans: [600], Els: [700] });
  const respan = (span) => device.edit({ kind: 'plan', plan: { ...device.event().plan, span } });
  expect([respan(4), respan(1), respan(5)]).toEqual(['totalTooHigh', 'spanPlayed', undefined]);
  expect(device.round().rows.map(({ total, counted }) => total / counted)).toEqual([120, 140]);
});

test('the only player to miss the draw wins no consolation', () => {
  const device = new Device().play(
    { form: 'championship', games: 1, dropped: 0 },
    { Ans: [100], Els: [90], Piet: [80] },
  );
  device.edit({ kind: 'draw', stages: device.event().plan.stages.slice(1) });
  expect(device.event().rounds.map(({ id }) => id)).toEqual(['main', 'final.2']);
});

test('the next evening is like the last one of the season, with or without a name', () => {
  const plans = [{ form: 'championship' }, { inSeason: false }, { name: '' }, {}].map(planWith);
  expect(lastEvening(plans)).toBe(plans[2]);
});
