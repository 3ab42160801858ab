// The command, run from a copy of the build, so that files can be taken from under it.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { serve } from '../../browser/support/server.ts';

const PAGE = '<title>Sjoelbak</title>';
const SCRIPT = 'console.log(148);\n'.repeat(200);
const LASTING = 'max-age=31536000, immutable';

const folder = mkdtempSync(join(tmpdir(), 'sjoelbak-command-'));
const inApp = (path) => join(folder, 'app', path);

let server;
beforeAll(async () => {
  cpSync('dist/serve', join(folder, 'serve'), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  mkdirSync(inApp('assets'), { recursive: true });
  writeFileSync(inApp('index.html'), PAGE);
  writeFileSync(inApp('assets/a.js'), SCRIPT);
  writeFileSync(inApp('empty.js'), '');
  writeFileSync(inApp('.hidden'), 'hidden');
  // More than a socket's buffers hold, even when compressed.
  writeFileSync(inApp('large.js'), randomBytes(16_000_000));
  server = await serve(join(folder, 'serve/main.js'));
});
afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

function open(text) {
  const { host, hostname, port } = new URL(server.url);
  // A server that hangs up on a bad request may reset the connection.
  const socket = connect(port, hostname).on('error', () => {});
  socket.write(text.replace('<host>', host), 'latin1');
  return socket;
}

/** Sends bytes as they are, with the server's own address for `<host>`, and reads the answer up to the close. */
async function send(text) {
  const chunks = [];
  const socket = open(text).on('data', (chunk) => chunks.push(chunk));
  await new Promise((closed) => socket.on('close', closed));
  const bytes = Buffer.concat(chunks);
  const end = bytes.indexOf('\r\n\r\n');
  const [first, ...lines] = bytes.toString('latin1', 0, end).split('\r\n');
  const fields = lines.map((line) => line.split(/: (.*)/));
  return {
    status: Number(first.split(' ')[1] ?? 0),
    headers: Object.fromEntries(fields.map(([name, value]) => [name.toLowerCase(), value])),
    body: bytes.subarray(end + 4),
  };
}

// In HTTP/1.0 a body comes unchunked, and the connection then closes.
const request = (line, ...headers) => [`${line} HTTP/1.0`, ...headers, '', ''].join('\r\n');
const ask = (line, ...headers) => send(request(line, ...headers));

afterEach(async () => expect(String((await ask('GET /')).body), 'It still serves').toBe(PAGE));

test.each(['10-5', '3600-', '99999999999999999999999-', '-0', '9-1,8-2'])(
  'the range %s is a 416, which is not cached',
  async (range) => {
    const { status, headers } = await ask('GET /assets/a.js', `Range: bytes=${range}`);
    expect([status, headers['content-range']]).toEqual([416, 'bytes */3600']);
    expect(headers).not.toHaveProperty('cache-control');
  },
);

test('an empty file has no range', async () => {
  expect((await ask('GET /empty.js', 'Range: bytes=0-')).status).toBe(416);
});

test.each(['bytes=', 'bytes=a-b', 'bytes=--5', 'bytes=5', 'lines=1-2', 'bytes=0-1,5-6'])(
  'the range %s is passed over for the whole file',
  async (range) => {
    const { status, body } = await ask('GET /assets/a.js', `Range: ${range}`);
    expect([status, String(body)]).toEqual([200, SCRIPT]);
  },
);

test.each([
  ['0-0', 0, 1],
  ['-5', 3595, 3600],
  ['100-9999', 100, 3600],
])('the range %s is those bytes, never compressed', async (range, from, to) => {
  const sent = await ask('GET /assets/a.js', `Range: bytes=${range}`, 'Accept-Encoding: gzip');
  expect([sent.status, String(sent.body)]).toEqual([206, SCRIPT.slice(from, to)]);
});

test.each([
  ['gzip', 'gzip', gunzipSync],
  ['gzip, deflate, br', 'br', brotliDecompressSync],
  ['br;q=0, gzip', 'gzip', gunzipSync],
  ['identity', undefined, String],
  [';;q=,', undefined, String],
])('a client that accepts “%s” gets %s', async (accepted, encoding, decode) => {
  const { headers, body } = await ask('GET /assets/a.js', `Accept-Encoding: ${accepted}`);
  expect(headers).toMatchObject({ vary: 'Accept-Encoding', 'cache-control': LASTING });
  expect([headers['content-encoding'], String(decode(body))]).toEqual([encoding, SCRIPT]);
});

test('HEAD gives the headers alone, and an ETag gives a 304', async () => {
  const { status, headers, body } = await ask('HEAD /assets/a.js');
  expect([status, headers['content-length'], body.length]).toEqual([200, '3600', 0]);
  expect(await ask('GET /assets/a.js', `If-None-Match: ${headers.etag}`)).toMatchObject({
    status: 304,
    headers: { vary: 'Accept-Encoding', 'cache-control': LASTING },
  });
});

test('the page is not cached for good by way of assets/', async () => {
  expect((await ask('GET /assets/../index.html')).headers['cache-control']).toBe('no-cache');
});

test.each(['POST /', 'PUT /assets/a.js', 'DELETE /missing', 'OPTIONS *', 'TRACE /'])(
  '%s is a 405',
  async (line) => {
    expect(await ask(line)).toMatchObject({ status: 405, headers: { allow: 'GET, HEAD' } });
  },
);

test.each([
  ['bad percent-encoding', request('GET /%E0%A4%A'), 404],
  ['an encoded NUL', request('GET /index.html%00'), 404],
  ['a raw NUL', request('GET /\0'), 400],
  ['a way out of the folder', request('GET /../serve/main.js'), 404],
  ['an encoded way out', request('GET /%2e%2e%2fserve%2fmain.js'), 404],
  ['a hidden file', request('GET /.hidden'), 404],
  ['a page without its extension', request('GET /index'), 200],
  ['a folder', request('GET /assets'), 404],
  ['a file as a folder', request('GET /index.html/x'), 404],
  ['a name too long for a disk', request(`GET /${'a'.repeat(5000)}`), 404],
  ['the target *', request('GET *'), 404],
  ['an absolute target', request('GET http://<host>/index.html'), 200],
  ['an absolute target that is no URL', request('GET http://[/'), 400],
  ['an absolute target without a path', request('GET x://<host>'), 400],
  ['a huge header', request('GET /', `Cookie: ${'a'.repeat(20_000)}`), 431],
  ['a header without a colon', request('GET /', 'Range'), 400],
  ['a negative length', request('GET /', 'Content-Length: -1'), 400],
  ['a condition that fails', request('GET /', 'If-Match: "other"'), 412],
  ['an upgrade', request('GET /', 'Connection: upgrade', 'Upgrade: websocket'), 200],
  ['a tunnel, which is hung up on', request('CONNECT <host>'), 0],
  ['the start of TLS', '\x16\x03\x01\x02\x00\x01\r\n\r\n', 400],
])('%s is answered', async (_, text, status) => {
  const answer = await send(text);
  expect(answer.status).toBe(status);
  expect(String(answer.body)).not.toMatch(/node_modules|sjoelbak-command-/);
});

test('no mix of odd targets and headers is a fault of the server', async () => {
  const textOf = (...pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 });
  const odd = textOf(...'/.%\\?#:@[*é', '..', '%00', '%ff', 'http://', 'assets', 'index.html');
  const header = fc.tuple(
    fc.constantFrom('Range: bytes=', 'If-Range: ', 'If-Modified-Since: ', 'Accept-Encoding: '),
    textOf(...'-,;"*09 ', '1e99', 'q=', 'br'),
  );
  const target = fc.oneof(
    fc.constant('/assets/a.js'),
    odd.map((path) => `/${path}`),
    odd.map((path) => `http://<host>/${path}`),
  );
  const property = fc.asyncProperty(target, fc.array(header), async (path, headers) => {
    const { status } = await ask(`GET ${path}`, ...headers.map((parts) => parts.join('')));
    expect([200, 206, 400, 404, 416]).toContain(status);
  });
  await fc.assert(property, { seed: 416, numRuns: 150 });
});

test.each(['identity', 'gzip', 'br'])('a client may leave in the middle of %s', async (coding) => {
  const socket = open(request('GET /large.js', `Accept-Encoding: ${coding}`));
  const [first] = await once(socket, 'data');
  expect(String(first)).toMatch(/^HTTP\/1.1 200/);
  socket.resetAndDestroy();
  await once(socket, 'close');
});

test.each(['GET / HT', request('POST /', 'Content-Length: 99'), request('GET /large.js')])(
  'a client may leave straight after %j',
  async (text) => {
    const socket = open(text);
    await once(socket, 'connect');
    await once(socket.destroy(), 'close');
    expect((await ask('HEAD /large.js')).status).toBe(200);
  },
);

test('files are served as they are now, after a build or without one', async () => {
  writeFileSync(inApp('new.js'), 'one');
  expect(String((await ask('GET /new.js')).body)).toBe('one');
  writeFileSync(inApp('new.js'), 'another');
  expect(String((await ask('GET /new.js')).body)).toBe('another');
  rmSync(inApp(''), { recursive: true });
  expect((await ask('GET /')).status).toBe(404);
  mkdirSync(inApp(''));
  writeFileSync(inApp('index.html'), PAGE);
});
