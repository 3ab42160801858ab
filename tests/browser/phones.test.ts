import { expect, test } from 'vitest';
import { Device } from '../worker/score-sheet/support.ts';
import { named, PHONE, press, status, tap, useApp } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { rowsOf, storedGames, storedSheet, storeEvents } from './support/events.ts';
import { fillDisk } from './support/storage.ts';

const open = useApp();
const UPRIGHT = { ...PHONE, viewport: { width: 375, height: 667 } };

/** `games` is how many each board has. */
async function evening(phoneCount, { form, plan = { 'Games each': '2' }, games = 4 } = {}) {
  const [desk, ...phones] = await Promise.all([
    open({ route: '#/score-sheet' }),
    ...Array.from({ length: phoneCount }, () => open(UPRIGHT)),
  ]);
  await press(desk, 'New event');
  await desk.getByLabel('Name', { exact: true }).fill('Open');
  if (form) await desk.getByRole('radio', { name: form }).check();
  for (const [label, value] of Object.entries({ Boards: '2', ...plan }))
    await desk.getByLabel(label, { exact: true }).fill(value);
  await press(desk, 'Create');
  await press(desk, 'Add players');
  await desk.getByLabel('New names').fill('Ans\nBas\nCor\nDirk');
  await press(desk, 'Add');
  await press(desk, 'Phones');
  const invitation = await desk.getByLabel('Invitation').inputValue();
  const cells = [];
  for (const [at, phone] of phones.entries()) {
    await phone.goto(invitation);
    await phone.getByLabel('Board', { exact: true }).selectOption(`Board ${at + 1}`);
    await expect.poll(() => phone.getByRole('textbox').count()).toBe(games);
    cells.push(
      await phone.getByRole('textbox').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel)),
    );
  }
  await desk
    .getByText(`Connected: ${phones.map((_, at) => `board ${at + 1}`).join(', ')}.`)
    .waitFor();
  await press(desk, 'Close');
  return { desk, phones, cells };
}

const field = (page, name) => page.getByRole('textbox', { name });

async function type(page, cell, text) {
  await field(page, cell).fill(text);
  await page.keyboard.press('Enter');
}

/** As a browser tells a field that its window has gone to the back, and has come again. */
const switchWindows = (page) =>
  page.evaluate(() => {
    document.hasFocus = () => false;
    for (const event of ['blur', 'focusout', 'focus', 'focusin'])
      document.activeElement.dispatchEvent(new FocusEvent(event, { bubbles: event.length > 5 }));
    delete document.hasFocus;
  });

const scoresOn = async (desk) => (await storedGames(desk)).map(({ score }) => score);

test('two phones fill an event, one of them offline for a while, and the organiser settles a clash', async () => {
  const { desk, phones, cells } = await evening(2);
  const [near, far] = phones;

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
  expect(await status(far)).toBe(
    '4 of 4 games are on the sheet. 1 entry is for the organiser to settle.',
  );
  await Promise.all([expectAccessible(desk), expectAccessible(far)]);
  await press(desk, 'Use 110');
  await expect.poll(() => far.getByText('On the sheet', { exact: true }).count()).toBe(4);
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
    '4 of 4 games are on the sheet.',
    0,
  ]);
});

test('what is half typed outlasts another window and a reload, and meets a phone’s score as a clash', async () => {
  const {
    desk,
    phones: [phone],
    cells: [cells],
  } = await evening(1);
  await field(phone, cells[0]).tap();
  await phone.keyboard.type('12');
  await switchWindows(phone);
  await phone.keyboard.type('4\n');
  await expect.poll(() => scoresOn(desk)).toEqual([124]);

  await field(phone, cells[1]).tap();
  await phone.keyboard.type('120');
  await phone.reload();
  await expect.poll(() => status(phone)).toContain('1 score is typed and not sent.');
  await field(desk, cells[1]).click();
  await desk.keyboard.type('9');
  await tap(phone, 'Send');
  await expect.poll(() => scoresOn(desk)).toEqual([124, 120]);
  await switchWindows(desk);
  await desk.keyboard.type('0\n');
  await desk.getByText(`${cells[1]}: 90 was typed here. The sheet has 120.`).waitFor();
  await desk.reload();
  await press(desk, 'Use 90');
  await expect.poll(() => field(phone, cells[1]).inputValue()).toBe('90');
});

test('with the organiser’s disk full, scores wait where they can be found and read out', async () => {
  const {
    desk,
    phones: [phone],
    cells: [cells],
  } = await evening(1);
  await fillDisk(desk);
  for (const [at, cell] of cells.entries()) await type(phone, cell, `10${at}`);
  await desk.getByText('Scores are waiting on the phones').waitFor();
  await tap(phone, 'Main menu');
  await phone.getByText('4 entries are waiting on this phone.').waitFor();
  await phone.getByRole('link', { name: 'Open', exact: true }).tap();
  await field(phone, cells[0]).waitFor();
  await desk.getByRole('button', { name: 'Back to My club' }).click();
  await phone.clock.runFor(7000);
  const list = phone.locator('.undelivered');
  expect(await list.locator('li').allTextContents()).toEqual(
    cells.map((cell, at) => `${cell} 10${at}`),
  );
  expect(await status(phone)).toContain('0 of 4 games are on the sheet. 4 entries are waiting');
  await expectAccessible(phone);

  const [player] = cells[0].split(',');
  await fillDisk(desk, false);
  await desk.context().setOffline(true);
  await desk.getByRole('link', { name: 'Open' }).first().click();
  for (const name of ['Players', `Change ${player}`, 'Remove, with scores'])
    await press(desk, name);
  await desk.context().setOffline(false);
  await press(desk, 'Give it to another');
  await desk.getByRole('dialog').getByLabel('Player').selectOption(cells[2].split(',')[0]);
  await press(desk, 'Use 100');
  await expect.poll(async () => (await scoresOn(desk)).toSorted()).toEqual([100, 101, 102, 103]);
  await list.waitFor({ state: 'detached' });
});

test('a phone scores a knock-out match, with its play-off', async () => {
  const plan = { 'Games each': '2', Boards: '1', 'Games in a final': '1' };
  const {
    desk,
    phones: [phone],
    cells: [cells],
  } = await evening(1, { form: 'Championship', plan, games: 8 });
  for (const [at, cell] of cells.entries()) await type(phone, cell, `10${at}`);
  await expect.poll(() => scoresOn(desk)).toHaveLength(cells.length);
  for (const name of ['Final', 'Draw the final']) await press(desk, name);
  for (const player of ['Cor', 'Dirk']) await type(phone, `${player}, final, game 1`, '120');
  await phone.getByText('against Dirk').first().waitFor();
  await type(phone, 'Cor, final, play-off 1', '7 7 9 7');
  await type(phone, 'Dirk, final, play-off 1', '130');
  await press(desk, 'Standings');
  await expect
    .poll(async () => (await rowsOf(desk, 'Knock-out')).map((row) => row.slice(0, 2).join(' ')))
    .toEqual(['1 Cor', '2 Dirk']);
});

test('a phone sends an evening’s total', async () => {
  const {
    desk,
    phones: [phone],
    cells: [cells],
  } = await evening(1, { form: 'Evening totals', plan: {}, games: 2 });
  await type(phone, cells[0], '1481');
  await phone.getByText('1480').waitFor();
  await type(phone, cells[0], '1234');
  await phone.getByText('On the sheet', { exact: true }).waitFor();
  await press(desk, 'Standings');
  await desk.getByRole('cell', { name: '123.40' }).waitFor();
});

test('phones and Undo go on once another device’s event of that name has joined', async () => {
  const { desk, phones, cells } = await evening(1);
  const [[, { plan }]] = (await storedSheet(desk)).events();
  const other = new Device().play(plan, { Els: [90] });
  await storeEvents(desk, other.stored);
  await desk.reload();
  await type(desk, 'Els, game 2', '15');
  await expect.poll(() => scoresOn(desk)).toEqual([90, 15]);
  await desk.getByRole('button', { name: /^Undo/ }).click();
  await expect.poll(() => scoresOn(desk)).toEqual([90]);

  await press(desk, 'Back to My club');
  await desk.locator('.events a').last().click();
  await desk.waitForURL(`**/${other.key.slice('event:'.length)}`);
  await type(phones[0], cells[0][0], '123');
  await expect
    .poll(async () => (await scoresOn(desk)).toSorted((a, b) => a - b))
    .toEqual([90, 123]);

  await desk.goto(phones[0].url());
  await desk.getByText('This browser keeps that event.').waitFor();
});
