// A rung of the ladder, with its opponent beside the board.
import { expect, test } from 'vitest';
import { readLink } from '../../worker/sjoel/link.ts';
import { playedUntil, stateOf } from '../src/sjoel/support/rung.ts';
import { PHONE, stored, useApp } from './support/app.ts';
import { expectUsable } from './support/layout.ts';
import { goTo, look, openStill, reload, skip, use } from './support/screen.ts';
import { finish, slide, until } from './support/still-play.ts';

const open = useApp();
const LADDER = 'save:sjoelbak:ladder';
const names = ({ controls }) => controls.map(({ name }) => name);
const onCard = (page) => page.locator('dialog').last().innerText();
const scoresIn = ({ results }) => results.map(({ score }) => score);

/** The opponent's discs and score, and both totals. */
const beside = (page) =>
  page.locator('.opponent').evaluate((panel) => ({
    discs: [...panel.querySelectorAll('.discs circle')].map((disc) => disc.getAttribute('cx')),
    figures: [...panel.querySelectorAll('b')].map(({ textContent }) => Number(textContent)),
  }));

test('a rung is won beside its opponent, through a reload, the other view and an older save', async () => {
  const parts = { settings: { aid: 'easy', hasSlid: true } };
  const page = await openStill(open, { ...PHONE, route: '#/ladder', parts });
  expect(names(await look(page))).toEqual(['Main menu', 'Play']);
  expect((await goTo(page, 'sjoelbak/ladder/2')).card).toBe('This link cannot be opened');
  await goTo(page, 'ladder');
  expect((await use(page, 'Play')).status).toContain('Game 1 of 2 · Board 1');
  expect(await page.locator('.says').textContent()).toContain('Tea first?');

  for (const key of ['2', 'Space']) await page.keyboard.press(key);
  await look(page);
  const places = [];
  for (const _ of [1, 2])
    places.push(Number((await skip(page, 150).then(() => beside(page))).discs));
  expect(places[1]).toBeGreaterThan(places[0]);
  await slide(page, '4');
  const [shown, { match }] = [await beside(page), (await stored(page, LADDER)).options];
  // The challenger's game does not change the opponent's.
  const theirs = (holds) => playedUntil(match, 1, holds);
  const { score, discs } = stateOf(
    theirs(({ playing }) => playing[1].moves.length === 2),
    1,
  );
  expect(shown).toEqual({
    discs: discs.map(({ x }) => x.toFixed(1)),
    figures: [score, stateOf(match, 0).score, score],
  });
  await expectUsable(page);
  await reload(page);
  await use(page, 'Continue');
  expect(await beside(page)).toEqual(shown);
  for (const name of ['Pause', 'Go on in Sjoelen 3D']) await use(page, name);
  expect(await beside(page)).toEqual(shown);
  await use(page, 'See it from above');

  expect((await finish(page, LADDER)).card).toBe('Game 1 of 2');
  const first = scoresIn((await stored(page, LADDER)).options.match);
  expect(first[1]).toBe(scoresIn(theirs(({ turn }) => turn === null))[1]);
  expect((await use(page, 'Next game')).status).toContain('Game 2 of 2 · Board 2');
  expect((await beside(page)).figures).toEqual([0, ...first]);

  // The earlier release gave the opponent a turn, and could be left in the middle of it.
  const save = await stored(page, LADDER);
  const midway = playedUntil(
    save.options.match,
    4,
    ({ playing }) => playing[1].moves.length === 33,
  );
  const { state, moves } = midway.playing[1];
  const options = { match: midway, shown: { seat: 1, trying: false } };
  await goTo(page, 'ladder');
  await stored(page, LADDER, { ...save, options, state, moves });
  await use(page, 'Continue');
  await until(page, ({ kind }) => kind === 'final');
  expect(await onCard(page)).toMatch(
    /^You win[^]*The rung is yours. Next: Campsite champion. Your prizes: Tin of stroopwafels/,
  );
  expect((await stored(page, 'match:')).map(scoresIn)).toEqual([
    scoresIn(playedUntil(midway, 1, ({ turn }) => turn === null)),
  ]);
  for (const name of ['Kitchen table', 'More', 'Share']) await use(page, name);
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(readLink(link.split('/').at(-1))).toMatchObject({ ok: true, player: 'Kitchen table' });
  await use(page, 'Close');

  await use(page, 'Ladder');
  const chooses = (screen) => names(screen).includes('Maple');
  expect(names(await until(page, chooses))).toEqual([
    'Main menu',
    'Play again',
    'Play',
    'Plain beech',
    'Maple',
  ]);
  expect(await stored(page, LADDER)).toBeUndefined();
});
