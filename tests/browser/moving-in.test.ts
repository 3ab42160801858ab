// From the store that the app once shared with others on its origin, into its own.
import { expect, test } from 'vitest';
import backup from '../fixtures/backup-v1.json';
import match from '../fixtures/saves/sjoelbak-v2-match.json';
import { begin, formerlyStored, named, status, stored, useApp } from './support/app.ts';
import { DAYS, storedGames } from './support/events.ts';

const open = useApp();

/** Runs in the page: the app's own store takes nothing until `window.room` is set. */
function withoutRoom() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    if (this.name === 'parts' && !window.room) throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, args);
  };
}
const { history, 'score-sheet': sheet, 'save:sjoelbak': save, ...others } = backup.parts;

async function withFormer(parts, options) {
  const page = await open(options);
  for (const [key, value] of Object.entries(parts)) await formerlyStored(page, key, value);
  return page;
}

async function restart(page) {
  await page.reload();
  await named(page, 'Play').waitFor();
}

async function expectMoved(page) {
  for (const [key, value] of Object.entries(others)) expect(await stored(page, key)).toEqual(value);
  const { state, moves } = save;
  expect(await stored(page, 'save:sjoelbak')).toMatchObject({ state, moves });
  expect(await storedGames(page)).toMatchObject(
    JSON.parse(sheet.entries).map(({ player, date, format, counts }) => ({
      player,
      date,
      format,
      counts,
    })),
  );
  expect(await stored(page, 'played:')).toMatchObject(
    history.games.map(({ id, score }) => ({ id, score })),
  );
}

test('all that was stored moves whole, and a move that was cut off before its end adds nothing twice', async () => {
  const page = await withFormer({ ...backup.parts, basket: 'another app’s' });
  for (const again of [{}, backup.parts]) {
    for (const [key, value] of Object.entries(again)) await formerlyStored(page, key, value);
    // A move that is cut off is not followed by an upgrade.
    if (again.history) await stored(page, 'save:sjoelbak', save);
    await restart(page);
    await expectMoved(page);
    expect(await formerlyStored(page, null)).toEqual(['basket', 'settings']);
    expect(await stored(page, 'damaged:')).toEqual([]);
  }
});

test('with no room to move, everything still opens, under a warning, and moves when there is', async () => {
  const page = await withFormer(backup.parts, {
    before: withoutRoom,
  });
  await restart(page);
  await named(page, 'Continue').waitFor();
  await page.getByText('not saving').waitFor();
  expect(await formerlyStored(page, null)).toHaveLength(Object.keys(backup.parts).length);
  await page.evaluate(() => (window.room = true));
  await page.clock.fastForward(6000);
  await expect.poll(() => formerlyStored(page, null)).toEqual(['settings']);
  await expectMoved(page);
});

test('a sheet that changes while its move waits for room holds up no other write', async () => {
  const page = await withFormer({ 'score-sheet': sheet }, { before: withoutRoom });
  const putOwn = async (changed) => {
    await page.evaluate(() => (window.room = true));
    await stored(page, 'event:2026-12-24', { ...DAYS['event:2026-12-24'], changed });
  };
  await putOwn(1);
  await restart(page);
  await page.getByText('not saving').waitFor();
  await putOwn(2);
  await page.clock.fastForward(6000);
  await page.getByText('not saving').waitFor({ state: 'detached' });
  expect(await formerlyStored(page, 'score-sheet')).toEqual(sheet);
});

test('another app’s history is left alone, and a match that was the one save gets its own slot', async () => {
  const page = await withFormer({ history: ['/cart', '/checkout'], 'save:sjoelbak': match });
  await restart(page);
  expect(await formerlyStored(page, 'history')).toEqual(['/cart', '/checkout']);
  expect(await stored(page, null)).toEqual(['players', 'save:sjoelbak:match']);
  await begin(page, 'Continue');
  expect(await status(page)).toContain('Bram · Game 2 of 5');
});
