import { effect } from '@preact/signals';
import { once } from 'node:events';
import { createServer, get } from 'node:http';
import fc from 'fast-check';
import mqtt from 'mqtt';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { LIMITS, REFUSED } from '../../../src/serve/limits.ts';
import { packetLengths } from '../../../src/serve/packet-lengths.ts';
import { openRelay } from '../../../src/serve/relay.ts';
import { Connection } from '../../../src/together/connection.ts';
import { newInvitation, newKey, Seal } from '../../../src/together/seal.ts';
import { findMosquitto, startMosquitto } from '../../browser/support/mosquitto.ts';
import { freePort, serve } from '../../browser/support/server.ts';

const topicOf = (room) => `sjoelbak/${room.repeat(22)}`;

async function relay(limits = {}, options = {}) {
  const { upgrade, close } = await openRelay({ ...LIMITS, ...limits }, options);
  const server = createServer().on('upgrade', upgrade).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void [close(), server.close()]);
  return `ws://127.0.0.1:${server.address().port}/`;
}

/** `refusal` settles when the connection has closed. */
async function device(address, room, options = {}) {
  let socket;
  const client = await mqtt.connectAsync(address, {
    username: room.repeat(22),
    reconnectPeriod: 0,
    ...options,
    createWebsocket: (url, protocols) => (socket = new WebSocket(url, protocols)),
  });
  onTestFinished(() => void client.end(true));
  const heard = [];
  client.on('message', (_, payload) => heard.push(String(payload))).on('error', () => {});
  const refusal = new Promise((resolve) =>
    socket.on('close', (code, why) => resolve(code === REFUSED ? String(why) : code)),
  );
  await Promise.race([client.subscribeAsync(topicOf(room)), refusal]).catch(() => {});
  return {
    client,
    socket,
    heard,
    refusal,
    say: (text, more) => client.publish(topicOf(room), text, more),
  };
}

async function expectNoListing(address) {
  const [anna, bram, other] = await Promise.all([...'aab'].map((room) => device(address, room)));
  for (const filter of ['#', 'sjoelbak/#', 'sjoelbak/+', '$SYS/#', topicOf('a')])
    await other.client.subscribeAsync(filter).catch(() => {});
  anna.say('secret');
  await expect.poll(() => bram.heard).toEqual(['secret']);
  other.say('own');
  await expect.poll(() => other.heard).toContain('own');
  expect(new Set(other.heard)).toEqual(new Set(['own']));
}

test('a message stays in its room, and no filter lists rooms', async () =>
  expectNoListing(await relay()));

test.runIf(findMosquitto())('the same holds for Mosquitto as the manual sets it up', async () => {
  const port = await freePort();
  onTestFinished((await startMosquitto(port)).stop);
  await expectNoListing(`ws://127.0.0.1:${port}/`);
});

test('nothing is kept for a later device, and nobody speaks in another’s room', async () => {
  const address = await relay();
  const anna = await device(address, 'a');
  anna.say('kept', { retain: true });
  await expect.poll(() => anna.heard).toEqual(['kept']);
  const [late, other] = await Promise.all([device(address, 'a'), device(address, 'b')]);
  other.client.publish(topicOf('a'), 'stray');
  await other.refusal;
  anna.say('last');
  await expect.poll(() => late.heard).toEqual(['last']);
});

const PASSED = {
  size: async ({ say, refusal }) => (say('x'.repeat(LIMITS.size + 1)), refusal),
  rate: async ({ say, refusal }) => (Array.from({ length: 400 }, () => say('x')), refusal),
  rooms: async (_, address) => (await device(address, 'c')).refusal,
  devices: async (_, address) => (await device(address, 'a')).refusal,
};

test.each(Object.keys(PASSED))(
  'past the limit on %s the refusal names it, and other rooms go on',
  async (limit) => {
    const address = await relay({ rooms: 2, devices: 1 });
    const [anna, other] = await Promise.all([device(address, 'a'), device(address, 'b')]);
    expect(await PASSED[limit](anna, address)).toBe(limit);
    other.say('x'.repeat(LIMITS.size));
    await expect.poll(() => other.heard.length).toBe(1);
  },
);

test('a packet that is too long is refused by its header, and an empty room makes way for another', async () => {
  const address = await relay({ rooms: 1 });
  const { socket, refusal } = await device(address, 'a');
  for (const byte of [0x30, 0x80, 0x80, 0x08]) socket.send(Buffer.from([byte]));
  expect(await refusal).toBe('size');
  await vi.waitFor(async () => expect((await device(address, 'b')).client.connected).toBe(true));
});

test('the lengths of packets are read wherever their stream is cut', () => {
  const digitsOf = (length) =>
    length < 128 ? [length] : [128 + (length % 128), ...digitsOf(length >> 7)];
  const lengths = fc.array(fc.oneof(fc.nat(300), fc.nat(20_000)), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(lengths, fc.integer({ min: 1, max: 200 }), (all, size) => {
      const stream = Buffer.concat(
        all.flatMap((length) => [
          Buffer.from([0x30, ...digitsOf(length)]),
          Buffer.alloc(length, 255),
        ]),
      );
      const longestIn = packetLengths();
      let longest = 0;
      for (let at = 0; at < stream.length; at += size)
        longest = Math.max(longest, longestIn(stream.subarray(at, at + size)));
      return longest === Math.max(...all);
    }),
    { seed: 1 },
  );
});

test.each([
  ['packet', (socket) => socket.send(Buffer.from([0x30, 0x7f, 0]))],
  ['frame', (socket) => socket.send(Buffer.from([0x30]), { fin: false })],
])('half a %s is not held for long, whatever keep-alive its sender asks for', async (_, begin) => {
  const address = await relay({}, { keepAlive: 0.3 });
  const { socket } = await device(address, 'a', { keepalive: 65_535 });
  begin(socket);
  await expect.poll(() => socket.readyState, { timeout: 10_000 }).toBe(WebSocket.CLOSED);
});

test.each([
  ['http://localhost:4148', { host: 'localhost:4148' }, true],
  ['http://hall.test:4148', { host: 'Hall.test:4148' }, true],
  ['http://[::1]:4148', { host: '[::1]:4148' }, true],
  ['https://club.test', { host: 'club.test:443' }, true],
  ['https://club.test:8443', { host: 'club.test' }, true],
  ['https://club.test', { host: 'localhost:4148', 'x-forwarded-host': 'club.test, inner' }, true],
  ['https://named.test', { host: 'localhost:4148' }, true],
  ['https://other.test', { host: 'localhost:4148' }, false],
  ['http://localhost:3000', { host: 'localhost:4148' }, false],
  ['http://localhost', { host: 'localhost:4148' }, false],
  ['null', { host: 'localhost:4148' }, false],
])('a page from %s that calls %j is let in: %s', async (origin, headers, isLetIn) => {
  const address = await relay({}, { origins: ['https://named.test'] });
  const socket = new WebSocket(address, 'mqtt', { origin, headers });
  const client = mqtt.connect(address, { reconnectPeriod: 0, createWebsocket: () => socket });
  onTestFinished(() => void client.end(true));
  const outcome = await new Promise((resolve) => {
    client.on('connect', () => resolve('in')).on('error', () => {});
    socket.on('close', (code, why) => resolve(`${code} ${why}`));
  });
  expect(outcome).toBe(isLetIn ? 'in' : `${REFUSED} origin`);
});

const newSeal = (key = newKey()) => new Seal(newInvitation(key), key);

/** The page's end. `states` has each that it has been in. */
function connect(address, seal, listener = {}, beat = undefined) {
  const [connection, leaving] = [new Connection(address, seal), new AbortController()];
  onTestFinished(() => leaving.abort());
  const states = [];
  effect(() => void states.push(connection.refusal ?? connection.isUp));
  connection.keepUp(
    { beat: () => connection.send({}), receive() {}, ...listener },
    leaving.signal,
    beat,
  );
  return Object.assign(connection, { states });
}

/** As Chrome does in a tab that has long been hidden: the fifth timer of a chain waits for a minute. */
function throttleTimers() {
  const { setTimeout: after, setInterval: every } = globalThis;
  let depth = 0;
  const at = (link, run) => {
    depth = link;
    run();
    depth = 0;
  };
  vi.stubGlobal('setTimeout', (run, ms, ...values) => {
    const link = depth + 1;
    return after(() => at(link, () => run(...values)), link < 5 ? ms : 60_000);
  });
  vi.stubGlobal('setInterval', (run, ms) => {
    let link = depth;
    return every(() => ++link < 5 && at(link, run), ms);
  });
}

describe('the page’s connection', () => {
  const sockets = [];
  const soon = (read) => expect.poll(read, { timeout: 20_000 });
  beforeEach(() => {
    sockets.length = 0;
    vi.stubGlobal(
      'WebSocket',
      class extends WebSocket {
        constructor(...values) {
          super(...values);
          sockets.push(this);
        }
      },
    );
    return () => vi.unstubAllGlobals();
  });

  test('learns that its room has had its time, and can connect again', async () => {
    const connection = connect(await relay({ lifetime: 1000 }), newSeal());
    await soon(() => connection.states).toEqual([false, true, 'lifetime']);
    connection.open();
    await soon(() => connection.states.slice(3, 5)).toEqual([false, true]);
  });

  test('names the limit for a message that is far too long', async () => {
    const connection = connect(await relay(), newSeal());
    await soon(() => connection.isUp).toBe(true);
    connection.send({ text: 'x'.repeat(3 * LIMITS.size) });
    await soon(() => connection.refusal).toBe('size');
  });

  test('keeps its beat in a hidden tab, and connects again from there', async () => {
    const address = await relay();
    throttleTimers();
    let beats = 0;
    const beat = () => connection.send({ beats: beats++ });
    const connection = connect(address, newSeal(), { beat }, 50);
    await soon(() => beats).toBeGreaterThan(10);
    sockets.at(-1).terminate();
    await soon(() => beats).toBeGreaterThan(beats + 5);
  });

  test('takes its own place in a full room, and neither another window nor a stranger does', async () => {
    const [address, key] = [await relay({ devices: 2 }), newKey()];
    const invitation = newInvitation(key);
    const seal = () => new Seal(invitation, key);
    const [first, second] = [connect(address, seal()), connect(address, seal())];
    await soon(() => first.isUp && second.isUp).toBe(true);
    const { room, device: name } = seal();
    for (const clientId of [name, name.slice(0, 23), room]) {
      const stranger = await mqtt.connectAsync(address, { clientId, reconnectPeriod: 0 });
      await stranger.endAsync();
    }
    // The network has gone, so the relay hears nothing of this one's end.
    const [lost] = sockets;
    Object.assign(lost, { send() {}, close() {}, terminate() {} });
    first.open();
    await soon(() => first.states).toEqual([false, true, false, true]);
    await soon(() => lost.readyState).toBe(WebSocket.CLOSED);
    expect(second.states).toEqual([false, true]);
  });

  test('checks no signature of a sender whom it does not heed', async () => {
    const [address, key, heard] = [await relay(), newKey(), []];
    const invitation = newInvitation(key);
    const [host, other, own] = [key, newKey(), newKey()].map((each) => new Seal(invitation, each));
    const checks = vi.spyOn(own, 'isSigned');
    const phone = connect(address, own, {
      heeds: (from) => from === own.host,
      receive: ({ from }) => heard.push(from),
    });
    await soon(() => phone.isUp).toBe(true);
    const neighbour = connect(address, other);
    await soon(() => neighbour.isUp).toBe(true);
    connect(address, host);
    await soon(() => heard[0]).toBe(host.device);
    expect(new Set(checks.mock.calls.map(([, by]) => by))).toEqual(new Set([host.device]));
  });

  test('carries a score from each of 100 phones, and a receipt back, within the limits', async () => {
    const address = await relay();
    // Unsealed, because one process here does the work of 101 devices.
    const unsealed = (from) => ({
      room: 'a'.repeat(22),
      close: (body) => Buffer.from(JSON.stringify({ from, body })),
      open: (bytes) => JSON.parse(bytes),
    });
    // The test gives the beats, so a busy machine is not taken for a lost network.
    const join = (name, receive) =>
      connect(address, unsealed(name), { beat() {}, receive }, 600_000);
    const sheet = 'x'.repeat(1000);
    const organiser = join(
      'organiser',
      ({ from, body }) => body.score && organiser.send({ to: from, sheet }),
    );
    const waiting = new Set(Array.from({ length: 100 }, (_, at) => at));
    const phones = [...waiting].map((board) =>
      join(board, ({ body }) => body.to === board && waiting.delete(board)),
    );
    await soon(() => [organiser, ...phones].every(({ isUp }) => isUp)).toBe(true);
    const beat = () => {
      for (const board of waiting) phones[board].send({ score: 120 });
      return waiting.size;
    };
    await expect.poll(beat, { interval: 2000, timeout: 40_000 }).toBe(0);
    for (const { states } of [organiser, ...phones]) expect(states).toEqual([false, true]);
  });
});

test('the command outlasts nonsense on its relay, and still serves a file that offers an upgrade', async () => {
  const { url, stop } = await serve();
  onTestFinished(stop);
  const address = `${url.replace('http', 'ws')}relay`;
  const socket = new WebSocket(address, 'mqtt');
  await once(socket, 'open');
  socket.send('not MQTT at all');
  await once(socket, 'close');
  const upgrading = async (path) =>
    (
      await once(
        get(url + path, { headers: { Connection: 'Upgrade', Upgrade: 'h2c' } }),
        'response',
      )
    )[0].resume().statusCode;
  expect([await upgrading('sw.js'), await upgrading('relay')]).toEqual([200, 400]);
  expect(await (await fetch(`${url}relay`)).json()).toEqual({ relay: true });
  await expectNoListing(address);
});
