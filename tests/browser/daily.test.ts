// The board of the day: its forms, medals, streak and calendar.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { plainGate } from '../../worker/sjoel/computer/plain-gate.ts';
import { slide as slideOn, start } from '../../worker/sjoel/index.ts';
import { VALUES } from '../../worker/sjoel/board.ts';
import { ruleSetOf } from '../../worker/sjoel/match-boards.ts';
import { matchOf, saveOf } from '../worker/sjoel/support/matches.ts';
import pinned from '../fixtures/sjoel-days.json';
import { named, PHONE, stored, useApp } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { goTo, openStill, reload, skip, use } from './support/screen.ts';
import { advanced } from './support/sjoel.ts';
import { slide, until } from './support/still-play.ts';

const open = useApp();
const DAILY = 'save:sjoelbak:daily';
const onCard = (page) => page.locator('dialog').last().innerText();
const names = ({ controls }) => controls.map(({ name }) => name);
const medalsOn = (page) => page.locator('.medals li').allTextContents();
const pinnedOn = (date, form) =>
  pinned.find(({ rules, board }) => rules === form && board === Number(date.replaceAll('-', '')));
const listed = ({ bronze, silver, gold }) => [
  `Bronze ${bronze}`,
  `Silver ${silver}`,
  `Gold ${gold}`,
];

async function still(time, { parts, ...more } = {}) {
  // Easy aim does not sway.
  const settings = { aid: 'easy', hasSlid: true };
  const device = { ...PHONE, timezoneId: 'UTC', ...more };
  const page = await openStill(open, {
    ...device,
    route: '#/daily',
    parts: { settings, ...parts },
  });
  await page.clock.setSystemTime(new Date(time));
  await reload(page);
  return page;
}

/** Plays one disc, and gives what that left. Then puts all but the last of a steady game in the save, and finishes that. */
async function finish(page) {
  await slide(page, '3');
  const save = await stored(page, DAILY);
  const moves = [];
  let state = start(save.state);
  for (;;) {
    const { gateCentres, drift } = ruleSetOf(state).board;
    const move = { lane: gateCentres[plainGate(state)], angle: -drift / 150, power: 0.8 };
    const next = slideOn(state, move).state;
    if (next.over) break;
    moves.push(move);
    state = next;
  }
  await goTo(page, 'daily');
  await stored(page, DAILY, advanced(save, state, moves));
  await goTo(page, 'sjoelbak/saved/daily');
  const screen = await slide(page, String(VALUES[plainGate(state)]));
  if (screen.kind !== 'final') await until(page, ({ kind }) => kind === 'final');
  return save.state;
}

test('two devices, offline and in other time zones, play each form with the same board and medals', async () => {
  const FORMS = {
    '20-2': '20-2',
    'ten-pack': 'Ten-Pack',
    position: 'Position',
    switch: 'Switch',
    'no-sides': 'No sides',
    'triple-count': 'Triple Count',
  };
  async function week(timezoneId) {
    const page = await still('2027-03-01T15:00Z', { timezoneId, serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.context().setOffline(true);
    await reload(page);
    const results = [];
    for (const [at, [rules, name]] of Object.entries(FORMS).entries()) {
      const date = `2027-03-0${at + 1}`;
      const { medals } = pinnedOn(date, rules);
      await page.clock.setSystemTime(new Date(`${date}T15:00Z`));
      await goTo(page, 'daily');
      expect(await page.locator('.problem strong').textContent()).toBe(name);
      expect(await medalsOn(page)).toEqual(listed(medals));
      expect((await use(page, 'Play')).status).toContain(`Board of ${at + 1} Mar 2027 · ${name}`);
      const afterOne = await finish(page);
      const { score, ...kept } = await stored(page, `day:sjoelbak:${date}`);
      const medal = Object.keys(medals).findLast((each) => score >= medals[each]);
      expect(kept).toMatchObject({ rules, medal });
      expect(await onCard(page)).toMatch(
        new RegExp(`You won ${medal}!.* in a row: ${at + 1}`, 'i'),
      );
      results.push({ afterOne, score });
    }
    return results;
  }
  const [here, there] = await Promise.all(['Europe/Amsterdam', 'America/Chicago'].map(week));
  expect(there).toEqual(here);
});

test('a streak runs over three days and a midnight, and only a day’s first finish counts', async () => {
  const page = await still('2027-03-01T10:00Z');
  await use(page, 'Play');
  await finish(page);
  await use(page, 'Calendar');
  expect(await onCard(page)).toMatch(/Today you scored 92[^]*Days in a row: 1/);
  expect((await medalsOn(page)).at(-1)).toMatch(/^Gold \d+, yours$/);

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
  await finish(page);
  await use(page, 'Calendar');
  await use(page, 'Play');
  await finish(page);
  const [result, first] = [await onCard(page), await stored(page, 'day:sjoelbak:2027-03-03')];
  expect(result).toContain('Days in a row: 3');
  for (const name of ['More', 'Replay']) await use(page, name);
  await page.getByRole('button', { name: 'Watch' }).waitFor();
  await use(page, 'Back to the result');
  await expect.poll(() => onCard(page)).toBe(result);
  for (const name of ['More', 'Share']) await use(page, name);
  expect(await page.getByLabel('Your result').inputValue()).toMatch(/^Sjoelbak · Position · 3 Mar/);
  await use(page, 'Close');
  await use(page, 'Play again');
  await finish(page);
  expect(await onCard(page)).toMatch(/Good enough for .*Your first finish, \d+, stands\./);
  expect(await stored(page, 'day:sjoelbak:2027-03-03')).toEqual(first);
  for (const name of ['More', 'Main menu', 'Last result', 'More', 'Share']) await use(page, name);
  // A later game's link would give the board away, so it is the day's result that is shared.
  expect(await page.getByLabel('Your result').inputValue()).toMatch(
    new RegExp(`\\b${first.score}\\b[^]*#/daily/2027-03-03$`),
  );
  await use(page, 'Close');

  for (const name of ['Calendar', '1 Mar 2027, score 92, Gold', 'You scored 92.', 'More', 'Share'])
    await use(page, name);
  const lines = (await page.getByLabel('Your result').inputValue()).split('\n');
  expect(lines).toEqual([
    'Sjoelbak · 20-2 · 1 Mar 2027',
    'Gold · 92 points',
    '🟫🟫🟫🟫🟫 🥉',
    '⬜⬜⬜⬜⬜ 🥈',
    '🟨🟨🟨🟨🟨 🥇',
    'Easy aim, exact keys · Days in a row: 3',
    `${process.env.APP_URL}#/daily/2027-03-01`,
  ]);
  await page.clock.resume();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    named(page, 'Save the picture').click(),
  ]);
  const png = readFileSync(await download.path());
  expect([download.suggestedFilename(), png.readUInt32BE(16)]).toEqual([
    'sjoelbak-2027-03-01.png',
    1080,
  ]);
  await goTo(page, new URL(lines.at(-1)).hash.slice(2));
  expect(await onCard(page)).toMatch(/Monday, 1 March 2027[^]*You scored 92/);

  for (const name of ['Earlier month', '11 Feb 2027']) await use(page, name);
  expect(await onCard(page)).toMatch(/11 February[^]*Switch[^]*Gold\s+\d+[^]*A past day does not/);
  await use(page, 'Play');
  await slide(page, '1');
  expect((await stored(page, DAILY)).options.match).toMatchObject({
    rules: 'switch',
    mode: { kind: 'daily', date: '2027-02-11', onTime: false },
  });
  await goTo(page, 'daily');
  await use(page, 'Play again');
  expect(names(await use(page, 'Keep it'))).toContain('Continue');
  expect((await goTo(page, 'sjoelbak/daily/2027-03-09')).card).toBe('This link cannot be opened');
  await goTo(page, 'daily/2027-03-09');
  expect(await onCard(page)).toContain('Wednesday, 3 March');
  await goTo(page, 'history');
  expect(await page.locator('main').innerText()).toContain('Position · Board of 3 Mar 2027');
});

test('days that an earlier release finished or began stay 20-2, with that form’s medals', async () => {
  const day = (date, score) => [
    `day:sjoelbak:${date}`,
    { version: 1, score, onTime: true, finishedAt: Date.parse(date), id: `1:0:${score}` },
  ];
  const { medals } = pinnedOn('2027-03-02', '20-2');
  const old = [day('2027-02-28', 1), day('2027-03-01', 100), day('2027-03-02', medals.bronze)];
  const mode = { kind: 'daily', date: '2027-03-03', onTime: true };
  const seats = [{ who: { kind: 'player', id: '', name: '' }, aid: null }];
  const begun = saveOf(matchOf(seats, { mode, rules: '20-2', board: 20270303 }));
  const parts = { ...Object.fromEntries(old), [DAILY]: begun };
  const page = await still('2027-03-03T10:00Z', { parts });
  expect(await onCard(page)).toMatch(/3 March 2027\s+20-2[^]*Days in a row: 3/);
  expect((await use(page, 'Continue')).status).toContain('Board of 3 Mar 2027 · 20-2');
  await finish(page);
  expect(await onCard(page)).toContain('You won Gold! Days in a row: 4');

  // As Ten-Pack, which that Tuesday is for others, the same score would be gold.
  expect(medals.bronze).toBeGreaterThan(pinnedOn('2027-03-02', 'ten-pack').medals.gold);
  const tuesday = `2 Mar 2027, score ${medals.bronze}, Bronze`;
  expect(names(await use(page, 'Calendar'))).toEqual(
    expect.arrayContaining(['1 Mar 2027, score 100, Gold', tuesday, '3 Mar 2027, score 92, Gold']),
  );
  await use(page, tuesday);
  expect(await medalsOn(page)).toEqual(listed(medals).with(0, `Bronze ${medals.bronze}, yours`));
  expect((await use(page, 'Play again')).status).toContain('Board of 2 Mar 2027 · 20-2');
  for (const [key, result] of old) expect(await stored(page, key)).toEqual(result);

  await goTo(page, 'daily');
  await page.clock.resume();
  await expectAccessible(page);
});
