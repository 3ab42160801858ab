import { createServer, ServerResponse, type RequestListener, type Server } from 'node:http';
import type { Socket } from 'node:net';
import { filesIn } from './files.ts';
import { LIMITS } from './limits.ts';

const RELAY = '/relay';

/** The app's files, and the relay beside them. `reachable` gives the addresses for phones, the likeliest first. */
export function appServer(folder: string, reachable: () => string[], origins: string[]): Server {
  const files = filesIn(folder);
  const answer: RequestListener = (request, response) => {
    if (request.url !== RELAY || request.method !== 'GET') return files(request, response);
    response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    const [address, ...others] = reachable();
    response.end(JSON.stringify({ relay: true, address, others: address && others }));
  };
  let relay: ReturnType<typeof import('./relay.ts').openRelay> | undefined;

  return createServer(answer).on('upgrade', (request, socket, head) => {
    socket.on('error', () => {});
    if (request.url === RELAY) {
      relay ??= import('./relay.ts').then(({ openRelay }) => openRelay(LIMITS, { origins }));
      relay.then(({ upgrade }) => upgrade(request, socket, head)).catch(() => socket.destroy());
      return;
    }
    // Node sends every request with an Upgrade header here, such as curl's offer of HTTP/2.
    const response = new ServerResponse(request).on('finish', () => socket.end());
    response.shouldKeepAlive = false;
    response.assignSocket(socket as Socket);
    answer(request, response);
  });
}
