import { expect, test } from 'vitest';
import { start } from '../../worker/sjoel/index.ts';
import links from '../fixtures/links.json';
import released from '../fixtures/preferences-v1.json';
import { boardWith, column } from '../worker/sjoel/support/boards.ts';
import { GATES } from '../worker/sjoel/support/oracle.ts';
import {
  addPlayer,
  answered,
  begin,
  card,
  drag,
  holdClock,
  movesOf,
  named,
  openChoices,
  PHONE,
  press,
  reloadWith,
  skipUntil,
  stored,
  stroke,
  useApp,
} from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { expectUsable } from './support/layout.ts';
import { advanced, chooseAid, gameIn, land, onScreen, saveOf } from './support/sjoel.ts';

const open = useApp();
const KEY = 'save:sjoelbak';
const [FROM, TO] = [
  { x: 500, y: 200 },
  { x: 287, y: 200 },
];
const gauge = async (page) => (await page.locator('.gauge').innerText()).replace(/\s+/g, ' ');
const LAST_DISC = boardWith(
  [7, 6, 9, 7].flatMap((count, gate) => column(gate, count)),
  { round: 3 },
);

/** Puts the saved game one straight slide from 148, and goes on with it. */
async function toLastDisc(page, key = KEY) {
  await reloadWith(page, key, advanced(await stored(page, key), LAST_DISC));
  await begin(page, 'Continue');
}

async function pull(page, before) {
  const { length } = await movesOf(page);
  await stroke(page, [FROM, TO]);
  await expect.poll(() => movesOf(page)).toHaveLength(length + 1);
  return land(page, before);
}

test('Free hand draws no line and gives no figures; Guided does both, and eases the angle', async () => {
  const page = await open({
    ...PHONE,
    before: () => delete HTMLCanvasElement.prototype.transferControlToOffscreen,
  });
  await begin(page);
  const [from, to] = await Promise.all([40, 160].map((x) => onScreen(page, { x, y: GATES[1] })));
  const hasLine = () =>
    page
      .locator('.board canvas')
      .nth(1)
      .evaluate(
        (layer, [a, b]) => {
          const { left, top } = layer.getBoundingClientRect();
          return layer
            .getContext('2d')
            .getImageData(a.x - left, a.y - top - 2, b.x - a.x, 5)
            .data.some(Boolean);
        },
        [from, to],
      );
  await page.clock.runFor(50);
  expect([await gauge(page), await hasLine()]).toEqual(['Free hand', false]);
  await press(page, 'Pause');
  await chooseAid(page, 'Guided');
  await press(page, 'Resume');
  expect(await gauge(page)).toBe('Power 75% Lane on the 3 Direction straight');
  await expect.poll(hasLine).toBe(true);
  await stroke(page, [FROM, { ...TO, y: 192 }]);
  expect((await land(page, start())).counts).toEqual([0, 1, 0, 0]);
});

test('with Easy aim, and only then, a tap on a gate lines the disc up, in both views', async () => {
  const page = await open(PHONE);
  await begin(page);
  const tapAt = (point) => stroke(page, [point]);
  const gate = await onScreen(page, { x: 171, y: GATES[3] });
  for (const [aid, lane] of [
    ['Guided', 3],
    ['Easy aim', 1],
  ]) {
    await press(page, 'Pause');
    await chooseAid(page, aid);
    await press(page, 'Resume');
    await tapAt(gate);
    expect(await gauge(page)).toContain(`on the ${lane}`);
  }
  const closeUp = await page.locator('.close-up .window').boundingBox();
  await tapAt({ x: closeUp.x + 0.15 * closeUp.width, y: closeUp.y + 0.5 * closeUp.height });
  expect(await gauge(page)).toContain('on the 2');

  await press(page, 'Pause');
  await press(page, 'Go on in Sjoelen 3D');
  await page.locator('.view-3d.playing').waitFor();
  await page.locator('.outgoing').waitFor({ state: 'detached' });
  await page.clock.fastForward(500);
  // The number over the gate of the 4.
  await tapAt({ x: 323, y: 70 });
  expect(await gauge(page)).toContain('on the 4');
  expect(await movesOf(page)).toEqual([]);
});

test('each seat plays with its own aid, which the standings, the history and a link name', async () => {
  const page = await open(PHONE);
  await openChoices(page);
  await addPlayer(page, 'Fien', 'Child');
  await press(page, '+ Guest');
  await page.getByLabel('Rules').selectOption('Classic');
  await page.getByLabel('Turns').selectOption('A whole game');
  await begin(page, 'Start');
  await pull(page, start());
  await toLastDisc(page, `${KEY}:match`);
  expect(await page.locator('.sweet-spot').isVisible()).toBe(true);
  await pull(page, LAST_DISC);
  await expectUsable(page);
  await press(page, 'More');
  await press(page, 'Share');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await press(page, 'Close');
  await begin(page, 'Next: Player 2');
  expect(await gauge(page)).toContain('Free hand');

  await press(page, 'Pause');
  await press(page, 'Settings');
  await page.getByRole('group', { name: 'Aid for Player 2' }).getByLabel('Guided').check();
  await expect
    .poll(async () => (await stored(page, `${KEY}:match`)).options.match.seats)
    .toMatchObject([{ who: { name: 'Fien' } }, { aid: 'guided' }]);
  expect((await stored(page, 'players')).players).toMatchObject([{ name: 'Fien', aid: 'easy' }]);
  await toLastDisc(page, `${KEY}:match`);
  await pull(page, LAST_DISC);
  expect(await page.locator('.standings tbody th').allTextContents()).toEqual([
    'Fien Easy aim',
    'Player 2 Guided',
  ]);
  expect((await stored(page, 'settings')).aid).toBeUndefined();

  await page.goto(new URL('#/history', link).href);
  await expect
    .poll(() => page.locator('.how').allTextContents())
    .toEqual(['Classic · Guided', 'Classic · Easy aim']);
  await page.goto(link);
  await card(page, 'Fien scores 148').getByText('Classic · Easy aim').waitFor();
  await begin(page, 'Beat this score');
  expect(await page.locator('.sweet-spot').isVisible()).toBe(true);
});

test('on the smallest phone a close match of six says what is needed, shows its last disc close up, and ends on a podium', async () => {
  const seats = [...'ABCDEF'].map((name) => ({ name, level: null, aid: 'guided' }));
  const page = await open({
    ...PHONE,
    viewport: { width: 568, height: 320 },
    locale: 'nl-NL',
    parts: { [KEY]: { ...saveOf(LAST_DISC, { seats, scores: [140, 1, 2, 3, 140] }), version: 3 } },
  });
  await begin(page, 'Doorgaan');
  await holdClock(page);
  const shown = async () => [
    await page.locator('.need').textContent(),
    await page.locator('.zoom').count(),
    await page.locator('.sets .whole').count(),
  ];
  const need = 'F heeft nog 6 punten nodig om te winnen.';
  expect(await shown()).toEqual([need, 0, 6]);
  expect(await page.locator('.sets .lit').getAttribute('data-value')).toBe('3');
  await expectUsable(page);
  await stroke(page, [FROM, TO]);
  await expect.poll(() => movesOf(page)).toHaveLength(1);
  await answered(page);
  for (const _ of [1, 2]) await page.clock.fastForward(450);
  expect(await shown()).toEqual([need, 1, 6]);
  await skipUntil(page, () => card(page, 'F wint').isVisible());
  expect(await shown()).toEqual(['', 0, 7]);
  expect(await page.locator('.podium .steps p').allTextContents()).toEqual(['AE', 'F']);
  // The last places are reached by scrolling, and the podium and the buttons stay in view.
  const last = page.locator('.standings tbody tr').last();
  await last.evaluate((row) => row.scrollIntoView({ block: 'nearest' }));
  const [frame, actions] = await Promise.all(
    ['.side-by-side', '.final .actions'].map((each) => page.locator(each).boundingBox()),
  );
  expect(actions.y + actions.height).toBeLessThan(320);
  for (const part of [last, page.locator('.podium')]) {
    const { y, height } = await part.boundingBox();
    expect([y > frame.y - 1, y + height < frame.y + frame.height + 1]).toEqual([true, true]);
  }
});

test('in a contest a disc sways under a mouse or keys, and not under a finger', async () => {
  const page = await open({ route: `#/sjoelbak/${links.sjoel2}`, hasTouch: true });
  await card(page, 'Zoë scores 148')
    .getByText('Classic · Guided, keys, Real hand · With coach or stand-in')
    .waitFor();
  await begin(page, 'Beat this score');
  await holdClock(page);
  let state = await pull(page, start());
  expect(gameIn(await stored(page, `${KEY}:link`)).contest).toEqual({
    aid: 'guided',
    keys: false,
    swayed: false,
  });
  await drag(page, FROM, TO);
  state = await land(page, state);
  await page.keyboard.press('Space');
  state = await land(page, state);
  await pull(page, state);
  expect((await movesOf(page)).slice(-4).map(({ lane }) => lane === GATES[1])).toEqual([
    true,
    false,
    false,
    true,
  ]);
  expect(gameIn(await stored(page, `${KEY}:link`)).contest).toEqual({
    aid: 'guided',
    keys: true,
    swayed: true,
  });
});

test('one who passes 140 with an aid is offered Free hand', async () => {
  const page = await open(PHONE);
  await chooseAid(page, 'Guided');
  await reloadWith(page, KEY, { ...saveOf(LAST_DISC), version: 3 });
  await begin(page, 'Continue');
  await pull(page, LAST_DISC);
  await expectUsable(page);
  await expectAccessible(page);
  expect(await page.getByRole('dialog').getByRole('button').allTextContents()).toEqual([
    'Try Free hand',
    'Play again',
    'More',
  ]);
  await press(page, 'Try Free hand');
  await begin(page, 'Play again');
  expect(await gauge(page)).toContain('Free hand');
  await pull(page, start());
  await toLastDisc(page);
  await pull(page, LAST_DISC);
  expect(await page.getByText('Try Free hand').count()).toBe(0);
  expect(await stored(page, 'best:sjoelbak')).toEqual({
    'classic/exact': 148,
    'classic/free': 148,
  });
});

test('settings, records and seats from before the three aids carry over under their own', async () => {
  const page = await open(PHONE);
  for (const [key, value] of Object.entries(released)) await stored(page, key, value);
  await page.reload();
  await page.getByText('Best score 140 (Easy aim)').waitFor();
  await openChoices(page);
  expect(await page.getByLabel('Aid for Anna').inputValue()).toBe('Easy aim');
  await reloadWith(page, 'settings', { ...released.settings, easyAim: false });
  await page.getByText('Best score 148 (Guided)').waitFor();
  await begin(page);
  expect(await gauge(page)).toContain('Lane on the 3');

  await stored(page, 'settings', {});
  await reloadWith(page, KEY, saveOf(start()));
  await begin(page, 'Continue');
  expect(await gauge(page)).toContain('Lane on the 3');
  await page.reload();
  await press(page, 'Play');
  await begin(page, 'Start a new game');
  expect(await gauge(page)).toContain('Free hand');
});

test('the second half of a double tap on Play does not reach the board', async () => {
  const page = await open(PHONE);
  const { x, y } = await named(page, 'Play').boundingBox();
  const point = { x: x + 20, y: y + 20 };
  await stroke(page, [point]);
  await page.locator('.playing').waitFor();
  await page.evaluate(() => {
    window.touches = 0;
    document.body.addEventListener('pointerdown', () => window.touches++, true);
  });
  await stroke(page, [{ ...point, after: 120 }]);
  await stroke(page, [{ ...point, after: 600 }]);
  expect(await page.evaluate(() => window.touches)).toBe(1);
});
