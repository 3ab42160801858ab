import { expect, test } from 'vitest';
import { start } from '../../worker/sjoel/index.ts';
import { boardWith, playAll, slid } from '../worker/sjoel/support/boards.ts';
import {
  answered,
  begin,
  card,
  drag,
  fingers,
  holdClock,
  movesOf,
  PHONE,
  press,
  skipUntil,
  status,
  stroke,
  tap,
  useApp,
} from './support/app.ts';
import { chooseAid, land, onScreen, saveOf, statusFor } from './support/sjoel.ts';

const open = useApp();
const [FROM, TO] = [
  { x: 500, y: 200 },
  { x: 287, y: 200 },
];

async function playing(device) {
  const page = await open(device);
  await begin(page);
  return page;
}

test('on the waiting disc, a drag across picks the lane and a drag back pulls', async () => {
  const page = await playing();
  const [from, to] = await Promise.all([14.9, 30].map((y) => onScreen(page, { x: 12, y })));
  await drag(page, from, to);
  expect(await movesOf(page)).toEqual([]);
  await drag(page, to, { x: to.x - 60, y: to.y - 20 });
  const [move] = await movesOf(page);
  expect(move.lane).toBeCloseTo(30, 0);
  expect(move.angle).toBeGreaterThan(0);
});

test('a pen pulls as a finger does', async () => {
  const page = await playing();
  const session = await page.context().newCDPSession(page);
  for (const [type, at, buttons] of [
    ['mousePressed', FROM, 1],
    ['mouseMoved', TO, 1],
    ['mouseReleased', TO, 0],
  ]) {
    await session.send('Input.dispatchMouseEvent', {
      type,
      ...at,
      buttons,
      button: 'left',
      pointerType: 'pen',
    });
  }
  expect(await movesOf(page)).toEqual([{ lane: 14.9, angle: 0, power: expect.closeTo(0.76, 2) }]);
});

test.each([
  ['30 px from the edge', [30, 2]],
  ['the very edge, by going forward first', [0, 60, 2]],
])('full power can be reached from %s', async (_, [first, ...rest]) => {
  const page = await playing();
  await page.mouse.move(first, 300);
  await page.mouse.down();
  for (const x of rest) await page.mouse.move(x, 300);
  await page.mouse.up();
  expect(await movesOf(page)).toEqual([{ lane: 14.9, angle: 0, power: 1 }]);
});

test.each([
  ['going back to the start', (page) => page.mouse.move(FROM.x - 5, FROM.y)],
  ['Escape', (page) => page.keyboard.press('Escape')],
  ['the other button', (page) => page.mouse.down({ button: 'right' })],
  ['leaving the window', (page) => page.mouse.move(-20, FROM.y)],
  ['losing the focus', (page) => page.evaluate(() => dispatchEvent(new Event('blur')))],
  ['a pause', (page) => page.keyboard.press('p').then(() => page.keyboard.press('p'))],
])('%s cancels a pull', async (_, interrupt) => {
  const page = await playing();
  await drag(page, FROM, TO, { release: false });
  expect(await page.getByRole('meter').getAttribute('aria-valuenow')).toBe('76');
  await interrupt(page);
  await page.mouse.up();
  expect(await movesOf(page)).toEqual([]);
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('a cancelled touch or a second finger fires nothing, and nothing scrolls or zooms', async () => {
  const page = await playing(PHONE);
  const finger = await fingers(page);
  await finger.down(FROM);
  await finger.move(TO);
  await finger.cancel();
  await finger.down(FROM);
  await finger.move(TO);
  await finger.down(TO, { x: 600, y: 300 });
  await finger.move({ x: 100, y: 80 }, { x: 450, y: 370 });
  await finger.up();
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(60, 25);
  await page.getByRole('status').dblclick();
  expect(await movesOf(page)).toEqual([]);
  expect(
    await page.evaluate(() => [scrollX, scrollY, visualViewport.scale, String(getSelection())]),
  ).toEqual([0, 0, 1, '']);

  await finger.down(FROM);
  await finger.move(TO);
  await finger.up();
  await expect.poll(() => movesOf(page)).toHaveLength(1);
});

test('a thumb at the edge spends no disc, and a palm that rests on the glass stops no pull', async () => {
  const page = await playing(PHONE);
  const finger = await fingers(page);
  await finger.down({ x: 12, y: 250 });
  await finger.move({ x: 9, y: 250 });
  await finger.up();
  const [palm, shifted] = [600, 592].map((x) => ({ x, y: 330 }));
  await finger.down(palm);
  await finger.move(shifted);
  await finger.down(shifted, FROM);
  await finger.move(shifted, TO);
  await finger.upLast(shifted, TO);
  await expect
    .poll(() => movesOf(page))
    .toEqual([{ lane: 14.9, angle: 0, power: expect.closeTo(0.76, 2) }]);
  await finger.up();
  const state = await land(page, start());

  await finger.down(FROM);
  await finger.move(TO);
  await finger.down(TO, palm);
  await finger.up();
  await expect.poll(() => movesOf(page)).toHaveLength(2);
  await land(page, state);
});

test('a player who has pinched in is zoomed out by Play, and can always pinch out', async () => {
  const page = await open(PHONE);
  const finger = await fingers(page);
  const scale = () => page.evaluate(() => visualViewport.scale);
  const pinch = async (from, to) => {
    const apart = (by) => [-by, by].map((x) => ({ x: 330 + x, y: 150 }));
    await finger.down(...apart(from));
    for (let step = 1; step <= 8; step++)
      await finger.move(...apart(from + ((to - from) * step) / 8));
    await finger.up();
  };
  await pinch(40, 120);
  await expect.poll(scale).toBeGreaterThan(2);
  await page.keyboard.press('Enter');
  await expect.poll(scale).toBe(1);

  await page.locator('meta[name=viewport]:not([content*=maximum])').waitFor({ state: 'attached' });
  await page.keyboard.press('p');
  await expect.poll(() => pinch(40, 120).then(scale)).toBeGreaterThan(2);
  await page.keyboard.press('Enter');
  await page.locator('.zoomed').waitFor();
  await pinch(250, 20);
  await expect.poll(scale).toBe(1);
  expect(await movesOf(page)).toEqual([]);
});

test('the board is a Tab stop, and Space slides after a pause by the button', async () => {
  const page = await playing();
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  await page.keyboard.press('Tab');
  expect(await focused()).toBe('The board');
  for (const key of ['Tab', 'Tab', 'Tab']) await page.keyboard.press(key);
  expect(await focused()).toBe('Pause');
  for (const key of ['Enter', 'Enter', 'Space']) await page.keyboard.press(key);
  expect(await movesOf(page)).toHaveLength(1);
});

test('Shift makes every key step fine', async () => {
  const page = await playing();
  for (const key of ['Shift+ArrowLeft', 'Shift+ArrowDown', 'Shift+KeyD', 'Space'])
    await page.keyboard.press(key);
  expect(await movesOf(page)).toEqual([{ lane: 14.8, angle: 0.001, power: 0.745 }]);
});

test('two releases at once both slide, each in its own lane', async () => {
  const page = await playing();
  await holdClock(page);
  for (const key of ['Space', '4', 'Space']) await page.keyboard.press(key);
  await answered(page);
  await expect.poll(() => movesOf(page)).toMatchObject([{ lane: 14.9 }, { lane: 25.1 }]);
  await skipUntil(page, async () => (await status(page)) === 'Round 1 28 discs left Score 7');
  expect(statusFor(playAll(await movesOf(page)))).toBe(await status(page));
});

test('Easy aim snaps to a gate and marks the window, and is remembered', async () => {
  const page = await open();
  await chooseAid(page, 'Easy aim');
  await page.reload();
  await begin(page);
  expect(await page.locator('.sweet-spot').isVisible()).toBe(true);
  await drag(
    page,
    await onScreen(page, { x: 12, y: 14.9 }),
    await onScreen(page, { x: 12, y: 28 }),
  );
  await page.keyboard.press('Space');
  expect((await movesOf(page))[0].lane).toBe(25.1);
});

test('Escape and P pause and resume, and Space does nothing meanwhile', async () => {
  const page = await playing();
  for (const key of ['Escape', 'p']) {
    await page.keyboard.press(key);
    await card(page, 'Paused').getByRole('heading').click();
    await page.keyboard.press('Space');
    await page.keyboard.press(key);
    expect(await page.getByRole('dialog').count()).toBe(0);
  }
  expect(await movesOf(page)).toEqual([]);
  await press(page, 'Pause');
  await press(page, 'Resume');
  await page.keyboard.press('Space');
  await land(page, start());
});

/** Runs in the page. The audio clock follows the test's, and `knocks` has the time for which each is set. */
function noteKnocks() {
  window.knocks = [];
  Object.defineProperty(AudioContext.prototype, 'currentTime', {
    get: () => performance.now() / 1000,
  });
  AudioBufferSourceNode.prototype.start = (when) => when && window.knocks.push(when);
}

test('each contact knocks once, at its own moment and not at a frame’s', async () => {
  const board = boardWith([4, 10, 16, 22].map((y, at) => ({ x: 120 + 3 * at, y })));
  const page = await open({ before: noteKnocks, parts: { 'save:sjoelbak': saveOf(board) } });
  await begin(page, 'Continue');
  await holdClock(page);
  for (const key of ['3', 'Space']) await page.keyboard.press(key);
  await answered(page);
  await page.clock.runFor(4000);
  const { contacts } = slid(board, (await movesOf(page))[0]).track;
  const knocks = await page.evaluate(() => window.knocks);
  expect(contacts.length).toBeGreaterThan(2);
  expect(knocks.map((when) => when - knocks[0])).toEqual(
    contacts.map(({ time }) => expect.closeTo(time - contacts[0].time, 2.5)),
  );
});

test('a harder contact sounds louder and buzzes, and the config sheet turns both off', async () => {
  const page = await playing({
    before: () => {
      window.levels = [];
      window.buzzes = 0;
      navigator.vibrate = () => ++window.buzzes;
      window.GainNode = class extends GainNode {
        constructor(context, options) {
          super(context, options);
          Object.defineProperty(this.gain, 'value', {
            set(level) {
              window.levels.push(level);
            },
          });
        }
      };
    },
  });
  await holdClock(page);
  const loudest = async (...keys) => {
    const made = (await movesOf(page)).length;
    for (const key of [...keys, 'Space']) await page.keyboard.press(key);
    await expect.poll(() => movesOf(page)).toHaveLength(made + 1);
    await answered(page);
    await page.clock.runFor(2000);
    return page.evaluate(() => Math.max(0, ...window.levels.splice(0)));
  };
  const soft = await loudest('2');
  const buzzes = () => page.evaluate(() => window.buzzes);
  expect([soft > 0, await buzzes()]).toEqual([true, 0]);
  expect(await loudest('3', ...Array(10).fill('ArrowUp'))).toBeGreaterThan(1.4 * soft);
  expect(await buzzes()).toBe(1);
  await page.keyboard.press('p');
  await press(page, 'Settings');
  await page.getByRole('switch', { name: 'Sound' }).uncheck();
  expect(await loudest('Escape', 'Escape', '4')).toBe(0);
  await skipUntil(page, async () => (await status(page)).includes('27 discs left'));
  expect(await buzzes()).toBe(1);
});

test('a tap straight after a flick is not lost', async () => {
  const page = await open(PHONE);
  await begin(page);
  const from = await onScreen(page, { x: 10, y: 15 });
  const flick = [0, 1, 2, 3, 4, 5].map((step) => ({ x: from.x + 40 * step, y: from.y }));
  await stroke(page, flick, 16);
  await tap(page, 'Pause');
  await card(page, 'Paused').waitFor();
  expect(await movesOf(page)).toHaveLength(1);
});
