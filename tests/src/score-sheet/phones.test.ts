import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Listening, NOT_LISTENING, Outbox } from '../../../src/score-sheet/phones/memory.ts';
import { Rooms } from '../../../src/together/rooms.ts';
import { part as roomPart } from '../../../src/together/rooms.part.ts';
import { roomOf } from '../../../src/together/seal.ts';
import { newStage } from '../../../worker/score-sheet/event/plan.ts';
import { stemOf } from '../../../worker/score-sheet/kept.ts';
import { Sheet } from '../../../worker/score-sheet/sheet.ts';
import events from '../../fixtures/saves/events-v1.json';
import frozen from '../../fixtures/saves/events-v2.json';
import memories from '../../fixtures/saves/room-memories-v1.json';
import game from '../../fixtures/saves/room-v1.json';
import { Device } from '../../worker/score-sheet/support.ts';
import { Hall, KEY } from './support/hall.ts';

/** Board 1 has Ans and Els in game 1, and Bas and Cor in game 2. */
async function evening(games = 4, plan = {}) {
  const hall = await new Hall().open(['Ans', 'Bas', 'Els', 'Cor'], { boards: 2, games, ...plan });
  const [[desk, second], [phone, other]] = [hall.organisers, hall.phones];
  const row = (name) => desk.view().entrants.find((each) => each.name === name);
  const at = (name, number, on = phone) =>
    on.games().find(({ cell }) => cell.player === name && cell.number === number);
  const sheet = (of = desk) =>
    of
      .storedView()
      .rounds[0].rows.flatMap(({ entrant, games: own }) =>
        [...own.values()].map(({ number, score }) => `${entrant.name} ${number} ${score}`),
      );
  const clashes = (of = desk) =>
    of.storedView().clashes.map(({ source, text, why }) => `${source} ${text} ${why?.code}`);
  /** With no network. */
  const typeOffline = async (...entries) => {
    for (const [name, number, text] of entries) await phone.type(at(name, number), text);
    hall.post.length = 0;
  };
  return { hall, desk, second, phone, other, row, at, sheet, clashes, typeOffline };
}

test('scores wait on the phone while the organiser’s disk is full, through a reload of both', async () => {
  const { hall, desk, phone, sheet } = await evening();
  desk.disk.quota = desk.disk.size;
  for (const [index, each] of phone.games().slice(0, 4).entries())
    await phone.type(each, 100 + index);
  for (const _ of [1, 2, 3]) await hall.settle();
  expect([desk.page.inbox.isHeldUp.value, phone.page.isHeldUp]).toEqual([true, true]);
  await Promise.all([desk.start(), phone.start()]);
  expect([sheet(), phone.waiting.length, phone.page.sheet.scored]).toEqual([[], 4, 0]);
  desk.disk.quota = Infinity;
  await hall.settle();
  expect([sheet().length, phone.waiting, phone.page.sheet]).toMatchObject([
    4,
    [],
    { scored: 4, due: 8 },
  ]);
  expect([desk.page.inbox.isHeldUp.value, phone.page.isHeldUp]).toEqual([false, false]);
});

test('a change that cannot fit is refused whole, is no step, and costs no later game', async () => {
  const { desk, row, sheet } = await evening();
  desk.disk.quota = desk.disk.size + 5000;
  const players = Array.from({ length: 400 }, (_, at) => ({ id: `p${at}`, name: `P${at}` }));
  const club = { kind: 'join', members: players.slice(0, 1) };
  const change = { kind: 'edit', key: KEY, edit: { kind: 'enter', players }, club };
  const refused = await desk.page.events.change(change, 'players');
  const kept = await desk.type(row('Els'), 1, 100, null);
  expect([refused.code, kept.ok, desk.isOwing]).toEqual(['notStored', true, false]);
  await desk.start();
  expect(Object.keys(desk.page.events.stored.value)).toEqual([KEY]);
  expect([desk.view().entrants.length, sheet()]).toEqual([4, ['Els 1 100']]);
  expect(desk.steps.value.map(({ label }) => label)).toEqual(['100']);
});

test('a change that another window was ahead of is judged again, and so is an Undo', async () => {
  const { desk, row, sheet, clashes } = await evening();
  function elsewhere(name, score) {
    const other = Object.assign(new Device(Object.fromEntries(desk.disk.stored)), { key: KEY });
    other.score(name, 1, score);
    desk.disk.stored.set(KEY, other.stored[KEY]);
  }
  elsewhere('Bas', 50);
  await desk.type(row('Ans'), 1, 33, null);
  elsewhere('Els', 60);
  await desk.type(row('Els'), 1, 44, null);
  expect([sheet(), clashes()]).toEqual([['Ans 1 33', 'Bas 1 50', 'Els 1 60'], ['desk 44 clash']]);
  elsewhere('Ans', 70);
  expect([await desk.step('undo'), await desk.step('undo')]).toEqual([
    '44',
    { ok: false, code: 'changedElsewhere', values: ['33'] },
  ]);
  expect([sheet(), clashes()]).toEqual([['Ans 1 70', 'Bas 1 50', 'Els 1 60'], []]);
  expect([await desk.step('undo'), await desk.step('redo')]).toEqual([undefined, '44']);
});

test('an Undo that cannot be stored can be tried again', async () => {
  const { desk, row, sheet } = await evening();
  await desk.type(row('Ans'), 1, 33, null);
  desk.disk.fails = () => true;
  expect([(await desk.step('undo')).code, sheet()]).toEqual(['notStored', ['Ans 1 33']]);
  desk.disk.fails = () => false;
  expect([await desk.step('undo'), sheet()]).toEqual(['33', []]);
});

test('two scores for one cell meet as a clash, whichever is first', async () => {
  const { hall, desk, phone, row, at, sheet, clashes, typeOffline } = await evening();
  await phone.type(at('Ans', 1), 120);
  await hall.settle();
  await desk.type(row('Ans'), 1, 90, null);
  await typeOffline(['Els', 1, 121]);
  await desk.type(row('Els'), 1, 91, null);
  await hall.settle();
  expect(sheet()).toEqual(['Ans 1 120', 'Els 1 91']);
  expect(clashes()).toEqual(['desk 90 clash', 'phone 121 clash']);
  expect(at('Els', 1)).toMatchObject({ score: 121, state: 'disputed' });

  const [own, theirs] = desk.view().clashes;
  await desk.settle(own);
  await desk.settle(theirs, { cell: theirs.cell, was: theirs.there });
  await hall.settle();
  expect([sheet(), clashes(), at('Els', 1).state]).toEqual([
    ['Ans 1 120', 'Els 1 121'],
    [],
    'onSheet',
  ]);
  for (const _ of [1, 2]) await desk.step('undo');
  expect([sheet()[1], clashes().toSorted()]).toEqual([
    'Els 1 91',
    ['desk 90 clash', 'phone 121 clash'],
  ]);
});

test('a clash follows the sheet: it names the score that is there, and ends when both agree', async () => {
  const { hall, desk, phone, row, at, clashes, typeOffline } = await evening();
  await typeOffline(['Ans', 1, '5.5.6.5']);
  await desk.type(row('Ans'), 1, 90, null);
  await hall.settle();
  const [seen] = desk.view().clashes;
  await desk.type(row('Ans'), 1, 95, 90);
  expect(desk.view().clashes[0].why.values).toEqual([95]);
  expect((await desk.settle(seen, { cell: seen.cell, was: seen.there })).code).toBe('clash');
  await phone.type(at('Ans', 1), 105);
  await hall.settle();
  expect(clashes()).toEqual(['phone 105 clash']);
  await desk.type(row('Ans'), 1, 105, 95);
  expect(clashes()).toEqual([]);
});

test('Undo takes back what was typed at that screen, and nothing that a phone has said', async () => {
  const { hall, desk, phone, row, at, sheet, typeOffline } = await evening(3);
  await desk.type(row('Bas'), 1, 33, null);
  await phone.type(at('Ans', 1), 121);
  await hall.settle();
  expect([await desk.step('undo'), sheet()]).toEqual(['33', ['Ans 1 121']]);
  expect(await desk.step('undo')).toBeUndefined();

  await typeOffline(['Els', 1, '5.5.5.5']);
  await desk.type(row('Els'), 1, 100, null);
  await hall.settle();
  expect(await desk.step('undo')).toBe('100');
  expect(desk.view().rounds[0].rows[2].games.get(1)).toMatchObject({
    score: 100,
    counts: [5, 5, 5, 5],
  });

  await desk.replan({ games: 4 });
  await hall.settle();
  await phone.type(phone.games().at(-1), 50);
  await hall.settle();
  expect([(await desk.step('undo')).code, desk.view().rounds[0].games]).toEqual([
    'changedElsewhere',
    4,
  ]);
});

test('an offline phone’s scores reach a player who is renamed, also when another has taken her name', async () => {
  const { hall, desk, row, sheet, clashes, typeOffline } = await evening();
  await typeOffline(['Els', 1, 110], ['Ans', 1, 111]);
  await desk.rename(row('Els'), 'Els de Wit');
  await desk.rename(row('Ans'), 'Els');
  await desk.edit({ kind: 'enter', players: [{ id: 'another', name: 'Ans' }] });
  await hall.settle();
  expect([sheet(), clashes()]).toEqual([['Els 1 111', 'Els de Wit 1 110'], []]);
});

test('a score for a player who is gone or away, or for a game that is, waits to be settled', async () => {
  const { hall, desk, row, sheet, clashes, typeOffline } = await evening();
  await typeOffline(['Els', 1, 110], ['Bas', 4, 111], ['Ans', 3, 112]);
  await desk.edit({ kind: 'withdraw', id: row('Els').id });
  await desk.replan({ games: 3 });
  await desk.amend(row('Ans'), { until: 2 });
  await hall.settle();
  expect([sheet(), desk.view().rounds[0].length]).toEqual([[], 3]);
  expect(clashes().toSorted()).toEqual([
    'phone 110 gone',
    'phone 111 noSuchGame',
    'phone 112 away',
  ]);
  const [gone, late, away] = desk.view().clashes.toSorted((a, b) => a.text - b.text);
  expect((await desk.settle(late, { cell: late.cell, was: null })).code).toBe('noSuchGame');
  await desk.settle(gone, { cell: { player: 'Cor', round: 'main', number: 1 }, was: null });
  await desk.settle(away, { cell: away.cell, was: away.there });
  expect([sheet(), clashes()]).toEqual([['Ans 3 112', 'Cor 1 110'], ['phone 111 noSuchGame']]);
});

test('a backup has no key, so each device is itself, and a score that two phones have counts once', async () => {
  const { hall, desk, second, phone, other, row, at, sheet, clashes, typeOffline } =
    await evening();
  await typeOffline(['Ans', 1, 100]);
  const keyOf = ({ disk }) => disk.stored.get(`room:${roomOf(hall.room.invitation)}`)?.key;
  for (const each of [desk, phone])
    expect(JSON.stringify(each.backup())).not.toContain(keyOf(each));
  const copy = await hall.addPhone().restore(phone.backup());
  await other.restore(phone.backup());
  await second.restore(desk.backup());
  expect([new Set([phone, other, copy].map(keyOf)).size, keyOf(second)]).toEqual([3, undefined]);
  await copy.type(at('Els', 1, copy), 101);
  await hall.settle([copy]);
  await desk.type(row('Ans'), 1, 99, 100);
  await phone.type(at('Bas', 2), 102);
  await hall.settle();
  expect([sheet(), clashes(), sheet(second)]).toEqual([
    ['Ans 1 99', 'Bas 2 102', 'Els 1 101'],
    [],
    [],
  ]);
  expect([phone, other, copy].flatMap(({ waiting }) => waiting)).toEqual([]);
});

test('a released backup’s game comes back with its moves, and without its key or seats', () => {
  const [[name, kept]] = Object.entries(game);
  const [[, brought]] = roomPart.read(name, kept).entries;
  const restored = roomPart.merge(brought)(undefined);
  expect(restored.key).toMatch(/^[\w-]{43}$/);
  expect(restored.key).not.toBe(kept.key);
  expect(restored.memory).toEqual({ ...kept.memory, wish: { count: 0, names: [] }, ownNames: [] });
  expect(roomPart.merge(brought)(kept)).toBe(kept);
});

test('a room that cannot be read is not entered anew', async () => {
  const { hall, desk } = await evening();
  const [rooms, before] = [new Rooms(desk.store), new Map(desk.disk.stored)];
  desk.disk.fails = () => true;
  await expect(rooms.enter(KEY, hall.room.invitation)).rejects.toThrow('storage');
  await expect(rooms.withPurpose(KEY)).rejects.toThrow('storage');
  desk.disk.fails = () => false;
  await desk.store.retry();
  expect([await rooms.enter(KEY, hall.room.invitation), desk.disk.stored]).toEqual([
    hall.room,
    before,
  ]);
});

test('a phone that joins anew is told how many of its board’s games the sheet has', async () => {
  const { hall, phone, at, typeOffline } = await evening(2);
  await phone.type(at('Ans', 1), 100);
  await hall.settle();
  await typeOffline(['Els', 1, 101]);
  const anew = await hall.addPhone().start();
  await anew.standAt(1);
  await hall.settle([anew]);
  expect([anew.page.sheet.scored, anew.page.sheet.due]).toEqual([1, 4]);
  expect(anew.games().map(({ state }) => state)).toEqual([
    'onSheet',
    'lacking',
    'lacking',
    'lacking',
  ]);
});

test('a phone whose own disk fails still sends, and a quick correction follows on what it shows', async () => {
  const { hall, phone, at, sheet, clashes } = await evening();
  phone.disk.fails = () => true;
  const kept = [phone.type(at('Ans', 1), 113), phone.type(at('Ans', 1), 114)];
  expect([await Promise.all(kept), phone.isOwing]).toEqual([[false, false], true]);
  await hall.settle();
  expect([sheet(), clashes(), at('Ans', 1).state]).toEqual([['Ans 1 114'], [], 'onSheet']);
});

test('more scores than a message holds all arrive, and those past 100 clashes wait', async () => {
  const { hall, desk, phone, sheet, clashes } = await evening(60);
  for (const each of phone.games()) await phone.type(each, 100);
  hall.post.length = 0;
  await desk.replan({ games: 5 });
  await hall.settle();
  expect([sheet().length, clashes().length, phone.waiting.length]).toEqual([10, 100, 10]);
});

test('what a released phone and organiser had waiting is all there', async () => {
  const { hall, desk, phone, sheet, clashes } = await evening();
  desk.disk.stored.set(KEY, events['event:2026-12-11-1yn7rrh']);
  const name = `room:${roomOf(hall.room.invitation)}`;
  desk.disk.stored.set(name, { ...hall.room, memory: memories.organiser });
  phone.disk.stored.set(name, { ...phone.disk.stored.get(name), memory: memories.phone });
  await Promise.all([desk.start(), phone.start()]);
  expect(phone.games().map(({ score, state }) => [score, state])).toEqual([
    [148, 'disputed'],
    [99, 'waiting'],
  ]);
  expect(v.parse(Outbox, memories.phone).answer.sheet).toMatchObject({ scored: 1, due: 2 });
  const carried = desk.backup().find(([key]) => key === name);
  expect(carried[1].memory).toEqual(memories.organiser);

  const [before, memory] = [
    sheet(),
    new Rooms(desk.store).memoryOf(hall.room, Listening, NOT_LISTENING),
  ];
  for (const _ of [1, 2]) await desk.page.inbox.adopt(memory);
  await hall.settle();
  expect([sheet(), clashes(), await memory.read()]).toEqual([
    before,
    ['phone 7.7.9.7 clash', 'phone 99 away'],
    NOT_LISTENING,
  ]);
});

test('the frozen event 2 opens with its clash and its receipts, and takes what its phone has waiting', async () => {
  const { hall, desk, phone, sheet, clashes } = await evening();
  const { memory } = Object.values(frozen).find(({ purpose }) => purpose === 'board');
  const name = `room:${roomOf(hall.room.invitation)}`;
  desk.disk.stored.set(KEY, frozen[stemOf(KEY)]);
  phone.disk.stored.set(name, { ...phone.disk.stored.get(name), memory });
  await Promise.all([desk.start(), phone.start()]);
  expect(phone.games().map(({ state }) => state)).toEqual([
    'disputed',
    'onSheet',
    'waiting',
    'lacking',
  ]);
  await hall.settle();
  expect([sheet(), clashes()]).toEqual([
    ['Ans 1 95', 'Bas 2 101', 'Els de Wit 1 104'],
    ['phone 120 clash'],
  ]);
  expect(new Sheet(frozen).event('event:2026-10-08').plan.inSeason).toBe(false);
});

test('a score that was stored with a name for an id shows in its cell of a newer sheet, and arrives once', async () => {
  const { hall, phone, at, sheet, clashes } = await evening();
  for (const [player, id] of [['Ans', 'ans'], ['Els']])
    await phone.type({ cell: { player, id, round: 'main', number: 1 }, score: null }, 100);
  expect([at('Ans', 1).state, at('Els', 1).state]).toEqual(['waiting', 'waiting']);
  for (const _ of [1, 2]) await hall.settle();
  expect([sheet(), clashes(), phone.waiting]).toEqual([['Ans 1 100', 'Els 1 100'], [], []]);
});

test('a removed event takes nothing, and gets what waited once it is brought back', async () => {
  const { hall, desk, phone, sheet, typeOffline } = await evening();
  await typeOffline(['Ans', 1, 100]);
  await desk.edit({ kind: 'remove', isRemoved: true });
  await hall.settle();
  expect([sheet(), phone.waiting.length]).toEqual([[], 1]);
  await desk.edit({ kind: 'remove', isRemoved: false });
  await hall.settle();
  expect([sheet(), phone.waiting]).toEqual([['Ans 1 100'], []]);
});

test('a phone is told of totals of several games, and an impossible one is held', async () => {
  const { hall, at, sheet, clashes, typeOffline } = await evening(1, { form: 'totals' });
  expect(at('Ans', 1).span).toBe(10);
  await typeOffline(['Ans', 1, 1234], ['Els', 1, 1481]);
  await hall.settle();
  expect([sheet(), clashes()]).toEqual([['Ans 1 1234'], ['phone 1481 totalTooHigh']]);
});

test('with any number of games, every board has the next', async () => {
  const { hall, phone, at } = await evening(0);
  await phone.type(at('Cor', 1), 100);
  await hall.settle();
  expect(at('Cor', 2).state).toBe('lacking');
});

test('phones play a knock-out through: a match comes when both players are known, and a tie plays off', async () => {
  const { hall, desk, phone, other, row } = await evening(1);
  for (const [at, name] of ['Ans', 'Bas', 'Els', 'Cor'].entries())
    await desk.type(row(name), 1, 100 - at, null);
  await desk.edit({ kind: 'draw', stages: [newStage('final', { meets: 'knockOut', size: 4 })] });
  const open = (on) => on.games().filter(({ state }) => state === 'lacking');
  async function play(on, ...scores) {
    await hall.settle();
    const games = open(on);
    for (const [at, each] of games.entries()) await on.type(each, scores[at]);
    return games.map(
      ({ cell, against }) => `${cell.round} ${cell.playOff ?? 0} ${cell.player}-${against}`,
    );
  }
  expect(await play(phone, 90, 90)).toEqual(['final.4 0 Ans-Cor', 'final.4 0 Cor-Ans']);
  expect(await play(phone, 80, 81)).toEqual(['final.4 1 Ans-Cor', 'final.4 1 Cor-Ans']);
  expect(await play(phone)).toEqual([]);
  expect(await play(other, 70, 60)).toEqual(['final.4 0 Bas-Els', 'final.4 0 Els-Bas']);
  expect(await play(phone, 50, 51)).toEqual(['final.2 0 Cor-Bas', 'final.2 0 Bas-Cor']);
  await hall.settle();
  expect(desk.storedView().rounds.at(-1).matches[0].winner.name).toBe('Bas');
});
