import { expect, test } from 'vitest';
import { oneOrAll } from '../long.ts';
import { bestMove, legalMoves, validFence } from '../../worker/quoridor/index.ts';
import {
  begin,
  card,
  DESKTOP,
  holdClock,
  movesOf,
  PHONE,
  press,
  pressOnLayout,
  skipUntil,
  status,
  stored,
  TABLET,
  useApp,
} from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { expectUsable } from './support/layout.ts';
import { at, linked, note, route, saved, says } from './support/quoridor.ts';
import { serve } from './support/server.ts';

const open = useApp();

async function openAt(moves, device = {}, company = 'p') {
  const page = await open({ route: linked(moves, company), ...device });
  await says(page, /\w/);
  return page;
}

async function expectRefusal(page, fence, why, pawnsShutIn) {
  const before = await movesOf(page);
  await at(page, fence).click();
  expect(await note(page)).toContain(why);
  expect(await page.locator('.shut-in').count()).toBe(pawnsShutIn);
  expect(await movesOf(page)).toEqual(before);
}

/** Makes a move, and waits for the computer's answer or the end. Gives the state, if play goes on. */
async function takeTurn(page, move) {
  const made = (await saved(page))?.length ?? 0;
  await at(page, move).click();
  await skipUntil(
    page,
    async () => (await saved(page))?.length === made + 2 || /win/.test(await status(page)),
  );
  await says(page, /Your turn|win/);
  return (await stored(page, 'save:quoridor:link'))?.state;
}

function bestFence(state) {
  const gain = (move) => validFence(state, move).pathDifference ?? -Infinity;
  return legalMoves(state).reduce((best, move) => (gain(move) > gain(best) ? move : best));
}

test('a whole game against the computer, offline, with a reload and each of the three refusals', async () => {
  const server = await serve();
  const page = await open({ url: server.url });
  await page.getByText('Ready offline').waitFor().finally(server.stop);
  await page.reload();
  await page.getByRole('link', { name: 'Quoridor' }).click();
  await card(page, 'Quoridor').waitFor();
  // A link with no moves, for the sake of its seed.
  await page.evaluate((to) => (location.hash = to), linked('', 'c11'));
  await says(page, 'Your turn');

  await takeTurn(page, 'd1v');
  await expectRefusal(page, 'd1h', 'may not overlap', 0);
  let state = await takeTurn(page, 'e1v');
  await expectRefusal(page, 'e2h', 'would be shut in', 1);

  const before = await status(page);
  await page.reload();
  await begin(page, 'Continue');
  expect([await status(page), await page.locator('.placed').count()]).toEqual([before, 2]);

  while (state.fencesLeft[0] > 0) state = await takeTurn(page, bestFence(state));
  await expectRefusal(page, 'a8h', 'no fences left', 0);
  while (state) state = await takeTurn(page, bestMove(state, { level: 2, seed: 1 }));
  await card(page, /win/).waitFor();
  await begin(page, 'Play again');
  expect(await page.locator('.placed').count()).toBe(0);
});

test('a fence that would shut in both pawns shows both', async () => {
  const page = await openAt('a4h c4h e4h g4h h5v a1h');
  await expectRefusal(page, 'h6h', 'Light and Dark would be shut in', 2);
});

test('a finger only previews a fence, and Place places it', async () => {
  const page = await openAt('', PHONE);
  await press(page, 'Shortest ways');
  await at(page, 'b5h').tap();
  await at(page, 'b5h').tap();
  expect(await note(page)).toContain('Path difference 0');
  expect(await movesOf(page)).toEqual([]);
  await press(page, 'Turn');
  await press(page, 'Place');
  await says(page, 'Light placed fence b5v');
});

test('with a fence in hand, a tap beside a groove moves it, and only the dot itself steps', async () => {
  const page = await openAt('', { ...PHONE, viewport: { width: 390, height: 844 } });
  const { x, y, width, height } = await at(page, 'e2').boundingBox();
  for (const fromGroove of [6, 9]) {
    await at(page, 'b5h').tap();
    await page.touchscreen.tap(x + width / 2 + 3, y + fromGroove);
    expect(await note(page)).toContain('Fence e2h fits');
  }
  expect(await movesOf(page)).toEqual([]);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await says(page, 'Light stepped to e2');
});

test('Two people can be chosen, and is still chosen after a reload', async () => {
  const page = await open({ route });
  await press(page, 'Choose opponent');
  await page.getByRole('combobox').first().selectOption('Two people');
  await begin(page, 'Start');
  await says(page, 'Light to move');
  await page.reload();
  await begin(page);
  await at(page, 'e2').click();
  await says(page, 'Dark to move');
  await expect.poll(() => saved(page)).toEqual(['e2']);
  expect((await stored(page, 'save:quoridor')).options.computer).toBeNull();
});

test('the keys act on a Russian layout', async () => {
  const page = await openAt('');
  await pressOnLayout(page, 'а', 'KeyF');
  expect(await note(page)).toContain('Fence e1h fits');
  await pressOnLayout(page, 'з', 'KeyP');
  await page.getByRole('dialog', { name: 'Paused' }).waitFor();
});

test('the ways bend round the fence in hand', async () => {
  const page = await openAt('');
  await press(page, 'Shortest ways');
  const squaresOnWay = async () =>
    (await page.locator('.way-1').getAttribute('points')).split(' ').length;
  expect(await squaresOnWay()).toBe(9);
  await at(page, 'e5h').hover();
  await expect.poll(squaresOnWay).toBe(10);
  expect(await page.getByText('9 steps to go').count()).toBe(2);
  await at(page, 'a5').hover();
  await expect.poll(squaresOnWay).toBe(9);
});

test('Dark sits at the bottom against the computer, for eyes, fingers and keys alike', async () => {
  const page = await openAt('e2', PHONE, 'c01');
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const [home, ahead, beside] = await Promise.all(
    ['e9', 'e8', 'f9'].map((square) => middleOf(at(page, square))),
  );
  expect([ahead.y < home.y, beside.x < home.x]).toEqual([true, true]);
  const dot = await middleOf(page.locator('.step[data-square="e8"]'));
  expect(Math.hypot(dot.x - ahead.x, dot.y - ahead.y)).toBeLessThan(1);

  // Within c6, towards b7 and nearer to rank 7 than to file b.
  const [c6, pitch] = [await middleOf(at(page, 'c6')), home.y - ahead.y];
  await page.touchscreen.tap(c6.x + 0.1 * pitch, c6.y + 0.2 * pitch);
  expect(await note(page)).toContain('Fence b6h fits');
  await press(page, 'Put back');

  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect.poll(async () => (await saved(page))?.[1]).toBe('e8');
});

test('keys alone step, fence, undo, redo and ask for a hint', async () => {
  const page = await openAt('');
  for (const [keys, result] of [
    ['ArrowUp Enter', 'Light stepped to e2'],
    ['f ArrowDown ArrowLeft t Enter', 'Dark placed fence d7v'],
    ['u', 'Light stepped to e2'],
    ['y', 'Dark placed fence d7v'],
  ]) {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    await says(page, result);
  }
  await page.keyboard.press('h');
  await expect.poll(() => note(page)).toContain('Hint:');
  await page.keyboard.press('Enter');
  await says(page, 'Dark to move');
});

test('an undo ends the search, and its move never comes', async () => {
  const page = await openAt('e2 e8', {}, 'c14');
  // A search that never answers, so that the undo always comes first.
  await page.evaluate(() => {
    const { postMessage, terminate } = Worker.prototype;
    Object.assign(window, { searches: 0, ended: 0 });
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.path?.[0] === 'bestMove') window.searches++;
      else postMessage.call(this, message, ...rest);
    };
    Worker.prototype.terminate = function () {
      window.ended++;
      terminate.call(this);
    };
  });
  await holdClock(page);
  await at(page, 'e3').click();
  await says(page, 'thinking');
  await press(page, 'Undo');
  await says(page, 'Your turn. Dark stepped to e8');
  await page.clock.fastForward(2000);
  expect(await page.evaluate(() => [window.searches, window.ended])).toEqual([1, 1]);
  expect(await saved(page)).toEqual(['e2', 'e8']);
});

test('a pasted list is played, or its fault is named; its link opens the same game', async () => {
  const page = await openAt('');
  await press(page, 'Moves');
  const paste = async (text) => {
    await page.getByLabel('Paste a list').fill(text);
    await press(page, 'Play this list');
  };
  for (const [list, fault] of [
    ['1. e2 e8 2. e5', /Move 3, “e5”.* Light is on e2, and cannot step there/],
    ['e3h e3v', /Move 2, “e3v”.* may not overlap or cross/],
    ['a4h c4h e4h g4h h5v a1h h6h', /Move 7, “h6h”.* Light and Dark would be shut in/],
    ['e2 i3h', /Move 2, “i3h”.* A fence is one from a1 to h8/],
    ['e2 constructor', /Move 2, “constructor”.* A step is a square/],
    ['e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3 e9 d2', /Move 16, “d2”.* over by then/],
    ['e2 '.repeat(2001), /at most 2,000/],
  ]) {
    await paste(list);
    await page.getByText(fault).waitFor();
  }
  await paste('1. e2 E8\n2.c3h');
  await says(page, 'Light placed fence c3h');
  await press(page, 'Moves');
  expect(await page.getByLabel('The moves so far').inputValue()).toBe('1. e2 2. e8 3. c3h');
  await press(page, 'Share');
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await says(await open({ route: new URL(link).hash }), 'Dark to move. Light placed fence c3h');

  // Back from the analysis of a link that has no move of its own comes to that link, and not to the save.
  await page.evaluate((to) => (location.hash = to), linked('d1'));
  await press(page, 'Start a new game');
  await press(page, 'Moves');
  await press(page, 'Analyse');
  await page.locator('.chances').waitFor();
  await page.goBack();
  await press(page, 'Start a new game');
  await says(page, 'Light stepped to d1');
});

test('no link touches the save, and a bad one says why', async () => {
  const page = await open({ route });
  await begin(page);
  await at(page, 'd1').click();
  await expect.poll(() => saved(page)).toHaveLength(2);
  const own = await saved(page);
  const follow = (hash) => page.evaluate((to) => (location.hash = to), hash);
  for (const [hash, reason] of [
    [linked('e2 e8').slice(0, -7), 'cut short'],
    [`${route}/2-anything`, 'newer'],
    [linked('e2 '.repeat(3000)), 'at most 2,000 moves and 10,000 characters'],
    [`${route}/nonsense`, 'not a link'],
    [linked('e2 e2'), 'Move 2'],
  ]) {
    await follow(hash);
    await card(page, 'This link cannot be opened').getByText(reason).waitFor();
  }
  await follow(linked('e2', 'c11'));
  await says(page, 'Your turn');
  expect(await saved(page)).toEqual(own);
});

test.each(oneOrAll([PHONE, { ...PHONE, viewport: { width: 375, height: 667 } }, TABLET, DESKTOP]))(
  'it fits and passes axe at $viewport.width × $viewport.height',
  async (device) => {
    const page = await openAt('e2 e8', device, 'c12');
    await expectAccessible(page);
    await expectUsable(page);
  },
);

test('with the computer as Light, undo and redo go by the person’s own turns', async () => {
  const page = await open({ route });
  await press(page, 'Choose opponent');
  await page.getByRole('combobox', { name: 'You play' }).waitFor();
  await expectAccessible(page);
  await page.getByRole('combobox', { name: 'You play' }).selectOption('Dark, and move second');
  await begin(page, 'Start');
  await says(page, 'Your turn');
  const opened = await status(page);
  await page
    .locator(`[data-move="${await page.locator('.step').first().getAttribute('data-square')}"]`)
    .click();
  await expect.poll(() => saved(page)).toHaveLength(3);
  const played = await saved(page);
  await press(page, 'Undo');
  await expect.poll(() => status(page)).toBe(opened);
  await press(page, 'Redo');
  await expect.poll(() => saved(page)).toEqual(played);
});
