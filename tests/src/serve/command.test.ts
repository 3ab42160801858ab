import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { COMMAND, serve } from '../../browser/support/server.ts';

const run = (...args) =>
  spawnSync('node', [COMMAND, ...args], { encoding: 'utf8', timeout: 20_000 });

let server;
beforeAll(async () => (server = await serve()));
afterAll(() => server.stop());

test('it prints an address on localhost, and serves the app there', async () => {
  expect(server.url).toMatch(/^http:\/\/localhost:\d+\/$/);
  const response = await fetch(server.url);
  expect(response.headers.get('content-type')).toMatch(/^text\/html/);
  expect(await response.text()).toContain('<title>Sjoelbak</title>');
});

test('only files whose names change with their contents are cached for good', async () => {
  const script = readdirSync('dist/app/assets').find((name) => name.endsWith('.js'));
  const headers = async (path) => {
    const response = await fetch(server.url + path);
    const [type] = response.headers.get('content-type').split(';');
    return [type, response.headers.get('cache-control')];
  };
  expect(await headers(`assets/${script}`)).toEqual([
    'text/javascript',
    'max-age=31536000, immutable',
  ]);
  expect(await headers('sw.js')).toEqual(['text/javascript', 'no-cache']);
  expect(await headers('manifest.webmanifest')).toEqual(['application/manifest+json', 'no-cache']);
});

test.each(['package.json', '..%2Fserve%2Fmain.js', 'assets/', '%E0%A4%A'])(
  '%s is not served',
  async (path) => {
    expect((await fetch(server.url + path)).status).toBe(404);
  },
);

test('a port in use is named', () => {
  const { port } = new URL(server.url);
  expect(run('--port', port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`port ${port} is in use`),
  });
});

test('--help shows the flags', () => {
  expect(run('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('sjoelbak [--port N] [--host H]'),
  });
});

test.each([
  [['--port', 'eighty'], /--port must be a whole number .* "eighty"/],
  [['--port', '65536'], /--port must be/],
  [['--port'], /--port .*missing/],
  [['--host', ''], /--host needs/],
  [['--origin', 'club.test'], /--origin must be/],
  [['--colour'], /Unknown option '--colour'/],
])('%j is refused with the cause', (args, cause) => {
  expect(run(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});
