import { expect, test } from 'vitest';
import { addPlayer, card, named, press, status, stored, tap } from './support/app.ts';
import { UPRIGHT_PHONE, useApp } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { fillDisk } from './support/storage.ts';

const open = useApp();
const route = '#/my-games';

const expectScores = (page, scores) =>
  expect.poll(() => page.locator('main li b').allTextContents()).toEqual(scores.map(String));

async function addTotal(page, total) {
  await press(page, 'Only the total');
  await page.getByLabel('Total', { exact: true }).fill(String(total));
  await press(page, 'Add game');
}

test('games are counted, corrected and removed, and show on the player’s page', async () => {
  const page = await open({ route, ...UPRIGHT_PHONE });
  for (const value of [2, 3, 4, 4, 1, 1]) await tap(page, `One more in the ${value}`);
  await tap(page, 'One fewer in the 1');
  expect(await status(page)).toBe('Score 24');
  expect(await page.locator('form td').allTextContents()).toEqual(['20', '4']);
  await fillDisk(page);
  await press(page, 'Add game');
  await page.getByRole('alert').getByText('could not store that').waitFor();
  expect(await page.getByText('Added').count()).toBe(0);
  await fillDisk(page, false);
  await named(page, 'Add game').dblclick();
  await expectScores(page, [24]);

  await press(page, 'Add a player');
  await addPlayer(page, '<b>Anna', 'Club player');
  await addTotal(page, 148);
  await card(page, 'A perfect game, <b>Anna!').locator('.shower').waitFor();
  await press(page, 'Carry on');
  await addTotal(page, 10);
  await press(page, 'Correct the 10');
  await card(page, 'Correct a game').getByLabel('Total', { exact: true }).fill('148');
  await press(page, 'Save correction');
  await expectScores(page, [148, 148]);
  expect(await page.getByRole('dialog').count()).toBe(0);
  await press(page, 'Set a target');
  await page.getByLabel('The average that you aim for').fill('140,5');
  await press(page, 'Save');
  await page.getByText('Your average is 7.50 above it.').waitFor();
  await expectAccessible(page);
  await press(page, 'Remove the 148');
  await press(page, 'Remove');
  await expectScores(page, [148]);

  await page.goto(page.url().replace(route, '#/players'));
  await page.getByText('Your average is 7.50 above it.').waitFor();
  await press(page, 'No name');
  await page.getByText('What each compartment costs').waitFor();
  await page.getByText('Together, over 1 game with counts').waitFor();
  await page.getByRole('link', { name: 'Open My games' }).click();
  await expectScores(page, [24]);
  expect(await stored(page, 'event:')).toEqual([]);
});

test('with reduced motion, a perfect game has its card and nothing moves', async () => {
  const page = await open({ route, reducedMotion: 'reduce' });
  await page.getByLabel('Format').last().selectOption('20-2');
  await addTotal(page, 100);
  await card(page, 'A perfect game!').getByText('your first 100').waitFor();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});
