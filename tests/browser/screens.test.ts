import { expect, test } from 'vitest';
import { oneOrAll } from '../long.ts';
import { start } from '../../worker/sjoel/index.ts';
import { boardWith, column } from '../worker/sjoel/support/boards.ts';
import {
  answered,
  begin,
  card,
  DESKTOP,
  holdClock,
  movesOf,
  PHONE,
  press,
  reloadWith,
  status,
  stored,
  TABLET,
  useApp,
} from './support/app.ts';
import { expectUsable } from './support/layout.ts';
import { byKeys, land, onScreen, playOut, saveOf, statusFor } from './support/sjoel.ts';

const open = useApp();

test.each(oneOrAll([PHONE, TABLET, DESKTOP]))(
  'at $viewport every card and the board fit',
  async (device) => {
    const page = await open(device);
    await expectUsable(page);
    const piles = [6, 7, 10, 6].flatMap((count, gate) => column(gate, count));
    const state = boardWith(piles, { round: 2 });
    await reloadWith(page, 'save:sjoelbak', saveOf(state));
    await expectUsable(page);
    async function visitSheet(sheet) {
      await press(page, sheet);
      await card(page, sheet).waitFor();
      await expectUsable(page);
      await press(page, 'Close');
    }
    for (const sheet of ['Who is playing', 'Settings']) await visitSheet(sheet);
    await begin(page, 'Continue');
    await press(page, 'Pause');
    await visitSheet('How to play');
    await begin(page, 'Resume');
    await expectUsable(page);
    for (const [key, name] of [
      ['p', 'Paused'],
      ['r', 'Start again?'],
    ]) {
      await page.keyboard.press(key);
      await card(page, name).waitFor();
      await expectUsable(page);
      await page.keyboard.press('Escape');
    }
    await page.keyboard.press('4');
    await page.keyboard.press('Space');
    const last = await land(page, state);
    await expectUsable(page);
    await playOut(page, byKeys(page), last);
    await expectUsable(page);
  },
);

test('a solo round ends with a line and no tap, and a stroke on the empty hand does not carry over', async () => {
  const piles = [6, 7, 10, 6].flatMap((count, gate) => column(gate, count));
  const before = boardWith(piles);
  const page = await open({ parts: { 'save:sjoelbak': saveOf(before) } });
  await begin(page, 'Continue');
  await holdClock(page);
  for (const key of ['4', 'Space', 'Space']) await page.keyboard.press(key);
  await page.getByText('You have no disc in hand just now.').waitFor();
  await page.clock.runFor(1800);
  await page.getByText('End of round 1 · 1 disc comes back for the next round.').waitFor();
  await page.keyboard.press('Space');
  expect(await status(page)).toMatch(/^Round 1 0 discs left/);
  expect((await land(page, before)).round).toBe(2);
  expect([(await movesOf(page)).length, await page.getByRole('dialog').count()]).toEqual([1, 0]);
});

test('upright shows the rotate card and freezes a disc in flight; turning back resumes it', async () => {
  const page = await open({ ...PHONE, painted: true });
  await begin(page);
  await holdClock(page);
  await page.keyboard.press('Space');
  await answered(page);
  await page.clock.runFor(400);
  const picture = () => page.locator('.board').screenshot();
  const inFlight = await picture();

  await page.setViewportSize({ width: 375, height: 667 });
  await card(page, 'Rotate your device').waitFor();
  await expectUsable(page);
  await page.clock.runFor(5000);
  await page.setViewportSize(PHONE.viewport);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await status(page)).toBe(statusFor({ ...start(), hand: 29 }));
  await expect.poll(async () => (await picture()).equals(inFlight)).toBe(true);

  await page.clock.runFor(200);
  expect((await picture()).equals(inFlight)).toBe(false);
  expect(await status(page)).toBe(statusFor({ ...start(), hand: 29 }));
  expect((await land(page, start())).score).toBe(3);
});

test('a tall desktop window is asked to widen', async () => {
  const page = await open({ viewport: { width: 600, height: 900 } });
  await press(page, 'Play');
  await card(page, 'Widen the window').waitFor();
  expect(await page.getByText('Rotate').count()).toBe(0);
});

test.each([1, 2.625])(
  'at a pixel ratio of %f the board has a pixel for each of the screen’s',
  async (ratio) => {
    const page = await open({ deviceScaleFactor: ratio });
    const canvas = page.locator('.board canvas').first();
    const { width } = await canvas.boundingBox();
    await expect
      .poll(() => canvas.evaluate((layer) => layer.width))
      .toBe(Math.round(width * ratio));
  },
);

/** Runs in the page. Its pixels can then be read. */
function withoutOffscreenCanvas() {
  delete window.OffscreenCanvas;
  delete HTMLCanvasElement.prototype.transferControlToOffscreen;
}

/** Runs in the page. How many of the discs' pixels there are, and how many change when all is painted anew. */
function repaint() {
  const layers = [...document.querySelectorAll('.window > canvas:nth-of-type(2)')];
  const read = () =>
    layers.map((each) => each.getContext('2d').getImageData(0, 0, each.width, each.height).data);
  const before = read();
  document.dispatchEvent(new Event('visibilitychange'));
  const count = { shown: 0, changed: 0 };
  for (const [layer, after] of read().entries())
    for (let alpha = 3; alpha < after.length; alpha += 4) {
      if (after[alpha] > 0) count.shown++;
      const seen = (pixels, back) => pixels[alpha - back] * (back ? pixels[alpha] / 255 : 1);
      const differs = (back) => Math.abs(seen(after, back) - seen(before[layer], back)) > 16;
      if ([0, 1, 2, 3].some(differs)) count.changed++;
    }
  return count;
}

test('a frame that paints only what moved leaves no trail and cuts no disc', async () => {
  const crowd = [3, 9, 15, 21, 27, 33].flatMap((y) => [140, 147].map((x) => ({ x, y })));
  const piles = [4, 7, 0, 6].flatMap((count, gate) => column(gate, count));
  const page = await open({
    before: withoutOffscreenCanvas,
    parts: { 'save:sjoelbak': saveOf(boardWith([...crowd, ...piles])) },
  });
  await begin(page, 'Continue');
  await holdClock(page);
  for (const key of ['3', 'Space']) await page.keyboard.press(key);
  await answered(page);
  for (let look = 0; !(await status(page)).includes('Round 2'); look++) {
    await page.clock.runFor(400);
    const { shown, changed } = await page.evaluate(repaint);
    expect([shown > 5000, changed, look < 15]).toEqual([true, 0, true]);
  }
});

test('without OffscreenCanvas the discs are drawn on the canvas itself', async () => {
  const page = await open({ before: withoutOffscreenCanvas });
  await begin(page);
  await page.keyboard.press('Space');
  const [disc] = (await land(page, start())).discs;
  const opacityAt = async (spot) =>
    page
      .locator('.board canvas')
      .nth(1)
      .evaluate(
        (layer, { x, y }) => {
          const { left, top } = layer.getBoundingClientRect();
          return layer.getContext('2d').getImageData(x - left, y - top, 1, 1).data[3];
        },
        await onScreen(page, spot),
      );
  expect([await opacityAt(disc), await opacityAt({ ...disc, y: 30 })]).toEqual([255, 0]);
});

test('in 3D the board stays below the status, left-handed and with a name in large text', async () => {
  const device = { ...PHONE, viewport: { width: 667, height: 320 } };
  const page = await open({ ...device, route: '#/sjoelen-3d', painted: true });
  await stored(page, 'settings', { leftHanded: true });
  const seats = [{ name: 'Anna', level: null, aid: 'free' }];
  await reloadWith(page, 'save:sjoelbak', { ...saveOf(start(), { seats }), version: 3 });
  await begin(page, 'Continue');
  await page.locator('header, .headroom').evaluateAll((parts) => {
    for (const { style } of parts) Object.assign(style, { minHeight: '70px', opacity: 0 });
  });
  /** The share of a strip that is beech, which is far redder than the view behind it. */
  const wood = async (top) => {
    const shot = await page.screenshot({ clip: { x: 313, y: top, width: 40, height: 12 } });
    return page.evaluate(
      async (bytes) => {
        const pen = new OffscreenCanvas(40, 12).getContext('2d');
        pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        const { data } = pen.getImageData(0, 0, 40, 12);
        return data.filter((red, at) => at % 4 === 0 && red - data[at + 2] > 70).length / 480;
      },
      [...shot],
    );
  };
  await expect.poll(() => wood(56)).toBeLessThan(0.1);
  expect(await wood(95)).toBeGreaterThan(0.9);
});
