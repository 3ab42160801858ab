// `npm run test:engines`: the app in Debian's Firefox and WebKit. Never run it in a loop.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { beforeAll, expect, onTestFailed, onTestFinished, test } from 'vitest';
import { start } from '../../worker/sjoel/index.ts';
import { aptInstall, onPath } from '../browser/support/find-chromium.ts';
import { slid, straight } from '../worker/sjoel/support/boards.ts';
import { GATES } from '../worker/sjoel/support/oracle.ts';
import { firefox, miniBrowser, webKit } from './drivers.ts';
import { marked, Run } from './processes.ts';

const ENGINES = { Firefox: firefox, WebKit: webKit };

beforeAll(() => {
  if (!['firefox-esr', 'WebKitWebDriver', 'Xvfb'].every(onPath) || !miniBrowser())
    aptInstall('firefox-esr', 'webkit2gtk-driver', 'xvfb');
}, 600_000);

/** The app with the player's script in it. Each host is an origin of its own, and so an empty device. */
async function host() {
  const files = sirv('dist/app');
  const page = readFileSync('dist/app/index.html', 'utf8').replace(
    '<script',
    '<script src="player.js"></script><script',
  );
  const server = createServer((request, response) => {
    if (/^\/(index\.html|$)/.test(request.url))
      response.setHeader('Content-Type', 'text/html').end(page);
    else if (request.url === '/player.js')
      response
        .setHeader('Content-Type', 'text/javascript')
        .end(readFileSync('tests/engines/player.js'));
    else files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

async function openBrowser(engine) {
  expect(marked(), 'processes that an earlier run has left').toEqual([]);
  const home = mkdtempSync(join(tmpdir(), 'sjoelbak-'));
  const run = new Run(home);
  onTestFailed(() => console.log(`${engine} printed:\n${run.output}`));
  onTestFinished(async () => {
    const left = await run.end();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    console.log(`${engine} used ${run.peakMegabytes} MB at most.`);
    expect(left, 'processes that would not end').toEqual([]);
  }, 20_000);
  const orFail = (work) => Promise.race([work, run.failed]);

  const screen = run.start('Xvfb -displayfd 1 -nolisten tcp -screen 0 1024x768x24'.split(' '));
  const display = Number(await orFail(once(screen.stdout, 'data')));
  // With no bus, the browser starts no desktop services.
  const env = { DISPLAY: `:${display}`, LANG: 'C.UTF-8', DBUS_SESSION_BUS_ADDRESS: 'disabled:' };
  const drive = await orFail(ENGINES[engine](run, env, home));
  const send = (...command) => orFail(drive(...command));
  await send('SetTimeouts', { script: 120_000 });

  /** Calls a function of player.js. */
  async function player(name, ...args) {
    const script = `const [name, args, done] = arguments;
      window.player(name, args).then((value) => done({ value }), (why) => done({ why: String(why) }));`;
    const { value, why } = await send('ExecuteAsyncScript', { script, args: [name, args] });
    if (why) throw new Error(why);
    return value;
  }

  const finger = (...actions) =>
    send('PerformActions', {
      actions: [{ type: 'pointer', id: 'finger', parameters: { pointerType: 'touch' }, actions }],
    });
  const to = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  const rest = { type: 'pause', duration: 200 };
  const stroke = (first, ...others) =>
    finger(
      to(first),
      { type: 'pointerDown', button: 0 },
      ...others.flatMap((point) => [to(point), rest]),
      { type: 'pointerUp', button: 0 },
      // Or the next tap would be the second half of a double one.
      rest,
      rest,
    );
  const tap = async (name) => stroke(await player('whereIs', name));
  return { send, player, stroke, tap, home };
}

test.each(Object.keys(ENGINES))('%s keeps a game and plays each to its end', async (engine) => {
  const { send, player, stroke, tap, home } = await openBrowser(engine);
  const afterOne = 'Round 1 29 discs left Score 3';

  await send('Navigate', { url: await host() });
  await tap('Play');
  await player('statusIs', 'Round 1 30 discs left Score 0');
  // Three quarters of a full pull, straight back.
  await stroke(...[500, 450, 350, 290].map((x) => ({ x, y: 150 })));
  await player('statusIs', afterOne);
  expect(await player('pointersSeen')).toEqual(['touch']);

  await player('saved');
  await send('Refresh');
  await tap('Continue');
  await player('statusIs', afterOne);

  await player('open', '#/backup');
  await tap('Save a backup');
  const file = join(home, 'backup.json');
  writeFileSync(file, await player('downloaded'));
  await send('Navigate', { url: await host() });
  await player('open', '#/backup');
  const [id] = Object.values(await player('filePicker'));
  await send('ElementSendKeys', { id, text: file });
  await player('statusIs', 'The backup has been added.');
  await tap('Main menu');
  await tap('Continue');
  await player('statusIs', afterOne);

  let state = start();
  for (let count = 0; !state.over; count++)
    state = slid(state, straight(GATES[count % 4], 0.75)).state;
  await send('Navigate', { url: await host() });
  expect(await player('sjoelen')).toBe(`Final score ${state.score}`);
  expect(await player('quoridor')).toBe('Light wins');
  expect(await player('wall')).toMatch(/The wall stands/);
  await player('open', '#/sjoelen-3d');
  expect(await player('sjoelen')).toBe(`Final score ${state.score}`);
});
