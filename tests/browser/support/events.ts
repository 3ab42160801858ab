// Events on a test's device.
import { readFileSync } from 'node:fs';
import { soundOf } from '../../../worker/score-sheet/kept.ts';
import { Sheet } from '../../../worker/score-sheet/sheet.ts';
import { valueIn } from '../../../worker/score-sheet/tables.ts';
import events from '../../fixtures/saves/events-v1.json';
import firstSheet from '../../fixtures/saves/score-sheet-v1.json';
import { press, stored } from './app.ts';

export const EVENT_KEY = Object.keys(events).find((key) => key.startsWith('event:'));
export const EVENT_ID = EVENT_KEY.slice('event:'.length);
/** The released sample's days. */
export const DAYS = Object.fromEntries(soundOf('score-sheet', firstSheet));

/** The frozen event and club, and the days. */
export async function storeEvents(page, parts = { ...events, ...DAYS }) {
  for (const [key, value] of Object.entries(parts)) await stored(page, key, value);
}

export async function storedSheet(page) {
  const keys = (await stored(page, null)).filter((key) => key.startsWith('event:'));
  const all = await Promise.all(keys.map(async (key) => [key, await stored(page, key)]));
  return new Sheet({ ...Object.fromEntries(all), club: await stored(page, 'club') });
}

/** Every stored game of an event that is not removed, with its event's date. */
export async function storedGames(page) {
  return (await storedSheet(page)).events().flatMap(
    ([
      ,
      {
        plan: { date, format },
        rounds,
        record,
      },
    ]) =>
      rounds.flatMap(({ id: round, rows }) =>
        rows.flatMap(({ entrant, games }) =>
          [...games.values()].map(({ number, score, counts, entries }) => ({
            player: entrant.name,
            date,
            format: valueIn(record.entry, entries[0]).isClassic ? 'classic' : format,
            round,
            number,
            score,
            counts,
          })),
        ),
      ),
  );
}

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
