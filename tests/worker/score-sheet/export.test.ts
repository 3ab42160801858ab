import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readResults } from '../../../worker/score-sheet/index.ts';
import events from '../../fixtures/saves/events-v1.json';
import sample from '../../fixtures/saves/score-sheet-v1.json';
import { Device } from './support.ts';

const KEY = Object.keys(events).find((key) => events[key].plan?.name);
const WAYS = [
  { type: ',' },
  { type: ';', dutch: true },
  { type: 'xlsx' },
  { type: 'xlsx', dutch: true },
];
const NONE = { count: 0 };
const NOTHING_NEW = { added: NONE, replaced: NONE, entered: 0, questions: NONE, differences: NONE };
const NAMES = [
  'constructor',
  '__proto__',
  'toString',
  'Max',
  'Klasse A',
  '120',
  '=1+1',
  '@SUM(A1)',
  "'t Hart",
  "'=x",
  'Jansen, A.',
  '007',
  '1-2',
  'Totaal',
  'Naam',
  '<b>&"',
];

test.each(WAYS)(
  'games exported as %j give the same event elsewhere, and add nothing at home',
  async (way) => {
    const home = new Device().restore(events);
    const bytes = await home.export(way, KEY);
    const away = await new Device().import(bytes);
    expect(away.view()).toEqual(home.view(KEY));
    expect(await home.preview(bytes)).toMatchObject(NOTHING_NEW);
    expect((await readResults(bytes)).rows).toHaveLength(11);
  },
);

test.each(WAYS)('standings exported as %j give the same standings elsewhere', async (way) => {
  const home = new Device().restore(events);
  const bytes = await home.export({ ...way, what: 'standings' }, KEY);
  const { plan, tables } = (await new Device().import(bytes)).view();
  expect(home.view(KEY)).toMatchObject({ plan, tables });
  expect(await home.preview(bytes)).toMatchObject(NOTHING_NEW);
});

test.each(WAYS)('all events go in one file as %j', async (way) => {
  const home = new Device().restore({ 'score-sheet': sample, [KEY]: events[KEY] });
  const away = await new Device().import(await home.export(way, null));
  expect(Object.keys(away.stored).toSorted()).toEqual(Object.keys(home.stored).toSorted());
  for (const key of Object.keys(home.stored)) expect(away.view(key)).toEqual(home.view(key));
});

test('an event that has not begun travels with its players and its rota', async () => {
  const home = await new Device().play({ boards: 2 }, { Ans: [], Bas: [], Cor: [] });
  expect((await new Device().import(await home.export())).view()).toEqual(home.view());
});

test.each(['games', 'standings'])(
  'in %s, names stay text and come back as they were',
  async (what) => {
    const home = await new Device().play(
      { name: '+Open' },
      Object.fromEntries(NAMES.map((name) => [`${name}`, [100]])),
    );
    await home.amend('007', { class: '-1' });
    const [text, book] = await Promise.all(
      [',', 'xlsx'].map((type) => home.export({ what, type })),
    );
    expect(
      Papa.parse(String(text))
        .data.flat()
        .filter((cell) => /^[=+\-@]/.test(cell)),
    ).toEqual([]);
    expect(strFromU8(unzipSync(book)['xl/worksheets/sheet1.xml'])).not.toContain('<f>');
    for (const bytes of [text, book]) {
      const { plan, main } = (await new Device().import(bytes)).view();
      expect([plan, main.rows.map(({ name }) => name).toSorted()]).toEqual([
        home.view().plan,
        NAMES.toSorted(),
      ]);
    }
  },
);

test.each(WAYS.flatMap((way) => ['games', 'standings'].map((what) => ({ ...way, what }))))(
  'a game of 0, and other low ones, come back from %j without a question',
  async (way) => {
    const home = await new Device().play({}, { Ans: [0, 4, 5], Bas: [0, 0], Cor: [] });
    const bytes = await home.export(way);
    expect((await readResults(bytes)).rows.map(({ score }) => score)).toEqual([0, 4, 5, 0, 0]);
    expect((await new Device().import(bytes)).view().tables).toEqual(home.view().tables);
  },
);
