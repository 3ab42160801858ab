// `npm run test:engines`: a whole game of each kind in Debian's Firefox and WebKit.
import { spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync, existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import sirv from 'sirv';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { start } from '../../worker/sjoel/index.ts';
import { aptInstall, onPath } from '../browser/support/find-chromium.ts';
import { slid, straight } from '../worker/sjoel/support/boards.ts';
import { GATES } from '../worker/sjoel/support/oracle.ts';

const miniBrowser = () =>
  readdirSync('/usr/lib')
    .flatMap((triplet) =>
      ['4.1', '4.0'].map((api) => `/usr/lib/${triplet}/webkit2gtk-${api}/MiniBrowser`),
    )
    .find(existsSync);

beforeAll(() => {
  if (!onPath('firefox-esr') || !onPath('xvfb-run') || !miniBrowser())
    aptInstall('firefox-esr', 'webkit2gtk-driver', 'xvfb', 'xauth');
}, 600_000);

const ENGINES = {
  Firefox(url, home) {
    // All but the game goes to a closed port, so that the browser's own services reach nothing.
    const prefs = {
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': 9,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': 9,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'datareporting.policy.dataSubmissionEnabled': false,
      'browser.aboutwelcome.enabled': false,
      'termsofuse.bypassNotification': true,
      'webgl.force-enabled': true,
    };
    const lines = Object.entries(prefs).map(
      ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
    );
    writeFileSync(join(home, 'user.js'), lines.join('\n'));
    return ['firefox-esr', '--profile', home, '--width', '800', '--height', '520', url];
  },
  WebKit: (url) => [miniBrowser(), '--geometry=800x520', url],
};

test.each(Object.keys(ENGINES))('%s plays every game to the same end', async (engine) => {
  const files = sirv('dist/app');
  const page = readFileSync('dist/app/index.html', 'utf8').replace(
    '</body>',
    '<script type="module" src="player.js"></script></body>',
  );
  const host = createServer();
  const reported = new Promise((resolve) => {
    host.on('request', (request, response) => {
      if (request.url === '/report') resolve(json(request).finally(() => response.end()));
      else if (request.url === '/') response.setHeader('Content-Type', 'text/html').end(page);
      else if (request.url === '/player.js')
        response
          .setHeader('Content-Type', 'text/javascript')
          .end(readFileSync('tests/engines/player.js'));
      else files(request, response);
    });
  });
  await new Promise((resolve) => host.listen(0, '127.0.0.1', resolve));
  const home = mkdtempSync(join(tmpdir(), 'sjoelbak-'));
  const command = ENGINES[engine](`http://127.0.0.1:${host.address().port}/`, home);
  const browser = spawn('xvfb-run', ['-a', ...command], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: home, LANG: 'en_GB.UTF-8' },
  });
  onTestFinished(() => {
    process.kill(-browser.pid);
    host.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });

  let state = start();
  for (let count = 0; !state.over; count++)
    state = slid(state, straight(GATES[count % 4], 0.75)).state;
  expect(await reported).toEqual({
    fromAbove: `Final score ${state.score}`,
    in3d: `Final score ${state.score}`,
    quoridor: expect.stringMatching(/Light wins/),
    wall: expect.stringMatching(/The wall stands/),
  });
});
