// Match boards, the board of the day, the ladder and the lessons.
import { expect, test } from 'vitest';
import { readLink } from '../../worker/sjoel/link.ts';
import { movesOf, PHONE, stored, useApp } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { goTo, look, openStill, reload, skip, use } from './support/screen.ts';
import { gameIn } from './support/sjoel.ts';
import { finish, slide, until } from './support/still-play.ts';

const open = useApp();
const DAILY = 'save:sjoelbak:daily';
const onCard = (page) => page.locator('dialog').last().innerText();
const names = ({ controls }) => controls.map(({ name }) => name);

async function still(route, time, more = {}) {
  const page = await openStill(open, { ...PHONE, route: `#/${route}`, ...more });
  // Easy aim does not sway.
  await stored(page, 'settings', { aid: 'easy', hasSlid: true });
  if (time) await page.clock.setSystemTime(new Date(time));
  await reload(page);
  return page;
}

test('two devices, offline and in other time zones, get the same board of the day', async () => {
  const saves = [];
  for (const timezoneId of ['Europe/Amsterdam', 'America/Chicago']) {
    const page = await still('daily', '2027-03-01T15:00Z', { timezoneId, serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.context().setOffline(true);
    await reload(page);
    expect((await use(page, 'Play')).status).toBe(
      'Board of 1 Mar 2027 · 20-2 Round 1 20 discs left Score 0',
    );
    for (const gate of '234') await slide(page, gate);
    saves.push((await stored(page, DAILY)).state);
  }
  expect(saves[0]).toMatchObject({ board: 20270301, rules: '20-2', hand: 17, score: 9 });
  expect(saves[1]).toEqual(saves[0]);
});

test('a streak runs over three days and a midnight, and only a day’s first finish counts', async () => {
  const page = await still('daily', '2027-03-01T10:00Z', { timezoneId: 'UTC' });
  await use(page, 'Play');
  expect((await finish(page, DAILY)).card).toBe('Final score 100');
  await use(page, 'Calendar');
  expect(await onCard(page)).toMatch(/Today you scored 100[^]*Days in a row: 1/);

  await use(page, 'Main menu');
  await page.clock.setSystemTime(new Date('2027-03-03T08:00Z'));
  await skip(page, 11_000);
  await page.getByText('You can still catch up on 2 Mar').waitFor();
  expect(names(await use(page, 'Today'))).toContain('You can still catch up on 2 Mar');

  await page.clock.setSystemTime(new Date('2027-03-02T23:58Z'));
  await skip(page, 11_000);
  await page.getByRole('heading', { name: /2 March/ }).waitFor();
  await use(page, 'Play');
  await page.clock.setSystemTime(new Date('2027-03-03T20:00Z'));
  await finish(page, DAILY);
  await use(page, 'Calendar');
  await use(page, 'Play');
  await finish(page, DAILY);
  expect(await onCard(page)).toContain('Days in a row: 3');
  const result = await onCard(page);
  for (const name of ['More', 'Replay']) await use(page, name);
  await page.getByRole('button', { name: 'Watch' }).waitFor();
  await use(page, 'Back to the result');
  await expect.poll(() => onCard(page)).toBe(result);
  for (const name of ['More', 'Share']) await use(page, name);
  const lines = (await page.getByLabel('Your result').inputValue()).split('\n');
  expect(lines.slice(0, 3)).toEqual([
    'Sjoelbak · Board of 3 Mar 2027',
    '100 of 100 · Easy aim, exact keys · Days in a row: 3',
    '2 ●●●●●',
  ]);
  await use(page, 'Close');
  await use(page, 'Play again');
  await finish(page, DAILY);
  expect(await onCard(page)).toContain('Your first finish, 100, stands.');
  for (const name of ['More', 'Main menu', 'Last result', 'More', 'Share']) await use(page, name);
  expect(await page.getByLabel('Your result').count()).toBe(0);
  await use(page, 'Close');

  await use(page, 'Calendar');
  for (const name of ['1 Mar 2027, score 100', 'More', 'Share']) await use(page, name);
  expect(await page.getByLabel('Your result').inputValue()).toContain(
    'Board of 1 Mar 2027\n100 of 100',
  );
  for (const name of ['Close', 'Calendar', 'Earlier month']) await use(page, name);
  await use(page, '10 Feb 2027');
  await slide(page, '3');
  expect((await stored(page, DAILY)).options.match.mode).toEqual({
    kind: 'daily',
    date: '2027-02-10',
    onTime: false,
  });
  await goTo(page, 'daily');
  await use(page, 'Play again');
  expect(names(await use(page, 'Keep it'))).toContain('Continue');
  expect((await goTo(page, 'sjoelbak/daily/2027-03-09')).card).toBe('This link cannot be opened');
  await goTo(page, new URL(lines.at(-1)).hash.slice(2));
  expect((await use(page, 'Beat this score')).status).toContain('Board of 3 Mar 2027');
  await goTo(page, 'history');
  expect(await page.locator('main').innerText()).toMatch(
    /20-2\s+Match boards[^]*20-2 · Board of 3 Mar 2027/,
  );
});

test('five trial discs leave traces and do not count, through a reload and the other view', async () => {
  const page = await still('sjoelbak');
  for (const name of ['Who is playing', 'More']) await use(page, name);
  await use(page, 'Board', 'Match board');
  await page.getByLabel('Number').fill('0');
  expect((await use(page, 'Start')).playing).toBe(false);
  await page.getByLabel('Number').fill('4');
  await use(page, 'Start');
  await use(page, 'Try 5 discs');
  const hint = () => page.locator('.hint').textContent();
  await slide(page, '3');
  for (const said of ['Now it counts.', 'Trial disc 2 of 5']) {
    await use(page, 'Trial discs');
    await reload(page);
    await use(page, 'Continue');
    expect(await hint()).toContain(said);
  }
  for (const name of ['Pause', 'Go on in Sjoelen 3D']) await use(page, name);
  for (const disc of [2, 3, 4, 5]) {
    expect(await hint()).toContain(`Trial disc ${disc} of 5`);
    expect((await slide(page, '3')).status).toBe('Board 4 Round 1 30 discs left Score 0');
  }
  expect([await hint(), names(await look(page)).includes('Trial discs')]).toEqual([
    'Now it counts.',
    false,
  ]);
  expect((await slide(page, '3')).status).toBe('Board 4 Round 1 29 discs left Score 3');
  expect(gameIn(await stored(page, 'save:sjoelbak'))).toMatchObject({
    trials: { length: 5 },
    moves: { length: 1 },
  });
});

test('a rung of the ladder is won over two boards, and opens the next', async () => {
  const page = await still('ladder');
  const LADDER = 'save:sjoelbak:ladder';
  expect(names(await look(page))).toEqual(['Main menu', 'Play']);
  expect((await goTo(page, 'sjoelbak/ladder/2')).card).toBe('This link cannot be opened');
  await goTo(page, 'ladder');
  let screen = await use(page, 'Play');
  for (const game of [1, 2]) {
    expect(screen.status).toContain(`Against Kitchen table · Game ${game} of 2 · Board ${game}`);
    await finish(page, LADDER);
    await use(page, 'Next: Kitchen table');
    await goTo(page, 'ladder');
    await use(page, 'Continue');
    await use(page, 'Skip');
    screen = await until(page, ({ kind }) => kind === 'final');
    if (game === 1) screen = await use(page, 'Next game');
  }
  expect(await onCard(page)).toMatch(/^You win\s+The rung is yours. Next: Campsite champion/);
  const sharedGame = async () => {
    await use(page, 'Share');
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    await use(page, 'Close');
    return readLink(link.split('/').at(-1));
  };
  await use(page, 'More');
  const won = await sharedGame();
  expect(won).toMatchObject({ ok: true, contest: { aid: 'easy' } });
  for (const name of ['Main menu', 'Last result', 'More']) await use(page, name);
  expect(await sharedGame()).toEqual(won);
  await use(page, 'Kitchen table');
  expect(await sharedGame()).toMatchObject({ ok: true, player: 'Kitchen table' });
  expect(names(await use(page, 'Ladder'))).toEqual(['Main menu', 'Play again', 'Play']);
  expect(await stored(page, LADDER)).toBeUndefined();
});

test('a lesson is failed, shown and passed, and costs no saved game', async () => {
  const page = await still('sjoelbak');
  await use(page, 'Play');
  await slide(page, '3');
  const solo = await stored(page, 'save:sjoelbak');
  await goTo(page, 'lessons');
  const tile = async (title) => names(await look(page)).find((name) => name.includes(title));
  await use(page, await tile('The missing disc'));
  expect(await onCard(page)).toContain('Reach 60. You have 1 disc.');
  await use(page, 'Try it');
  const verdict = async () => (await until(page, ({ kind }) => kind === 'lesson')).card;
  await slide(page, '4');
  expect(await verdict()).toBe('Not this time');
  await use(page, 'Show me');
  expect(await verdict()).toBe('That is how it goes');
  expect([(await movesOf(page)).at(-1).lane, await stored(page, 'best:lessons')]).toEqual([
    35.3,
    undefined,
  ]);
  await use(page, 'Try it');
  await slide(page, '1');
  expect(await verdict()).toBe('Well done!');
  expect((await use(page, 'Next lesson')).card).toBe('The last two');
  await use(page, 'Try it');
  await page.evaluate(() => history.back());
  await page.locator('.programme.lessons').waitFor();
  expect(await tile('The missing disc')).toContain('Done');
  expect((await use(page, await tile('Practice'))).status).toBe('Practice 30 discs left');
  expect([await stored(page, 'save:sjoelbak'), await stored(page, 'played:')]).toEqual([solo, []]);
});

test('axe finds nothing on the three pages', async () => {
  const page = await open();
  for (const route of ['daily', 'ladder', 'lessons']) {
    await page.goto(page.url().replace(/#.*/, `#/${route}`));
    await page.locator(`.programme.${route}`).waitFor();
    await expectAccessible(page);
  }
});

test('a straight slide that the lean takes wide is put down to the lean', async () => {
  const page = await still('sjoelbak');
  await stored(page, 'settings', { aid: 'free', hasSlid: true });
  await reload(page);
  for (const name of ['Who is playing', 'More']) await use(page, name);
  await use(page, 'Board', 'Match board');
  await page.getByLabel('Number').fill('4');
  await use(page, 'Start');
  await slide(page, '3');
  expect(await page.locator('.hint').textContent()).toContain('this board’s lean');
});
