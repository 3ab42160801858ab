import { expect, test } from 'vitest';
import { start } from '../../worker/sjoel/index.ts';
import { begin, holdClock, movesOf, PHONE, press, stroke, tap, useApp } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { expectUsable } from './support/layout.ts';
import { land } from './support/sjoel.ts';

const open = useApp();
const hint = (page) => page.locator('.hint').textContent();
const offer = (page) => page.getByRole('group', { name: 'Try an aid?' });
const headings = (page) => page.locator('.controls h2').allTextContents();

async function playing(device) {
  const page = await open({ ...PHONE, ...device });
  await tap(page, 'Play');
  await page.locator('.playing').waitFor();
  return page;
}

/** Gives a way to pull so many px back and to the left, which waits for the disc to stop. */
async function puller(page) {
  await holdClock(page);
  let state = start();
  return async (back, left = 0) => {
    const { length } = await movesOf(page);
    await stroke(page, [
      { x: 400, y: 150 },
      { x: 400 - back, y: 150 - left },
    ]);
    await expect.poll(() => movesOf(page)).toHaveLength(length + 1);
    state = await land(page, state);
  };
}

test('a ghost shows the strokes until the board is touched, again to one who is lost, and then no more', async () => {
  const page = await playing();
  const ghost = page.locator('.ghost-hand');
  await ghost.waitFor();
  expect(await page.locator('.demonstration').textContent()).toBe('');
  const where = async () => (await ghost.boundingBox()).x;
  const first = await where();
  await expect.poll(where).toBeGreaterThan(first + 100);
  for (const shown of [false, false, false, true]) {
    await page.touchscreen.tap(300, 120);
    await expect.poll(() => ghost.isVisible()).toBe(shown);
  }
  await (
    await puller(page)
  )(217);
  expect(await ghost.count()).toBe(0);
  await page.reload();
  await begin(page, 'Continue');
  expect(await page.locator('.demonstration').count()).toBe(0);
});

test('with reduced motion the ghost stands still', async () => {
  const page = await playing({ reducedMotion: 'reduce' });
  await page.locator('.ghost-hand').waitFor();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('the ghost lies over the board, and the board over the close-up', async () => {
  const page = await playing();
  await page.locator('.ghost-hand').waitFor();
  const stacked = await page.evaluate(() => {
    const parts = [...document.querySelectorAll('.demonstration, .board, .close-up')];
    // Spread over one spot, they are hit in the order in which they are painted.
    for (const { style } of parts)
      Object.assign(style, { gridArea: '1 / 1 / -1 / -1', pointerEvents: 'auto' });
    const { x, y, width, height } = document.querySelector('.board').getBoundingClientRect();
    return document
      .elementsFromPoint(x + width / 2, y + height / 2)
      .filter((hit) => parts.includes(hit))
      .map((hit) => hit.classList[0]);
  });
  expect(stacked).toEqual(['demonstration', 'board', 'close-up']);
});

test('a line says why a slide missed, until the player has the knack', async () => {
  const page = await playing();
  const pull = await puller(page);
  for (const [back, left, line] of [
    [280, 0, /^Too hard/],
    [217, 21, /^Wide/],
    [60, 60, /^Short/],
  ]) {
    await pull(back, left);
    expect(await hint(page)).toMatch(line);
  }
  for (const left of [14, -14, 14, -14, 14, -14]) {
    await pull(217, left);
    expect(await hint(page)).toMatch(/^Flick from a dot/);
  }
  await pull(60, -30);
  expect(await hint(page)).toMatch(/^Flick from a dot/);
});

test('a player who keeps missing is offered an aid, once', async () => {
  const page = await playing();
  const pull = await puller(page);
  const missSeven = async () => {
    for (let slides = 0; slides < 7; slides++) await pull(120 - 5 * slides);
  };
  await missSeven();
  expect(await offer(page).count()).toBe(0);
  await pull(80);
  expect(await offer(page).count()).toBe(1);
  await missSeven();
  await page.clock.resume();
  await expectUsable(page);
  await expectAccessible(page);
  await holdClock(page);
  await tap(page, 'Guided');
  await expect.poll(() => page.locator('.gauge').innerText()).toContain('on the 3');
  await missSeven();
  await pull(80);
  expect(await offer(page).count()).toBe(0);
});

test('No thanks takes the offer away, and leaves the hand free', async () => {
  const page = await playing();
  const pull = await puller(page);
  for (let slides = 0; slides < 8; slides++) await pull(120 - 5 * slides);
  await tap(page, 'No thanks');
  await offer(page).waitFor({ state: 'detached' });
  await pull(75);
  expect(await offer(page).count()).toBe(0);
  expect(await page.locator('.gauge').innerText()).toContain('Free hand');
});

test.each(['sjoelbak', 'quoridor', 'stone-wall'])(
  'the help of %s lists the controls that there are',
  async (game) => {
    const help = (page) => page.getByRole('button', { name: 'How to play' });
    const phone = await open({ route: `#/${game}`, ...PHONE });
    if (game === 'sjoelbak') await tap(phone, 'Learn');
    await help(phone).tap();
    await expect.poll(() => headings(phone)).toEqual(['Touch']);
    for (const key of ['Escape', 'Enter']) await phone.keyboard.press(key);
    await expect.poll(() => headings(phone)).toEqual(['Touch', 'Keys']);
    const desktop = await open({ route: `#/${game}` });
    if (game === 'sjoelbak') await press(desktop, 'Learn');
    await help(desktop).click();
    await expect.poll(() => headings(desktop)).toEqual(['Mouse', 'Keys']);
  },
);
