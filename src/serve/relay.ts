// An MQTT broker over WebSocket. It passes sealed messages round rooms, keeps none, and knows no game.
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Aedes } from 'aedes';
import { createWebSocketStream, WebSocketServer, type WebSocket } from 'ws';
import { allowance, LIMITS, REFUSED, type Limit, type Reason } from './limits.ts';
import { isOwnPage } from './origin.ts';
import { packetLengths } from './packet-lengths.ts';

export type Upgrade = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

interface Room {
  devices: Set<Device>;
  ending: NodeJS.Timeout;
}

interface Device {
  socket: WebSocket;
  /** The one room that it is in. */
  topic?: string;
  mayPublish(now: number): boolean;
}

/** No wildcard fits it, so nobody can list rooms. */
const ROOM = /^sjoelbak\/[\w-]{22}$/;
/** ms for a device to say who it is, to take what it is sent, or to hear why it is sent away. */
const PATIENCE = 5000;
/** Seconds. A connection ends when half as long again has passed without a whole packet. */
const KEEP_ALIVE = 60;
/** Bytes in a packet beside its message, with room to spare. */
const HEADER = 256;

function refuse({ socket }: Device, reason: Reason): void {
  if (socket.readyState !== socket.OPEN) return;
  socket.removeAllListeners('message');
  socket.close(REFUSED, reason);
  setTimeout(() => socket.terminate(), PATIENCE / 5).unref();
}

/** `origins` are the sites whose pages may use it, beside its own. */
export async function openRelay(
  limits = LIMITS,
  { origins = [] as string[], keepAlive = KEEP_ALIVE } = {},
): Promise<{ upgrade: Upgrade; close(): void }> {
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
    return null;
  }

  function release(device: Device | undefined): void {
    if (!device?.topic) return;
    const room = rooms.get(device.topic);
    if (!room?.devices.delete(device) || room.devices.size > 0) return;
    clearTimeout(room.ending);
    rooms.delete(device.topic);
  }

  const broker = await Aedes.createBroker({
    // With a cap, a few devices that take nothing would hold up every room.
    concurrency: 0,
    connectTimeout: PATIENCE,
    drainTimeout: PATIENCE,
    preConnect(_, packet, done) {
      const keepalive = Math.min(packet.keepalive || keepAlive, keepAlive);
      Object.assign(packet, { clean: true, will: undefined, keepalive });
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
      packet.retain = false;
      done(null);
    },
  });

  // Before the socket has closed, so that a device that connects anew finds its own place free.
  broker.on('clientDisconnect', ({ conn }) => release(devices.get(conn)));

  // A frame may hold more than one packet.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 2 * (limits.size + HEADER) });

  function welcome(socket: WebSocket, { headers }: IncomingMessage): void {
    const device: Device = { socket, mayPublish: allowance(limits.rate) };
    const longestIn = packetLengths();
    socket.on('message', (frame: Buffer) => {
      if (longestIn(frame) > limits.size + HEADER) refuse(device, 'size');
    });
    const stream = createWebSocketStream(socket);
    devices.set(stream, device);
    const client = broker.handle(stream);
    socket.once('close', () => {
      release(device);
      client.close();
    });
    // After the handshake, because a page cannot read why one has failed.
    if (!isOwnPage(headers, origins)) refuse(device, 'origin');
    if (sockets.clients.size > 4 * limits.rooms + limits.devices) refuse(device, 'rooms');
  }

  return {
    upgrade: (request, socket, head) => sockets.handleUpgrade(request, socket, head, welcome),
    close: () => broker.close(),
  };
}
