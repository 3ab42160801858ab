import { expect, test } from 'vitest';
import { oneOrAll } from '../long.ts';
import { playAll } from '../worker/sjoel/support/boards.ts';
import { GATES } from '../worker/sjoel/support/oracle.ts';
import {
  answered,
  begin,
  card,
  fingers,
  goToAddress,
  holdClock,
  movesOf,
  named,
  PHONE,
  skipUntil,
  status,
  stored,
  stroke,
  UPRIGHT_PHONE,
  useApp,
} from './support/app.ts';
import { serve } from './support/server.ts';
import { onScreen, playOut, statusFor, stillStatus } from './support/sjoel.ts';

const open = useApp();

test('a whole game by touch ends with the rules’ score, which is kept as the best', async () => {
  const page = await open(PHONE);
  expect(page.url()).toMatch(/#\/sjoelbak$/);
  await begin(page);
  expect(await status(page)).toBe('Round 1 30 discs left Score 0');
  const finger = await fingers(page);
  const swipe = async (from, to) => {
    await finger.down(from);
    await finger.move(to);
    await finger.up();
  };
  const spots = await Promise.all(GATES.map((y) => onScreen(page, { x: 12, y })));
  const final = await playOut(page, async (count) => {
    await swipe(spots[(count + 1) % 4], spots[(count + 2) % 4]);
    await swipe({ x: 400, y: 250 }, { x: 192 - (count % 3) * 8, y: 248 + (count % 5) });
    await expect.poll(async () => (await movesOf(page)).length).toBe(count + 1);
  });

  const moves = await movesOf(page);
  moves.forEach(({ lane }, count) =>
    expect(Math.abs(lane - GATES[(count + 2) % 4])).toBeLessThan(0.3),
  );
  expect(playAll(moves).score).toBe(final.score);
  expect(final.score).toBeGreaterThan(100);
  const points = await card(page, `Final score ${final.score}`)
    .locator('tbody td')
    .allTextContents();
  expect(points.reduce((sum, text) => sum + Number(text), 0)).toBe(final.score);

  await page.reload();
  await page.getByText(`Best score ${final.score} (Free hand)`).waitFor();
  expect(await named(page, 'Continue').count()).toBe(0);
});

test('a whole game is played upright, by pushes from the dots, and the phone may be turned', async () => {
  const page = await open({ route: '#/sjoelen-3d', ...UPRIGHT_PHONE });
  await begin(page);
  await holdClock(page);
  const moves = [];
  while (!playAll(moves).over) {
    // The width shows 48 cm of the start line, and a thumb lands a little off.
    const [x, y] = [195 + (GATES[moves.length % 4] - 20) * (390 / 48) + 9, 605];
    await stroke(
      page,
      [0, 90, 180].map((by) => ({ x, y: y - by })),
      75,
    );
    await answered(page);
    moves.push((await movesOf(page))[moves.length]);
    await page.clock.fastForward(550);
    const state = playAll(moves);
    if (state.round === playAll(moves.slice(0, -1)).round) continue;
    await page.setViewportSize({ width: 844, height: 390 });
    await skipUntil(page, async () => (await stillStatus(page)) === statusFor(state));
    await page.setViewportSize(UPRIGHT_PHONE.viewport);
    await expect
      .poll(() => page.locator('.scene canvas').evaluate(({ width, height }) => width < height))
      .toBe(true);
  }
  expect(moves).toEqual(
    moves.map((_, count) => ({
      lane: GATES[count % 4],
      angle: 0,
      power: expect.closeTo(0.775, 1),
    })),
  );
  const { score } = playAll(moves);
  expect(score).toBeGreaterThan(100);
  await skipUntil(page, () => card(page, `Final score ${score}`).isVisible());
});

test.each(oneOrAll(['Sjoelen 3D', 'Sjoelbak']))(
  'after one visit, a whole game of %s by keys, offline, scores the slides that were meant',
  async (view) => {
    const server = await serve();
    const page = await open({ url: server.url, viewport: { width: 568, height: 320 } });
    await page.getByText('Ready offline').waitFor().finally(server.stop);
    await expect(fetch(server.url)).rejects.toThrow('fetch failed');
    const session = await page.context().newCDPSession(page);
    await session.send('Network.clearBrowserCache');
    await page.reload();
    if (view !== 'Sjoelbak') await goToAddress(page, 'sjoelen-3d');
    await card(page, view).waitFor();
    await page.keyboard.press('Enter');
    await page.getByRole('status').waitFor();
    const meant = [];
    const final = await playOut(page, async (count) => {
      const askew = count % 5 === 0;
      const keys = askew ? ['ArrowRight', 'a', 'ArrowUp', 'Space', 'ArrowDown'] : ['Space'];
      for (const key of ['2341'[count % 4], ...keys]) await page.keyboard.press(key);
      const gate = GATES[count % 4];
      meant.push(
        askew
          ? { lane: gate + 1.02, angle: -0.01, power: 0.775 }
          : { lane: gate, angle: 0, power: 0.75 },
      );
    });
    expect(final).toEqual(playAll(meant));
    await card(page, `Final score ${final.score}`).waitFor();
    expect(await stored(page, 'best:sjoelbak')).toEqual({ 'classic/free-keys': final.score });
    await begin(page, 'Play again');
    expect(await status(page)).toBe('Round 1 30 discs left Score 0');
  },
);
