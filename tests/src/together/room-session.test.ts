// Sessions on a network that the test works by hand. A screen here only notes what it is asked to show.
import { expect, test } from 'vitest';
import { standings } from '../../../worker/sjoel/match/standings.ts';
import { referee } from '../../../worker/referee.ts';
import { upgradeDevice } from '../../../src/migrations/device.ts';
import { quoridorHistory } from '../../../src/quoridor/record.ts';
import { matches, readHistory } from '../../../src/results/history.ts';
import { readQuoridorGames } from '../../../src/results/quoridor.ts';
import { sjoelHistory } from '../../../src/sjoel/together/history.ts';
import { RoomSession } from '../../../src/together/room-session.ts';
import { Seal } from '../../../src/together/seal.ts';
import { Seats } from '../../../src/together/seats.ts';
import released from '../../fixtures/device/store.json';
import { TestDevice } from '../sjoel/support/device.ts';
import { move, Network, QUICK, QUORIDOR, SJOELEN, told } from './support.ts';

const RACE = 'e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3 e9'.split(' ');
const DARK_WINS = 'd1 e8 e1 e7 d1 e6 c1 e5 b1 e4 a1 e3 a2 e2 a3 e1'.split(' ');
const [SCORES, FALLS_SHORT] = [told(4.7), told(20, 0.2)];
/** A test's disk and rules answer within the present task. */
const settled = () => new Promise(setImmediate);

class Screen extends TestDevice {
  /** For each time that it was begun anew: the length of the log there, and whether it was held. */
  shown = [];
  said = [];
  isOnline = true;

  constructor(link) {
    super();
    this.link = link;
  }

  get room() {
    return this.link.room;
  }

  get seats() {
    return new Seats(this.room, this.players);
  }

  async sit() {
    this.leaving = new AbortController();
    const game = {
      freshTerms: (like) => ({ ...like, seed: like.seed + 1 }),
      history:
        this.room.rules === SJOELEN
          ? sjoelHistory(this.store, this.file, this.fileApart)
          : quoridorHistory(this),
      show: ({ step, isHeld }, signal) => {
        this.signal = signal;
        this.shown.push([step.length, isHeld]);
      },
    };
    const uses = {
      seats: this.seats,
      line: { standAt: (step) => (this.standsAt = step.length) },
      isConnected: () => this.isOnline,
      notify: (text) => this.said.push(text),
      onApart: () => this.said.push('apart'),
      failed: (error) => expect.unreachable(error),
    };
    this.session = new RoomSession(this.room, game, uses, this.leaving.signal);
    await settled();
  }

  async reload() {
    this.leaving?.abort();
    await this.link.restart();
    await this.sit();
  }

  games = async () => (await readHistory(this.store)).games;
  table = async () => standings(await matches.get(this.store, '1'));
}

/** `names` has each seat's name, and its device by number. The first device is the host's. */
async function roomOf(rules, terms, names, count = 2) {
  const network = new Network(rules, count);
  const screens = network.devices.map((link) => new Screen(link));
  const seats = Object.entries(names).map(([name, at]) => {
    screens[at].seats.remember(name);
    return { name, device: network.seals[at].device, level: null };
  });
  const [{ room: host }] = screens;
  await host.act(null, { kind: 'start', terms, seats });
  await network.deliverAll();
  for (const screen of screens) await screen.sit();

  async function deliver() {
    while (network.post.length > 0) {
      const { to, letter } = network.post.shift();
      const ends = screens.filter(
        ({ link, room }) => link === to || room.seal.device === letter.from,
      );
      if (ends.every(({ isOnline }) => isOnline)) await to.room.receive(letter);
    }
    await settled();
  }
  async function beat(times = 1) {
    for (let left = times; left > 0; left--) {
      for (const { room, isOnline } of screens) if (isOnline) room.beat();
      await deliver();
    }
  }
  /** By whichever of these has the turn by its own log. */
  async function play(made, among = screens) {
    const mover = among.find(({ room: { log, seal } }) => log.moverAfter(log.head) === seal.device);
    await move(mover.room, made);
    await deliver();
  }
  return {
    screens,
    beat,
    deliver,
    play,
    async playAll(moves) {
      for (const made of moves) await play(made);
    },
    async handOver(seat, level = 2) {
      await host.act(host.log.head, { kind: 'seat', seat, level });
      await deliver();
    },
    async rematch() {
      screens[0].session.sawResult();
      screens[0].session.rematch();
      await settled();
      await deliver();
    },
  };
}

/** A quick game of which no disc scores has 24 slides. */
const short = (count) => Array.from({ length: count }, () => FALLS_SHORT);
const BY_GAME = { ...QUICK, turnAbout: null };

test('a screen that keeps up is shown once, over both seats’ turns and the games of a series', async () => {
  const { screens, deliver } = await roomOf(
    SJOELEN,
    { ...BY_GAME, games: 5 },
    { Anna: 0, Bram: 1 },
  );
  const rules = { play: async () => 'played' };
  for (let count = 0; count < 50; count++) {
    const mover = screens.find(({ session }) => session.isOwnTurn);
    const other = screens.find((each) => each !== mover);
    const coming = other.session.awaitMove(other.signal);
    await mover.session.logging(rules, (made) => made).play(null, FALLS_SHORT);
    await deliver();
    expect(await other.session.logging(rules).play(null, await coming)).toBe('played');
  }
  for (const { shown, room, games } of screens)
    expect([shown, room.log.steps.length, (await games()).length]).toEqual([[[1, false]], 51, 2]);
});

test('the turn is not given while the move before it is still to be shown', async () => {
  const room = await roomOf(SJOELEN, QUICK, { Anna: 0, Bram: 1 });
  const [, guest] = room.screens;
  await room.play(FALLS_SHORT);
  await guest.session.awaitMove(guest.signal);
  guest.session.arrive();
  expect(guest.standsAt).toBe(1);
  await guest.session.logging({ play: () => null }, () => null).play();
  guest.session.arrive();
  expect(guest.standsAt).toBe(2);
});

test('a guest who was offline as a game of a series ended has it, and its card until they go on', async () => {
  const room = await roomOf(SJOELEN, { ...BY_GAME, games: 5 }, { Anna: 0, Bram: 1, Cor: 0 });
  const [, bram] = room.screens;
  await room.playAll(short(48));
  for (; bram.session.isHeld || bram.session.step !== bram.room.log.head; await settled()) {
    bram.session.sawResult();
    bram.session.goOn();
    await room.beat();
  }
  bram.isOnline = false;
  await room.playAll(short(24 + 24));
  [bram.isOnline, bram.shown] = [true, []];
  await room.beat(2);
  expect((await bram.games()).map(({ id }) => id)).toEqual(['1:0:0', '1:1:0', '1:2:0', '1:3:0']);
  for (const length of [73, 97]) {
    expect(bram.shown.at(-1)).toEqual([length, true]);
    bram.session.sawResult();
    bram.session.goOn();
    await settled();
  }
  expect(bram.shown.slice(2)).toEqual([[97, false]]);
  await bram.reload();
  expect([bram.shown.at(-1), (await bram.games()).length]).toEqual([[97, false], 4]);
});

test('a card that is owed when the page is reloaded still comes, and only once', async () => {
  const room = await roomOf(SJOELEN, { ...BY_GAME, games: 5 }, { Anna: 0, Bram: 1 });
  const [anna] = room.screens;
  await room.playAll(short(24));
  await anna.reload();
  expect(anna.shown.at(-1)).toEqual([25, true]);
  anna.session.sawResult();
  await anna.reload();
  expect(anna.shown.at(-1)).toEqual([25, false]);
});

test('a guest who was offline as a game of four ended and the next began has it, and its card', async () => {
  const room = await roomOf(QUORIDOR, { seed: 1 }, { Anna: 0, Bram: 1, Cor: 0, 'Player 4': 1 });
  const [host, guest] = room.screens;
  const homeward = () => {
    const { save, scene } = host.room.log.head.progress;
    const way = scene.ways[save.state.turn];
    return scene.steps.findLast((step) => way.includes(step)) ?? scene.steps[0];
  };
  const isLast = () => referee.play('quoridor', host.room.log.head.progress.save.state, homeward());
  while (isLast().position.state.winner === null) await room.play(homeward());
  guest.isOnline = false;
  await room.play(homeward());
  const { length } = host.room.log.head;
  await room.beat();
  host.session.sawResult();
  await host.reload();
  await room.rematch();
  guest.isOnline = true;
  await room.beat();
  expect(guest.shown.at(-1)).toEqual([length, true]);
  const kept = await readQuoridorGames(guest.store);
  expect(kept.map(({ player }) => player).toSorted()).toEqual([
    guest.players.called('Bram').id,
    null,
  ]);
  expect(kept.find(({ player }) => player)).toMatchObject({ players: 4, result: 'lost' });
  guest.session.sawResult();
  guest.session.rematch();
  await settled();
  expect([guest.shown.at(-1), guest.said]).toEqual([[length + 1, false], []]);
});

test('a result whose card has not opened yet outlasts a rematch, and one that was seen does not', async () => {
  for (const isSeen of [false, true]) {
    const room = await roomOf(QUORIDOR, { seed: 1 }, { Anna: 0, Bram: 1 });
    const [host, guest] = room.screens;
    await room.playAll(RACE.slice(0, -1));
    await guest.reload();
    await room.play(RACE.at(-1));
    await guest.session.awaitMove(guest.signal);
    if (isSeen) guest.session.sawResult();
    await host.reload();
    await room.rematch();
    expect(guest.shown.at(-1)).toEqual(isSeen ? [17, false] : [16, true]);
  }
});

test('going turn about, a game that was finished offline stays its player’s, and the computer’s has a name of its own', async () => {
  const room = await roomOf(SJOELEN, QUICK, { Bram: 1, Anna: 0 });
  const [host, guest] = room.screens;
  await room.playAll(short(46));
  guest.isOnline = false;
  await room.play(SCORES, [guest]);
  await room.handOver(0);
  await room.playAll(short(2));
  guest.isOnline = true;
  await room.beat();
  expect([guest.said, await guest.table()]).toEqual([['apart'], await host.table()]);
  const games = (await guest.games()).map(({ who, score, isApart = false }) => [
    who.name,
    score,
    isApart,
  ]);
  expect(games.toSorted()).toEqual([
    ['Anna', 0, false],
    ['Bram', 2, true],
    ['Computer for Bram', 0, false],
  ]);
});

test('when a computer takes a seat whose player has finished offline, the standings agree, and their game stays apart', async () => {
  const room = await roomOf(SJOELEN, BY_GAME, { Anna: 0, Bram: 1 });
  const [host, guest] = room.screens;
  await room.playAll(short(47));
  guest.isOnline = false;
  await room.play(SCORES, [guest]);
  const [, { id, score }] = await guest.games();
  expect(score).toBeGreaterThan(0);
  await room.handOver(1);
  guest.isOnline = true;
  await room.beat();
  expect([guest.said, await guest.table()]).toEqual([['apart'], await host.table()]);
  await room.play(FALLS_SHORT);
  await guest.reload();
  expect(await guest.table()).toEqual(await host.table());
  expect((await host.table()).map(({ played, total }) => [played, total])).toEqual([
    [1, 0],
    [1, 0],
  ]);
  const games = await guest.games();
  expect(games.filter(({ isApart }) => isApart)).toMatchObject([{ id, who: { kind: 'player' } }]);
  expect([games.length, guest.said, host.said]).toEqual([3, ['apart'], []]);
});

test('in Quoridor that game stays apart too, and the room has the host’s end', async () => {
  const room = await roomOf(QUORIDOR, { seed: 1 }, { Anna: 0, Bram: 1 });
  const [host, guest] = room.screens;
  await room.playAll(DARK_WINS.slice(0, -1));
  guest.isOnline = false;
  await room.play('e1', [guest]);
  await room.handOver(1);
  await room.play('d2', [host]);
  guest.isOnline = true;
  await room.beat();
  expect([guest.said, guest.session.step.hash]).toEqual([['apart'], host.room.log.head.hash]);
  expect(await readQuoridorGames(guest.store)).toMatchObject([{ result: 'won', isApart: true }]);
  expect(await readQuoridorGames(host.store)).toEqual([]);
});

test('a board that was played out stays its player’s, though a computer has the seat when it comes to count', async () => {
  const room = await roomOf(SJOELEN, QUICK, { Bram: 1, Anna: 0 });
  await room.playAll(short(47));
  await room.handOver(0);
  await room.play(FALLS_SHORT);
  const kinds = async ({ games }) => (await games()).map(({ who }) => who.kind);
  expect(await Promise.all(room.screens.map(kinds))).toEqual([
    ['remote', 'player'],
    ['player', 'remote'],
  ]);
});

test.each([
  ['has come back', true, null],
  ['is still away', false, 2],
])('in a rematch, the seat of a guest who %s', async (_, isBack, level) => {
  const room = await roomOf(QUORIDOR, { seed: 1 }, { Anna: 0, Bram: 1 });
  const [host, guest] = room.screens;
  guest.isOnline = false;
  await room.handOver(1);
  await room.playAll(RACE);
  guest.isOnline = isBack;
  await host.reload();
  await room.beat(4);
  host.session.rematch();
  await settled();
  expect(host.room.log.head.seats).toMatchObject([{ name: 'Bram', level }, { name: 'Anna' }]);
});

test('whoever asks for a rematch is told whether the host has heard', async () => {
  const room = await roomOf(QUORIDOR, { seed: 1 }, { Anna: 0, Bram: 1 }, 3);
  const [host, guest, watcher] = room.screens;
  await room.playAll(RACE);
  for (const screen of room.screens) await screen.reload();
  async function ask({ session, said }) {
    session.rematch();
    await room.deliver();
    return said.at(-1);
  }
  expect(await ask(watcher)).toMatch(/^Only a player can ask/);
  expect(await ask(guest)).toMatch(/^The host has been asked/);
  guest.isOnline = false;
  expect(await ask(guest)).toMatch(/^There is no connection/);
  [guest.isOnline, host.isOnline] = [true, false];
  await room.beat(4);
  expect(await ask(guest)).toMatch(/^The host has dropped out/);
  expect(host.said).toEqual(['Bram would like another game.']);
  expect(await readQuoridorGames(watcher.store)).toEqual([]);
});

test('a typed name is a player from then on, through a rename, a merger and a reload, and an untyped one a guest', async () => {
  const names = { Anna: 0, Bram: 1, 'Speler 3': 0, 'Player 4': 1 };
  const room = await roomOf(SJOELEN, QUICK, names);
  const [host, guest] = room.screens;
  const [[anna], [bram]] = [host.players.listed, guest.players.listed];
  await host.players.amend(anna.id, { name: 'Annie' });
  host.players.add('Anna', 'free');
  await guest.players.merge(bram.id, guest.players.add('Abraham', 'free').id);
  for (const screen of room.screens) await screen.reload();
  await room.playAll(short(96));
  const owners = async ({ games }) => (await games()).map(({ who }) => who.id ?? who.kind);
  expect(await owners(host)).toEqual([anna.id, 'remote', 'guest', 'remote']);
  expect(await owners(guest)).toEqual(['remote', bram.id, 'remote', 'guest']);
  expect(host.players.listed.map(({ name }) => name)).toEqual(['Annie', 'Anna']);
});

test('a person at another device sets no record of the player here who has their name', async () => {
  const room = await roomOf(SJOELEN, BY_GAME, { Anna: 0, Bram: 1 });
  const [host, guest] = room.screens;
  host.players.add('Bram', 'free');
  const contest = { aid: 'free', keys: true, swayed: false };
  await room.playAll([...short(47), SCORES].map((each) => ({ ...each, contest })));
  const bestsOn = async ({ store }) => (await store.readAll('best:')).map(([key]) => key);
  expect(await bestsOn(host)).toEqual([`best:sjoelbak:${host.players.called('Anna').id}`]);
  expect(await bestsOn(guest)).toEqual([`best:sjoelbak:${guest.players.called('Bram').id}`]);

  const duel = await roomOf(QUORIDOR, { seed: 1 }, { Anna: 0, Bram: 1 });
  duel.screens[0].players.add('Bram', 'free');
  await duel.playAll(RACE);
  for (const [at, [name, result]] of [
    ['Anna', 'won'],
    ['Bram', 'lost'],
  ].entries()) {
    const { store, players } = duel.screens[at];
    expect(await readQuoridorGames(store)).toMatchObject([
      { player: players.called(name).id, result },
    ]);
  }
});

test('the rooms of a released device go on, under a player who has been renamed since, and count no game twice', async () => {
  const network = new Network(SJOELEN, 1);
  const screen = new Screen();
  screen.disk.stored = new Map(Object.entries(released));
  await upgradeDevice(screen.store, async (save) => referee.restore('sjoelbak', save));
  await screen.players.load();
  const { id } = screen.players.called('Anna');
  await screen.players.amend(id, { name: 'Annie' });
  const before = await screen.games();
  const kept = (await screen.store.readAll('room:')).map(([, room]) => room);
  expect(kept.map(({ memory }) => memory.isOver)).toEqual([false, true]);
  for (const { invitation, key, memory } of kept) {
    screen.link = Object.assign(network.add(SJOELEN, new Seal(invitation, key)), { memory });
    await screen.reload();
    const { step, isHeld } = screen.session;
    expect([step.length, isHeld]).toEqual([memory.entries.length, false]);
    expect(step.seats.map((seat) => screen.seats.who(seat))).toMatchObject([
      { kind: 'player', id },
      { kind: 'remote', name: 'Daan' },
    ]);
  }
  expect([await screen.games(), screen.said]).toEqual([before, []]);
});
