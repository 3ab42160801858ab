// An MQTT broker over WebSocket. It passes sealed messages round rooms, keeps none, and knows no game.
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Aedes } from 'aedes';
import { createWebSocketStream, WebSocketServer, type WebSocket } from 'ws';
import { allowance, LIMITS, REFUSED, type Limit } from './limits.ts';

export type Upgrade = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

interface Room {
  devices: Set<Device>;
  ending: NodeJS.Timeout;
}

interface Device {
  socket: WebSocket;
  /** The one room that it is in. */
  topic?: string;
  /** Bytes that have come and are no message yet. A packet may come in any number of frames. */
  unread: number;
  mayPublish(now: number): boolean;
}

/** No wildcard fits it, so nobody can list rooms. */
const ROOM = /^sjoelbak\/[\w-]{22}$/;
/** ms for a device to say who it is, to take what it is sent, or to hear why it is sent away. */
const PATIENCE = 5000;

function refuse({ socket }: Device, limit: Limit): void {
  if (socket.readyState !== socket.OPEN) return;
  socket.close(REFUSED, limit);
  setTimeout(() => socket.terminate(), PATIENCE / 5).unref();
}

export async function openRelay(limits = LIMITS): Promise<{ upgrade: Upgrade; close(): void }> {
  const rooms = new Map<string, Room>();
  const devices = new WeakMap<object, Device>();

  function admit(device: Device, topic: string): Limit | null {
    if (!rooms.has(topic) && rooms.size >= limits.rooms) return 'rooms';
    const room: Room = rooms.get(topic) ?? {
      devices: new Set(),
      ending: setTimeout(() => {
        for (const each of room.devices) refuse(each, 'lifetime');
        rooms.delete(topic);
      }, limits.lifetime).unref(),
    };
    if (room.devices.size >= limits.devices) return 'devices';
    rooms.set(topic, room);
    room.devices.add(device);
    device.topic = topic;
    device.socket.once('close', () => {
      room.devices.delete(device);
      if (room.devices.size > 0 || rooms.get(topic) !== room) return;
      clearTimeout(room.ending);
      rooms.delete(topic);
    });
    return null;
  }

  const broker = await Aedes.createBroker({
    // With a cap, a few devices that take nothing would hold up every room.
    concurrency: 0,
    connectTimeout: PATIENCE,
    drainTimeout: PATIENCE,
    preConnect(_, packet, done) {
      Object.assign(packet, { clean: true, will: undefined, keepalive: packet.keepalive || 60 });
      done(null, true);
    },
    // Where a limit is passed, nothing more is read from that device.
    authorizeSubscribe(client, { topic }, done) {
      const device = devices.get(client.conn);
      if (!device || !ROOM.test(topic) || (device.topic ?? topic) !== topic)
        return done(null, null);
      const passed = device.topic ? null : admit(device, topic);
      if (passed) refuse(device, passed);
      else done(null, { topic, qos: 0 });
    },
    authorizePublish(client, packet, done) {
      const device = client && devices.get(client.conn);
      if (!device || device.topic !== packet.topic) return done(new Error('Not in that room.'));
      if (packet.payload.length > limits.size) return refuse(device, 'size');
      if (!device.mayPublish(performance.now())) return refuse(device, 'rate');
      device.unread = 0;
      packet.retain = false;
      done(null);
    },
  });

  const sockets = new WebSocketServer({ noServer: true, maxPayload: 16 * limits.size });

  function welcome(socket: WebSocket): void {
    const device: Device = { socket, unread: 0, mayPublish: allowance(limits.rate) };
    if (sockets.clients.size > 4 * limits.rooms + limits.devices) refuse(device, 'rooms');
    socket.on('message', (frame: Buffer) => {
      if ((device.unread += frame.length) > 16 * limits.size) refuse(device, 'size');
    });
    const stream = createWebSocketStream(socket);
    devices.set(stream, device);
    const client = broker.handle(stream);
    socket.once('close', () => client.close());
  }

  return {
    upgrade: (request, socket, head) => sockets.handleUpgrade(request, socket, head, welcome),
    close: () => broker.close(),
  };
}
