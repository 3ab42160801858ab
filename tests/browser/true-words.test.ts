// What a choice or a sentence promises is what happens.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeLink } from '../../worker/sjoel/link.ts';
import perfect from '../fixtures/sjoel-perfect-game.json';
import { boardWith, column, playAll } from '../worker/sjoel/support/boards.ts';
import { addPlayer, card, PHONE, press, skipUntil, stored, useApp } from './support/app.ts';
import { goTo, look, openStill, reload, skip, use } from './support/screen.ts';
import { gameIn, nearTheEnd, saveOf } from './support/sjoel.ts';

const open = useApp();
const still = (route, more) => openStill(open, { route: `#/${route}`, ...more });
const onCard = (page) => page.locator('dialog').last().innerText();
const names = ({ controls }) => controls.map(({ name }) => name);
const COACH = 'Take the coach’s line';

async function keys(page, ...all) {
  for (const key of all) {
    await page.keyboard.press(key);
    await look(page);
  }
}

async function slide(page) {
  await keys(page, '4', 'Space');
  for (const _ of [1, 2, 3]) await skip(page);
  return look(page);
}

async function back(page) {
  await page.evaluate(() => history.back());
  return look(page);
}

const linkTo = (marks) =>
  `sjoelbak/${writeLink({ player: '', rules: 'classic', slides: perfect, counts: [7, 7, 9, 7], ...marks })}`;

test.each([
  [
    { contest: { aid: 'guided', keys: true, swayed: true }, coached: true },
    'Guided, Real hand, Coach',
  ],
  [{ contest: { aid: 'easy', keys: true, swayed: false }, coached: false }, 'Easy aim'],
  [{ level: 4, coached: false }, 'Free hand, Real hand'],
])('a challenge to %j is played with %s, whatever the settings', async (marks, terms) => {
  const page = await still(linkTo(marks));
  await stored(page, 'settings', { coach: !marks.coached });
  await reload(page);
  expect(await onCard(page)).toContain(`To beat it, you play with: ${terms}.`);
  expect(names(await use(page, 'Beat this score')).includes(COACH)).toBe(marks.coached);
  await slide(page);
  for (const name of ['Pause', 'Start again', 'Start again']) await use(page, name);
  await slide(page);
  expect(gameIn(await stored(page, 'save:sjoelbak:link'))).toMatchObject({
    coached: marks.coached,
    contest: { aid: marks.contest?.aid ?? 'free', swayed: terms.includes('Real hand') },
  });
  await use(page, 'Pause');
  expect(names(await use(page, 'Settings'))).not.toContain('Coach');
});

test.each([
  [[], false],
  [[COACH], true],
])(
  'a coach who goes before the first disc, after %j, marks the game: %s',
  async (taken, coached) => {
    const page = await still('sjoelbak');
    for (const name of ['Who is playing', 'More', 'Coach', 'Start']) await use(page, name);
    expect(await page.locator('.hint').textContent()).toMatch(/^Coach:/);
    for (const name of [...taken, 'Pause', 'Settings', 'Coach', 'Close', 'Resume'])
      await use(page, name);
    await slide(page);
    expect(gameIn(await stored(page, 'save:sjoelbak')).coached).toBe(coached);
  },
);

test('two seats cannot share a name, however it is typed', async () => {
  const page = await still('sjoelbak');
  await use(page, 'Who is playing');
  for (const name of ["'t Hart", ' ’T  hart', 'Player 3']) await addPlayer(page, name, 'Child');
  await use(page, '+ Guest');
  await use(page, 'Start');
  const seated = await page.locator('.rivals li > span:first-child').allTextContents();
  expect(seated).toEqual(["'t Hart", 'Player 3', 'Player 3 2']);
});

test('a game that ends before its last round says why', async () => {
  const page = await still('sjoelbak');
  const piles = [7, 7, 8, 7].flatMap((count, gate) => column(gate, count));
  await stored(page, 'save:sjoelbak', saveOf(boardWith(piles, { round: 2 })));
  await reload(page);
  await use(page, 'Continue');
  await slide(page);
  await skipUntil(page, () => card(page, 'Final score 148').isVisible());
  expect(await onCard(page)).toContain('Every disc was in after round 2, and that ends the game.');
});

test('a player with no name is not “Someone” in their own replay', async () => {
  const page = await open();
  await nearTheEnd(page, 1);
  for (const key of ['4', 'Space']) await page.keyboard.press(key);
  await skipUntil(page, () => card(page, 'Final score 148').isVisible());
  expect(await card(page, 'Final score 148').textContent(), 'a first game').not.toMatch(/best/i);
  await press(page, 'More');
  await press(page, 'Replay');
  await card(page, 'Final score 148').getByRole('button', { name: 'Watch' }).waitFor();
  await page.reload();
  await card(page, 'Someone scores 148').waitFor();
});

test('practice with every disc in says so, and offers the ways on', async () => {
  const page = await still('sjoelbak');
  for (const name of ['Who is playing', 'More']) await use(page, name);
  await use(page, 'Rules', 'Practice');
  await use(page, 'Start');
  await use(page, 'Undo');
  await page.getByText('There is nothing to undo.').waitFor();
  // The short way to a full board: the rules are asked about one that lacks a single disc.
  const piles = [7, 7, 8, 7].flatMap((count, gate) => column(gate, count));
  await page.evaluate(
    (state) => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message, ...rest) {
        if (message.path?.[0] === 'play') message.argumentList[1].value = state;
        postMessage.call(this, message, ...rest);
      };
    },
    boardWith(piles, { rules: 'practice' }),
  );
  expect(names(await slide(page))).toEqual(['Start again', 'Undo', 'Lift a disc']);
  expect((await use(page, 'Undo')).status).toContain('30 discs left');
  await slide(page);
  await use(page, 'Lift a disc');
  expect((await use(page, 'Place discs')).card).toBe('Every disc is in');
  expect((await use(page, 'Start again')).status).toContain('30 discs left');
});

test('the wall says what it shares, what can be undone, and why it is lost', async () => {
  const page = await still('stone-wall/1.20261225.medium', PHONE);
  const remark = () => page.locator('.remark').textContent();
  await use(page, 'Undo');
  expect(await remark()).toBe('There is nothing to undo.');
  await use(page, 'Share');
  expect(await onCard(page)).toContain('shares the pile, and not your wall');
  await use(page, 'Close');
  for (const width of '86778658') await keys(page, width, 'Enter');
  const why = 'The gap is 1 wide. The narrowest stone that is left is 3.';
  expect(await onCard(page)).toContain(why);
  await use(page, 'More');
  expect([(await use(page, 'See the wall')).card, await remark()]).toEqual(['', why]);
  await use(page, 'Undo');
  expect(await remark()).toBe('Pick a stone for the open course.');
});

test.each([
  ['its page', /assets\/quoridor.*\.js/],
  ['its worker', /rules\.worker/],
])('in Dutch, a network that is cut before %s has come is told in Dutch', async (_, file) => {
  const page = await open({ route: '#/backup' });
  await stored(page, 'settings', { language: 'nl' });
  await page.context().route(file, (request) => request.abort());
  await page.goto(page.url().replace('#/backup', '?again#/quoridor'));
  await card(page, 'Er ging iets mis').waitFor();
  expect(await card(page, 'Er ging iets mis').locator('p').allTextContents()).toEqual([
    'Een deel van de app kon niet worden geladen. Controleer de verbinding.',
    'Met je bewaarde spel is niets gebeurd.',
  ]);
});

test('a backup that brings the other language is confirmed in it', async () => {
  const page = await open({ route: '#/backup' });
  const backup = JSON.parse(readFileSync('tests/fixtures/backup-v2.json'));
  backup.parts.settings = { language: 'nl' };
  const buffer = Buffer.from(JSON.stringify(backup));
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'b.json', mimeType: 'text/plain', buffer });
  await card(page, 'Reservekopie').getByText('De reservekopie is toegevoegd.').waitFor();
});

test('Back closes a sheet, then a card, then play, and no step does nothing', async () => {
  const page = await still('history');
  await goTo(page, 'quoridor');
  await use(page, 'How to play');
  expect(await back(page)).toMatchObject({ route: 'quoridor', card: 'Quoridor' });
  for (const name of ['Settings', 'Close', 'Play', 'Pause', 'Settings']) await use(page, name);
  expect((await back(page)).card).toBe('Paused');
  expect(await back(page)).toMatchObject({ card: '', playing: true });
  for (const name of ['Pause', 'How to play', 'Close', 'Resume']) await use(page, name);
  expect(await back(page)).toMatchObject({ card: 'Quoridor', playing: false });
  await use(page, 'Play');
  await reload(page);
  for (const name of ['Settings', 'Close']) await use(page, name);
  expect((await back(page)).route).toBe('history');
});

test('Back does not open a link again that the player has made their own', async () => {
  const page = await still('history');
  await goTo(page, 'stone-wall/1.20261225.medium');
  for (const name of ['Share', 'Close']) await use(page, name);
  await keys(page, '8', 'Enter');
  expect(await back(page)).toMatchObject({ link: '', card: 'Dry Stone Wall' });
  expect((await back(page)).route).toBe('history');
});

test.each([
  ['quoridor', ['Settings', 'Backup'], 'Main menu'],
  ['stone-wall', ['Calendar'], 'Main menu'],
  ['sjoelen-3d', ['Real board'], 'Main menu'],
])('from %s, %j leads back there, after a reload too', async (route, there, wayBack) => {
  const page = await still(route);
  for (const name of there) await use(page, name);
  await reload(page);
  await use(page, wayBack);
  expect((await look(page)).route).toBe(route);
});

test('a list whose rows count from the other side plays, and says so', async () => {
  const page = await still('quoridor/1-p-7--end');
  await use(page, 'Moves');
  await page.getByLabel('Paste a list of moves').fill('e2 '.repeat(40_000));
  await use(page, 'Play this list');
  expect(await page.getByRole('alert').textContent()).toContain('100,000 characters');
  await page.getByLabel('Paste a list of moves').fill('1. e8 e2 2. e7 e3 3. hc4 vf6');
  expect((await use(page, 'Play this list')).status).toContain('Dark placed fence f3v');
  await page.getByText('from the other side').waitFor();
});

test('a pasted game is saved at once', async () => {
  const page = await still('quoridor');
  for (const name of ['Play', 'Moves']) await use(page, name);
  await page.getByLabel('Paste a list of moves').fill('e1h a8h');
  await use(page, 'Play this list');
  await reload(page);
  expect((await use(page, 'Continue')).status).toContain('Dark placed fence a8h');
});

test('Back from a replay in the middle of a match comes to its standings', async () => {
  const page = await still('sjoelbak');
  const seats = ['Anna', 'Bram'].map((name) => ({ name, level: null, aid: 'free' }));
  const save = { ...saveOf(playAll(perfect), { seats }), version: 3, moves: perfect };
  await stored(page, 'save:sjoelbak:match', save);
  await reload(page);
  await use(page, 'Continue');
  await skipUntil(page, () => card(page, 'Anna scores 148').isVisible());
  await use(page, 'More');
  await use(page, 'Replay');
  await back(page);
  await skipUntil(page, async () => names(await look(page)).includes('Next: Bram'));
});

test('a second press of Add game, however late, adds no game of 0 unasked', async () => {
  const page = await still('my-games');
  await use(page, 'One more in the 4');
  await use(page, 'Add game');
  expect(await use(page, 'Add game')).toMatchObject({
    entries: { length: 1 },
    alert: expect.stringMatching(/No discs/),
  });
  expect((await use(page, 'Add game')).entries).toHaveLength(2);
});
