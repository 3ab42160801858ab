import { expect, test } from 'vitest';
import { oneOrAll } from '../long.ts';
import { chooseSlide, start } from 'sjoelbak/sjoel';
import matchSave from '../fixtures/saves/sjoelbak-v2-match.json';
import { boardWith, column, slid } from '../worker/sjoel/support/boards.ts';
import { GATES } from '../worker/sjoel/support/oracle.ts';
import {
  addPlayer,
  answered,
  begin,
  card,
  holdClock,
  movesOf,
  named,
  openChoices,
  PHONE,
  press,
  reloadWith,
  skipUntil,
  status,
  stored,
  useApp,
} from './support/app.ts';
import { expectUsable } from './support/layout.ts';
import { serve } from './support/server.ts';
import { byKeys, land, nearTheEnd, onScreen, playOut, saveOf, statusFor } from './support/sjoel.ts';

const open = useApp();
const KEY = 'save:sjoelbak';
const MATCH_KEY = 'save:sjoelbak:match';

function byComputer(level, seed, from = start()) {
  let state = from;
  while (!state.over) state = slid(state, chooseSlide(state, { level, seed })).state;
  return state;
}

async function choose(page, rules) {
  await openChoices(page);
  await page.getByRole('combobox', { name: 'Rules' }).selectOption(rules);
}

test('two people and a computer play to the standings, offline and with reloads', async () => {
  const server = await serve();
  const page = await open({ url: server.url, ...PHONE });
  await page.getByText('Ready offline').waitFor().finally(server.stop);
  await page.reload();
  const names = ['Anna', '<b>Bram</b>', 'Computer: medium'];
  // Real hand is offered once there are keys.
  await named(page, 'Play').press('Shift');
  await choose(page, '20-2');
  for (const name of names.slice(0, 2)) await addPlayer(page, name, 'Club player');
  await press(page, '+ Computer');
  await page.getByLabel('Turns').selectOption('A whole game');
  expect(await page.getByRole('switch', { name: 'Real hand' }).isChecked()).toBe(true);
  await expectUsable(page, { scrolls: true });
  await press(page, 'More');
  await expectUsable(page);
  await begin(page, 'Start');

  expect(await status(page)).toContain('Anna · 20-2');
  // Even waits would meet the sway at much the same point each time.
  const unevenly = (count) => page.clock.fastForward(97 * count).then(() => byKeys(page)(count));
  const anna = await playOut(page, unevenly, start({ rules: '20-2' }));
  const offsets = (await movesOf(page)).map(({ lane }, count) => Math.abs(lane - GATES[count % 4]));
  expect(Math.max(...offsets)).toBeGreaterThan(1);
  expect(Math.max(...offsets)).toBeLessThan(2.3);
  await page.reload();
  await press(page, 'Continue');
  await skipUntil(page, () => card(page, `Anna scores ${anna.score}`).isVisible());
  await begin(page, `Next: ${names[1]}`);

  await page.keyboard.press('Space');
  await expect.poll(() => movesOf(page)).toHaveLength(1);
  const begun = await land(page, start({ rules: '20-2' }));
  await page.reload();
  await begin(page, 'Continue');
  expect(await status(page)).toBe(`${names[1]} · 20-2 ${statusFor(begun)}`);
  const bram = await playOut(page, byKeys(page), begun);
  const { seed } = (await stored(page, MATCH_KEY)).options.match;
  await begin(page, `Next: ${names[2]}`);
  await press(page, 'Skip');
  await page.getByRole('table', { name: 'Standings' }).waitFor();
  await expectUsable(page);

  const scores = [anna.score, bram.score, byComputer(2, seed + 2, start({ rules: '20-2' })).score];
  const rows = await page
    .locator('.standings tbody tr')
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
  const expected = scores.map((score, seat) => [
    String(1 + scores.filter((other) => other > score).length),
    `${names[seat]} ${seat < 2 ? 'Free hand, keys, Real hand' : ''}`,
    String(score),
  ]);
  expect(rows).toEqual(expected.toSorted((a, b) => a[0] - b[0]));
  expect(await stored(page, 'played:')).toMatchObject(
    scores.map((score, seat) => ({
      score,
      who: { kind: seat < 2 ? 'player' : 'computer', name: names[seat] },
      rules: '20-2',
      contest: seat < 2 ? { aid: 'free', keys: true, swayed: true } : null,
    })),
  );
  expect(await stored(page, MATCH_KEY)).toBeUndefined();
});

test.each(oneOrAll(['#/sjoelbak', '#/sjoelen-3d']))(
  'at %s a computer that is watched ends as one that is skipped',
  async (route) => {
    const page = await open({ route, viewport: { width: 568, height: 320 } });
    const state = boardWith(
      [0, 1, 2, 3].flatMap((gate) => column(gate, 6)),
      { round: 3 },
    );
    const save = saveOf(state, { seats: [{ name: 'Robot', level: 3 }], seed: 7 });
    const title = `Robot scores ${byComputer(3, 7, state).score}`;
    for (const skips of [false, true]) {
      await reloadWith(page, KEY, save);
      await begin(page, 'Continue');
      await page.keyboard.press('Space');
      if (skips) await press(page, 'Skip');
      await skipUntil(page, () => card(page, title).isVisible());
    }
    expect(await stored(page, 'best:sjoelbak')).toBeUndefined();
  },
);

test('the frozen match save goes on with the right player, and a bonus disc makes 152', async () => {
  const page = await open({ parts: { [KEY]: matchSave } });
  await begin(page, 'Continue');
  expect(await status(page)).toBe('Bram · Game 2 of 5 · Federation Round 2 1 disc left Score 144');
  for (const key of ['4', 'Space']) await page.keyboard.press(key);
  await skipUntil(page, async () => (await status(page)).includes('Bonus 1 disc left'));
  await page.keyboard.press('Space');
  await skipUntil(page, () => card(page, 'Game 2 of 5').isVisible());
  expect(await page.locator('.sum caption').textContent()).toBe('Bram scores 152');
  expect(await page.locator('.standings tbody tr').allTextContents()).toEqual([
    '1Bram Guided, exact keys263131.5',
    '2Anna Guided220110.0',
  ]);
});

test('practice places, slides and undoes, and leaves the saved game alone', async () => {
  const page = await open({ parts: { [KEY]: matchSave } });
  await named(page, 'Continue').waitFor();
  const saved = await stored(page, MATCH_KEY);
  await choose(page, 'Practice');
  await begin(page, 'Start');
  await press(page, 'Place discs');
  const spot = await onScreen(page, { x: 171, y: GATES[1] });
  await page.mouse.click(spot.x, spot.y);
  await expect.poll(() => status(page)).toMatch(/^Practice +29 discs left $/);
  expect(await page.locator('.hint').textContent()).toMatch(/^Tap to place/);
  for (const key of ['ArrowLeft', 'Space']) await page.keyboard.press(key);
  await expect.poll(() => status(page)).toContain('28 discs left');
  for (const key of ['u', 'e', 'Space']) await page.keyboard.press(key);
  await skipUntil(page, () => page.getByText('1 in the 3').count());
  await page.clock.fastForward(100);
  expect(await page.locator('.hint').textContent()).toMatch(/^Pull back/);
  await press(page, 'Undo');
  expect(await status(page)).toContain('29 discs left');
  expect(await page.getByText('0 in the 3').count()).toBe(1);
  expect(await stored(page, MATCH_KEY)).toEqual(saved);
  expect(saved.moves).toEqual(matchSave.moves);
});

test('the coach is off at first; then it advises, marks the game, and reviews it', async () => {
  const page = await open(PHONE);
  const state = await nearTheEnd(page, 1);
  await press(page, 'Pause');
  await press(page, 'Settings');
  const coach = page.getByRole('switch', { name: 'Coach' });
  expect(await coach.isChecked()).toBe(false);
  await coach.check();
  await press(page, 'Close');
  await begin(page, 'Resume');
  await page.getByText(/Coach: the 4, .* Chance \d+%/).waitFor();
  await expectUsable(page);
  await holdClock(page);
  for (const key of ['g', 'Space']) await page.keyboard.press(key);
  await answered(page);
  expect((await land(page, state)).counts).toEqual([7, 7, 9, 7]);
  await expectUsable(page);
  await press(page, 'More');
  await press(page, 'Review');
  expect(await card(page, 'Review').textContent()).toContain('A perfect game');
  expect(await stored(page, 'best:sjoelbak')).toBeUndefined();
  expect(await stored(page, 'played:')).toMatchObject([{ coached: true, score: 148 }]);
});
