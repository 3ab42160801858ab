import { once } from 'node:events';
import { createServer, get } from 'node:http';
import mqtt from 'mqtt';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { reachableAt } from '../../../src/serve/addresses.ts';
import { LIMITS, REFUSED } from '../../../src/serve/limits.ts';
import { openRelay } from '../../../src/serve/relay.ts';
import { Connection } from '../../../src/together/connection.ts';
import { newInvitation, newKey, Seal } from '../../../src/together/seal.ts';
import { findMosquitto, startMosquitto } from '../../browser/support/mosquitto.ts';
import { freePort, serve } from '../../browser/support/server.ts';

const topicOf = (room) => `sjoelbak/${room.repeat(22)}`;

async function relay(limits = {}) {
  const { upgrade, close } = await openRelay({ ...LIMITS, ...limits });
  const server = createServer().on('upgrade', upgrade).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void [close(), server.close()]);
  return `ws://127.0.0.1:${server.address().port}/`;
}

/** `refusal` settles when the connection has closed. */
async function device(address, room) {
  let socket;
  const client = await mqtt.connectAsync(address, {
    username: room.repeat(22),
    reconnectPeriod: 0,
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

test('a packet that never ends is refused, and an empty room makes way for another', async () => {
  const address = await relay({ rooms: 1 });
  const { socket, refusal } = await device(address, 'a');
  socket.send(Buffer.from([0x30, 0xff, 0xff, 0xff, 0x7f]));
  for (let frame = 0; frame < 20; frame++) socket.send(Buffer.alloc(LIMITS.size));
  expect(await refusal).toBe('size');
  await vi.waitFor(async () => expect((await device(address, 'b')).client.connected).toBe(true));
});

test('the page’s connection learns that its room has had its time, and can connect again', async () => {
  vi.stubGlobal('WebSocket', WebSocket);
  const [key, leaving] = [newKey(), new AbortController()];
  onTestFinished(() => void [leaving.abort(), vi.unstubAllGlobals()]);
  const connection = new Connection(
    await relay({ lifetime: 300 }),
    new Seal(newInvitation(key), key),
  );
  const states = [];
  connection.addEventListener('change', () => states.push(connection.refusal ?? connection.isUp));
  connection.keepUp({ beat() {}, receive() {} }, leaving.signal);
  await expect.poll(() => states).toEqual([false, true, 'lifetime']);
  connection.open();
  await expect.poll(() => states.slice(3, 5)).toEqual([false, true]);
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

test('phones are given an address on the house’s network, and none for a server on loopback', () => {
  const at = (address, internal = false) => [
    { address, internal, family: address.includes(':') ? 'IPv6' : 'IPv4' },
  ];
  const interfaces = () => ({
    lo: at('127.0.0.1', true),
    docker: at('172.17.0.1'),
    six: at('fe80::1'),
    wifi: at('192.168.1.7'),
  });
  expect(
    ['0.0.0.0', 'localhost', '::1', 'hall.local'].map((host) => reachableAt(host, 80, interfaces)),
  ).toEqual([
    ['http://192.168.1.7:80/', 'http://172.17.0.1:80/'],
    [],
    [],
    ['http://hall.local:80/'],
  ]);
});
