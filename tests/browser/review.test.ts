// A review, from a result card and on a player's page, and the way to its lesson.
import { expect, test } from 'vitest';
import { study } from '../../worker/sjoel/habits/study.ts';
import { start } from '../../worker/sjoel/index.ts';
import released from '../fixtures/device/store.json';
import turns from '../fixtures/saves/sjoelbak-v3-turns.json';
import { playAll } from '../worker/sjoel/support/boards.ts';
import { card, movesOf, PHONE, press, skipUntil, useApp, begin } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';

const open = useApp();

test('a review names what cost most, and its lesson leaves the match as it was', async () => {
  const soft = { lane: 14.9, angle: 0, power: 0.4 };
  const [first, moves] = [start({ rules: 'quick' }), []];
  while (!playAll([...moves, soft], first).over) moves.push(soft);
  const options = { rules: 'quick', games: 2, seats: turns.options.seats.slice(0, 2) };
  const save = { ...turns, options, moves, state: playAll(moves, first) };
  const page = await open({ ...PHONE, parts: { 'save:sjoelbak:match': save } });
  await begin(page, 'Continue');
  await page.keyboard.press('Space');
  await skipUntil(page, () => page.locator('.final').count());
  const result = await page.locator('.final').textContent();
  const slides = [...moves, ...(await movesOf(page))];
  const [{ points }] = study({ rules: 'quick', slides }).costs;

  for (const name of ['More', 'Review']) await press(page, name);
  const review = card(page, 'Review');
  expect(await review.locator('.verdict').textContent()).toBe(
    `Sliding softly cost about ${points} points.`,
  );
  expect(await review.getByRole('img').getAttribute('aria-label')).toMatch(
    /At the 3: 0 to the left, \d+ at/,
  );
  expect(await review.getByRole('listitem').allTextContents()).toContainEqual(
    expect.stringMatching(/^Fell short \d+/),
  );
  await expectAccessible(page);
  await press(page, 'To the lesson');
  await card(page, 'Far enough').waitFor();

  await page.keyboard.press('Escape');
  for (const name of ['Pause', 'Main menu']) await press(page, name);
  await press(page, 'Continue');
  await skipUntil(page, () => page.locator('.final').count());
  expect(await page.locator('.final').textContent()).toBe(result);
});

test('a player’s page finds a habit in the games that the last release stored', async () => {
  const page = await open({ ...PHONE, route: '#/players', parts: released });
  await press(page, 'Anna');
  const habit = page.locator('.habit');
  await habit.getByRole('img').waitFor();
  expect(await habit.locator('p').first().textContent()).toMatch(
    /cost about \d+ points a game, in \w+ of the last \d+ games/,
  );
  await expectAccessible(page);
  await press(page, 'To the lesson');
  await page.locator('.card.lesson').waitFor();
});
