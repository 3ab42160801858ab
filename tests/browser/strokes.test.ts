// The finger's own line, by touch and in both views.
import { expect, test } from 'vitest';
import { start } from '../../worker/sjoel/index.ts';
import { holdClock, movesOf, stroke, tap, useApp, WIDE_PHONE } from './support/app.ts';
import { land } from './support/sjoel.ts';

const open = useApp();
const DEGREE = Math.PI / 180;

/** A point of the screen, so many px from the player's edge and to the right of the waiting disc. */
const VIEWS = {
  sjoelbak: (forward, right) => ({ x: forward, y: 120 + right }),
  'sjoelen-3d': (forward, right) => ({ x: 389 + right, y: 390 - forward }),
};

test('in both views, a pull 3.7° right of the 3’s lane ends in the 4, and a flick slides alike', async () => {
  const played = [];
  for (const [view, at] of Object.entries(VIEWS)) {
    const page = await open({ route: `#/${view}`, ...WIDE_PHONE, reducedMotion: 'reduce' });
    await tap(page, 'Play');
    await page.locator('.playing').waitFor();
    await holdClock(page);
    const drawn = at(320 - 217 * Math.cos(3.7 * DEGREE), -217 * Math.sin(3.7 * DEGREE));
    const rolled = { ...at(104, -7), after: 300 };
    await stroke(page, [at(320, 0), drawn, rolled]);
    await expect.poll(() => movesOf(page)).toHaveLength(1);
    const pulled = await land(page, start());
    expect(pulled.counts).toEqual([0, 0, 1, 0]);

    await stroke(
      page,
      [105, 165, 225, 285].map((forward) => at(forward, 0)),
      50,
    );
    await expect.poll(() => movesOf(page)).toHaveLength(2);
    expect((await land(page, pulled)).counts).toEqual([0, 1, 1, 0]);

    await stroke(page, [at(12, 0), at(9, 0)]);
    expect(await page.getByRole('meter').getAttribute('aria-valuenow')).toMatch(/^7[78]$/);
    expect(await page.getByRole('img', { name: '0 sets' }).getAttribute('aria-label')).toBe(
      '0 sets. The next needs a disc in the 2, the 1.',
    );
    expect(await page.locator('.sets .next .in').count()).toBe(2);
    played.push(await movesOf(page));
  }
  const expected = [
    { lane: 14.9, angle: expect.closeTo(3.7 * DEGREE, 4), power: expect.closeTo(0.775, 3) },
    { lane: 14.9, angle: expect.closeTo(0, 6), power: expect.closeTo(Math.sqrt(1.2 / 2), 2) },
  ];
  expect(played).toEqual([expected, expected]);
});
