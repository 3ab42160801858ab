import { expect, onTestFinished, test, vi } from 'vitest';
import { recordScore } from '../../../src/results/best.ts';
import { device, players } from '../../../src/results/device.ts';
import { finishOf } from '../../../src/sjoel/prizes/finishes.ts';
import { showWon } from '../../../src/sjoel/prizes/watch.ts';
import { computer, guest } from '../../worker/sjoel/support/matches.ts';
import { useFamily } from './support/company.ts';
import { TestDevice } from './support/device.ts';

useFamily();

/** A turn, as far as the finish and the prizes that its picture is given. */
function turnOf(who) {
  const [given, leave] = [[], new AbortController()];
  const picture = { adorn: (...won) => given.push(won) };
  showWon({ seat: { who }, stage: { picture }, signal: leave.signal });
  return { given, end: () => leave.abort() };
}

test('a rung shows as it is won, on its player’s board only, and goes with their turn', async () => {
  const { store } = new TestDevice();
  for (const way of ['read', 'insist'])
    vi.spyOn(device.store, way).mockImplementation(store[way].bind(store));
  onTestFinished(() => vi.restoreAllMocks());
  const others = [players.who('bram'), guest('Oma').who, computer(3).who].map(turnOf);
  const anna = turnOf(players.who('anna'));
  await expect.poll(() => anna.given.at(-1)).toEqual([undefined, 0]);
  await recordScore(device, 'ladder', 'anna', 'rung-1', 200);
  await expect.poll(() => anna.given.at(-1)).toEqual([finishOf(1), 1]);
  expect(others.map(({ given }) => given.at(-1))).toEqual([[undefined, 0], undefined, undefined]);
  anna.end();
  expect(anna.given.at(-1)).toEqual([]);
  // Her next turn does not begin with plain discs.
  const next = turnOf(players.who('anna'));
  expect(next.given).toEqual([[finishOf(1), 1]]);
  for (const each of [next, ...others]) each.end();
});
