// The first screen and "Who is playing", by touch: how few controls and taps they take.
import { expect, test } from 'vitest';
import { DOUBLE_TAP } from '../../src/shell/ui/double-tap.ts';
import roster from '../fixtures/roster-v1.json';
import { boardWith, column } from '../worker/sjoel/support/boards.ts';
import { named, PHONE, stored, tap, useApp } from './support/app.ts';
import { backOut, goTo, look, openStill, reload, skip, use } from './support/screen.ts';
import { advanced } from './support/sjoel.ts';
import { slide, until } from './support/still-play.ts';

const open = useApp();
const MATCH_KEY = 'save:sjoelbak:match';
const texts = (page, selector) => page.locator(selector).allTextContents();
const names = ({ controls }) => controls.map(({ name }) => name);

/** Runs in the page. */
function countTaps() {
  window.taps = 0;
  addEventListener('touchend', () => window.taps++, true);
}

const tapsOn = (page) => page.evaluate(() => window.taps);

/** A tap soon after a card has opened would be taken for the second of a double one. */
async function tapCalmly(page, name) {
  await tap(page, name);
  await look(page);
  await new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP.time));
  return skip(page, 600);
}

test('an empty device has ten controls, also once the browser offers to install', async () => {
  const page = await openStill(open, PHONE);
  const ten = [
    'Play',
    'Who is playing',
    'Players',
    'Settings',
    'Today',
    'Ladder',
    'Learn',
    'Real board',
    'Quoridor',
    'Dry Stone Wall',
  ];
  await look(page);
  expect(names(await skip(page))).toEqual(ten);
  await page.evaluate(() => dispatchEvent(new Event('beforeinstallprompt')));
  expect(names(await skip(page))).toEqual(ten);
  expect(await page.locator('button, a, input, select').filter({ visible: true }).count()).toBe(10);
  expect(names(await use(page, 'Settings'))).toContain('Install');
});

test('three new people begin a quick game by round in six taps, and the next time in two', async () => {
  const page = await openStill(open, PHONE, countTaps);
  const family = { Fien: 'Child', Bram: 'Grown-up', Oma: 'Club player' };
  await tapCalmly(page, 'Who is playing');
  await page.getByRole('textbox', { name: 'Name' }).tap();
  for (const [name, kind] of Object.entries(family)) {
    await page.keyboard.type(name);
    await tapCalmly(page, kind);
  }
  const first = 'Fien · Quick Round 1 12 discs left Score 0';
  expect((await tapCalmly(page, 'Start')).status).toBe(first);
  expect(await tapsOn(page)).toBe(6);
  expect((await stored(page, 'players')).players).toMatchObject([
    { name: 'Fien', aid: 'easy' },
    { name: 'Bram', aid: 'guided' },
    { name: 'Oma', aid: 'free' },
  ]);

  await reload(page);
  await tapCalmly(page, 'Who is playing');
  expect((await tapCalmly(page, 'Start')).status).toBe(first);
  expect(await tapsOn(page)).toBe(2);
  expect(await texts(page, '.rivals li')).toEqual(['Fien 0', 'Bram 0', 'Oma 0']);
  expect(await page.locator('.sweet-spot').isVisible()).toBe(true);
  await slide(page, '3');
  expect((await stored(page, MATCH_KEY)).options.match).toMatchObject({
    rules: 'quick',
    turnAbout: 'round',
    games: 1,
  });
});

test('a head start is shown throughout and decides the winner, but is in no score or record', async () => {
  const game = (name, aid, counts, score) => ({
    version: 3,
    id: name,
    who: { kind: 'player', id: name.toLowerCase(), name },
    playedAt: 1,
    rules: 'quick',
    contest: { aid, keys: false, swayed: false },
    coached: false,
    hasScorecard: false,
    counts,
    score,
    tries: [3, 3, 3, 3],
    hits: counts,
  });
  const page = await openStill(open, {
    ...PHONE,
    parts: { roster, 'match-set-up': { turnAbout: null, realHand: false } },
  });
  await look(page);
  await stored(page, 'played:Anna', game('Anna', 'free', [3, 3, 3, 3], 60));
  await stored(page, 'played:Bram', game('Bram', 'guided', [1, 1, 1, 1], 20));
  for (const name of ['Who is playing', 'Anna', 'Bram']) await tapCalmly(page, name);
  await page.getByRole('switch', { name: 'Head start Bram +40' }).tap();
  await tapCalmly(page, 'Start');
  expect(await texts(page, '.rivals li')).toEqual(['Anna 0', 'Bram (+40) 40']);

  /** The last disc goes into the 3. */
  async function finishWith(piles) {
    await slide(page, '3');
    await backOut(page);
    const discs = piles.flatMap((count, gate) => column(gate, count));
    const board = { ...boardWith(discs, { round: 2 }), rules: 'quick', hand: 1 };
    await stored(page, MATCH_KEY, advanced(await stored(page, MATCH_KEY), board));
    await reload(page);
    await use(page, 'Continue');
    await slide(page, '3');
    return until(page, ({ kind }) => kind === 'final');
  }
  await finishWith([3, 2, 3, 3]);
  await use(page, 'Next: Bram');
  expect((await finishWith([1, 5, 4, 1])).card).toBe('Bram wins');
  const rows = await texts(page, '.standings tbody tr');
  expect(rows).toEqual([
    expect.stringMatching(/^1Bram head start 40 · .*87$/),
    expect.stringMatching(/^2Anna Free hand.*60$/),
  ]);
  const played = (await stored(page, 'played:')).filter(({ playedAt }) => playedAt > 1);
  expect(played.map(({ who, score }) => `${who.name} ${score}`)).toEqual(['Anna 60', 'Bram 47']);
  expect(Object.values(await stored(page, 'best:sjoelbak:bram'))).toEqual([47]);
});

test.each([
  [200, 1],
  [404, 0],
])('where the relay’s address answers %i, Play together is there %i times', async (code, count) => {
  const page = await openStill(open, PHONE);
  if (code === 404) await page.route('**/relay', (route) => route.fulfill({ status: code }));
  for (const [route, button] of [['sjoelbak', 'Who is playing'], ['quoridor']]) {
    const asked = page.waitForResponse('**/relay');
    await goTo(page, route);
    if (button) await tap(page, button);
    await look(page);
    await page.clock.runFor(100);
    await (await asked).finished();
    await look(page);
    await expect.poll(() => named(page, 'Play together').count()).toBe(count);
  }
});

test('one name goes along to Play together, and one who plays alone leaves the family remembered', async () => {
  const family = { seats: [{ name: 'Anna' }, { name: 'Bram' }] };
  const page = await open({ ...PHONE, parts: { roster, 'match-set-up': family } });
  const press = (name) => named(page, name).click();
  await press('Who is playing');
  await page.getByText('Anna, Bram').waitFor();
  for (const name of ['Anna', 'Bram', 'Wilhelmina', 'Play together']) await press(name);
  expect(await page.getByLabel('Name of player 1').inputValue()).toBe('Wilhelmina');
  for (const name of ['Main menu', 'Who is playing']) await press(name);
  await page.getByText('Anna, Bram').waitFor();
});
