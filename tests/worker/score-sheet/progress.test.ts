// What a long import or export tells of how far it is.
import { expect, test } from 'vitest';
import { sheetApi } from '../../../worker/score-sheet/sheet-api.ts';
import { csv, Device } from './support.ts';

const GAMES = 2500;

const sheet = csv(
  'player,date,2,3,4,1',
  ...Array.from({ length: GAMES }, (_, at) => {
    const day = new Date(Date.UTC(2020, 0, 1 + Math.floor(at / 50))).toISOString().slice(0, 10);
    return `Zoë ${at % 25},${day},${3 + (at % 5)},4,${3 + (at % 3)},5`;
  }),
);

/** Gives what the job gives, once its reports are seen to rise to 1 by no more than `step` at a time. */
async function inSteps(step, job) {
  const shares = [];
  const result = await job((share) => shares.push(share));
  const rises = shares.map((share, at) => share - (shares[at - 1] ?? 0));
  expect(Math.min(...rises)).toBeGreaterThan(0);
  expect(Math.max(...rises)).toBeLessThan(step);
  expect(shares.at(-1)).toBe(1);
  expect(shares.length).toBeLessThanOrEqual(100);
  return result;
}

test('reading a file, and adding it, tell how far they are', async () => {
  const preview = await inSteps(0.15, (tell) => sheetApi.preview({}, sheet, {}, 1, tell));
  expect(preview.added).toBe(GAMES);
  const { writes } = await inSteps(0.15, (tell) => sheetApi.import({}, sheet, {}, 1, tell));
  expect(writes).toHaveLength(50);
});

test.each([
  [',', 0.25],
  ['xlsx', 0.6],
])('an export as %s tells how far it is, and so does reading it back', async (type, step) => {
  const { stored } = await new Device().import(sheet);
  const as = { what: 'games', type, dutch: false };
  const file = Buffer.from(
    (await inSteps(step, (tell) => sheetApi.export(stored, undefined, as, tell))).content,
  );
  const preview = await inSteps(step, (tell) => sheetApi.preview(stored, file, {}, 1, tell));
  expect([preview.known, preview.added, preview.questions.count]).toEqual([GAMES, 0, 0]);
});
