// Rooms of two on loopback, through the command's relay and through Mosquitto. The load is in this process, and each broker in its own.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import mqtt from 'mqtt';
import { findMosquitto, startMosquitto } from '../browser/support/mosquitto.ts';
import { freePort, serve } from '../browser/support/server.ts';
import { figure, printTable, quantile } from './table.js';

const PACE_MS = 2000;
const MOVES = 15;
/** Bytes, sealed: a slide with its signature, and a beat. */
const [MOVE, BEAT] = [720, 350];

const BROKERS = {
  async aedes() {
    const server = await serve();
    return { ...server, address: `${server.url.replace('http', 'ws')}relay` };
  },
  async Mosquitto() {
    const port = await freePort();
    return { ...(await startMosquitto(port)), address: `ws://127.0.0.1:${port}/` };
  },
};

async function openRoom(address, times) {
  const username = randomBytes(16).toString('base64url');
  const topic = `sjoelbak/${username}`;
  const devices = [];
  for (const seat of [0, 1]) {
    const client = await mqtt.connectAsync(address, { username, reconnectPeriod: 0 });
    await client.subscribeAsync(topic);
    client.on('message', (_, payload) => {
      if (payload.length === MOVE && payload[8] !== seat)
        times.push(performance.now() - payload.readDoubleLE());
    });
    devices.push(client);
  }
  return { topic, devices };
}

/** The seats move in turn, and each also beats, as the app does. */
async function play({ topic, devices }, offset) {
  await sleep(offset);
  for (let count = 0; count < MOVES; count++) {
    const move = Buffer.alloc(MOVE);
    move.writeDoubleLE(performance.now());
    move[8] = count % 2;
    devices[count % 2].publish(topic, move);
    for (const device of devices) {
      await sleep(PACE_MS / 3);
      device.publish(topic, Buffer.alloc(BEAT));
    }
    await sleep(PACE_MS / 3);
  }
}

async function measure(name, count) {
  const broker = await BROKERS[name]();
  const [rooms, times] = [[], []];
  try {
    while (rooms.length < count)
      rooms.push(
        ...(await Promise.all(Array.from({ length: 10 }, () => openRoom(broker.address, times)))),
      );
    await Promise.all(rooms.map((room, at) => play(room, (at * PACE_MS) / count)));
    const peak =
      /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${broker.pid}/status`, 'latin1'))[1] / 1024;
    const spread = [0.5, 0.95].map((share) => figure(quantile(times, share), 1));
    return [
      name,
      figure(count),
      figure(count * MOVES),
      count * MOVES - times.length,
      ...spread,
      figure(peak),
    ];
  } finally {
    for (const { devices } of rooms) for (const device of devices) device.end(true);
    await broker.stop();
  }
}

export default async function bench() {
  const names = findMosquitto() ? ['aedes', 'Mosquitto'] : ['aedes'];
  if (names.length === 1) console.log('Mosquitto is skipped: it cannot be installed here.');
  const rows = [
    ['Broker', 'Rooms', 'Moves', 'Lost', 'Median, ms', '95th percentile', 'Peak memory, MB'],
  ];
  for (const count of [100, 1000]) for (const name of names) rows.push(await measure(name, count));
  printTable('A move, from one device to the other. Budgets: none lost, 50 ms and 300 MB', rows);
}
