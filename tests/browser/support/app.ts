// A browser for the tests, and the ways in which a test uses the app.
import { afterEach, beforeAll, expect } from 'vitest';
import { launch } from './launch.ts';
import { sparePaint } from './paint.ts';

export const PHONE = { viewport: { width: 667, height: 375 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };
export const WIDE_PHONE = { ...PHONE, viewport: { width: 844, height: 390 } };
export const UPRIGHT_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };
export const DESKTOP = { viewport: { width: 1920, height: 1080 } };
export const SMALL_WINDOW = { viewport: { width: 800, height: 450 } };

/** Runs in the page: writes down each move that goes to a worker, and whether it has been answered. */
function watchWorkers() {
  window.moves = [];
  window.unanswered = new Map();
  const { postMessage, terminate } = Worker.prototype;
  const onAnswer = ({ data }) => window.unanswered.delete(data.id);
  Worker.prototype.postMessage = function (message, ...rest) {
    const move = message.path?.[0] === 'play' ? message.argumentList[2].value : undefined;
    if (move !== undefined) window.moves.push(move);
    window.unanswered.set(message.id, { worker: this, move, call: message.path?.[0] });
    this.addEventListener('message', onAnswer);
    postMessage.call(this, message, ...rest);
  };
  // On a busy machine a call can pass its deadline. The app then asks a new worker the same.
  Worker.prototype.terminate = function () {
    for (const [id, { worker, move }] of window.unanswered) {
      if (worker !== this) continue;
      window.unanswered.delete(id);
      if (move !== undefined) window.moves.splice(window.moves.lastIndexOf(move), 1);
    }
    terminate.call(this);
  };
}

/** Runs in the page: counts the transactions that are under way. */
function watchStore() {
  window.transactions = 0;
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    const begun = transaction.apply(this, args);
    window.transactions++;
    for (const end of ['complete', 'abort'])
      begun.addEventListener(end, () => window.transactions--);
    return begun;
  };
}

/** Runs in the page, before the test's clock is put in and after. A touch keeps the time that it was given. */
function keepEventTimes() {
  window.eventTime ??= Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  Object.defineProperty(Event.prototype, 'timeStamp', window.eventTime);
}

/** Runs in the page. The store is new only once, so a reload finds what the app has left. */
function plant(parts) {
  if (location.href === 'about:blank') return;
  const opening = indexedDB.open('sjoelbak');
  opening.addEventListener('upgradeneeded', () => {
    const store = opening.result.createObjectStore('parts');
    for (const [key, value] of Object.entries(parts)) store.put(value, key);
  });
  opening.addEventListener('success', () => opening.result.close());
}

/** One for all the files that a worker runs. It ends with that worker. */
let browser;

/**
 * Gives what opens a new device, on which `parts` are stored. Every test also fails on an uncaught
 * error, or on a request to another origin.
 */
export function useApp() {
  const contexts = [];
  const faults = [];
  beforeAll(async () => {
    if (!browser?.isConnected()) browser = await launch();
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });

  return async function open({
    url = process.env.APP_URL,
    route = '',
    before,
    parts,
    painted = false,
    ...device
  } = {}) {
    // Installing the app takes time, so only a test with a host of its own does so unasked.
    const serviceWorkers = url === process.env.APP_URL ? 'block' : 'allow';
    const context = await browser.newContext({
      ...SMALL_WINDOW,
      locale: 'en-GB',
      serviceWorkers,
      // Compressing each file for each page costs time, and the command's own tests cover it.
      extraHTTPHeaders: { 'Accept-Encoding': 'identity' },
      ...device,
    });
    contexts.push(context);
    context.setDefaultTimeout(20_000);
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
    });
    await context.addInitScript(keepEventTimes);
    await context.clock.install();
    await context.addInitScript(keepEventTimes);
    await context.addInitScript(watchWorkers);
    await context.addInitScript(watchStore);
    await context.addInitScript(sparePaint, painted);
    if (parts) await context.addInitScript(plant, parts);
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(url + route);
    await page.locator('h1, .playing').first().waitFor();
    return page;
  };
}

export const named = (page, name) => page.getByRole('button', { name, exact: true }).last();
export const card = (page, name) => page.getByRole('dialog', { name });
export const status = (page) => page.getByRole('status').textContent();
/** Gives what lists all that the status line has said since, however briefly. */
export async function hearStatus(page) {
  const heard = await page.getByRole('status').evaluateHandle((line) => {
    const said = new Set();
    const everything = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => said.add(line.textContent)).observe(line, everything);
    return said;
  });
  return () => heard.evaluate((said) => [...said]);
}
export const movesOf = (page) => page.evaluate(() => window.moves);

export async function press(page, name) {
  await named(page, name).click();
}

export const tap = (page, name) => named(page, name).tap();

/** A key as another layout sends it. Playwright's keyboard is always American. */
export async function pressOnLayout(page, key, code) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp'])
    await session.send('Input.dispatchKeyEvent', { type, key, code });
}

/** Runs in the page. A computer's thinking is no part of it. */
async function isOpeningGame() {
  // What a press has queued goes first, or nothing would be under way yet.
  await scheduler.postTask(() => {}, { priority: 'background' });
  const calls = [...window.unanswered.values()].map(({ call }) => call);
  return (
    window.transactions > 0 || ['start', 'open', 'restore'].some((call) => calls.includes(call))
  );
}

export const gameOpened = (page) => expect.poll(() => page.evaluate(isOpeningGame)).toBe(false);

/** Presses Play or Continue, and waits for the board, which may come after the card has gone. */
export async function begin(page, name = 'Play') {
  await press(page, name);
  await page.locator('dialog').first().waitFor({ state: 'detached' });
  await gameOpened(page);
}

/** On "Who is playing" or the players' page. `kind` is Child, Grown-up or Club player. */
export async function addPlayer(page, name, kind) {
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await named(page, kind).dispatchEvent('click');
}

/** Opens "Who is playing" with all of its choices in view. */
export async function openChoices(page) {
  for (const name of ['Who is playing', 'More']) await press(page, name);
}

/** From sjoelen's title card to its room. */
export async function playTogether(page) {
  for (const name of ['Who is playing', 'Play together']) await press(page, name);
}

export const goToAddress = (page, route) =>
  page.evaluate((hash) => void (location.hash = hash), `#/${route}`);

export const answered = (page) =>
  expect.poll(() => page.evaluate(() => window.unanswered.size)).toBe(0);

/** Jumps the page's clock on, again and again, until the condition holds. */
export async function skipUntil(page, holds) {
  const skipped = async () => {
    await answered(page);
    await page.clock.fastForward(2500);
    return holds();
  };
  await expect.poll(skipped).toBeTruthy();
}

/** Stops the page's clock, so that it moves only when a test moves it. */
export async function holdClock(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
}

const inStore =
  (database, name) =>
  (page, key, ...value) =>
    page.evaluate(
      ([where, asked, values]) =>
        new Promise((resolve) => {
          const opening = indexedDB.open(where[0]);
          opening.addEventListener('upgradeneeded', () =>
            opening.result.createObjectStore(where[1]),
          );
          opening.addEventListener('success', () => {
            const transaction = opening.result.transaction(where[1], 'readwrite');
            const store = transaction.objectStore(where[1]);
            if (values.length > 0) store.put(values[0], asked);
            const reading =
              asked === null
                ? store.getAllKeys()
                : asked.endsWith(':')
                  ? store.getAll(IDBKeyRange.bound(asked, `${asked}~`))
                  : store.get(asked);
            transaction.addEventListener('complete', () => {
              opening.result.close();
              resolve(reading.result);
            });
          });
        }),
      [[database, name], key, value],
    );

/** Reads a key of the app's store, or writes it if a value is given. Null gives the keys, and `played:` all games. */
export const stored = inStore('sjoelbak', 'parts');
/** The same, for idb-keyval's default store, from which the app moves its data. */
export const formerlyStored = inStore('keyval-store', 'keyval');

export async function reloadWith(page, key, value) {
  await stored(page, key, value);
  await page.reload();
  await page.locator('h1').first().waitFor();
}

/** Real touches, which Playwright's own touchscreen can only tap with. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  return {
    down: (...points) => send('touchStart', points),
    move: (...points) => send('touchMove', points),
    up: () => send('touchEnd', []),
    /** Lifts the last of these, and leaves the others where they are. */
    upLast: (...points) =>
      session.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [{ ...points.at(-1), id: points.length - 1 }],
      }),
    cancel: () => send('touchCancel', []),
  };
}

let touchedAt = 0;

/** One finger through the points, each `ms` after the last or its own `after`, however busy the machine. */
export async function stroke(page, [first, ...rest], ms = 100) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints, after) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: (touchedAt += after) / 1000,
    });
  // Never in the past: a time from before the page opened reaches it as 0.
  if (!first.after) touchedAt = Math.max(touchedAt, Date.now() - 500);
  await send('touchStart', [{ x: first.x, y: first.y }], first.after ?? 500);
  for (const { x, y, after = ms } of rest) await send('touchMove', [{ x, y }], after);
  await send('touchEnd', [], 5);
}

export async function drag(page, from, to, { release = true } = {}) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  if (release) await page.mouse.up();
}
