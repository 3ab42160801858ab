import { describe, expect, test } from 'vitest';
import { clerk } from '../../../worker/score-sheet/clerk.ts';
import version1 from '../../fixtures/saves/score-sheet-v1.json';
import { Device } from './support.ts';

const KEY = 'event:2026-12-26';
const FIRST = { 'score-sheet': version1 };
/** It scores 60, and 4 more for each of `fours`. */
const game = (fours) => ({
  player: 'Els',
  date: '2026-12-26',
  format: 'classic',
  counts: [3, 3, 3 + fours, 3],
});
const after = async (stored, change, now) => (await new Device(stored).do(change, now)).stored;
const add = (stored, fours, now) => after(stored, { kind: 'add', game: game(fours) }, now);
const correct = (stored, number, fours, now) =>
  after(
    stored,
    {
      kind: 'correct',
      key: KEY,
      cell: { player: 'Els', round: 'main', number },
      game: game(fours),
    },
    now,
  );
const merge = (...all) => all.reduce((device, parts) => device.restore(parts), new Device()).stored;
const scores = (stored) =>
  new Device(stored)
    .overview()
    .entries.items.map(({ score }) => score)
    .toSorted((a, b) => a - b);

describe.each([
  ['with a clock', (time) => time],
  ['with a clock that runs back', (time) => 100 - time],
])('%s', (_, at) => {
  test('a correction replaces the game, and an older backup does not undo it', async () => {
    const first = await add({}, 0, at(1));
    const second = await correct(first, 1, 1, at(3));
    const other = merge(await add({}, 5, at(2)), first, second);
    expect(scores(other)).toEqual([64, 80]);
    expect(merge(other, first)).toEqual(other);
    expect(merge(other, second)).toEqual(other);
    expect(scores(merge(other, await correct(second, 1, 0, at(4)), second))).toEqual([60, 80]);
  });

  test('twins are corrected apart', async () => {
    const twins = await add(await add({}, 0, at(1)), 0, at(1));
    expect(scores(merge(twins, await correct(twins, 2, 1, at(2))))).toEqual([60, 64]);
    expect(
      scores(merge(await correct(twins, 1, 2, at(2)), await correct(twins, 2, 1, at(3)))),
    ).toEqual([64, 68]);
  });

  test('the mistaken score can be played for real afterwards', async () => {
    const first = await add({}, 0, at(1));
    expect(scores(merge(first, await add(await correct(first, 1, 1, at(2)), 0, at(3))))).toEqual([
      60, 64,
    ]);
  });
});

test('a correction leaves an equal game that another device typed', async () => {
  const [a, b] = [await correct(await add({}, 0, 1), 1, 1, 3), await add({}, 0, 2)];
  expect([scores(merge(a, b)), scores(merge(b, a))]).toEqual([
    [60, 64],
    [60, 64],
  ]);
});

test('of two corrections the later stands, on both devices', async () => {
  const first = await add({}, 0, 1);
  const [a, b] = [
    await correct(await correct(first, 1, 1, 2), 1, 2, 3),
    await correct(first, 1, 3, 4),
  ];
  expect([scores(merge(a, b)), scores(merge(b, a))]).toEqual([[72], [72]]);
});

test('a game that came by CSV is not added again by a backup', async () => {
  const first = await add({}, 0, 1);
  const other = await new Device().import(await new Device(first).export({}, null));
  expect(scores(merge(other.stored, first))).toEqual([60]);
});

test('a released sheet on two devices takes a correction, and is not added twice', async () => {
  const cell = { player: 'Anna', round: 'main', number: 1 };
  const change = {
    kind: 'correct',
    key: 'event:2026-12-25',
    cell,
    game: { ...game(1), player: 'Anna', date: '2026-12-25' },
  };
  const a = await after(merge(FIRST), change, 9);
  expect(scores(merge(FIRST, a, FIRST))).toEqual([63, 64, 73, 152]);
});

describe('a planned event on two devices', () => {
  async function parted() {
    const a = await new Device().play({}, { Anna: [100, 90], Bas: [80] });
    return [a, Object.assign(a.copy(), { now: 100 })];
  }
  const swapped = (a, b) => [a.copy().restore(b.stored), b.copy().restore(a.stored)];
  const rowsOf = (device) =>
    device
      .view()
      .main.rows.map(({ name, results }) => [name, ...results.map((each) => each?.score)].join());
  const clashesOf = (device) =>
    device.view().clashes.map(({ cell, text }) => `${cell.player} ${text}`);

  test.each([0, 1])('a rename touches no score, whichever is later (%i)', async (late) => {
    const devices = await parted();
    const [corrector, renamer] = [devices[late], devices[1 - late]];
    await corrector.score('Anna', 1, 120);
    await corrector.score('Anna', 3, 70);
    await renamer.amend('Anna', { name: 'Anna de Boer' });
    await corrector.enter(['Cor']);
    for (const device of swapped(corrector, renamer)) {
      expect(rowsOf(device).slice(0, 2)).toEqual(['Anna de Boer,120,90,70', 'Bas,80,,']);
      expect(clashesOf(device)).toEqual([]);
    }
  });

  test('a merger of two players touches no score either', async () => {
    const [a, b] = await parted();
    await a.score('Bas', 1, 85);
    b.stored[b.key] = clerk.rename(b.stored[b.key], 'Bas', 'Anna', 200);
    for (const device of swapped(a, b)) expect(rowsOf(device)).toEqual(['Anna,100,90,85']);
  });

  test('a newcomer does not get the games of someone who was given that name elsewhere', async () => {
    const [a, b] = await parted();
    await a.enter(['Els']);
    await a.score('Els', 3, 50);
    await b.amend('Anna', { name: 'Els' });
    for (const device of swapped(a, b))
      expect(rowsOf(device)).toEqual(['Els,100,90,', 'Bas,80,,', 'Els (2),,,50']);
  });

  test('a cell that both filled or both corrected has the later score, and the other as a clash, once', async () => {
    const [a, b] = await parted();
    for (const [device, score] of [
      [a, 110],
      [b, 120],
    ])
      for (const player of ['Anna', 'Bas']) await device.score(player, 2, score);
    const [here, there] = swapped(a, b);
    for (const device of [here, there]) {
      expect(rowsOf(device)).toEqual(['Anna,100,120,', 'Bas,80,120,']);
      expect(clashesOf(device)).toEqual(['Anna 110', 'Bas 110']);
    }
    await here.edit({ kind: 'settle', id: here.view().clashes[0].id });
    expect(clashesOf(here.restore(a.stored).restore(there.stored))).toEqual(['Bas 110']);
    expect(clashesOf(there.restore(here.stored))).toEqual(['Bas 110']);
  });

  test('a correction of a correction is no clash', async () => {
    const [a] = await parted();
    await a.score('Anna', 1, 110);
    const b = a.copy();
    await b.score('Anna', 1, 120);
    for (const device of swapped(a, b))
      expect([rowsOf(device)[0], clashesOf(device)]).toEqual(['Anna,120,90,', []]);
  });
});
