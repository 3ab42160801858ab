// Two real builds, in a sub-folder of a plain static host with a strict Content-Security-Policy.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { oneOrAll } from '../long.ts';
import {
  begin,
  card,
  goToAddress,
  named,
  press,
  reloadWith,
  status,
  useApp,
} from './support/app.ts';
import { GAMES, untilSaved } from './support/games.ts';

const open = useApp();
const NEXT = mkdtempSync(join(tmpdir(), 'sjoelbak-'));
const FOLDER = '/games/sjoelbak';
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; worker-src 'self'; connect-src 'self'; manifest-src 'self'";
const UPDATE = 'Update to the new version';

// Left unminified, every chunk has other contents and so another name.
beforeAll(() =>
  execFileSync(
    process.execPath,
    [
      'node_modules/vite/bin/vite.js',
      'build',
      '--minify',
      'false',
      '--outDir',
      NEXT,
      '--logLevel',
      'error',
    ],
    { env: { ...process.env, NODE_ENV: 'production' } },
  ),
);
afterAll(() => rmSync(NEXT, { recursive: true }));

async function visited(route, refuses = () => false) {
  const host = { files: sirv('dist/app'), refuses };
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${FOLDER}/`) || host.refuses(request.url))
      return request.destroy();
    request.url = request.url.slice(FOLDER.length);
    response.setHeader('Content-Security-Policy', POLICY).setHeader('Cache-Control', 'no-store');
    host.files(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  const page = await open({
    url: `http://127.0.0.1:${server.address().port}${FOLDER}/`,
    route,
    before: () =>
      addEventListener('securitypolicyviolation', ({ violatedDirective }) =>
        reportError(new Error(violatedDirective)),
      ),
  });
  return { page, host };
}

async function installed(route) {
  const { page, host } = await visited(route);
  await page.getByText('Ready offline').waitFor();
  host.files = sirv(NEXT);
  return { page, host };
}

/** Looks for a new release, and gives how its installation ended. */
const fetchRelease = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const { installing } = registration;
    if (installing)
      await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return registration.waiting ? 'waiting' : 'failed';
  });

const isNext = async (page) =>
  readdirSync(join(NEXT, 'assets')).includes(
    (await page.locator('script').getAttribute('src')).split('/').at(-1),
  );

test.each(oneOrAll(GAMES))(
  'a release that arrives in a game of $id waits, and the save opens after it',
  async ({ id, fresh, move }) => {
    const { page } = await installed(`#/${id}`);
    await reloadWith(page, `save:${id}`, fresh);
    await begin(page, 'Continue');
    expect(await fetchRelease(page)).toBe('waiting');
    await move(page, 0);
    await untilSaved(page, id, 1);
    const before = await status(page);
    expect([await named(page, UPDATE).count(), await isNext(page)]).toEqual([0, false]);

    // The host no longer has this chunk of the old release.
    await page.evaluate(() => void (location.hash = '#/history'));
    await page.getByRole('heading', { name: 'History' }).waitFor();
    await page.goBack();
    await Promise.all([page.waitForEvent('load'), press(page, UPDATE)]);
    await begin(page, 'Continue');
    expect([await status(page), await isNext(page)]).toEqual([before, true]);
  },
);

test('an update waits for other windows to close', async () => {
  const { page } = await installed('');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await begin(other);
  await fetchRelease(page);
  await press(page, UPDATE);
  await page.getByText('other windows first').waitFor();
  expect(await isNext(page)).toBe(false);
});

test('an update that is cut off leaves every page of the old release working offline', async () => {
  const { page, host } = await installed('');
  host.refuses = (path) => path.includes('rules.worker');
  expect(await fetchRelease(page)).toBe('failed');
  host.refuses = () => true;
  await page.reload();
  for (const [route, title] of [
    ['quoridor', 'Quoridor'],
    ['stone-wall', 'Dry Stone Wall'],
    ['sjoelen-3d', 'Sjoelen 3D'],
  ]) {
    await goToAddress(page, route);
    await card(page, title).waitFor();
  }
  await begin(page);
  expect(await isNext(page)).toBe(false);
});

test('the release after one that was cut off is still offered', async () => {
  const { page, host } = await installed('');
  // Workbox takes an update that comes after a minute for another window's, and stops listening.
  await page.clock.fastForward(120_000);
  host.refuses = (path) => path.includes('rules.worker');
  expect(await fetchRelease(page)).toBe('failed');
  host.refuses = () => false;
  await fetchRelease(page);
  await Promise.all([page.waitForEvent('load'), press(page, UPDATE)]);
  expect(await isNext(page)).toBe(true);
});

test('a first install that is cut off is tried again when the network is back', async () => {
  let refused = 0;
  const { page, host } = await visited('', (path) => path.includes('sheet.worker') && ++refused);
  const isRegistered = async () => Boolean(await navigator.serviceWorker.getRegistration());
  await expect.poll(async () => refused > 0 && !(await page.evaluate(isRegistered))).toBe(true);
  host.refuses = () => false;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await page.getByText('Ready offline').waitFor();
});

test('the host’s other pages under the app’s folder still load, and the app with a query does offline', async () => {
  const { page, host } = await installed('');
  const app = page.url().split('#')[0];
  host.files = (_, response) =>
    response.setHeader('Content-Type', 'text/html').end('<h1>Our club</h1>');
  await page.goto(`${app}club/members.html`);
  expect(await page.locator('h1').textContent()).toBe('Our club');
  host.refuses = () => true;
  await page.goto(`${app}?from=chat#/quoridor`);
  await card(page, 'Quoridor').waitFor();
});
