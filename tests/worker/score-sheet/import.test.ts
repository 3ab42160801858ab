// What a club's own file makes of the events on a device.
import { expect, test } from 'vitest';
import { REASONS } from '../../../worker/score-sheet/files/reasons.ts';
import { worded } from '../../../worker/wording.ts';
import { linesOf, preview } from './sheets.ts';
import { sheetApi } from '../../../worker/score-sheet/sheet-api.ts';
import { csv, Device, fixture } from './support.ts';

const evening = (...rows) => csv('Open 9-10-2026', 'Naam;Bak 1;Bak 2', ...rows);
const many = (length, make) => Array.from({ length }, (_, at) => make(at));
const crowd = (count) =>
  csv('event,player,date,2,3,4,1', ...many(count, (at) => `Open,P${at},2026-10-09,4,4,5,3`));

test.each([
  ['series-totals.xlsx', ['Ans 2719/20', 'Bea 2715/20', 'Cis 2690/20']],
  ['evening-totals.csv', ['Ans 5120/50']],
  ['drop-worst.xlsx', ['Aart 509/4', 'Bas 503/4']],
])('%s is added once, with the totals that were published', async (name, expected) => {
  const { evenings } = await preview(fixture(name));
  const answers = {
    dates: Object.fromEntries(evenings.map(({ id, date }) => [id, date ?? '2024-03-01'])),
  };
  const device = await new Device().import(fixture(name), answers);
  const rows = device.events().flatMap(([, { rounds }]) => rounds[0].rows);
  const totals = [...new Set(rows.map(({ entrant }) => entrant.name))].map((player) => {
    const sum = (of) =>
      rows.reduce((all, row) => all + (row.entrant.name === player ? row[of] : 0), 0);
    return `${player} ${sum('total')}/${sum('counted')}`;
  });
  expect(totals).toEqual(expected);
  expect(await device.preview(fixture(name), answers)).toMatchObject({ isChange: false, added: 0 });
});

test('an import of several evenings is one step to undo, and can then be made again', async () => {
  const bytes = csv('Naam;2-10-2026;9-10-2026', 'Els;100;90');
  const device = await new Device().import(bytes);
  device.undo();
  expect(linesOf(device)).toEqual([]);
  expect(linesOf(await device.import(bytes))).toEqual(['10-02 Els 100', '10-09 Els 90']);
});

test('devices that import two versions of one evening agree after swapping backups', async () => {
  const one = await new Device().import(evening('Els;100;90', 'Koos;80;70'));
  const other = await Object.assign(new Device(), { now: 5 }).import(
    evening('Els;100;91', 'Koos;80;70', 'Mila;60;61'),
  );
  const [first, second] = [one.stored, other.stored];
  for (const device of [one.restore(second), other.restore(first)]) {
    expect(linesOf(device)).toEqual(['10-09 Els 100 91', '10-09 Koos 80 70', '10-09 Mila 60 61']);
    expect(device.event().clashes).toMatchObject([{ text: '90', there: 91 }]);
  }
});

test('a file joins a planned event, which grows, and seats its newcomer', async () => {
  const device = new Device().play({ games: 1, boards: 2 }, { Els: [100] });
  await device.import(evening('Els;100;90', 'Koos;80;'));
  expect(linesOf(device)).toEqual(['10-09 Els 100 90', '10-09 Koos 80']);
  expect(device.round().rows[1].boards[1]).toBeGreaterThan(0);
});

test('a name that is close to a member’s is asked about before anything is added', async () => {
  const device = new Device().play({ date: '2026-10-02' }, { 'Jan Jansen': [100] });
  const [bytes, { id }] = [evening('Jan Janssen;120;121'), device.member('Jan Jansen')];
  expect((await device.preview(bytes)).names).toEqual([
    { name: 'Jan Janssen', close: [{ id, name: 'Jan Jansen' }] },
  ]);
  await expect(device.import(bytes)).rejects.toThrow('unanswered');
  const after = async (answer) =>
    (await device.copy().import(bytes, { people: { 'Jan Janssen': answer } })).members();
  expect(
    sheetApi.home((await device.copy().import(bytes, { people: { 'Jan Janssen': '' } })).stored)
      .lookalikes,
  ).toEqual([]);
  expect(await after(id)).toMatchObject([{ name: 'Jan Jansen', played: { length: 2 } }]);
  expect(await after('')).toMatchObject([{ played: { length: 1 } }, { played: { length: 1 } }]);
});

test.each([
  [500, /room for 500 players/, (count) => crowd(count)],
  [
    100,
    /“Els” .* more than 100 games/,
    (count) => csv('player,date,2,3,4,1', ...many(count, () => 'Els,2026-10-09,4,4,5,3')),
  ],
  [
    100,
    /“Els” .* more than 100 games/,
    (count) => csv('player,date,games,total', `Els,2026-10-09,${count},9000`),
  ],
  [60, /^Row 3: .* longer than 60 letters/, (count) => evening(`${'é'.repeat(count)};100;90`)],
])('%i is the limit: %s', async (most, reason, fileOf) => {
  expect(await preview(fileOf(most))).toMatchObject({ isChange: true, excess: undefined });
  const { isChange, excess } = await preview(fileOf(most + 1));
  expect([isChange, worded(REASONS, excess)]).toEqual([false, expect.stringMatching(reason)]);
  await expect(new Device().import(fileOf(most + 1))).rejects.toThrow(excess.code);
});

test('those who are in an event already count for its limit', async () => {
  const device = await new Device().import(crowd(500));
  await expect(device.import(evening('Els;100;90'))).rejects.toThrow('tooManyPlayers');
});
