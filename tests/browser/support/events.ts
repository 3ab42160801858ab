// Events on a test's device.
import { readFileSync } from 'node:fs';
import { clerk } from '../../../worker/score-sheet/clerk.ts';
import events from '../../fixtures/saves/events-v1.json';
import firstSheet from '../../fixtures/saves/score-sheet-v1.json';
import { press, stored } from './app.ts';

export const EVENT_KEY = Object.keys(events).find((key) => key.startsWith('event:'));
export const EVENT_ID = EVENT_KEY.slice('event:'.length);
/** The released sample's days. */
export const DAYS = Object.fromEntries(clerk.soundOf('score-sheet', firstSheet));

/** The frozen event and club, and the days. */
export async function storeEvents(page, parts = { ...events, ...DAYS }) {
  for (const [key, value] of Object.entries(parts)) await stored(page, key, value);
}

/** Every stored game, with its event's date. */
export const storedGames = async (page) =>
  (await stored(page, 'event:')).flatMap(({ plan: { date }, games }) =>
    JSON.parse(games).map((game) => ({ ...game, date })),
  );

export async function exported(page, what = 'Games as CSV') {
  await press(page, 'Export');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, what)]);
  return readFileSync(await download.path());
}

export const choose = (page, buffer) =>
  page.locator('[type=file]').setInputFiles({ name: 'sheet', mimeType: 'text/csv', buffer });

/** The text of each cell, row by row. */
export const rowsOf = (page, name) =>
  page
    .getByRole('table', { name, exact: true })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
