// Debian's WebKit and Firefox, each through its own WebDriver. Both give `send(command, values)`.
import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { vi } from 'vitest';
import { freePort } from '../browser/support/server.ts';

const HOST = '127.0.0.1';
const STARTING = { timeout: 40_000, interval: 250 };

export const miniBrowser = () =>
  readdirSync('/usr/lib')
    .flatMap((triplet) =>
      ['4.1', '4.0'].map((api) => `/usr/lib/${triplet}/webkit2gtk-${api}/MiniBrowser`),
    )
    .find(existsSync);

export async function webKit(run, env) {
  const port = await freePort();
  // Or it paints each canvas through a GPU that is itself software.
  run.start(['WebKitWebDriver', `--port=${port}`, `--host=${HOST}`], {
    ...env,
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
  });
  const post = async (path, values) => {
    const answer = await fetch(`http://${HOST}:${port}/${path}`, {
      method: 'POST',
      body: JSON.stringify(values),
    });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await vi.waitFor(() => fetch(`http://${HOST}:${port}/status`), STARTING);
  const options = { binary: miniBrowser(), args: ['--automation', '--geometry=900x600'] };
  const { sessionId } = await post('session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
  });
  const paths = {
    Navigate: 'url',
    Refresh: 'refresh',
    ExecuteAsyncScript: 'execute/async',
    PerformActions: 'actions',
    SetTimeouts: 'timeouts',
  };
  return (command, values = {}) =>
    post(`session/${sessionId}/${paths[command] ?? `element/${values.id}/value`}`, values);
}

/** Debian has no geckodriver, so this speaks to Marionette, the WebDriver that is built into Firefox. */
export async function firefox(run, env, home) {
  const [port, closed] = [await freePort(), await freePort()];
  const prefs = {
    'marionette.port': port,
    // All but the game goes to a closed port, so that the browser's own services reach nothing.
    'network.proxy.type': 1,
    'network.proxy.http': HOST,
    'network.proxy.http_port': closed,
    'network.proxy.ssl': HOST,
    'network.proxy.ssl_port': closed,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'dom.w3c_touch_events.enabled': 1,
    'webgl.force-enabled': true,
  };
  const lines = Object.entries(prefs).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(join(home, 'user.js'), lines.join('\n'));
  run.start(['firefox-esr', '--marionette', '--profile', home, '--width=900', '--height=600'], env);
  const socket = await vi.waitFor(async () => {
    const tried = connect(port, HOST);
    await once(tried, 'connect');
    return tried;
  }, STARTING);
  const chunks = socket.on('error', () => {})[Symbol.asyncIterator]();

  // Each message is its length in bytes, a colon, and JSON.
  let unread = Buffer.alloc(0);
  async function receive() {
    for (;;) {
      const from = unread.indexOf(':') + 1;
      const to = from + Number(unread.subarray(0, from - 1));
      if (from > 0 && unread.length >= to) {
        const message = JSON.parse(unread.subarray(from, to));
        unread = unread.subarray(to);
        return message;
      }
      unread = Buffer.concat([unread, (await chunks.next()).value]);
    }
  }

  async function send(command, values = {}) {
    const message = JSON.stringify([0, 1, `WebDriver:${command}`, values]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${command}: ${error.error}: ${error.message}`);
    return result?.value;
  }

  await receive();
  await send('NewSession');
  return send;
}
