import { expect, test } from 'vitest';
import { LONG } from '../long.ts';
import { CATALOGUE } from '../../src/catalogue.ts';
import backup from '../fixtures/backup-v1.json';
import { stored, useApp } from './support/app.ts';
import { CASES } from './support/choice-cases.ts';
import { cameraNotice, findChoices } from './support/crawl.ts';
import { play, watchEffects } from './support/effects.ts';
import { backOut, goTo, look, openStill, reload, use } from './support/screen.ts';

const open = useApp();
/** These have no choices but a player's own, or need a link, and their buttons start games in the views. */
const PROGRAMME = ['daily', 'daily-wall', 'ladder', 'lessons', 'players', 'board', 'results'];
const ROUTES = CATALOGUE.map(({ route }) => route).filter((route) => !PROGRAMME.includes(route));
const IN_DUTCH = { Settings: 'Opties', Language: 'Taal', Close: 'Sluiten' };
/** Seven games over two days, which score 4, 8 and so on. */
const SHEET = [1, 2, 3, 4, 5, 6, 7]
  .map((discs) => `Anna,2026-03-0${discs < 4 ? 1 : 2},0,0,${discs},0,${4 * discs}`)
  .join('\n');

const eitherLanguage = (name) => [name, IN_DUTCH[name]];

async function pickFile(page, name, text) {
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
  await page.locator('[type=file]').setInputFiles(file);
}

/** The filters have options only when there are games. */
async function openWithGames() {
  const device = { route: '#/backup', viewport: { width: 667, height: 375 } };
  const page = await openStill(open, device, watchEffects);
  const { history } = backup.parts;
  await pickFile(page, 'backup.json', JSON.stringify({ ...backup, parts: { history } }));
  await page.getByText('The backup has been added.').waitFor();
  await goTo(page, 'score-sheet');
  await pickFile(page, 'sheet.csv', `player,date,2,3,4,1,score\n${SHEET}`);
  await page.getByRole('grid').waitFor();
  await use(page, 'Add 7 games');
  return page;
}

/** A card that has a Start stays open, because Start is what takes its choices. */
async function choose(page, { card, name, seatedBy = [], forgotten, shownBy }, option) {
  if (name === 'Next camera') {
    await play(page);
    await use(page, name);
    return expect(await cameraNotice(page)).toBe(option);
  }
  const isCard = [
    'Settings',
    'Who is playing',
    'Choose opponent',
    'New event',
    'Club rules',
  ].includes(card);
  if (isCard) await use(page, eitherLanguage(card));
  const hasMore = ['Who is playing', 'New event'].includes(card);
  const { controls } = await (hasMore ? use(page, 'More') : look(page));
  if (shownBy) await use(page, ...shownBy);
  const control = controls.find((each) => each.name === name);
  if (!control) for (const button of seatedBy) await use(page, button);
  if (control?.kind === 'checkbox') {
    if (!forgotten)
      expect.soft(control.value, `${name}, before it is switched ${option}`).toBe(option === 'off');
    if (control.value === (option === 'off')) await use(page, name);
  } else if (controls.some(({ group }) => group === name)) await use(page, option);
  else await use(page, eitherLanguage(name), option);
  await look(page);
  if (card === 'Settings') await use(page, eitherLanguage('Close'));
}

async function tryCase(page, route, choice) {
  const { card, name, effect, forgotten } = choice;
  // Pages that share a choice share its code.
  const { options } = choice;
  if (!LONG && route !== choice.routes[0]) return;
  for (const [place, [option, expected]] of options.entries()) {
    const what = `${route} › ${card} › ${name}: ${option}`;
    await choose(page, choice, option);
    expect.soft(await effect(page), what).toEqual(expected);
    // Pages that share a choice keep it in one place, so one reload tells for all.
    if (place === 0 && route === choice.routes[0]) {
      await reload(page);
      if (name === 'Next camera') await play(page);
      const kept = forgotten ? options.at(-1)[1] : expected;
      expect.soft(await effect(page), `${what}, after a reload`).toEqual(kept);
    }
    await backOut(page);
  }
}

test('every choice that the app offers, and each of its options, has a case', async () => {
  const found = await findChoices(await openWithGames(), ROUTES);
  const tabled = CASES.flatMap(({ routes, card, name, options }) =>
    routes.map((route) => [`${route} › ${card} › ${name}`, options.map(([option]) => option)]),
  );
  const sorted = (choices) =>
    Object.fromEntries([...choices].map(([key, options]) => [key, options.toSorted()]));
  expect(sorted(found)).toEqual(sorted(tabled));
});

test('every option has its effect, and a choice that is kept outlasts a reload', async () => {
  const page = await openWithGames();
  for (const route of ROUTES) {
    // The other view's cases have left a computer in the seat.
    await stored(page, 'match-set-up', {});
    await goTo(page, route);
    for (const choice of CASES.filter(({ routes }) => routes.includes(route)))
      await tryCase(page, route, choice);
  }
});
