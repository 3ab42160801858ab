import { expect, test } from 'vitest';
import { start } from '../../worker/sjoel/index.ts';
import { answered, begin, holdClock, useApp } from './support/app.ts';
import { land, saveOf } from './support/sjoel.ts';

const open = useApp();

/** How many pixels of the screen have the chalk's blue, and how many the orange of the third finish. */
async function colours(page) {
  const shot = await page.screenshot();
  return page.evaluate(async (text) => {
    const bytes = Uint8Array.from(atob(text), (each) => each.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    const found = { chalk: 0, orange: 0 };
    for (let at = 0; at < data.length; at += 4) {
      const [red, green, blue] = [data[at], data[at + 1], data[at + 2]];
      if (blue > 190 && blue - red > 70 && blue - green > 45) found.chalk++;
      // The hand lies in the lower half, or at the very left. The room's own orange is higher up.
      const [x, y] = [(at / 4) % image.width, at / 4 / image.width];
      const isInHand = x < 60 || y > image.height / 2;
      if (isInHand && red > 190 && green < 0.62 * red && blue < 0.25 * red) found.orange++;
    }
    return found;
  }, shot.toString('base64'));
}

test.each(['sjoelbak', 'sjoelen-3d'])(
  'in %s, a player has the finish that they won, and the coach’s chalk is there only on a still board',
  async (view) => {
    const parts = {
      settings: { coach: true, aid: 'guided' },
      'best:ladder': { 'rung-3': 200 },
      'save:sjoelbak': saveOf(start()),
    };
    const page = await open({ route: `#/${view}`, parts, painted: true, reducedMotion: 'reduce' });
    await begin(page, 'Continue');
    await page.getByText(/^Coach:/).waitFor();
    await holdClock(page);
    const seen = async () => {
      await answered(page);
      await page.clock.runFor(20);
      return colours(page);
    };
    await expect.poll(seen).toSatisfy(({ chalk, orange }) => chalk > 400 && orange > 200);
    for (const key of ['g', 'Space']) await page.keyboard.press(key);
    await expect.poll(async () => (await seen()).chalk).toBeLessThan(40);
    await land(page, start());
    await expect.poll(async () => (await seen()).chalk).toBeGreaterThan(400);
  },
);
