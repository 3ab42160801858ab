import { expose } from 'comlink';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { Courier, spliced } from '../../../src/score-sheet/courier.ts';
import { WorkerClient } from '../../../src/shell/play/worker-client.ts';
import { clerk } from '../../../worker/score-sheet/clerk.ts';
import { closeEvent, openEvent } from '../../../worker/score-sheet/event/event.ts';
import { spliceOf } from '../../../worker/score-sheet/splice.ts';
import { csv, Device } from '../../worker/score-sheet/support.ts';

const games = Array.from(
  { length: 1000 },
  (_, at) => `Zoë 🎯 ${at % 50},2026-10-09,${1 + (at % 99)}`,
);
const longEvent = () => new Device().import(csv('player,date,score', ...games));

/** `carried` has the size of each message, either way. */
function connect() {
  const { port1, port2 } = new MessageChannel();
  const carried = [];
  for (const port of [port1, port2])
    port.addEventListener('message', ({ data }) => carried.push(JSON.stringify(data).length));
  expose(clerk, port2);
  onTestFinished(() => port1.close());
  return { courier: new Courier(new WorkerClient(() => port1, 60_000)), carried };
}

const scoring = (key, player, number, text) => ({
  kind: 'edit',
  key,
  edit: { kind: 'score', cell: { player: `Zoë 🎯 ${player}`, round: 'main', number }, text },
});

test('a splice turns any text into any other', () => {
  const piece = fc.tuple(fc.constantFrom('a', 'ab', '🎯'), fc.constantFrom(0, 1, 4095, 4096, 9000));
  const text = fc.array(piece, { maxLength: 4 }).map((pieces) => {
    return pieces.map(([letters, times]) => letters.repeat(times)).join('');
  });
  const property = fc.property(text, text, text, text, (start, was, is, end) => {
    const [before, after] = [was, is].map((middle) => start + middle + end);
    return spliced(before, structuredClone(spliceOf(before, after))) === after;
  });
  fc.assert(property, { seed: 148, numRuns: 500 });
});

test('a long event travels once, and its entries give what they give when it is sent whole', async () => {
  const device = await longEvent();
  const { key, stored } = device.copy();
  const { courier, carried } = connect();
  const changes = [
    scoring(key, 7, 3, '148'),
    scoring(key, 49, 21, '7+7+9+7'),
    scoring(key, 0, 2, ''),
  ];
  let kept = stored[key];
  for (const change of changes) [[, kept]] = (await courier.edit(kept, change, 5)).writes;
  for (const change of changes) await device.do(change, 5);
  expect(openEvent(kept)).toEqual(openEvent(device.stored[key]));
  expect(kept.games).toContain('"counts":[7,7,9,7]');
  const isLong = carried.map((size) => size > kept.games.length / 4);
  expect(isLong).toEqual([true, false, false, false, false, false]);
});

test('a worker that has lost the event, or has a later one, is sent the one that is meant', async () => {
  const { key, stored } = await longEvent();
  const { courier } = connect();
  const first = (kept) =>
    courier.call(key, kept, async (api, parcel) => {
      const { main } = await api.event(parcel, { stretch: 0 });
      return main.rows[0].results[0].score;
    });
  const { writes } = await courier.edit(stored[key], scoring(key, 0, 1, '120'), 5);
  clerk.event({ key, stamp: -1, kept: stored[key] }, { stretch: 0 });
  expect([await first(writes[0][1]), await first(stored[key])]).toEqual([120, 1]);
  expect(await courier.edit(undefined, scoring(key, 0, 1, '120'), 5)).toMatchObject({
    code: 'noEvent',
  });
});

test('one fresh game is checked against its player’s others, and fewer entrants against all', async () => {
  const { key, stored } = await longEvent();
  const event = openEvent(stored[key]);
  for (const damage of [
    { games: [...event.games, { ...event.games[500] }] },
    { games: event.games.with(0, { ...event.games[0], player: 'Nobody' }) },
    { entrants: event.entrants.slice(1) },
  ])
    expect(() => closeEvent({ ...event, ...damage }, event)).toThrow('not possible');
});
