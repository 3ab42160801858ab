// Each page is a profile of its own. The same games go through the command's relay and through Mosquitto.
import { execFile } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { oneOrAll } from '../long.ts';
import {
  answered,
  card,
  drag,
  goToAddress,
  holdClock,
  movesOf,
  named,
  playTogether,
  press,
  status,
  stored,
  useApp,
} from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { choicesOn } from './support/crawl.ts';
import { findMosquitto, startMosquitto } from './support/mosquitto.ts';
import { goTo, openStill, use } from './support/screen.ts';
import { freePort, serve } from './support/server.ts';
import { onScreen } from './support/sjoel.ts';
import { playAll } from '../worker/sjoel/support/boards.ts';
import { start } from '../../worker/sjoel/index.ts';

const open = useApp();
const hasMosquitto = Boolean(findMosquitto());

/** Each gives the app's address, and `restart`, which calls `meanwhile` while the relay is down. */
const RELAYS = {
  async aedes() {
    const port = await freePort();
    let server = await serve(undefined, port);
    onTestFinished(() => server.stop());
    async function restart(meanwhile) {
      await server.stop();
      await meanwhile();
      server = await serve(undefined, port);
    }
    return { url: server.url, restart };
  },
  async Mosquitto() {
    const [port, folder] = [await freePort(), 'dist/.mosquitto'];
    const env = {
      ...process.env,
      NODE_ENV: 'production',
      SJOELBAK_RELAY: `ws://127.0.0.1:${port}/mqtt`,
    };
    await promisify(execFile)('node_modules/.bin/vite', ['build', '--outDir', `${folder}/app`], {
      env,
    });
    expect(readFileSync(`${folder}/app/index.html`, 'utf8').replaceAll('&#39;', "'")).toContain(
      `form-action 'none'; connect-src 'self' ${env.SJOELBAK_RELAY}"`,
    );
    cpSync('dist/serve', `${folder}/serve`, { recursive: true });
    const server = await serve(`${folder}/serve/main.js`);
    let broker = await startMosquitto(port);
    onTestFinished(async () => {
      await Promise.all([server.stop(), broker.stop()]);
      rmSync(folder, { recursive: true });
    });
    async function restart(meanwhile) {
      await broker.stop();
      await meanwhile();
      broker = await startMosquitto(port);
    }
    return { url: server.url, restart };
  },
};

const line = (page) => page.locator('.company-line').textContent();
const invitationOn = (page) => page.getByLabel('Invitation').inputValue();

/** Runs these pages' clocks on until it holds. */
const until = (pages, holds) =>
  expect
    .poll(async () => {
      for (const page of pages) await answered(page).then(() => page.clock.fastForward(1000));
      return holds();
    })
    .toBeTruthy();

async function join(page, invitation, name) {
  await page.goto(invitation);
  await page.getByLabel('Name').fill(name);
  await press(page, 'Join');
}

/** The moves in the log that a device has kept for its latest room. */
async function logOf(page) {
  const [{ memory }] = (await stored(page, 'room:')).toSorted((a, b) => b.usedAt - a.usedAt);
  return memory.entries.map(({ deed }) => JSON.parse(deed)).flatMap(({ move }) => move ?? []);
}

test.runIf(process.env.CI)('Mosquitto is there', () => expect(hasMosquitto).toBe(true));

describe.each(oneOrAll(Object.keys(RELAYS)))('through %s', (name) => {
  test('sjoelen and Quoridor end the same on three devices, through a reload, a cut and a restart', async ({
    skip,
  }) => {
    skip(name === 'Mosquitto' && !hasMosquitto, 'Mosquitto cannot be installed here');
    const { url, restart } = await RELAYS[name]();
    const hall = url.replace('localhost', 'hall.test');
    const urls = name === 'aedes' ? [url, hall, hall] : [hall, hall, hall];
    const all = await Promise.all(urls.map((each) => open({ url: each, serviceWorkers: 'block' })));
    const [anna, bram, watcher] = all;
    expect(await bram.evaluate(() => isSecureContext)).toBe(false);
    // What the command says when it listens on every network, which no test may.
    await anna.route('**/relay', (route) =>
      route.fulfill({ json: { relay: true, address: hall } }),
    );
    /** Before these moves, which are counted from 0. `make` makes the move. */
    const mishaps = {
      async 3(make, mover) {
        await mover.reload();
        await make();
      },
      async 5(make, mover) {
        await make(() => mover.context().setOffline(true));
        await until([anna], async () => (await line(anna)) === 'Bram dropped out');
        await mover.context().setOffline(false);
      },
      8: (make) => restart(make),
    };

    await playTogether(anna);
    const invitation = await invitationOn(anna);
    await anna.getByLabel('Name of player 1').fill('Anna');
    await anna.getByLabel('Rules').selectOption('Quick');
    await anna.getByLabel('Turns').selectOption('By disc');
    await join(bram, invitation, 'Bram');
    await watcher.goto(invitation);
    // Without a sway it is always the same game.
    await anna.getByRole('switch', { name: 'Real hand' }).uncheck();
    await press(anna, 'Start');

    const [slides, seats] = [
      [[], []],
      ['Anna', 'Bram'],
    ];
    const stateOf = (seat) => playAll(slides[seat], start({ rules: 'quick' }));
    for (let count = 0, seat = 0; !stateOf(seat).over; count++) {
      const mover = all[seat];
      const shown = new RegExp(`^${seats[seat]} · Quick.* ${stateOf(seat).hand} disc`);
      const isReady = async () =>
        (await line(mover)).endsWith(`Your turn, ${seats[seat]}`) &&
        shown.test(await status(mover)) &&
        (await logOf(mover)).length === count;
      if (mishaps[count]) await until([mover], isReady);
      const make = async (first) => {
        await until([mover], isReady);
        await first?.();
        for (const key of [['234123412341', '341234123443'][seat][slides[seat].length], 'Space'])
          await mover.keyboard.press(key);
        await expect.poll(async () => (await logOf(mover)).length).toBe(count + 1);
      };
      await (mishaps[count]?.(make, mover) ?? make());
      slides[seat].push((await logOf(mover))[count].slide);
      if (!stateOf(1 - seat).over) seat = 1 - seat;
      await until([mover], () => true);
    }
    const scores = [0, 1].map((seat) => stateOf(seat).score);
    expect(scores[0]).not.toBe(scores[1]);
    for (const page of all) {
      await until([page], () => page.locator('.final').count());
      const table = await page.locator('.final table').first().innerText();
      for (const [seat, score] of scores.entries())
        expect(table).toMatch(new RegExp(`${seats[seat]}[^]*?${score}`));
      expect(await logOf(page)).toEqual(await logOf(anna));
      const kept = (await stored(page, 'played:')).map(({ score }) => score);
      expect(kept).toEqual(page === watcher ? [] : scores);
    }
    await anna.getByRole('radio', { checked: false }).first().check();
    const chosen = () => anna.getByRole('radio', { checked: true }).getAttribute('aria-label');
    const seat = await chosen();
    await press(anna, 'More');
    await press(anna, 'Replay');
    await anna.waitForURL((address) => !address.hash.includes('together'));
    await anna.locator('.company-line').waitFor({ state: 'detached' });
    await anna.goBack();
    await until([anna], () => anna.locator('.final').count());
    expect(await chosen()).toBe(seat);
    await press(anna, 'Rematch');
    await until([bram], async () => (await line(bram)) === 'Your turn, Bram');

    await anna.goto(`${urls[0]}#/quoridor`);
    await press(anna, 'Play together');
    await join(bram, await invitationOn(anna), 'Bram');
    await watcher.goto(await invitationOn(anna));
    await press(anna, 'Start');
    const race = 'e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3 e9'.split(' ');
    for (const [count, square] of race.entries()) {
      const mover = all[count % 2];
      const isReady = () => mover.locator(`.step[data-square="${square}"]`).count();
      if (!(await isReady())) await until([mover], isReady);
      const make = async (first) => {
        await mover.locator(`.step[data-square="${square}"]`).waitFor({ state: 'attached' });
        await first?.();
        await mover.locator(`[data-move="${square}"]`).click();
        await expect.poll(async () => (await logOf(mover)).length).toBe(count + 1);
      };
      await (mishaps[count]?.(make, mover) ?? make());
    }
    for (const page of all) {
      await until([page], () => card(page, 'Player 1 wins').count());
      expect(await logOf(page)).toEqual(race);
      const kept = (await stored(page, 'quoridor-played:')).map(({ result }) => result);
      expect(kept).toEqual([['won'], ['lost'], []][all.indexOf(page)]);
    }
  });
});

test('the others see an aim, and the host gives an abandoned seat to a computer and back', async () => {
  const [host, guest] = await Promise.all([open(), open()]);
  const sockets = [];
  host.on('websocket', (socket) => sockets.push(socket.url()));
  await host.reload();
  expect(sockets).toEqual([]);
  await playTogether(host);
  const invitation = await invitationOn(host);
  await host.getByLabel('Turns').selectOption('By disc');
  expect(await named(host, 'Start').isDisabled()).toBe(true);
  await guest.goto(invitation);
  await guest.getByText('Join to play').waitFor();
  await join(guest, invitation, 'player  1');
  expect(await guest.getByRole('alert').textContent()).toContain('is called player  1 already');
  await join(guest, invitation, '<b>Bram</b>');
  await host.getByText('<b>Bram</b>').waitFor();
  await Promise.all([expectAccessible(host), expectAccessible(guest)]);
  await press(host, 'Start');
  await expect
    .poll(() => Promise.all([line(host), line(guest)]))
    .toEqual(['Your turn, Player 1', 'Player 1 is playing']);

  const from = await onScreen(host, { x: 120, y: 20 });
  await drag(host, from, { ...from, x: from.x - 90 }, { release: false });
  const power = (page) => page.getByRole('meter').getAttribute('aria-valuenow');
  await expect
    .poll(async () => [await power(guest), await power(host)].join())
    .toMatch(/^([1-9]\d),\1$/);
  await holdClock(host);
  await host.mouse.up();
  await expect.poll(() => line(host)).toBe('Player 1 is playing');
  await host.clock.resume();
  await until([guest], async () => (await line(guest)) === 'Your turn, <b>Bram</b>');
  expect((await logOf(guest))[0].slide).toEqual((await movesOf(host))[0]);

  await guest.keyboard.press('Escape');
  await press(guest, 'Main menu');
  await until([host], async () => (await line(host)) === '<b>Bram</b> dropped out');
  await host.locator('.company-line').click();
  await press(host, 'Let a computer play');
  await until([host], async () => (await logOf(host)).length === 2);
  // So that the game sets no record, whoever finishes it.
  expect((await logOf(host)).map(({ coached }) => coached)).toEqual([false, true]);
  await playTogether(guest);
  await press(guest, 'Continue: Player 1, <b>Bram</b>');
  await host.locator('.company-line').click();
  await press(host, 'Give the seat back');
  await until(
    [host],
    async () => (await logOf(host)).length === 2 && (await line(host)) === 'Your turn, Player 1',
  );
  expect(Number(await power(host))).toBe(Math.round(100 * (await logOf(host))[0].slide.power));
  for (const key of ['3', 'Space']) await host.keyboard.press(key);
  await until([host, guest], async () => (await line(guest)) === 'Your turn, <b>Bram</b>');
  expect(sockets).toHaveLength(1);
});

test('a series by round has trial discs, quick play and Skip, and a guest who missed a game’s end gets its card', async () => {
  const all = await Promise.all([open(), open()]);
  const [host, guest] = all;
  await playTogether(host);
  await join(guest, await invitationOn(host), 'Bram');
  await host.getByText('Bram').waitFor();
  await press(host, 'Add a computer');
  const terms = { Rules: 'Quick', Turns: 'By round', Series: '5 games', Board: 'Match board' };
  for (const [name, option] of Object.entries(terms))
    await host.getByRole('combobox', { name }).selectOption(option);
  await host.getByRole('combobox', { name: 'Level' }).selectOption({ index: 0 });
  await press(host, 'Start');

  /** All of a hand, as fast as keys go. */
  async function round(page) {
    const isDue = async () => (await line(page)).startsWith('Your turn');
    await until(all, isDue);
    const { length } = await logOf(page);
    const hand = Number(/(\d+) discs? left/.exec(await status(page))[1]);
    for (let left = hand; left > 0; left--) await page.keyboard.press('Space');
    await expect.poll(async () => (await logOf(page)).length).toBe(length + hand);
    await until(all, async () => !(await isDue()));
  }
  async function skipComputer(holds) {
    await press(host, 'Skip');
    await expect.poll(holds).toBeTruthy();
  }

  await round(host);
  await until(all, () => guest.locator('.offer').count());
  await guest.locator('.offer button').first().click();
  const { length } = await logOf(guest);
  await guest.keyboard.press('Space');
  await until([guest], () => guest.getByText(/disc 2 of/i).count());
  expect(await logOf(guest)).toHaveLength(length);
  await guest.keyboard.press('t');
  await until([guest], () => guest.getByText('Now it counts.').count());
  await round(guest);
  await until(all, () => named(host, 'Skip').count());
  await skipComputer(async () => (await line(host)) === 'Your turn, Player 1');
  await round(host);
  await round(guest);
  await until(all, () => named(host, 'Skip').count());

  await guest.context().setOffline(true);
  await skipComputer(() => card(host, 'Game 1 of 5').count());
  const table = await host.locator('.standings').innerText();
  await press(host, /Player 1$/);
  await until([host], async () => /Game 2/.test(await status(host)));
  await host.keyboard.press('Space');
  await guest.context().setOffline(false);
  await until(all, () => card(guest, 'Game 1 of 5').count());
  expect(await guest.locator('.standings').innerText()).toBe(table);
  expect((await stored(guest, 'played:')).map(({ who }) => who.kind)).toEqual([
    'remote',
    'player',
    'computer',
  ]);
  await guest.locator('.final .actions .main').click();
  await until(all, async () => /^Player 1 · Game 2.* 11 discs/.test(await status(guest)));
});

test('the host types on while guests come and go, a player who won offline is told, and a rematch starts from the board', async () => {
  const all = await Promise.all([open({ route: '#/quoridor' }), open()]);
  const [host, guest] = all;
  await press(host, 'Play together');
  const invitation = await invitationOn(host);
  await join(guest, invitation, 'Cor');
  await host.getByText('Cor').waitFor();
  await press(host, 'Add a player');
  await press(host, 'Remove player 1');
  await host.getByLabel('Name of player 2').fill('A');
  await press(guest, 'Remove player 1');
  await host.getByText('Cor').waitFor({ state: 'detached' });
  await host.keyboard.type('n');
  await join(guest, invitation, 'Bram');
  await host.getByText('Bram').waitFor();
  await host.keyboard.type('na');
  expect(await host.getByLabel('Name of player 1').inputValue()).toBe('Anna');
  await press(host, 'Start');

  const race = 'd1 e8 e1 e7 d1 e6 c1 e5 b1 e4 a1 e3 a2 e2 a3 e1'.split(' ');
  for (const [count, square] of race.entries()) {
    const mover = all[count % 2];
    await mover.locator(`.step[data-square="${square}"]`).waitFor({ state: 'attached' });
    if (count === race.length - 1) await guest.context().setOffline(true);
    await mover.locator(`[data-move="${square}"]`).click();
  }
  await card(guest, 'Bram wins').waitFor();
  await until([host], async () => (await line(host)) === 'Bram dropped out');
  await host.locator('.company-line').click();
  await press(host, 'Let a computer play');
  await until([host], () => card(host, /wins/).count());
  await guest.context().setOffline(false);
  await until(all, () => card(guest, 'That result does not count here').count());
  await expectAccessible(guest);
  await press(guest, 'Close');
  await until(all, () => card(guest, /wins/).count());
  expect(await guest.locator('dialog h1').innerText()).toBe(
    await host.locator('dialog h1').innerText(),
  );
  for (const [page, name, game] of [
    [host, 'Anna', { result: 'lost' }],
    [guest, 'Bram', { result: 'won', isApart: true }],
  ]) {
    const { id, ...player } = (await stored(page, 'players')).players.at(-1);
    expect(player.name).toBe(name);
    expect(await stored(page, 'quoridor-played:')).toMatchObject([{ ...game, player: id }]);
  }

  await press(host, 'More');
  await press(host, 'See the board');
  await press(host, 'Play again');
  await until(all, async () => (await line(guest)) === 'Your turn, Bram');
});

test('with no relay a room’s address says so, and a cut invitation that it is cut', async () => {
  const page = await open();
  await page.route('**/relay', (route) => route.fulfill({ status: 404, body: 'Not found' }));
  await goToAddress(page, 'quoridor/together');
  expect(await page.getByRole('alert').textContent()).toContain('cannot link devices');
  await press(page, 'Play by link');
  await expect.poll(() => status(page)).toBe('Light to move.');
  await page.goto(`${page.url()}/together/${'a'.repeat(22)}.cut`);
  expect(await page.getByRole('alert').textContent()).toContain('cut short');
  expect(await stored(page, 'room:')).toEqual([]);
});

test('every choice in the host’s lobby has a case, reaches the room, and outlasts a reload', async () => {
  const CASES = {
    'Level of player 1': [
      ({ seats }) => seats[1].level,
      {
        'Computer: easy': 1,
        'Computer: medium': 2,
        'Computer: hard': 3,
        'Computer: champion': 4,
      },
    ],
    Rules: [
      ({ terms }) => terms.rules,
      {
        Classic: 'classic',
        Federation: 'federation',
        Quick: 'quick',
        '20-2': '20-2',
        'Triple Count': 'triple-count',
        Switch: 'switch',
        'Ten-Pack': 'ten-pack',
        'No sides': 'no-sides',
      },
    ],
    Turns: [
      ({ terms }) => terms.turnAbout,
      { 'A whole game': null, 'By disc': 'disc', 'By round': 'round' },
    ],
    Series: [({ terms }) => terms.games, { '1 game': 1, '10 games': 10, '5 games': 5 }],
    Board: [
      ({ terms }) => `${terms.board} ${terms.tours}`,
      { 'Classic board': 'null false', 'Match board': '1 false', 'Changing boards': '1 true' },
    ],
    'Real hand': [({ terms }) => terms.realHand, { off: false, on: true }],
  };
  const page = await openStill(open, {});
  await goTo(page, 'sjoelbak/together');
  await card(page, 'Play together').waitFor();
  const found = choicesOn(await use(page, 'Add a computer')).map(([key, options]) => [
    key.split(' › ')[2],
    options.toSorted(),
  ]);
  expect(found).toEqual(
    Object.entries(CASES).map(([name, [, options]]) => [name, Object.keys(options).toSorted()]),
  );
  for (const [name, [effect, options]] of Object.entries(CASES))
    for (const [option, expected] of Object.entries(options)) {
      await use(page, name.replace('1', '2'), option);
      expect(effect((await stored(page, 'room:'))[0].memory.lobby), `${name}: ${option}`).toBe(
        expected,
      );
    }
  await page.reload();
  await press(page, 'Start');
  await expect
    .poll(() => status(page))
    .toBe('Player 1 · Game 1 of 5 · Board 1 · No sides Round 1 30 discs left Score 0');
});

test('the invitation offers each address of the computer, the likeliest first', async () => {
  const page = await open();
  const json = { relay: true, address: 'http://hotspot.test:1/', others: ['http://cable.test:1/'] };
  await page.route('**/relay', (route) => route.fulfill({ json }));
  await page.evaluate(() => (location.hash = '#/quoridor/together'));
  const code = () => page.locator('.qr path').getAttribute('d');
  const [link, drawn] = [await invitationOn(page), await code()];
  expect(link).toMatch(/^http:\/\/hotspot\.test:1\/#\/quoridor\/together\/./);
  await page.getByRole('combobox', { name: 'try another address' }).selectOption('cable.test');
  expect(await invitationOn(page)).toBe(link.replace('hotspot', 'cable'));
  expect(await code()).not.toBe(drawn);
});
