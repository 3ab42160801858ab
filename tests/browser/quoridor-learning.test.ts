// Four players, the analysis, the puzzles and the clock, each from the title card.
import { expect, test } from 'vitest';
import { PUZZLE_LIST, puzzleOf } from '../../src/quoridor/puzzles/puzzle.ts';
import { bestMove } from '../../worker/quoridor/index.ts';
import {
  begin,
  card,
  holdClock,
  named,
  PHONE,
  press,
  stroke,
  status,
  stored,
  useApp,
} from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { at, linked, note, route, saved, says } from './support/quoridor.ts';
import { ANNA_AND_BRAM } from './support/two-players.ts';
import { backOut, goTo, look, openStill, reload, skip, use } from './support/screen.ts';

const open = useApp();

/** Runs in the page, so that a new game is always the same one. */
function fixSeed() {
  crypto.getRandomValues = (numbers) => numbers.fill(2);
}

async function move(page, name) {
  await at(page, name).dispatchEvent('click');
  return look(page);
}

test('four seats, two of them computers, play to the end, through an undo and a reload', async () => {
  const page = await openStill(open, { route }, fixSeed);
  await press(page, 'Choose opponent');
  const choices = {
    Opponent: 'Four players',
    Green: 'Computer: easy',
    Dark: 'A person',
    Red: 'Computer: medium',
  };
  for (const [name, option] of Object.entries(choices))
    await page.getByRole('combobox', { name }).selectOption(option);
  await begin(page, 'Start');
  expect(await page.locator('.player .stock').allTextContents()).toEqual(
    Array(4).fill('5 fences left '),
  );
  const gameNow = () => stored(page, 'save:quoridor');
  await move(page, 'e2');
  await skip(page);
  expect((await skip(page)).status).toMatch(/^Dark to move\. Green stepped to b5/);
  await use(page, 'Undo');
  await reload(page);
  await use(page, 'Continue');
  await use(page, 'Redo');
  expect(await saved(page)).toEqual(['e2', 'b5']);

  let last;
  for (let game = await gameNow(); game; game = await gameNow()) {
    last = game;
    if (game.state.turn % 2) await skip(page);
    else await move(page, bestMove(game.state, { level: 1, seed: 1 }));
  }
  const winner = ['Light', 'Green', 'Dark', 'Red'][last.state.turn];
  expect((await look(page)).card).toBe(`${winner} wins`);
  expect(await stored(page, 'quoridor-played:')).toMatchObject([
    { players: 4, result: null, moves: last.moves.length + 1 },
  ]);
});

test('a planted blunder is marked, with the better move; another line is tried, and played on', async () => {
  const page = await open({ route });
  await page.getByRole('button', { name: 'Analysis' }).click();
  // Both run, and Light is a move ahead, but steps aside with the goal in reach.
  const race = 'e2 d9 d2 e9 d3 e8 d4 e7 d5 e6 d6 e5 d7 e4 d8 e3';
  await page.getByLabel('Paste a list').fill('e2 b5 e8 h5');
  await press(page, 'Analyse');
  await page.getByText('This game is for four players').waitFor();
  await page.getByLabel('Paste a list').fill(`Look! https://example.org/${linked(`${race} c8`)}.`);
  await press(page, 'Analyse');
  await press(page, 'Stop');
  await press(page, 'Go on');
  await page.getByRole('progressbar').waitFor({ state: 'hidden', timeout: 60_000 });
  await named(page, /^17\. c8\?/).click();
  await expect.poll(() => note(page)).toMatch(/^c8\?\?? gave away \d+%\. Better was d9\./);
  expect(await status(page)).toBe('Light to move, with a 100% chance.');
  expect(await page.locator('.ghost-move.best[data-ghost=d9]').count()).toBe(1);
  expect(await page.locator('.chances circle').count()).toBeGreaterThan(0);
  await expectAccessible(page);

  await at(page, 'd9').click();
  await says(page, 'Light wins');
  expect(await page.locator('.move-list').innerText()).toMatch(/\(\s*17\. d9\s*\)/);
  await page.reload();
  await says(page, 'Light wins');
  await press(page, 'One move back');
  await says(page, 'Light to move');
  await press(page, 'Play on');
  await says(page, 'Your turn');
  await at(page, 'd9').click();
  await card(page, 'You win').waitFor();
});

test('the puzzle of the day takes a wrong move back, and stays solved', async () => {
  const page = await openStill(open, { ...PHONE, route, timezoneId: 'UTC', parts: ANNA_AND_BRAM });
  const { number, answer } = puzzleOf(await page.evaluate(() => new Date().toJSON().slice(0, 10)));
  await page.getByRole('link', { name: 'Puzzles' }).click();
  await begin(page, 'Puzzle of the day');
  await says(page, `Puzzle ${number}. `);
  const steps = await page.locator('.step').evaluateAll((all) => all.map((e) => e.dataset.square));
  const wrong = steps.find((step) => step !== answer);
  await move(page, wrong);
  expect(await note(page)).toContain(`${wrong} loses`);
  await at(page, answer).click();
  await card(page, 'Solved').waitFor();

  // One whose answer was shown does not count.
  const other = PUZZLE_LIST[number === 1 ? 1 : 0];
  await use(page, 'All puzzles');
  const middleOf = async (locator) => {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  // The second half of a double tap falls on the board.
  const spot = await middleOf(named(page, `Puzzle ${other.number}`));
  await stroke(page, [spot]);
  await says(page, `Puzzle ${other.number}. `);
  await stroke(page, [{ ...spot, after: 150 }]);
  await look(page);
  expect(await note(page)).toContain('One move wins');
  await use(page, 'Answer');
  const { x, y } = await middleOf(page.locator('.ghost-move.best rect'));
  await stroke(page, [{ x: x + 4, y }]);
  await expect.poll(() => note(page)).toBe(`Fence ${other.answer} fits.`);
  await reload(page);
  await at(page, other.answer).click();
  await card(page, 'That is the move').waitFor();
  await press(page, 'All puzzles');
  await reload(page);
  expect(await page.locator('.numbers .solved').allTextContents()).toEqual([String(number)]);
  expect((await stored(page, null)).filter((key) => key.startsWith('save:'))).toEqual([]);
  await goTo(page, 'quoridor');
  await use(page, 'Bram');
  await goTo(page, 'quoridor/puzzles');
  expect(await page.locator('.numbers .solved').count()).toBe(0);
});

test('the clock runs for the mover alone, stops in a pause, stays spent however the game is left, and loses the game', async () => {
  const page = await openStill(open, { route });
  await use(page, 'Choose opponent');
  await use(page, 'Opponent', 'Two people');
  await use(page, 'Clock', '3 minutes each');
  await use(page, 'Start');
  const clocks = async (ms) => {
    await skip(page, ms);
    return (await page.getByRole('timer').allTextContents()).join(' ');
  };
  expect(await clocks(9000)).toBe('3:00 3:00');
  await move(page, 'e2');
  expect(await clocks(20_000)).toBe('3:00 2:40');
  await use(page, 'Pause');
  await skip(page, 60_000);
  await reload(page);
  await use(page, 'Continue');
  for (const [leave, left] of [
    [() => reload(page), '2:30'],
    [() => page.goBack().then(() => look(page)), '2:20'],
  ]) {
    await skip(page, 10_000);
    await leave();
    await use(page, 'Continue');
    expect(await clocks(0)).toBe(`3:00 ${left}`);
  }

  // A new window finds what a killed page would have left. To think or pause there disturbs nobody.
  await skip(page, 10_000);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await look(other);
  await use(other, 'Continue');
  expect(await other.getByRole('timer').allTextContents()).toEqual(['3:00', '2:10']);
  await skip(other, 10_000);
  await use(other, 'Pause');
  await other.close();
  expect((await move(page, 'e8')).card).toBe('');
  expect(await clocks(5000)).toBe('2:55 2:00');
  await skip(page, 175_000);
  expect(await card(page, 'Dark wins').textContent()).toContain('Light ran out of time.');
  expect(await stored(page, 'save:quoridor')).toBeUndefined();
  await use(page, 'More');
  expect((await use(page, 'Analyse')).status).toBe('Dark wins. Light ran out of time.');
});

test('level 4 shows that it thinks, and moves when it is asked; the pause card shares the game', async () => {
  const page = await open({ route: linked('e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4', 'c14') });
  await says(page, 'Your turn');
  // Only the deep search never answers.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.argumentList?.[1]?.value.level === 4) window.isDeep = true;
      else postMessage.call(this, message, ...rest);
    };
  });
  await at(page, 'e8').click();
  await expect.poll(() => page.evaluate(() => window.isDeep)).toBe(true);
  expect(await status(page)).toContain('The computer is thinking');
  await press(page, 'Move now');
  await says(page, /Your turn\. Dark placed fence [de]8h/);
  await holdClock(page);
  await press(page, 'Pause');
  await press(page, 'Share');
  expect(await page.getByLabel('Link', { exact: true }).inputValue()).toMatch(/e8\.[de]8h-end$/);
});

test('a game waits for its player while another plays, and ends on their page, with the record against its level', async () => {
  const page = await openStill(open, { route, parts: ANNA_AND_BRAM }, fixSeed);
  await use(page, 'Choose opponent');
  await use(page, 'Opponent', 'Computer: easy');
  await use(page, 'Start');
  await move(page, 'e2');
  await backOut(page);
  await use(page, 'Bram');
  await use(page, 'Play');
  await move(page, 'd1');
  await backOut(page);
  await use(page, 'Anna');
  await use(page, 'Continue');
  // As another window would.
  await stored(page, 'players', { ...ANNA_AND_BRAM.players, current: 'P2' });
  for (let game; (game = await stored(page, 'save:quoridor:solo:P1'));)
    await (game.state.turn ? skip(page) : move(page, bestMove(game.state, { level: 3, seed: 1 })));
  expect((await look(page)).card).toBe('You win');
  expect((await stored(page, 'save:quoridor:solo:P2')).moves[0]).toBe('d1');
  await use(page, 'Main menu');
  await use(page, 'Anna');
  await goTo(page, 'players');
  expect(await page.locator('.profile').innerText()).toMatch(/Games on screen\s+1\s/);
  const games = page.locator('.quoridor-games');
  expect(await games.locator('tbody tr').first().innerText()).toMatch(
    /^Computer: easy\s+1\s+0\s+0$/,
  );
  await games.getByRole('link', { name: /^Won/ }).click();
  await page.locator('.chances').waitFor();
});
