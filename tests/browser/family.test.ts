// Remembered players, matches that go turn about, and the moments of a game.
import { expect, test } from 'vitest';
import { start } from '../../worker/sjoel/index.ts';
import { readLink } from '../../worker/sjoel/link.ts';
import released from '../fixtures/device/store.json';
import roster from '../fixtures/roster-v1.json';
import turns from '../fixtures/saves/sjoelbak-v3-turns.json';
import perfect from '../fixtures/sjoel-perfect-game.json';
import { boardWith, column, playAll } from '../worker/sjoel/support/boards.ts';
import {
  addPlayer,
  hearStatus,
  holdClock,
  movesOf,
  PHONE,
  stored,
  TABLET,
  useApp,
} from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { goTo, look, openStill, reload, skip, use } from './support/screen.ts';
import { saveOf } from './support/sjoel.ts';

const open = useApp();
const AIDS = { Anna: 'Free hand', Bram: 'Guided', Cas: 'Easy aim' };
const KINDS = { Anna: 'Club player', Bram: 'Grown-up', Cas: 'Child' };
const NAMES = Object.keys(AIDS);
const texts = (page, selector) => page.locator(selector).allTextContents();

async function slide(page, gate, until = () => true) {
  for (const key of [gate, 'Space']) await page.keyboard.press(key);
  await look(page);
  for (let skips = 0; skips < 8; skips++) {
    const screen = await skip(page);
    if (until(screen)) return screen;
  }
  throw new Error(`It did not come to ${until}.`);
}

/** axe needs time to pass. */
async function audit(page) {
  await page.clock.resume();
  await expectAccessible(page);
  await holdClock(page);
}

/** Runs in the page. A note rings longer than any knock. */
function countNotes() {
  window.notes = 0;
  const { start: sound } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    if (!this.loop && this.buffer.duration > 0.4) window.notes++;
    sound.apply(this, args);
  };
}

async function typeName(page, name) {
  await page.getByLabel('Name').fill(name);
  return use(page, 'Save');
}

test('three remembered players play a quick game turn about, through a reload, and find it on their pages', async () => {
  const page = await openStill(open, { ...PHONE, route: '#/players' });
  for (const [name, kind] of Object.entries(KINDS)) {
    await use(page, 'Add a player');
    await addPlayer(page, name, kind);
    await look(page);
  }
  const [, bram, cas] = (await stored(page, 'players')).players;
  await stored(page, `best:sjoelbak:${cas.id}`, { 'quick/easy-keys': 1 });
  await stored(page, `best:sjoelbak:${bram.id}`, { 'quick/guided-keys': 1 });
  await reload(page);
  await use(page, 'Main menu');
  // Cas was added last, and so has the first seat.
  for (const name of ['Who is playing', 'Cas', ...NAMES]) await use(page, name);
  // Real hand is offered once there are keys.
  await page.keyboard.press('Shift');
  for (const name of ['More', 'Real hand']) await use(page, name);
  await use(page, 'Turns', 'By disc');
  await audit(page);
  let screen = await use(page, 'Start');

  const boards = NAMES.map(() => start({ rules: 'quick' }));
  for (let turn = 0; screen.kind !== 'final'; turn++) {
    const seat = turn % 3;
    expect(turn, 'the turns before the final card').toBeLessThan(75);
    if (boards[seat].over) continue;
    if (turn === 10) {
      await reload(page);
      screen = await use(page, 'Continue');
      await audit(page);
    }
    expect(screen.status).toContain(
      `${NAMES[seat]} · Quick Round ${boards[seat].round} ${boards[seat].hand} disc`,
    );
    expect(await texts(page, '.rivals li')).toEqual(
      NAMES.map((name, at) => `${name} ${boards[at].score}`),
    );
    const isLast = boards.filter(({ over }) => !over).length === 1;
    const before = screen.status;
    screen = await slide(
      page,
      ['2341', '2344', '2334'][seat][boards[seat].hand % 4],
      ({ status }) => (isLast ? status !== before : !status.startsWith(NAMES[seat])),
    );
    boards[seat] = playAll((await movesOf(page)).slice(-1), boards[seat]);
    if (isLast) for (let skips = 0; skips < 3; skips++) screen = await skip(page);
  }
  const scores = boards.map(({ score }) => score);
  expect(new Set(scores).size).toBe(3);
  const winner = NAMES[scores.indexOf(Math.max(...scores))];
  expect(screen.card).toBe(`${winner} wins`);
  // Cas is picked, and so is the one who is looking.
  expect(await texts(page, '.sum caption')).toEqual([`Cas scores ${scores[2]}`]);
  expect(await texts(page, '.final .tagline')).toEqual([
    'Anna: A perfect game! Bram, Cas: A new best score!',
  ]);
  const [first, second, third] = scores
    .toSorted((a, b) => b - a)
    .map((each) => scores.indexOf(each));
  expect(await texts(page, '.podium .steps p')).toEqual(
    [second, first, third].map((at) => NAMES[at]),
  );
  expect((await texts(page, '.head-to-head li')).toSorted()).toEqual(
    [0, 1].map((at) => `Cas ${scores[2] > scores[at] ? '1–0' : '0–1'} ${NAMES[at]}`).toSorted(),
  );
  await audit(page);
  expect(await texts(page, '.final button')).toEqual(['Rematch', 'Main menu', 'More']);
  await use(page, 'Anna');
  const result = await texts(page, '.final');
  await use(page, 'More');
  await use(page, 'Replay');
  await page.getByRole('button', { name: 'Watch' }).waitFor();
  await use(page, 'Back to the result');
  await expect.poll(() => texts(page, '.final')).toEqual(result);
  expect((await use(page, 'Rematch')).status).toBe('Bram · Quick Round 1 12 discs left Score 0');

  await goTo(page, 'players');
  for (const [seat, name] of NAMES.entries()) {
    await use(page, name);
    expect(await texts(page, '.form li b')).toEqual([String(scores[seat])]);
    expect(await page.locator('.form p').textContent()).toContain(
      `: ${scores[seat]} in the last game`,
    );
    expect(await texts(page, '.records :is(h3, .way)')).toEqual([
      'Quick',
      `${AIDS[name]}, exact keys`,
    ]);
    const duels = NAMES.map((other, at) => other + (scores[seat] > scores[at] ? '100' : '001'));
    expect((await texts(page, '.duels tbody tr')).toSorted()).toEqual(duels.toSpliced(seat, 1));
  }
  await audit(page);
  await page.locator('.form li a').dispatchEvent('click');
  await page.locator('.final').waitFor();
  await use(page, 'More');
  await use(page, 'Review');
  expect(await texts(page, '.review .aside')).toEqual(['Played by: Cas.']);
  await use(page, 'Close');
  await use(page, 'Share');
  expect(await page.locator('.share').textContent()).toContain('game of Cas, with that name');
  const link = (await page.getByRole('textbox').inputValue()).split('/').at(-1);
  expect(readLink(link)).toMatchObject({ player: 'Cas', rules: 'quick', score: scores[2] });
  await use(page, 'Close');
  expect((await look(page)).controls.map(({ name }) => name)).toContain('Rematch');

  await goTo(page, 'players');
  await use(page, 'Anna');
  await page.locator('.form li a').dispatchEvent('click');
  await page.locator('.final').waitFor();
  await page.getByRole('dialog', { name: `${winner} wins` }).waitFor();
  expect(await texts(page, '.final .tagline')).toEqual(['Quick']);
});

test('Who is playing stays put as players join, and drops a complaint whose cause has gone', async () => {
  const page = await openStill(open, { ...TABLET, parts: { roster } });
  await use(page, 'Who is playing');
  const place = () => page.locator('.set-up').boundingBox();
  const before = await place();
  for (const name of ['Anna', 'Bram', 'Wilhelmina', '+ Guest', '+ Computer']) {
    await use(page, name);
    expect(await place()).toEqual(before);
  }
  await page.getByLabel('Name').fill('Joost');
  await use(page, 'Start');
  expect(await page.getByRole('alert').allTextContents()).toEqual([
    expect.stringContaining('Is Joost a child'),
  ]);
  await use(page, 'Child');
  expect(await page.getByRole('alert').count()).toBe(0);
  expect(await place()).toEqual(before);
});

test('by round, the turn passes once, also if the page is reloaded on the card', async () => {
  const page = await openStill(open, PHONE);
  const moves = [
    ...turns.moves,
    ...Array.from({ length: 7 }, () => ({ lane: 20, angle: 0, power: 0.4 })),
  ];
  await stored(page, 'save:sjoelbak:match', {
    ...turns,
    moves,
    state: playAll(moves, start(turns.options)),
  });
  await reload(page);
  await use(page, 'Continue');
  const { controls } = await slide(page, '3', ({ kind }) => kind === 'round');
  expect(controls.map(({ name }) => name)).toEqual(['Next: Wilhelmina']);
  await reload(page);
  expect((await use(page, 'Continue')).card).toBe('Bram · End of round 1');
  await use(page, 'Next: Wilhelmina');
  expect(await skip(page)).toMatchObject({
    status: 'Wilhelmina · Quick Round 1 12 discs left Score 0',
    moves: 0,
  });
});

test('by round, a last round also ends on a card that waits for the next player', async () => {
  const page = await openStill(open, PHONE);
  const short = { lane: 20, angle: 0, power: 0.4 };
  const moves = [...turns.moves];
  const after = (...more) => playAll([...moves, ...more], start(turns.options));
  while (!after(short).over) moves.push(short);
  await stored(page, 'save:sjoelbak:match', { ...turns, moves, state: after() });
  await reload(page);
  await use(page, 'Continue');
  const { card, controls } = await slide(page, '3', ({ kind }) => kind === 'round');
  expect(card).toMatch(/^Bram · Final score \d+$/);
  expect(controls.map(({ name }) => name)).toEqual(['Next: Wilhelmina']);
});

test('a player is renamed, merged and separated again, and guests have a page', async () => {
  const page = await openStill(open, { ...PHONE, route: '#/players', parts: released });
  // The frozen device's last day.
  await page.clock.setSystemTime(new Date('2027-03-02T18:00Z'));
  await reload(page);
  const facts = () => texts(page, '.profile :is(h2, dd)');
  const onRealBoard = async () => (await texts(page, '.real dd'))[1];
  await use(page, "Zoë d'Hondt");
  await use(page, 'Change');
  for (const [name, why] of [
    [' bram', 'Bram is on the list'],
    ['\u200b', 'needs a name'],
  ]) {
    await typeName(page, name);
    expect(await texts(page, 'dialog .message')).toEqual([expect.stringContaining(why)]);
  }
  await audit(page);
  const said = await hearStatus(page);
  await typeName(page, 'Joke');
  await expect.poll(said).toEqual(['Saving…', '']);
  expect([await facts(), await onRealBoard()]).toEqual([['Joke', '10', '1', '1/8', '1'], '2']);

  for (const name of ['Merge', 'Bram', 'Merge them', 'No name', 'Merge', 'Bram', 'Merge them'])
    await use(page, name);
  expect([await facts(), await onRealBoard()]).toEqual([['Bram', '19', '1', '1/8', '1'], '5']);
  await audit(page);
  await use(page, 'Main menu');
  const title = () => page.locator('dialog').innerText();
  await use(page, 'Bram');
  expect(await title()).toContain('Next: rung 2');
  await use(page, 'Marijke');
  expect(await title()).not.toContain('rung 2');

  await goTo(page, 'players');
  await reload(page);
  for (const [name, games] of [
    ['Joke', '10'],
    ['No name', '1'],
  ]) {
    await use(page, 'Bram');
    await use(page, `Separate ${name}`);
    expect((await facts()).slice(0, 2)).toEqual([name, games]);
  }
  await use(page, 'Bram');
  expect([await facts(), await texts(page, '.merged')]).toEqual([
    ['Bram', '8', '0', '0/8', '0'],
    [],
  ]);

  await use(page, 'Guests');
  await audit(page);
  await page.getByRole('link', { name: 'Player 3 · 52' }).dispatchEvent('click');
  await page.getByRole('dialog', { name: 'Kees wins' }).getByText('Player 3 scores 52').waitFor();

  await goTo(page, 'sjoelbak');
  await use(page, 'Joke');
  expect((await use(page, 'Play')).status).toBe('Joke Round 1 30 discs left Score 0');
  expect(await page.locator('.sweet-spot').isVisible()).toBe(true);
});

test('a set, a record and a 148 each get more, and with reduced motion nothing falls', async () => {
  const page = await openStill(open, PHONE, countNotes);
  const moment = async (save, gate, until) => {
    await stored(page, 'best:sjoelbak', { 'classic/free-keys': 50 });
    await stored(page, 'save:sjoelbak', save);
    await reload(page);
    await use(page, 'Continue');
    await slide(page, gate, until);
    return page.evaluate(() => ({
      notes: window.notes,
      falling: document.querySelectorAll('.shower i').length,
      shown: document.querySelector('.rosette, .new-set').className,
    }));
  };
  const piles = (counts, more) =>
    saveOf(
      boardWith(
        counts.flatMap((count, gate) => column(gate, count)),
        more,
      ),
      {},
    );
  const isOver = ({ kind }) => kind === 'final';
  const own = (save) => ({ ...save, version: 3 });
  const moves = perfect.slice(0, -1);
  const best = own({ ...saveOf(playAll(moves)), moves });
  const set = await moment(own(piles([1, 0, 1, 1])), '3', ({ status }) =>
    status.includes('Score 20'),
  );
  const record = await moment(own(piles([9, 9, 9, 2], { round: 3 })), '1', isOver);
  const all = await moment(best, '4', isOver);
  expect([set, record, all].map(({ shown }) => shown)).toEqual([
    'new-set',
    'rosette record',
    'rosette perfect',
  ]);
  expect([set, record, all].map(({ notes, falling }) => [notes, falling])).toEqual([
    [2, 0],
    [2 + 4, 14],
    [11, 48],
  ]);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await moment(best, '4', isOver)).toEqual({ ...all, falling: 0 });
  expect(await page.evaluate(() => document.getAnimations())).toEqual([]);
});
