import { expect, test } from 'vitest';
import { LONG, oneOrAll } from '../long.ts';
import { start } from '../../worker/sjoel/index.ts';
import { boardWith, column } from '../worker/sjoel/support/boards.ts';
import {
  answered,
  begin,
  card,
  DESKTOP,
  drag,
  goToAddress,
  holdClock,
  movesOf,
  named,
  PHONE,
  press,
  skipUntil,
  status,
  stored,
  TABLET,
  UPRIGHT_PHONE,
  useApp,
} from './support/app.ts';
import { expectUsable } from './support/layout.ts';
import { chooseAid, land, saveOf, statusFor } from './support/sjoel.ts';
import { watchWebGl } from './support/webgl.ts';

const open = useApp();
const route = '#/sjoelen-3d';
/** The waiting disc in the default window, before the lane is changed. */
const WAITING = { x: 361, y: 330 };

async function playing(device) {
  const page = await open({ route, before: watchWebGl, ...device });
  await begin(page);
  return page;
}

async function switchTo(page, view) {
  await page.keyboard.press('p');
  await press(page, `Go on in ${view}`);
  await page.locator(view === 'Sjoelbak' ? '.top-down.playing' : '.view-3d.playing').waitFor();
  await page.locator('.outgoing').waitFor({ state: 'detached' });
}

/** The middle of the scene, clear of the panels and the notices. */
const scene = (page) => page.screenshot({ clip: { x: 290, y: 60, width: 220, height: 340 } });

/** The picture once the GPU has finished all that it was given, and two looks agree. */
async function steady(page, look) {
  await page.evaluate(() => window.contexts.at(-1).deref().finish());
  let [earlier, latest] = [null, await look()];
  while (!earlier?.equals(latest)) [earlier, latest] = [latest, await look()];
  return latest;
}

/** The scene once it has rested, and so has all its pixels. */
async function sharpScene(page) {
  const isSharp = () => window.contexts.at(-1).deref().drawingBufferWidth === innerWidth;
  await skipUntil(page, () => page.evaluate(isSharp));
  return steady(page, () => scene(page));
}

test('a drag to the right moves the disc to the right, and the leftmost gate is the 2', async () => {
  const page = await open({ route });
  await chooseAid(page, 'Guided');
  await begin(page);
  const across = (from, by) => drag(page, { ...WAITING, x: from }, { ...WAITING, x: from + by });
  const pull = () => drag(page, { x: 400, y: 200 }, { x: 400, y: 383 });
  await across(WAITING.x, 86);
  await page.getByText(/(on|of) the 4/).waitFor();
  await across(WAITING.x + 86, -172);
  await pull();
  const [{ lane, power }] = await movesOf(page);
  expect([lane, power]).toEqual([expect.closeTo(4.7, 0), expect.closeTo(0.75, 1)]);
  expect((await land(page, start())).counts).toEqual([1, 0, 0, 0]);
  await page.getByText('1 in the 2').waitFor({ state: 'attached' });
});

test('the view’s button keeps the old view up while the other loads, and the choice is remembered', async () => {
  const page = await open(UPRIGHT_PHONE);
  await press(page, 'Play');
  let load;
  const mayLoad = new Promise((resolve) => (load = resolve));
  await page.route(/view-3d.*\.js/, (asked) => mayLoad.then(() => asked.continue()));
  await press(page, 'Go on in Sjoelen 3D');
  await page.getByText('Opening Sjoelen 3D').waitFor();
  expect(await page.locator('.top-down.playing').count()).toBe(1);
  load();
  await page.locator('.view-3d.playing').waitFor();
  await page.getByText('Opening Sjoelen 3D').waitFor({ state: 'detached' });
  await page.keyboard.press('Space');
  const state = await land(page, start());

  const opens = async (address) => {
    await page.goto(process.env.APP_URL + address);
    await page.locator('h1, .playing').first().waitFor();
  };
  await opens('#/lessons');
  await page.getByRole('button', { name: 'Practice' }).click();
  await page.locator('.view-3d.playing').waitFor();
  await opens('');
  await card(page, 'Sjoelen 3D').waitFor();
  await page.setViewportSize(PHONE.viewport);
  await begin(page, 'Continue');
  await press(page, 'See it from above');
  await page.locator('.view-3d').waitFor({ state: 'detached' });
  expect(await status(page)).toBe(statusFor(state));
  await stored(page, 'settings');
  await opens('');
  await card(page, 'Sjoelbak').waitFor();
});

test('upright, a tablet is asked to turn in 3D too, and is offered no other view', async () => {
  const page = await open({ route, ...TABLET, viewport: { width: 768, height: 1024 } });
  await press(page, 'Play');
  const buttons = card(page, 'Rotate your device').getByRole('button');
  await expect.poll(() => buttons.allTextContents()).toEqual(['Main menu']);
});

test('a game goes on in the other view, also with a disc in flight, which lands once', async () => {
  const page = await open();
  await begin(page);
  await page.keyboard.press('Space');
  const first = await land(page, start());
  await holdClock(page);
  await page.keyboard.press('Space');
  await answered(page);
  await switchTo(page, 'Sjoelen 3D');
  const second = await land(page, first);
  expect((await stored(page, 'save:sjoelbak')).moves).toHaveLength(2);
  await page.keyboard.press('p');
  await press(page, 'Main menu');
  await goToAddress(page, 'sjoelbak');
  await card(page, 'Sjoelbak').waitFor();
  await begin(page, 'Continue');
  expect(await status(page)).toBe(statusFor(second));
});

test('the last slide replays at a quarter of the speed, and changes nothing', async () => {
  const page = await playing();
  const button = named(page, 'Last slide in slow motion');
  expect(await button.isDisabled()).toBe(true);
  await page.keyboard.press('Space');
  const state = await land(page, start());
  await holdClock(page);
  await button.click();
  await page.clock.fastForward(4000);
  await page.clock.fastForward(1000);
  expect(await button.getAttribute('aria-pressed')).toBe('true');
  await skipUntil(page, async () => (await button.getAttribute('aria-pressed')) === 'false');
  expect([await status(page), (await movesOf(page)).length]).toEqual([statusFor(state), 1]);
});

test.each([
  ['no-preference', false],
  ['reduce', true],
])('with reduced motion at %s, the camera standing still is %s', async (reducedMotion, still) => {
  const page = await playing({ reducedMotion, painted: true });
  const nearCorner = () => page.screenshot({ clip: { x: 480, y: 370, width: 150, height: 40 } });
  await holdClock(page);
  // A rest forgets the slow first frames, which with the jumps below would lower the resolution.
  for (const _ of [1, 2]) await page.clock.fastForward(400);
  const before = await steady(page, nearCorner);
  await page.keyboard.press('Space');
  await answered(page);
  for (const _ of [1, 2]) await page.clock.fastForward(400);
  expect((await steady(page, nearCorner)).equals(before)).toBe(still);
});

test('a frame takes at most 30 draw calls, at a capped ratio, and none is drawn in stillness', async () => {
  const state = boardWith([7, 7, 9, 5].flatMap((count, gate) => column(gate, count)));
  const page = await open({
    route,
    before: watchWebGl,
    deviceScaleFactor: 3,
    viewport: PHONE.viewport,
    parts: { 'save:sjoelbak': saveOf(state) },
  });
  await begin(page, 'Continue');
  await holdClock(page);
  // The frame that the game's start asked for may still be due, and a sharp one after frames ran late.
  await answered(page);
  await page.clock.runFor(1500);
  const frames = await page.evaluate(() => window.frames3d.splice(0));
  expect(Math.max(...frames)).toBeGreaterThan(5);
  expect(Math.max(...frames)).toBeLessThanOrEqual(30);
  await page.clock.runFor(3000);
  expect(await page.evaluate(() => window.frames3d)).toEqual([]);
  expect(await page.evaluate(() => window.contexts[0].deref().drawingBufferWidth)).toBe(2 * 667);

  await page.keyboard.press('Space');
  await answered(page);
  for (let looks = 0; looks < 6; looks++) await page.clock.fastForward(200);
  const moving = await page.evaluate(() => window.frames3d);
  expect(moving.length).toBeGreaterThan(3);
  expect(Math.max(...moving)).toBeLessThanOrEqual(30);
});

test.each([true, false])(
  'a lost context comes back with the game intact (given back: %s)',
  async (givenBack) => {
    const page = await playing({ reducedMotion: 'reduce', painted: true });
    await page.keyboard.press('Space');
    const state = await land(page, start());
    await holdClock(page);
    const before = await sharpScene(page);
    await page.evaluate(async (restore) => {
      const context = window.contexts[0].deref();
      const accident = context.getExtension('WEBGL_lose_context');
      const lost = new Promise((resolve) =>
        context.canvas.addEventListener('webglcontextlost', resolve),
      );
      accident.loseContext();
      await lost;
      window.frames3d.length = 0;
      window.giveBack = () => restore && accident.restoreContext();
    }, givenBack);
    await page.evaluate(() => window.giveBack());
    if (!givenBack) await page.clock.fastForward(2500);
    await expect.poll(() => page.evaluate(() => window.frames3d.length)).toBeGreaterThan(0);
    await expect.poll(async () => (await sharpScene(page)).equals(before)).toBe(true);
    expect(await page.evaluate(() => window.contexts.length)).toBe(givenBack ? 1 : 2);
    await page.keyboard.press('Space');
    await land(page, state);
  },
);

test('without WebGL the player is told, and the game goes on from above', async () => {
  const page = await open({
    before: () => {
      for (const { prototype } of [OffscreenCanvas, HTMLCanvasElement]) {
        const { getContext } = prototype;
        prototype.getContext = function (kind) {
          return kind === '2d' ? getContext.call(this, kind) : null;
        };
      }
    },
  });
  await begin(page);
  await page.keyboard.press('Space');
  const state = await land(page, start());
  await page.keyboard.press('p');
  await press(page, 'Go on in Sjoelen 3D');
  await card(page, 'No 3D on this device').waitFor();
  await press(page, 'See it from above');
  await page.locator('.top-down.playing').waitFor();
  expect(await status(page)).toBe(statusFor(state));
});

test('switches of view leak nothing', async () => {
  const page = await playing({ viewport: { width: 568, height: 320 } });
  const session = await page.context().newCDPSession(page);
  const held = async (switches) => {
    for (let done = 0; done < switches; done++)
      await switchTo(page, done % 2 ? 'Sjoelen 3D' : 'Sjoelbak');
    await page.clock.fastForward(10_000);
    for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
    const contexts = await page.evaluate(
      () => window.contexts.filter((context) => context.deref()).length,
    );
    return { nodes, jsEventListeners, contexts };
  };
  const before = await held(2);
  expect(before.contexts).toBe(1);
  expect(await held(LONG ? 20 : 6)).toEqual(before);
});

test.each(oneOrAll([PHONE, TABLET, DESKTOP]))('at $viewport every control fits', async (device) => {
  const page = await open({ route, ...device });
  await expectUsable(page);
  await begin(page);
  await expectUsable(page);
  await page.keyboard.press('p');
  await expectUsable(page);
});

test('three.js is no part of the first load', async () => {
  const page = await open({ serviceWorkers: 'block' });
  let loaded = '';
  page.on('request', (request) => (loaded += request.url()));
  await page.reload({ waitUntil: 'networkidle' });
  expect(loaded).toMatch(/assets\/index.*\.js/);
  expect(loaded).not.toContain('view-3d');
});
