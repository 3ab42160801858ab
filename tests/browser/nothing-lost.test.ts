import { expect, test } from 'vitest';
import { referee } from '../worker/support/referee.ts';
import { start } from '../../worker/sjoel/index.ts';
import links from '../fixtures/links.json';
import quoridor from '../fixtures/saves/quoridor-v1.json';
import solo from '../fixtures/saves/sjoelbak-v2.json';
import match from '../fixtures/saves/sjoelbak-v3-match.json';
import perfect from '../fixtures/sjoel-perfect-game.json';
import { boardWith, column, playAll } from '../worker/sjoel/support/boards.ts';
import {
  answered,
  begin,
  card,
  holdClock,
  named,
  openChoices,
  PHONE,
  playTogether,
  press,
  reloadWith,
  skipUntil,
  status,
  stored,
  stroke,
  useApp,
} from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { GAMES, untilSaved } from './support/games.ts';
import { expectUsable } from './support/layout.ts';
import { land, saveOf, statusFor } from './support/sjoel.ts';
import { allowOutages, asksBeforeLeaving, fillDisk, reloadInOutage } from './support/storage.ts';

const open = useApp();
const KEY = 'save:sjoelbak';
const visit = (page, hash) => page.evaluate((to) => void (location.hash = to), hash);
const lastDiscOf = (round) =>
  boardWith(
    [7, 6, 9, 7].flatMap((count, gate) => column(gate, count)),
    { round },
  );
const fresh = (state, options) => ({ ...saveOf(state, options), version: 3 });

async function resumed(key, save, device) {
  const page = await open({ ...device, parts: { [key]: save } });
  await begin(page, 'Continue');
  return page;
}

async function readBackup(page, parts) {
  const buffer = Buffer.from(JSON.stringify({ backupOf: 'sjoelbak', version: 2, parts }));
  await visit(page, '#/backup');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'old.json', mimeType: 'text/plain', buffer });
  await page.getByText('The backup has been added.').waitFor();
}

test('Start again in a series starts only this game again', async () => {
  const page = await resumed(`${KEY}:match`, match);
  await page.keyboard.press('r');
  await begin(page, 'Start again');
  expect(await status(page)).toBe(`Bram · Game 2 of 5 · Federation ${statusFor(start())}`);
  await expect.poll(async () => (await stored(page, `${KEY}:match`)).state.round).toBe(1);
  const { results } = (await stored(page, `${KEY}:match`)).options.match;
  expect(results.map(({ score }) => score)).toEqual(match.options.scores);
});

test('a solo game, a match and a challenge each keep their place, and Play asks before it replaces', async () => {
  const page = await open(PHONE);
  await stored(page, `${KEY}:match`, match);
  await stored(page, KEY, solo);
  await visit(page, `#/sjoelbak/${links.sjoel}`);
  await begin(page, 'Beat this score');
  await page.keyboard.press('Space');
  await land(page, start());
  await page.reload();
  await named(page, 'Continue the shared game').waitFor();
  await expectUsable(page);
  await press(page, 'Play');
  await card(page, 'Replace your saved game?').getByText(`Score ${solo.state.score}`).waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  for (const [button, where] of [
    ['Continue', statusFor(solo.state)],
    ['Continue the match', 'Bram · Game 2 of 5'],
    ['Continue the shared game', 'To beat: 148 Round 1 29'],
  ]) {
    await begin(page, button);
    expect(await status(page)).toContain(where);
    await page.goBack();
  }
});

test('a linked game of Quoridor survives a reload, and starting it again leaves the player’s own', async () => {
  const page = await open();
  await stored(page, 'save:quoridor', quoridor);
  await visit(page, '#/quoridor/1-p-7-e2.e8-end');
  await page.locator('.quoridor.playing').waitFor();
  await page.reload();
  await expect.poll(() => status(page)).toContain('Dark stepped to e8');
  await page.keyboard.press('r');
  await begin(page, 'Start again');
  await untilSaved(page, 'quoridor:link', 0);
  expect([await stored(page, 'save:quoridor'), new URL(page.url()).hash]).toEqual([
    quoridor,
    '#/quoridor',
  ]);
});

test('the wall of the day and a linked wall leave the player’s own, and the link survives a reload', async () => {
  const [, , { fresh: own }] = GAMES;
  const page = await open({ route: '#/stone-wall', parts: { 'save:stone-wall': own } });
  const layOne = async (slot) => {
    await page.keyboard.press('h');
    await page.locator('.chosen').press('Enter');
    await untilSaved(page, `stone-wall:${slot}`, 1);
  };
  await begin(page, 'Wall of the day');
  await layOne('daily');
  await page.goBack();
  await begin(page, 'Wall of the day');
  expect(await status(page)).toContain('Score 10');
  await visit(page, '#/stone-wall/1.3.easy');
  await expect.poll(() => status(page)).toContain('Score 0');
  await page.reload();
  await page.locator('.stone-wall.playing').waitFor();
  await layOne('link');
  expect(await stored(page, 'save:stone-wall')).toEqual(own);
});

test('a match’s standings and review come back after a replay, after a reload, and from the history', async () => {
  const seats = ['Anna', 'Bram'].map((name) => ({ name, level: null, aid: 'free' }));
  const moves = perfect.slice(0, -1);
  const page = await resumed(
    `${KEY}:match`,
    { ...fresh(playAll(moves), { seats, scores: [90] }), moves },
    PHONE,
  );
  for (const key of ['4', 'Space']) await page.keyboard.press(key);
  await skipUntil(page, () => card(page, 'Bram wins').isVisible());
  await expectUsable(page);
  const standings = () => card(page, 'Bram wins').locator('.standings').textContent();
  const atTheEnd = await standings();
  await press(page, 'More');
  await press(page, 'Replay');
  await named(page, 'Watch').waitFor();
  await page.goBack();
  expect(await standings()).toBe(atTheEnd);
  await press(page, 'Main menu');
  await page.reload();
  await page.getByRole('link', { name: 'Last result' }).click();
  expect(await standings()).toBe(atTheEnd);
  await press(page, 'More');
  await press(page, 'History');
  await page.getByRole('listitem').filter({ hasText: '7 in the 2' }).press('Enter');
  expect(await standings()).toBe(atTheEnd);
  await expectUsable(page);
  await press(page, 'More');
  await press(page, 'Review');
  await card(page, 'Review').waitFor();
});

test('the result still comes for a player who leaves as the last disc stops', async () => {
  const page = await resumed(KEY, fresh(lastDiscOf(3)));
  await holdClock(page);
  await page.keyboard.press('Space');
  await answered(page);
  await page.clock.fastForward(2500);
  await page.clock.fastForward(10);
  await expect.poll(async () => (await stored(page, KEY)).moves).toHaveLength(2);
  await page.keyboard.press('p');
  await press(page, 'Main menu');
  await press(page, 'Continue');
  await skipUntil(page, () => card(page, 'Final score 148').isVisible());
  expect(await stored(page, 'played:')).toHaveLength(1);
});

test('practice can still be undone after a change of language', async () => {
  const page = await open();
  await openChoices(page);
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('Practice');
  await begin(page, 'Start');
  await page.keyboard.press('Space');
  await skipUntil(page, async () => (await status(page)).includes('29 discs'));
  await press(page, 'Pause');
  await press(page, 'Settings');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('Nederlands');
  await press(page, 'Sluiten');
  await begin(page, 'Verder spelen');
  await press(page, 'Terugnemen');
  await expect.poll(() => status(page)).toContain('Nog 30 schijven');
});

test('a win that overrules another window leaves no save, and the other title card offers none', async () => {
  const moves = 'e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3'.split(' ');
  const save = {
    ...referee.replay('quoridor', { computer: null, seed: 1 }, moves).save,
    savedAt: 0,
  };
  const first = await resumed('save:quoridor', save, { route: '#/quoridor' });
  const second = await first.context().newPage();
  await second.goto(first.url());
  await reloadWith(second, 'save:quoridor', { ...save, savedAt: 1 });
  await first.locator('[data-move="e9"]').click();
  await press(first, 'Keep this one');
  await expect.poll(() => stored(first, 'save:quoridor')).toBeUndefined();
  await press(second, 'Continue');
  await named(second, 'Continue').waitFor({ state: 'detached' });
  await named(second, 'Play').waitFor();

  await readBackup(second, { 'save:quoridor': save });
  expect(await stored(second, 'save:quoridor')).toBeUndefined();
  const otherLine = referee.replay('quoridor', save.options, ['e2', 'f9']).save;
  await visit(second, '#/quoridor');
  await readBackup(second, { 'save:quoridor': { ...otherLine, savedAt: 0 } });
  expect((await stored(second, 'save:quoridor')).moves).toEqual(['e2', 'f9']);
});

test('a game that has ended is not played on unasked: in another window, or from an older backup', async () => {
  const save = fresh(lastDiscOf(3), { seed: 9 });
  const first = await resumed(KEY, { ...save, state: lastDiscOf(2) });
  const second = await first.context().newPage();
  await second.goto(first.url());
  await reloadWith(second, KEY, { ...save, savedAt: 1 });
  await begin(second, 'Continue');
  await second.keyboard.press('Space');
  await skipUntil(second, () => second.locator('.final').count());

  await first.keyboard.press('Space');
  await skipUntil(first, () => first.getByText('has ended this game').isVisible());
  await press(first, 'Stop here');
  await named(first, 'Play').waitFor();
  expect(await stored(first, KEY)).toBeUndefined();

  const other = fresh(lastDiscOf(1), { seed: 10, games: 5 });
  await readBackup(first, { [KEY]: save, [`${KEY}:match`]: other });
  expect(await stored(first, KEY)).toBeUndefined();
  expect(await stored(first, `${KEY}:match`)).toMatchObject({
    state: other.state,
    moves: other.moves,
  });
});

test('a last slide in a second window counts only if the player keeps that game', async () => {
  const first = await resumed(KEY, fresh(lastDiscOf(3), { seed: 9 }));
  const others = [await first.context().newPage(), await first.context().newPage()];
  for (const page of others) {
    await page.goto(first.url());
    await begin(page, 'Continue');
  }
  await first.keyboard.press('Space');
  await skipUntil(first, () => first.locator('.final').count());
  const scores = async () => (await stored(first, 'played:')).map(({ score }) => score);
  expect(await scores()).toEqual([148]);
  for (const page of others) {
    for (const key of ['a', 'a', 'Space']) await page.keyboard.press(key);
    await skipUntil(page, () => page.getByText('has ended this game').isVisible());
    await answered(page);
  }
  await press(others[0], 'Stop here');
  await named(others[0], 'Play').waitFor();
  expect(await scores()).toEqual([148]);
  await press(others[1], 'Keep this one');
  await skipUntil(others[1], () => others[1].locator('.final').count());
  expect([(await scores()).length, await stored(first, KEY)]).toEqual([2, undefined]);
});

test('a game whose link cannot be made is counted once, also after a reload', async () => {
  const page = await resumed(`${KEY}:match`, fresh(lastDiscOf(3), { games: 5, seed: 9 }));
  await page.route('**/search.worker*', (route) => route.abort());
  await page.keyboard.press('Space');
  const isOver = async () => {
    await page.clock.fastForward(2500);
    return card(page, 'Final score 148').isVisible();
  };
  await expect.poll(isOver).toBe(true);
  expect(await named(page, 'More').count()).toBe(0);
  await page.unroute('**/search.worker*');
  await page.reload();
  await press(page, 'Continue');
  await skipUntil(page, () => named(page, 'More').isVisible());
  expect(await stored(page, 'played:')).toHaveLength(1);
});

async function tapTwice(page, name, ms) {
  await named(page, name).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await named(page, name).boundingBox();
  const middle = { x: x + width / 2, y: y + height / 2 };
  await stroke(page, [middle]);
  await answered(page);
  await stroke(page, [{ ...middle, after: ms }]);
  await answered(page);
}

test('in My games a double tap adds or corrects once, a stepper counts both, and the date is today’s', async () => {
  const page = await open({ route: '#/my-games', ...PHONE, timezoneId: 'UTC' });
  const games = () => stored(page, 'real-played:');
  await named(page, 'Add game').waitFor();
  await page.clock.setSystemTime(new Date('2031-03-11T12:00:00Z'));
  await tapTwice(page, 'One more in the 4', 150);
  await tapTwice(page, 'Add game', 300);
  await expect.poll(games).toMatchObject([{ counts: [0, 0, 2, 0], date: '2031-03-11' }]);
  await press(page, 'Correct the 8');
  await press(card(page, 'Correct a game'), 'One more in the 1');
  await tapTwice(page, 'Save correction', 150);
  await expect.poll(games).toMatchObject([{ counts: [0, 0, 2, 1] }]);
  await page.reload();
  expect(await games()).toMatchObject([{ counts: [0, 0, 2, 1] }]);
});

test('leaving asks while a write is owed, and only then', async () => {
  const page = await resumed(KEY, solo);
  await fillDisk(page);
  await page.keyboard.press('Space');
  await skipUntil(page, () => page.getByText('not saving').isVisible());
  expect(await asksBeforeLeaving(page)).toBe(true);
  await fillDisk(page, false);
  await skipUntil(page, async () => !(await asksBeforeLeaving(page)));
  expect((await stored(page, KEY)).moves).toHaveLength(solo.moves.length + 1);
});

test('storage that cannot be read is not shown as empty, and a host is still the host after it', async () => {
  const page = await open({ before: allowOutages, parts: { [KEY]: solo } });
  await reloadInOutage(page, () => named(page, 'Play').waitFor());
  await named(page, 'Continue').waitFor();
  await playTogether(page);
  await named(page, 'Add a computer').waitFor();
  const [{ key }] = await stored(page, 'room:');
  const failure = () => page.getByRole('alert').getByText('cannot be read just now').waitFor();
  await reloadInOutage(page, failure);
  await named(page, 'Add a computer').waitFor();
  expect(await stored(page, 'room:')).toMatchObject([{ key }]);

  for (const route of ['#/history', '#/my-games', '#/club']) {
    await visit(page, route);
    await reloadInOutage(page, failure);
    await page.locator('main h1').waitFor();
  }
});
