import { Box3 } from 'three';
import { expect, test } from 'vitest';
import { recordScore } from '../../../src/results/best.ts';
import { finishOf } from '../../../src/sjoel/prizes/finishes.ts';
import { chooseFinish, wonBy } from '../../../src/sjoel/prizes/won.ts';
import { prizeWords } from '../../../src/sjoel/prizes/words.ts';
import { TABLE } from '../../../src/sjoel/view-3d/floor-plan.ts';
import { prize, Prizes } from '../../../src/sjoel/view-3d/prizes.ts';
import { RUNGS } from '../../../worker/sjoel/rule-sets.ts';
import { TestDevice } from './support/device.ts';

const ALL = RUNGS.map((_, below) => below + 1);
const win = (device, id, rung) => recordScore(device, 'ladder', id, `rung-${rung}`, 200);

/** Anna has won five rungs, and Bram two. */
async function home() {
  const device = new TestDevice();
  const [anna, bram] = ['Anna', 'Bram'].map((name) => device.seatOf(name).who.id);
  await Promise.all([win(device, anna, 5), win(device, bram, 2)]);
  return { device, anna, bram };
}

test('each has the newest finish that they have won, until they choose', async () => {
  const { device, anna, bram } = await home();
  expect(await wonBy(device, device.players.unnamed)).toEqual({ rungs: 0, finish: 0 });
  await chooseFinish(device, anna, 0);
  await Promise.all([win(device, anna, 6), win(device, bram, 3)]);
  expect(await wonBy(device, anna)).toEqual({ rungs: 6, finish: 0 });
  expect(await wonBy(device, bram)).toEqual({ rungs: 3, finish: 3 });
});

test('a choice lasts through a rename and a merger, and is never more than was won', async () => {
  const { device, anna, bram } = await home();
  await chooseFinish(device, anna, 3);
  await device.players.amend(anna, { name: 'Anneke' });
  await device.players.merge(anna, bram);
  expect(await wonBy(device, bram)).toEqual({ rungs: 5, finish: 3 });
  await chooseFinish(device, bram, 4);
  expect(await wonBy(device, anna)).toEqual({ rungs: 5, finish: 4 });
  await device.players.separate(anna);
  expect(await wonBy(device, anna)).toEqual({ rungs: 5, finish: 3 });
  expect(await wonBy(device, bram)).toEqual({ rungs: 2, finish: 2 });
});

test('a backup brings the choice, and an older one does not undo a later choice', async () => {
  const { device, anna } = await home();
  await chooseFinish(device, anna, 1);
  const backup = await device.backup();
  const other = await new TestDevice().restore(backup);
  expect(await wonBy(other, anna)).toEqual({ rungs: 5, finish: 1 });
  await chooseFinish(other, anna, 2);
  expect(await wonBy(await other.restore(backup), anna)).toEqual({ rungs: 5, finish: 2 });
});

test('every rung has a finish of its own, and names for it and its prize', () => {
  for (const each of [ALL.map(finishOf), prizeWords.finishes, prizeWords.prizes])
    expect(new Set(each.filter(Boolean)).size).toBe(RUNGS.length);
  expect(finishOf(0)).toBeUndefined();
});

test('the prizes stand on the table, clear of the board and of each other', () => {
  const boxes = ALL.map((rung) =>
    new Box3().setFromBufferAttribute(prize(rung).attributes.position),
  );
  for (const box of boxes) {
    const out = [box.min.x, box.max.x].map(Math.abs);
    expect(Math.min(...out)).toBeGreaterThan(21.8);
    expect(Math.max(...out)).toBeLessThan(TABLE.width / 2);
    expect(boxes.filter((other) => other.intersectsBox(box))).toEqual([box]);
  }
});

test('the room shows only the prizes of whoever is at the board', () => {
  const prizes = new Prizes();
  const drawn = (count) => {
    prizes.show(count);
    return prizes.visible ? prizes.geometry.drawRange.count : 0;
  };
  const [two, all] = [drawn(2), drawn(8)];
  expect(two).toBe(prize(1).index.count + prize(2).index.count);
  expect([all, drawn(2), drawn(0)]).toEqual([prizes.geometry.index.count, two, 0]);
});
