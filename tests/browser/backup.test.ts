import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { soundOf } from '../../worker/score-sheet/kept.ts';
import backup2 from '../fixtures/backup-v2.json';
import history from '../fixtures/history-v1.json';
import events from '../fixtures/saves/events-v1.json';
import quoridor from '../fixtures/saves/quoridor-v1.json';
import sjoel from '../fixtures/saves/sjoelbak-v2.json';
import { hearStatus, press, stored, useApp } from './support/app.ts';
import { storedGames, storeEvents } from './support/events.ts';

const open = useApp();
const route = '#/backup';
const FROZEN = readFileSync('tests/fixtures/backup-v1.json', 'utf8');

async function bringIn(page, text, outcome) {
  await page.locator('input[type=file]').setInputFiles({
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });
  await page.getByRole('status').filter({ hasText: outcome }).waitFor();
}

const everything = async (page) =>
  Object.fromEntries(
    await Promise.all(
      (await stored(page, null)).map(async (key) => [key, await stored(page, key)]),
    ),
  );

test('the frozen backup opens whole, and a backup of that carries it all to another device', async () => {
  const page = await open({ route });
  const said = await hearStatus(page);
  await bringIn(page, FROZEN, 'has been added');
  expect(await said()).toEqual(['Reading the backup…', 'The backup has been added.']);
  const {
    'score-sheet': sheet,
    history: _,
    'save:sjoelbak': save,
    ...others
  } = JSON.parse(FROZEN).parts;
  const kept = await everything(page);
  expect(kept).toMatchObject({
    ...others,
    'save:sjoelbak': { state: save.state, moves: save.moves },
  });
  expect(await stored(page, 'played:')).toMatchObject(
    history.games.map(({ id, score, counts }) => ({ id, score, counts })),
  );
  expect(await storedGames(page)).toHaveLength(JSON.parse(sheet.entries).length);

  await storeEvents(page, events);
  for (const [key, value] of Object.entries(events))
    Object.assign(kept, Object.fromEntries(soundOf(key, value)));
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Save a backup'),
  ]);
  const other = await open({ route });
  const carried = readFileSync(await download.path());
  await bringIn(other, carried, 'has been added');
  await bringIn(other, carried, 'that one stays');
  expect(await everything(other)).toEqual(kept);
});

test('reading a backup merges it with what is there, and says whom it has joined', async () => {
  const own = { ...quoridor, savedAt: 5 };
  const anna = { id: 'P1', name: 'Anna', colour: 'red', aid: 'free' };
  const parts = {
    players: { version: 2, players: [anna], unnamed: '', current: '' },
    'save:quoridor': own,
    'game:a1': { ...backup2.parts['game:b5'], id: 'a1' },
    'game:own': { ...backup2.parts['game:b5'], id: 'own' },
    'best:sjoelbak': { 'classic/exact': 148, '20-2/easy': 1 },
  };
  const page = await open({ route, parts });
  await bringIn(page, FROZEN, /that one stays.*same name count as one: Anna\./);
  expect(await everything(page)).toMatchObject({
    'save:quoridor': own,
    'save:sjoelbak': { state: sjoel.state },
    'played:a1': { score: 84 },
    'best:sjoelbak': { 'classic/exact': 148, '20-2/easy': 84 },
  });
  expect(await stored(page, 'played:')).toHaveLength(history.games.length + 1);
  await page.evaluate(() => void (location.hash = '#/players'));
  await press(page, 'Anna');
  await page.getByText('Anna (same name in a backup)').waitFor();
  await press(page, 'Separate Anna');
  await page.getByRole('heading', { name: 'Anna 2' }).waitFor();
});

test('a bad file says why, and changes nothing', async () => {
  const page = await open({ route });
  for (const [text, why] of [
    [FROZEN.slice(0, 500), 'cut short'],
    [FROZEN.replace('"version":1', '"version":4'), 'newer version'],
    [FROZEN.replace('"hand":7', '"hand":8'), 'save:sjoelbak'],
    [FROZEN.replace('save:quoridor', 'save:chess'), 'save:chess'],
    [FROZEN.replace(':108', ':9999'), 'best score of 9999'],
  ]) {
    await bringIn(page, text, why);
    expect(await stored(page, null)).toEqual([]);
  }
});

test('the frozen version 2 backup has a match that can be looked back on', async () => {
  const page = await open({ route });
  await bringIn(page, JSON.stringify(backup2), 'has been added');
  await page.evaluate(() => void (location.hash = '#/history'));
  await page.getByRole('link', { name: 'Open this game' }).click();
  await page
    .getByRole('dialog', { name: 'Bram wins' })
    .getByRole('radio', { name: 'Anna' })
    .waitFor();
});
