import { expect, test } from 'vitest';
import { oneOrAll } from '../long.ts';
import { start } from '../../worker/sjoel/index.ts';
import { writeLink } from '../../worker/sjoel/link.ts';
import version2 from '../fixtures/saves/sjoelbak-v2.json';
import perfect from '../fixtures/sjoel-perfect-game.json';
import { playAll } from '../worker/sjoel/support/boards.ts';
import {
  answered,
  begin,
  card,
  holdClock,
  named,
  PHONE,
  press,
  skipUntil,
  status,
  stored,
  useApp,
} from './support/app.ts';
import { expectUsable } from './support/layout.ts';
import { goTo, look, openStill, use } from './support/screen.ts';
import { byKeys, nearTheEnd, playOut, statusFor } from './support/sjoel.ts';

const open = useApp();
const GAME = { player: '<img src=x>', rules: 'classic', slides: perfect, counts: [7, 7, 9, 7] };
const LINK = writeLink(GAME);

test('a shared link gives the same score in a fresh profile, and a score to beat', async () => {
  const page = await open();
  const { score } = await playOut(page, byKeys(page), await nearTheEnd(page, 2));
  await press(page, 'More');
  await press(page, 'Share');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(link.length).toBeLessThan(1000);

  const other = await open({ route: new URL(link).hash });
  await card(other, `Someone scores ${score}`)
    .getByText('Classic · Free hand, exact keys')
    .waitFor();
  await begin(other, 'Beat this score');
  expect(await status(other)).toBe(`To beat: ${score} ${statusFor(start())}`);
  expect(other.url()).toMatch(/#\/sjoelbak$/);
});

test.each(oneOrAll(['sjoelbak', 'sjoelen-3d']))(
  'in %s a replay runs, stops, steps and slows',
  async (view) => {
    const page = await open({ route: `#/${view}/${LINK}`, ...PHONE });
    await card(page, '<img src=x> scores 148').waitFor();
    await expectUsable(page);
    await holdClock(page);
    await press(page, 'Watch');
    await expectUsable(page);
    const isAfter = async (slides) =>
      (await status(page)).endsWith(statusFor(playAll(perfect.slice(0, slides))));
    await skipUntil(page, () => isAfter(2));
    await press(page, 'Run');
    await page.clock.fastForward(9000);
    expect(await isAfter(2)).toBe(true);
    await page.keyboard.press('ArrowLeft');
    await expect.poll(() => isAfter(1)).toBe(true);
    await press(page, 'Slow motion');
    await press(page, 'One slide on');
    await answered(page);
    for (const ms of [500, 10, 2500, 10]) await page.clock.fastForward(ms);
    expect(await isAfter(1)).toBe(true);
    await skipUntil(page, () => isAfter(2));
    // A second press, while the first one's disc still moves.
    for (const _ of [1, 2]) await page.keyboard.press('ArrowRight');
    await skipUntil(page, () => isAfter(4));
    expect(await stored(page, 'save:sjoelbak')).toBeUndefined();
  },
);

test('a link that is no good says why, and touches no save', async () => {
  const page = await open();
  await stored(page, 'save:sjoelbak', version2);
  for (const [link, why] of [
    [LINK.slice(0, 100), /cut short/],
    [`${LINK.slice(0, 50)}*${LINK.slice(50)}`, /damaged/],
    [LINK.repeat(400), /too long.* 1000 characters/],
    [`7${LINK.slice(1)}`, /newer version/],
    [writeLink(GAME, 0), /slide differently now/],
  ]) {
    await page.evaluate((hash) => void (location.hash = hash), `#/sjoelbak/${link}`);
    await page.getByRole('alert').filter({ hasText: why }).waitFor();
    expect(await named(page, 'Watch').count()).toBe(0);
  }
  await card(page, /scores 148/).waitFor();
  await press(page, 'Main menu');
  await named(page, 'Continue').waitFor();
  expect(await stored(page, 'save:sjoelbak')).toEqual(version2);
});

test('every kind of link opens, however a chat has wrapped it', async () => {
  const page = await openStill(open, {});
  for (const [link, shown] of [
    [`sjoelbak/${LINK}`, { card: '<img src=x> scores 148' }],
    ['quoridor/1-p-7-e2.e8-end', { status: 'Light to move. Dark stepped to e8.' }],
    ['stone-wall/1.3.easy', { playing: true, card: '', link: '1.3.easy' }],
  ])
    for (const wrapped of [`${link}.`, `${link.replaceAll('.', '%2E')})?utm_source=chat`]) {
      await goTo(page, 'backup');
      expect(await goTo(page, wrapped)).toMatchObject(shown);
    }
});

test('a shared score can be read upright, and only watching it asks to turn', async () => {
  const upright = { ...PHONE, viewport: { width: 390, height: 844 } };
  const page = await openStill(open, { ...upright, route: `#/sjoelbak/${LINK}` });
  expect((await look(page)).card).toBe('<img src=x> scores 148');
  expect((await use(page, 'Watch')).card).toBe('Rotate your device');
});
