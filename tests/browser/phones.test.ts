import { expect, test } from 'vitest';
import { named, PHONE, press, status, tap, useApp } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { storedGames } from './support/events.ts';

const open = useApp();
const UPRIGHT = { ...PHONE, viewport: { width: 375, height: 667 } };

test('two phones fill an event, one of them offline for a while, and the organiser settles a clash', async () => {
  const [desk, ...phones] = await Promise.all([
    open({ route: '#/score-sheet' }),
    open(UPRIGHT),
    open(UPRIGHT),
  ]);
  await press(desk, 'New event');
  await desk.getByLabel('Name', { exact: true }).fill('Open');
  for (const label of ['Games each', 'Boards']) await desk.getByLabel(label).fill('2');
  await press(desk, 'Create');
  await press(desk, 'Add players');
  await desk.getByRole('dialog').getByRole('textbox').fill('Ans\nBas\nCor\nDirk');
  await press(desk, 'Add');
  await press(desk, 'Phones');
  const invitation = await desk.getByLabel('Invitation').inputValue();
  const cells = [];
  for (const [at, phone] of phones.entries()) {
    await phone.goto(invitation);
    await phone.getByLabel('Board', { exact: true }).selectOption(`Board ${at + 1}`);
    await expect.poll(() => phone.getByRole('textbox').count()).toBe(4);
    cells.push(
      await phone.getByRole('textbox').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel)),
    );
  }
  await desk.getByText('Connected: board 1, board 2.').waitFor();
  await press(desk, 'Close');
  const [near, far] = phones;
  async function type(page, cell, text) {
    await page.getByRole('textbox', { name: cell }).fill(text);
    await page.keyboard.press('Enter');
  }

  await far.context().setOffline(true);
  await type(near, cells[0][0], '149');
  await near.getByText('149 is not possible').waitFor();
  for (const [at, cell] of cells[0].entries()) await type(near, cell, at ? `10${at}` : '7.7.9.7');
  for (const [at, cell] of cells[1].entries()) await type(far, cell, `11${at}`);
  await far.getByRole('textbox', { name: cells[1][3] }).fill('114');
  await tap(far, 'Send');
  await expect.poll(() => status(far)).toContain('5 entries are waiting');
  await type(desk, cells[1][0], '50');
  await expect.poll(() => storedGames(desk)).toHaveLength(5);
  await desk.reload();
  await far.context().setOffline(false);
  await far.reload();

  await desk.getByText(`${cells[1][0]}: board 2 says 110. The sheet has 50.`).waitFor();
  await far.getByText('The organiser decides.').waitFor();
  await Promise.all([expectAccessible(desk), expectAccessible(far)]);
  await press(desk, 'Use 110');
  await expect.poll(() => far.getByText('On the sheet').count()).toBe(4);
  const games = (await storedGames(desk)).map(({ player, number, score }) => [
    `${player}, game ${number}`,
    score,
  ]);
  const scores = [148, 101, 102, 103, 110, 111, 112, 114];
  expect(games.toSorted()).toEqual(
    cells
      .flat()
      .map((cell, at) => [cell, scores[at]])
      .toSorted(),
  );
  expect([await status(far), await named(desk, 'Use 110').count()]).toEqual([
    'Everything has arrived.',
    0,
  ]);
});
