import { expect, test } from 'vitest';
import { oneOrAll } from '../long.ts';
import { place, solve, start } from 'sjoelbak/stone-wall';
import { wrongTurn } from '../../worker/stone-wall/hint.ts';
import frozen from '../fixtures/saves/stone-wall-v1.json';
import {
  begin,
  card,
  DESKTOP,
  drag,
  PHONE,
  press,
  pressOnLayout,
  status,
  stored,
  TABLET,
  useApp,
} from './support/app.ts';
import { expectUsable } from './support/layout.ts';
import { ANNA_AND_BRAM } from './support/two-players.ts';
import { backOut, goTo, look, openStill, reload, use } from './support/screen.ts';
import { serve } from './support/server.ts';

const open = useApp();
const PUZZLE = start(3, 'easy');
const route = '#/stone-wall/1.3.easy';

const stoneOf = (page, width) =>
  page.getByRole('button', { name: new RegExp(`tone, ${width} wide`) }).first();
const shows = (page, state) =>
  expect
    .poll(() => status(page))
    .toBe(`Course ${state.courses.length} of ${state.courseCount} · Score ${state.score}`);

async function opened(device) {
  const page = await open({ ...device, route: '#/stone-wall' });
  await page.evaluate((hash) => void (location.hash = hash), device?.route ?? route);
  await page.locator('.stone-wall.playing').waitFor();
  return page;
}

async function layByKeys(page, state, stone) {
  await page.keyboard.press(String(state.pile[stone]));
  await page.keyboard.press('Enter');
  const next = place(state, stone).state;
  await shows(page, next);
  return next;
}

test('one wall is won and another lost, offline and with a reload in the middle', async () => {
  const server = await serve();
  const page = await opened({ url: server.url });
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {})).finally(server.stop);
  let state = PUZZLE;
  for (const [count, stone] of solve(PUZZLE).entries()) {
    state = await layByKeys(page, state, stone);
    if (count !== 4) continue;
    await page.reload();
    await begin(page, 'Continue');
    await shows(page, state);
  }
  expect(await card(page, state.line).locator('.figures').textContent()).toBe(
    `${state.score} Your score${state.score} Best possible`,
  );
  expect(await stored(page, 'best:stone-wall')).toEqual({ easy: state.score });
  expect(await card(page, state.line).textContent()).not.toContain('Best score');

  await press(page, 'More');
  await begin(page, 'This pile again');
  for (state = PUZZLE; state.status === 'building';) {
    const fitting = [...state.pile.keys()].filter((stone) => place(state, stone).ok);
    state = await layByKeys(
      page,
      state,
      fitting.toSorted((a, b) => PUZZLE.pile[b] - PUZZLE.pile[a])[0],
    );
  }
  expect(state.status).toBe('lost');
  const { course, astray } = wrongTurn(state);
  expect(await card(page, state.line).textContent()).toMatch(
    new RegExp(
      `The gap is \\d+ wide.*ringed stone, ${state.pile[astray[0]]} wide, in course ${course}`,
    ),
  );
  await press(page, 'More');
  await press(page, 'See the wall');
  expect(await page.locator('.astray, .first-astray').count()).toBe(astray.length);
  await page.locator('.site').click();
  await card(page, state.line).waitFor();
});

test('a streak of walls runs over three days, and a past day adds nothing', async () => {
  const page = await openStill(open, { route: '#/stone-wall', timezoneId: 'Europe/Amsterdam' });
  const tile = () => page.locator('.tile', { hasText: 'Wall of the day' });
  async function build(day) {
    const dealt = start(20310300 + day, 'medium');
    let state = dealt;
    for (const stone of solve(dealt)) {
      for (const key of [String(dealt.pile[stone]), 'Enter']) await page.keyboard.press(key);
      await look(page);
      state = place(state, stone).state;
    }
    return [state.score, await card(page, state.line).locator('.tagline').textContent()];
  }
  let score;
  for (const day of [4, 5, 6]) {
    await page.clock.setSystemTime(new Date(`2031-03-0${day}T23:30:00+01:00`));
    await reload(page);
    expect(await tile().textContent()).toContain(`${day} Mar: to build`);
    await tile().click();
    await look(page);
    let line;
    [score, line] = await build(day);
    expect((await stored(page, 'best:stone-wall')).medium).toBeGreaterThanOrEqual(score);
    expect(line).toMatch(new RegExp(`^${day} Mar.* Days in a row: ${day - 3}`));
    await use(page, 'Main menu');
    expect(await tile().textContent()).toContain(`${day} Mar: done, ${score}`);
  }
  await page.getByRole('link', { name: 'Calendar' }).click();
  await press(page, 'Share');
  expect(await page.getByLabel('Your result').inputValue()).toMatch(
    new RegExp(`\n${score} of ${score} · Days in a row: 3\n.*#/stone-wall/daily/2031-03-06$`),
  );
  await goTo(page, 'stone-wall/daily/2031-03-03');
  expect((await build(3))[1]).toContain('A past day does not add');
  expect((await goTo(page, 'stone-wall/daily/2031-03-09')).card).toBe('This link cannot be opened');
});

test('a lost wall stays saved if the player keeps the game that another wall would replace', async () => {
  const page = await open({ route: '#/stone-wall/1.20261225.medium' });
  await page.locator('.stone-wall.playing').waitFor();
  await stored(page, 'save:stone-wall', frozen);
  let state = start(20261225, 'medium');
  for (const width of [8, 6, 7, 7, 8, 6, 5, 8]) {
    const stone = state.pile.findIndex((each, at) => each === width && place(state, at).ok);
    state = await layByKeys(page, state, stone);
  }
  await press(page, 'More');
  await press(page, 'Another wall');
  await press(page, 'Keep it');
  expect((await stored(page, 'save:stone-wall:link')).moves).toHaveLength(8);
  await press(page, 'Another wall');
  await begin(page, 'Start a new game');
  expect(await stored(page, 'save:stone-wall:link')).toBeUndefined();
});

test('a tap previews and a second lays; a drag lays only on the wall; undo takes back', async () => {
  const page = await opened(TABLET);
  const width = PUZZLE.pile[0];
  await stoneOf(page, width).tap();
  await page.getByText(`It would end at ${width}. Tap it again`).waitFor();
  expect(await page.locator('.ghost').count()).toBe(1);
  await shows(page, PUZZLE);
  await stoneOf(page, width).tap();
  await shows(page, place(PUZZLE, 0).state);
  await press(page, 'Undo');
  await shows(page, PUZZLE);
  const { x, y } = await stoneOf(page, width).boundingBox();
  await drag(page, { x: x + 9, y: y + 9 }, { x: x + 40, y: 750 });
  await drag(page, { x: x + 9, y: y + 9 }, { x: 500, y: 300 });
  await shows(page, place(PUZZLE, 0).state);
});

test('AZERTY’s unshifted digits pick a stone', async () => {
  const page = await opened();
  const [stone] = solve(PUZZLE);
  const width = PUZZLE.pile[stone];
  await pressOnLayout(page, `à&é"'(-è_ç`[width], `Digit${width}`);
  await page.keyboard.press('Enter');
  await shows(page, place(PUZZLE, stone).state);
});

test('a refusal shows the clashing joints or the overrun, and the hint names a stone', async () => {
  const page = await opened();
  await page.keyboard.press('h');
  await page.getByText(`Next: a stone ${PUZZLE.pile[solve(PUZZLE)[0]]} wide`).waitFor();
  const met = new Set();
  let state = PUZZLE;
  for (const stone of solve(PUZZLE).slice(0, -1)) {
    state = await layByKeys(page, state, stone);
    for (const [other, width] of state.pile.entries()) {
      const kind = /stick out|joint/.exec(place(state, other).reason)?.[0];
      if (!kind || met.has(kind)) continue;
      met.add(kind);
      await stoneOf(page, width).click();
      await page.getByText(new RegExp(`Not laid.*${kind}`)).waitFor();
      expect(
        await page.locator(kind === 'joint' ? '.clash:not(.overrun)' : '.overrun').count(),
      ).toBe(1);
    }
  }
  expect(met.size).toBe(2);
});

test('the wall of the day goes by the date, and a cut link says so', async () => {
  const page = await open({ route: '#/stone-wall', timezoneId: 'Pacific/Auckland' });
  await page.clock.setSystemTime(new Date('2031-03-04T23:30:00+13:00'));
  await begin(page, 'Wall of the day');
  await press(page, 'Share');
  const link = await page.getByRole('textbox').inputValue();
  expect(link).toMatch(/#\/stone-wall\/1\.20310304\.medium$/);
  await page.goto(link.slice(0, -3));
  await page.getByText('cut short or damaged').waitFor();
});

test.each(oneOrAll([PHONE, { viewport: { width: 375, height: 667 } }, TABLET, DESKTOP]))(
  'at $viewport a hard pile fits',
  async (device) => {
    await expectUsable(await opened({ ...device, route: '#/stone-wall/1.5.hard' }));
  },
);

test('a wall, its best and the day’s wall are each player’s own', async () => {
  const page = await openStill(open, { route: '#/stone-wall', parts: ANNA_AND_BRAM });
  await page.clock.setSystemTime(new Date('2031-03-04T12:00:00Z'));
  const lay = async (dealt, stones) => {
    for (const stone of stones) {
      for (const key of [String(dealt.pile[stone]), 'Enter']) await page.keyboard.press(key);
      await look(page);
    }
  };
  const titleOf = async (name) => {
    await use(page, name);
    return page.locator('.card.title').innerText();
  };
  const daily = start(20310304, 'medium');
  for (const [link, dealt] of [
    ['daily/2031-03-04', daily],
    ['1.3.easy', PUZZLE],
  ]) {
    await goTo(page, `stone-wall/${link}`);
    await lay(dealt, solve(dealt));
    await use(page, 'Main menu');
  }
  await goTo(page, 'stone-wall/1.3.easy');
  await lay(PUZZLE, solve(PUZZLE).slice(0, 1));
  await backOut(page);

  const brams = await titleOf('Bram');
  expect(brams).toMatch(/to continue: Anna[^]*4 Mar: to build/);
  expect(brams).not.toMatch(/Continue|Best/);
  await goTo(page, 'stone-wall/1.3.easy');
  await lay(PUZZLE, solve(PUZZLE).slice(0, 2));
  await backOut(page);
  expect(await titleOf('Anna')).toMatch(/Continue[^]*Best[^]*4 Mar: done/);
  await use(page, 'Continue');
  await shows(page, place(PUZZLE, solve(PUZZLE)[0]).state);
});
