import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { seeded } from '../../../worker/random.ts';
import { hashOf, newInvitation, newKey, Seal } from '../../../src/together/seal.ts';
import { Memory } from '../../../src/together/room.ts';
import frozen from '../../fixtures/saves/room-v1.json';
import { part } from '../../../src/together/rooms.part.ts';
import { move, movesIn, Network, QUICK, QUORIDOR, SJOELEN, told } from './support.ts';

const GATES = [4.7, 14.9, 25.1, 35.3];
const GAMES = {
  sjoelen: {
    rules: SJOELEN,
    terms: QUICK,
    choose: (_, pick) => told(pick(GATES), pick([0.7, 0.78])),
  },
  quoridor: {
    rules: QUORIDOR,
    terms: { seed: 1 },
    choose: ({ save, scene }, pick) =>
      save.moves.length < 4
        ? pick(scene.steps)
        : (scene.steps.find((step) => scene.ways[save.state.turn].includes(step)) ??
          scene.steps[0]),
  },
};

/** Plays to the end while letters are dropped, repeated and reordered, and devices restart. Gives each move that was made. */
async function playBadly({ rules, terms, choose }, seed, hasForks) {
  const random = seeded(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const network = new Network(rules, 3, (at) => hashOf(`${seed} ${at}`), 'a'.repeat(22));
  if (hasForks) network.add(rules, network.seals[1]);
  await network.start(terms, [0, 1]);
  const made = [];
  const isOver = ({ log }) => log.head && !log.moverAfter(log.head);
  for (let step = 0; !network.rooms.some(isOver); step++) {
    if (step > 20_000) throw new Error('The game got stuck.');
    const [device, chance, { post }] = [pick(network.devices), random(), network];
    const { room } = device;
    const { head } = room.log;
    if (chance < 0.002) await device.restart();
    else if (chance < 0.008 && hasForks && head && room.seal.isHost)
      await room.act(head, { kind: 'seat', seat: 1, level: head.seats[1].level ? null : 1 });
    else if (chance < 0.15) {
      if (head && room.log.moverAfter(head) === room.seal.device)
        made.push((await move(room, choose(head.progress, pick))).deed.move);
    } else if (post.length === 0) room.beat();
    else {
      const fate = random();
      const [sent] = post.splice(Math.floor(random() * post.length), 1);
      if (fate < 0.15) post.push(sent);
      if (fate < 0.7) await sent.to.room.receive(sent.letter);
    }
  }
  await network.beat();
  return { network, made };
}

test.each(Object.keys(GAMES))(
  '%s ends as one game on a bad network, with every move once',
  async (game) => {
    for (const seed of [1, 2]) {
      const { network, made } = await playBadly(GAMES[game], seed, false);
      expect(made.length).toBeGreaterThan(14);
      for (const room of network.rooms) {
        expect(movesIn(room)).toEqual(made);
        expect(room.log.head.progress).toEqual(network.rooms[0].log.head.progress);
      }
    }
  },
);

test('with two windows on one seat, and handovers that cross its moves, all still end in one game', async () => {
  let dropped = 0;
  for (const seed of [3, 4, 5]) {
    const { network, made } = await playBadly(GAMES.quoridor, seed, true);
    expect(new Set(network.rooms.map(({ log }) => log.head.hash)).size).toBe(1);
    dropped += made.length - movesIn(network.rooms[0]).length;
  }
  expect(dropped).toBeGreaterThan(0);
});

test('a watcher alone brings a long game back to a host and a guest who have lost it', async () => {
  const network = new Network(SJOELEN, 3);
  await network.start({ ...QUICK, rules: 'classic', turnAbout: null }, [2, 1]);
  await network.deliverAll();
  network.devices.splice(0, 2).forEach((device) => (device.memory = null));
  for (let count = 0; count < 45; count++) await move(network.rooms[0], told(20));
  network.add(SJOELEN, network.seals[0]);
  network.add(SJOELEN, network.seals[1]);
  await network.beat();
  expect(network.rooms.map((room) => movesIn(room).length)).toEqual([45, 45, 45]);
});

test.each([
  ['disc', 1, '010101'],
  ['round', 1, `${'0'.repeat(12)}${'1'.repeat(12)}${'0'.repeat(12)}${'1'.repeat(12)}`],
  [null, 5, `${'0'.repeat(24)}${'1'.repeat(24)}0`],
])(
  'going by %s, the seats take the turns that they would on one device',
  async (turnAbout, games, turns) => {
    const seats = ['A', 'B'].map((name) => ({ name, level: null }));
    let [progress, taken] = [await SJOELEN.begin({ ...QUICK, turnAbout, games }, seats), ''];
    while (taken.length < turns.length) {
      taken += SJOELEN.turn(progress);
      progress = await SJOELEN.play(progress, told(GATES[taken.length % 4], 0.2));
    }
    expect(taken).toBe(turns);
    expect(SJOELEN.turn(progress) === null).toBe(turnAbout === 'round');
  },
);

test('only the seat whose turn it is can move, only by the rules, and only the host can start or hand over', async () => {
  const network = new Network(QUORIDOR, 3);
  const [host, guest, watcher] = network.rooms;
  const { deed: start, hash } = await network.start({ seed: 1 }, [0, 1]);
  await network.deliverAll();
  const byHost = host.log.signed(hash, { kind: 'move', move: 'e2' });
  const forged = [
    guest.log.signed(hash, { kind: 'move', move: 'e2' }),
    { ...guest.log.signed(hash, { kind: 'move', move: 'e2' }), by: host.seal.device },
    { ...byHost, deed: byHost.deed.replace('e2', 'd1') },
    host.log.signed(hash, { kind: 'move', move: 'e5' }),
    host.log.signed(hash, { kind: 'move', move: { length: 2 } }),
    host.log.signed(hash, start),
    host.log.signed(hash, { kind: 'seat', seat: 2, level: 1 }),
    guest.log.signed(hash, { kind: 'seat', seat: 0, level: 1 }),
  ];
  for (const entry of forged) expect(await watcher.log.add(hash, entry)).toBeNull();
  expect(await watcher.log.add('', guest.log.signed('', start))).toBeNull();
  expect(await watcher.log.add(hash, byHost)).toMatchObject({ length: 2 });
});

test('guests get seats while there is room and their name is free, whatever the order of their letters', async () => {
  const network = new Network(SJOELEN, 3);
  const [host, guest, other] = network.rooms;
  await host.arrange({
    terms: QUICK,
    seats: [{ name: 'Anna', device: host.seal.device, level: null }],
  });
  await guest.askSeats(['Bram', 'Cor']);
  const early = [...network.post];
  await guest.askSeats(['Bram', 'ANNA']);
  await network.deliverAll();
  network.post.push(...early);
  await other.askSeats(['D', 'E', 'F', 'G', 'H']);
  await network.beat();
  for (const { lobby } of network.rooms)
    expect(lobby.seats.map(({ name }) => name)).toEqual(['Anna', 'Bram', 'D', 'E', 'F', 'G']);
});

test('a device with other rules is known for that, and gets no seat', async () => {
  const network = new Network(QUORIDOR, 2);
  const [host] = network.rooms;
  network.devices.pop();
  const { room: other } = network.add({ ...QUORIDOR, revision: '2' }, network.seals[1]);
  await host.arrange({ terms: { seed: 1 } });
  await other.askSeats(['Bram']);
  await network.deliverAll();
  expect([host.strangers, other.strangers]).toEqual([[other.seal.device], [host.seal.device]]);
  expect([host.lobby.seats, other.lobby]).toEqual([[], null]);
});

test('sjoelen’s revision is that of the rooms which were kept before the forms', () => {
  expect(new Network(SJOELEN, 1).rooms[0].revision).toBe('1 1.1.1.1.1');
});

test.each(['triple-count', 'switch', 'ten-pack', 'no-sides'])('a room plays %s', async (rules) => {
  const network = new Network(SJOELEN, 2);
  await network.start({ ...QUICK, rules }, [0, 1]);
  await move(network.rooms[0], told(35.3));
  await network.beat();
  expect(network.rooms[1].log.head.progress.match.playing[0].state).toMatchObject({
    rules,
    counts: [0, 0, 0, 1],
  });
});

test('a room plays no position', async () => {
  expect(await new Network(SJOELEN, 2).start({ ...QUICK, rules: 'position' }, [0, 1])).toBeNull();
});

test('a release from before the forms is a stranger only while the host has chosen one', async () => {
  const network = new Network(SJOELEN, 3);
  network.devices.pop();
  const { room: old } = network.add({ ...SJOELEN, edition: undefined }, network.seals[2]);
  const [host, guest] = network.rooms;
  const choose = async (rules) => {
    await host.arrange({ terms: { ...QUICK, rules } });
    // That release compares this text with its own, and reads nothing else.
    const { revision } = network.post.at(-1).letter.body;
    await network.beat();
    await network.beat();
    return [
      revision === old.revision,
      old.strangers.includes(host.seal.device),
      host.strangers,
      guest.lobby.terms.rules,
    ];
  };
  expect(await choose('quick')).toEqual([true, false, [], 'quick']);
  expect(await choose('switch')).toEqual([false, true, [old.seal.device], 'switch']);
  expect(await choose('20-2')).toEqual([true, false, [], '20-2']);
});

test('no letter and no move, however damaged, changes a game or ends a device', async () => {
  const network = new Network(SJOELEN, 2);
  const { progress } = await network.start(QUICK, [1, 0]);
  const [host, guest] = network.rooms;
  const kind = fc.constantFrom('beat', 'want', 'entries', 'aim', 'leave');
  const fields = fc.dictionary(
    fc.constantFrom('rank', 'wish', 'lobby', 'have', 'after', 'entries', 'slide'),
    fc.jsonValue({ maxDepth: 2 }),
  );
  await fc.assert(
    fc.asyncProperty(kind, fields, async (chosen, more) => {
      await host.receive({
        from: guest.seal.device,
        body: { ...more, kind: chosen, revision: host.revision },
      });
      expect(host.log.steps).toHaveLength(1);
      expect(await SJOELEN.play(progress, more)).toBeNull();
    }),
    { seed: 18, numRuns: 200 },
  );
  expect(await SJOELEN.play(progress, told(99))).toBeNull();
});

test('a sealed message opens only with the invitation, and not once a bit of it has changed', () => {
  const key = newKey();
  const invitation = newInvitation(key);
  const [host, guest] = [new Seal(invitation, key), new Seal(invitation, newKey())];
  const sealed = host.close({ name: 'Wilhelmina' });
  expect(guest.open(sealed)).toEqual({ from: host.device, body: { name: 'Wilhelmina' } });
  expect(Buffer.from(sealed).includes('Wilhelmina')).toBe(false);
  expect(invitation).not.toContain(host.room);
  expect(new Seal(newInvitation(key), newKey()).open(sealed)).toBeNull();
  for (const at of [9, 30, sealed.length - 1])
    expect(guest.open(sealed.with(at, sealed[at] ^ 1))).toBeNull();
  const impostor = Object.assign(new Seal(invitation, newKey()), { device: host.device });
  expect(guest.open(impostor.close({}))).toBeNull();
});

test('the frozen room opens, and its entries still convince a device that never saw them', async () => {
  const [[name, kept]] = Object.entries(frozen);
  expect(part.read(name, kept)).toEqual({ entries: [[name, { ...kept, key: undefined }]] });
  const network = new Network(QUORIDOR, 1);
  network.devices.pop();
  const device = network.add(QUORIDOR, new Seal(kept.invitation, kept.key));
  await Object.assign(device, { memory: kept.memory }).restart();
  const { room } = network.add(QUORIDOR, new Seal(kept.invitation, newKey()));
  await network.beat();
  expect(v.parse(Memory, kept.memory).revision).toBe(room.revision);
  expect([`room:${room.seal.room}`, movesIn(room)]).toEqual([name, ['e2', 'e8', 'e3h']]);
});
