import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join, sep } from 'node:path';
import compression from 'compression';
import finalhandler from 'finalhandler';
import serveStatic from 'serve-static';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

const METHODS = ['GET', 'HEAD'];

// Its types ask for Express, but it uses only what Node's own request and response have.
const compress = compression({
  // A range counts the bytes of the plain file.
  filter: (request, response) =>
    response.statusCode !== 206 && compression.filter(request, response),
}) as Middleware;

/** Answers each request with a file from a folder, or with the status that says why not. */
export function filesIn(folder: string): RequestListener {
  // Only the files under assets/ change their name when they change.
  const assets = join(folder, 'assets', sep);
  const files = serveStatic(folder, {
    extensions: ['html'],
    redirect: false,
    setHeaders(response, file) {
      const lasting = file.startsWith(assets);
      response.setHeader('Cache-Control', lasting ? 'max-age=31536000, immutable' : 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
      // A 206 and a 304 need it too, and the compressor passes those by.
      response.setHeader('Vary', 'Accept-Encoding');
    },
  });

  return (request, response) => {
    const refuse = (error?: unknown): void => {
      // A refusal must not be cached for as long as the file that it is about.
      if (!response.headersSent) response.removeHeader('Cache-Control');
      finalhandler(request, response, { env: 'production' })(error);
    };
    if (!METHODS.includes(request.method ?? '')) {
      return refuse({ status: 405, headers: { Allow: METHODS.join(', ') } });
    }
    try {
      compress(request, response, () => files(request, response, refuse));
    } catch {
      // Node's URL parser throws on some targets that its HTTP parser lets through.
      refuse({ status: 400 });
    }
  };
}
