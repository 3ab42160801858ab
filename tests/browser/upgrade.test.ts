// A device of release 5d3f935, in this one.
import { expect, test } from 'vitest';
import shown from '../fixtures/device/shown.json';
import parts from '../fixtures/device/store.json';
import { stored, useApp } from './support/app.ts';
import { storedGames } from './support/events.ts';
import { goTo, look, openStill, reload, skip, use } from './support/screen.ts';

const open = useApp();
const TITLES = ['#/sjoelbak', '#/quoridor', '#/stone-wall'];
/** Those of `shown.saves`. Quoridor's and the wall's were the device's, and Anna was picked. */
const OWNERS = ['Bram', 'Anna', 'Marijke', "Zoë d'Hondt"];

/** These saves now show on a tile, and go on from the page behind it, or behind a second tile. */
const OWN_PAGES = {
  '#/sjoelbak Continue the daily game': ['Today'],
  '#/sjoelbak Continue the ladder': ['Ladder'],
  '#/stone-wall Continue the daily game': ['Wall of the day', 'Calendar'],
};

const textOf = (page) =>
  page.evaluate(() => {
    const top = [...document.querySelectorAll('dialog[open]')].at(-1);
    // The release had no picture, rule or medals for a day, and no habit for a player.
    const added =
      top?.querySelector('.problem')?.innerText ??
      document.querySelector('.habit')?.innerText ??
      '';
    return (top ?? document.querySelector('main')).innerText.replace(added, '');
  });

/** The release numbered the computer's levels, which now go by their names. */
const NUMBERED = /(Player|Computer|Computer, level|Level) \d/g;
const nameNow = (was) => was.replace('Player 3', '$& (guest)').replace(', level 2', ': medium');

/** The release had these two ladder opponents as one, the computer of level 1. */
const RUNGS = {
  'Kitchen table': [/\b2 games\b/, /Best\s+65\s+Average \(2\)\s+53\.0/],
  'Campsite champion': [/\b1 game\b/, /Best\s+78\s+Average \(1\)\s+78\.0/],
};
const withRungsApart = (was) =>
  was.replace('Computer, level 1\t3\t0\t0', 'Kitchen table\t2\t0\t0\nCampsite champion\t1\t0\t0');

const titleNow = (was) =>
  was
    .replace('Computer, level 1', 'Computer: easy')
    .replace(/Streak: (\d+) days?/, 'Days in a row: $1');

const figuresOf = (text) => text.replace(NUMBERED, '').match(/\d+(\.\d+)?/g) ?? [];
/** Averages of real games had one decimal, and now have two. */
const toOneDecimal = (text) => text.replace(/\d+\.\d\d\b/g, (figure) => Number(figure).toFixed(1));
/** Records now stand in another order. */
function withRecordsSorted(text) {
  const [, before = text, records = '', after = ''] =
    /([^]*?)\nRecords\n([^]*?)(In brackets[^]*)/.exec(text) ?? [];
  const rows = records.replaceAll('20-2', '').split(/(?<=Average \(\d+\)\s+[\d.]+)\n/);
  return [
    figuresOf(before),
    rows
      .map((row) => figuresOf(row).join())
      .filter(Boolean)
      .toSorted(),
    figuresOf(after),
  ];
}
const linesOf = (text, like) => text.split('\n').filter((line) => like.test(line));
const isSum = (line) => /^[^\t]*[a-z][^\t]*\t\d+$/.test(line);
const standingsIn = (text) => linesOf(text, /\t/).filter((line) => !isSum(line));

/** Each row of each table, by its headings. */
function rowsIn(text) {
  let headings = [];
  return linesOf(text, /\t/).flatMap((line) => {
    const cells = line.split('\t');
    if (cells[0] === 'Place') headings = cells;
    return cells === headings
      ? []
      : Object.fromEntries(cells.map((cell, at) => [headings[at], cell]));
  });
}

/** The release showed a match as it stood after one game, so only after a leg's last was that right. */
function lastOfLeg({ route }) {
  const id = route.split('/').at(-1);
  const [seed, index] = id.split(':');
  const seats = parts[`scorecard:${id}`].options.seats.length;
  const last = `played/${seed}:${index - (index % seats) + seats - 1}:`;
  return shown.pages.find((each) => each.route.includes(last));
}

async function pick(page, name) {
  await goTo(page, 'sjoelbak');
  const [picked = ''] = await page.locator('.chip[aria-pressed=true]').allTextContents();
  if (picked !== name) await use(page, name || picked);
}

test('every page shows the figures that it showed, and every game goes on', async () => {
  const page = await openStill(open, {
    parts,
    viewport: shown.viewport,
    timezoneId: shown.timezone,
  });
  await page.clock.setSystemTime(shown.now);
  await reload(page);

  const [offered, wasOffered] = [new Set(), new Set()];
  for (const [at, was] of shown.pages.entries()) {
    const { route, picked, about, button = about } = was;
    const where = `${route} ${picked} ${about}`;
    if (picked !== shown.pages[at - 1]?.picked) await pick(page, picked);
    await goTo(page, route.slice(2));
    if (route === '#/history' && about === 'Computer, level 1') {
      const rows = [];
      for (const [name, figures] of Object.entries(RUNGS)) {
        await use(page, 'Player', name);
        for (const each of figures) await expect.poll(() => textOf(page)).toMatch(each);
        rows.unshift(...linesOf(await textOf(page), /Score \d/));
      }
      expect(rows).toEqual(linesOf(was.text, /Score \d/));
      continue;
    }
    if (route === '#/history') await use(page, 'Player', nameNow(about) || 'Everyone');
    else if (button) await use(page, button);
    await page.locator('details').evaluateAll((all) => all.forEach((each) => (each.open = true)));
    const text = await textOf(page);

    if (TITLES.includes(route)) {
      // A save, and the wall's best, now show to their owner alone.
      // The way to 3D is on the board, and a tile tells of a daily game or a rung.
      const [now, then] = [text, titleNow(was.text)].map((each) =>
        linesOf(each.replaceAll(/ · A game waits for .*/g, ''), /\d/).filter(
          (line) => !/^Sjoelen 3D$|Mar 2027 · |^Against /.test(line),
        ),
      );
      expect(then, where).toEqual(expect.arrayContaining(now));
      for (const line of then.filter((each) => !now.includes(each)))
        expect(line, where).toMatch(/discs left|\d moves|Course \d|^Best score, easy/);
      for (const line of now) offered.add(line);
      for (const line of then) wasOffered.add(line);
    } else if (route === '#/lessons') {
      // The list is now drawn, and has more lessons.
      const [now, then] = [text.match(/.+(?=\n, Done)/g), was.text.match(/(?<=✓\n).*/g)];
      expect(now, where).toEqual(then);
    } else if (route === '#/score-sheet') {
      // A day's loose games are now on that day's page.
      const listed = (all) => linesOf(all, /^First: |players? · /);
      expect(listed(text)).toEqual(listed(was.text));
      await page.locator('.events a').last().dispatchEvent('click');
      await page.getByLabel('Anna, game 1').waitFor();
      expect(await storedGames(page)).toContainEqual(
        expect.objectContaining({ player: 'Anna', counts: [5, 6, 7, 4], score: 100 }),
      );
      expect(await page.getByLabel('Anna, game 1').inputValue()).toBe('100');
    } else if (route === '#/season' || (route.includes('event/') && was.text.includes('Place\t'))) {
      // The tables have more columns now, in another order, and the season has one for each class.
      const [now, then] = [text, was.text].map((each) => rowsIn(toOneDecimal(each)));
      expect(then.length, where).toBeGreaterThan(5);
      expect(now.slice(0, then.length), where).toMatchObject(then);
    } else if (route.includes('played/') && was.text.includes('Place\t')) {
      const [now, then] = [text, lastOfLeg(was).text].map((each) => standingsIn(each).join());
      expect(figuresOf(now), where).toEqual(figuresOf(then));
      expect(linesOf(text, /\t/).filter(isSum)).toEqual(linesOf(was.text, /\t/).filter(isSum));
    } else {
      // The chart for Everyone joined different people in one line.
      const compared = (all) =>
        withRecordsSorted(
          route === '#/history' && !about
            ? all.replace(/Over time[^]*Hit rate/, '')
            : route === '#/players'
              ? toOneDecimal(all)
              : all,
        );
      await expect
        .poll(async () => compared(await textOf(page)), { message: where })
        .toEqual(compared(withRungsApart(was.text)));
    }
  }
  expect(offered).toEqual(wasOffered);

  for (const [at, { route, button, status: was }] of shown.saves.entries()) {
    await pick(page, OWNERS[at] ?? 'Anna');
    const own = OWN_PAGES[`${route} ${button}`];
    const { controls } = await goTo(page, route.slice(2));
    if (own) {
      const shelved = await page.locator('.tile', { hasText: own[0] }).textContent();
      expect(shelved).toContain(`A game waits for ${OWNERS[at] ?? 'Anna'}`);
      await use(page, own[1] ?? own[0]);
    }
    // With no solo game of their own, plain Continue is a player's first other one.
    const tile = controls.find(({ name }) => name.startsWith(button))?.name ?? 'Continue';
    // A rung's opponent is now named beside their own board.
    expect((await use(page, tile)).status).toBe(was.replace(/^Against .*? · /, ''));
    if (route === '#/sjoelbak') {
      const saves = async () => JSON.stringify(await stored(page, 'save:'));
      const before = await saves();
      await skip(page);
      await page.keyboard.press('Space');
      await expect.poll(() => skip(page).then(saves)).not.toBe(before);
    }
    await goTo(page, 'players');
  }
  expect(await stored(page, 'save:')).toHaveLength(shown.saves.length);

  await page.clock.resume();
  await page.evaluate((hash) => void (location.hash = hash), shown.room.route);
  await page.locator('.playing').waitFor();
  await expect.poll(async () => (await look(page)).status).toBe(shown.room.status);
  expect(await stored(page, 'damaged:')).toEqual([]);
});
