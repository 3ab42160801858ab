// Two players share a device, and neither gets the other's game or loses an aid.
import { expect, test } from 'vitest';
import links from '../fixtures/links.json';
import roster from '../fixtures/roster-v1.json';
import { boardWith, column } from '../worker/sjoel/support/boards.ts';
import { addPlayer, PHONE, stored, useApp } from './support/app.ts';
import { backOut, goTo, look, openStill, reload, use } from './support/screen.ts';
import { advanced } from './support/sjoel.ts';
import { slide, until } from './support/still-play.ts';

const open = useApp();
const names = ({ controls }) => controls.map(({ name }) => name);
const aids = async (page) => (await stored(page, 'players')).players.map(({ aid }) => aid);
const LAST_DISC = boardWith(
  [7, 6, 9, 7].flatMap((count, gate) => column(gate, count)),
  { round: 3 },
);

async function family() {
  const page = await openStill(open, { ...PHONE, parts: { roster, settings: { hasSlid: true } } });
  await look(page);
  return page;
}

test('each player has their own solo game, board of the day and rung', async () => {
  const page = await family();
  for (const [route, gate] of [
    ['sjoelbak', '3'],
    ['daily', '3'],
    ['ladder', '3'],
  ]) {
    const boards = {};
    for (const [name, discs] of [
      ['Wilhelmina', 1],
      ['Bram', 2],
    ]) {
      await goTo(page, 'sjoelbak');
      await use(page, name);
      expect(names(await goTo(page, route))).not.toContain('Continue');
      expect((await use(page, 'Play')).card).not.toContain('Replace');
      for (let disc = 0; disc < discs; disc++) boards[name] = (await slide(page, gate)).status;
      await backOut(page);
    }
    expect(boards.Bram).not.toBe(boards.Wilhelmina);
    for (const [name, status] of Object.entries(boards)) {
      await goTo(page, 'sjoelbak');
      await use(page, name);
      await goTo(page, route);
      expect((await use(page, 'Continue')).status).toBe(status);
      await backOut(page);
    }
  }
});

test('a typed name and a challenge leave a player’s aid alone, and a rematch has the present one', async () => {
  const page = await family();
  const before = ['free', 'guided', 'easy'];
  await use(page, 'Anna');
  await goTo(page, `sjoelbak/${links.sjoel2}`);
  for (const name of ['Beat this score', 'Pause', 'Settings', 'Easy aim', 'Close'])
    await use(page, name);
  expect(await aids(page)).toEqual(before);

  await backOut(page);
  for (const name of ['Who is playing', 'Anna']) await use(page, name);
  for (const name of ['wilhelmina', 'BRAM']) await addPlayer(page, name, 'Club player');
  await use(page, 'More');
  await use(page, 'Rules', 'Classic');
  await use(page, 'Turns', 'A whole game');
  await use(page, 'Start');
  expect(await aids(page)).toEqual(before);

  async function lastDisc() {
    await slide(page, '3');
    await backOut(page);
    const key = 'save:sjoelbak:match';
    await stored(page, key, advanced(await stored(page, key), LAST_DISC));
    await reload(page);
    await use(page, 'Continue');
    await page.keyboard.press('Space');
    await until(page, ({ status }) => status.includes('0 discs left'));
    // The game counts by now, so it cannot be started again.
    await page.keyboard.press('r');
    expect((await look(page)).kind).not.toBe('question');
    return until(page, ({ kind }) => kind === 'final');
  }
  await lastDisc();
  for (const name of ['Next: Bram', 'Pause', 'Settings', 'Easy aim', 'Close', 'Resume'])
    await use(page, name);
  await lastDisc();
  expect(await aids(page)).toEqual(['free', 'easy', 'easy']);
  expect((await use(page, 'Rematch')).status).toMatch(/^Bram/);
  expect(await page.locator('.sweet-spot').isVisible()).toBe(true);
});
