import { inflateSync, strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readResults } from '../../../worker/score-sheet/index.ts';
import { sheetApi } from '../../../worker/score-sheet/sheet-api.ts';
import events from '../../fixtures/saves/events-v1.json';
import sample from '../../fixtures/saves/score-sheet-v1.json';
import { linesOf } from './sheets.ts';
import { csv, Device, fixture } from './support.ts';

const KEY = Object.keys(events).find((key) => events[key].plan?.name);
const WAYS = [
  { type: ',' },
  { type: ';', dutch: true },
  { type: 'xlsx' },
  { type: 'xlsx', dutch: true },
];
const NONE = { count: 0 };
const NOTHING_NEW = {
  isChange: false,
  added: 0,
  replaced: NONE,
  questions: NONE,
  differences: NONE,
};
const KINDS = WAYS.flatMap((way) => ['games', 'standings'].map((what) => ({ ...way, what })));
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

const essence = ({ plan, entrants, rounds, clashes }) => ({ plan, entrants, rounds, clashes });

/** The file, once `change` has had its rows as a spreadsheet shows them. */
function byHand(bytes, change) {
  const { data } = Papa.parse(String(bytes), { header: true, skipEmptyLines: true });
  return Buffer.from(Papa.unparse(change(data) ?? data));
}

function championship() {
  const device = new Device().play(
    { form: 'championship', games: 3, boards: 2 },
    Object.fromEntries(
      ['Ans', 'Bas', 'Cor', 'Dik', 'Els', 'Fay'].map((name, at) => [name, [120 - at, 80, 100]]),
    ),
  );
  device.edit({ kind: 'draw', stages: device.event().plan.stages.slice(1) });
  device.score('Bas', 1, 90, 'final.4');
  device.score('Cor', 1, 91, 'final.4');
  device.score('Els', 1, 70, 'consolation.4');
  return device;
}

const DEVICES = {
  'a final': () => Object.assign(new Device().restore(events), { key: KEY }),
  'knock-outs': championship,
  pairs: () =>
    new Device().play(
      { form: 'pairs', games: 2 },
      { 'Ans//#1': [120], 'Bas//#1': [90], 'Cor//Top': [80, 70] },
    ),
  'points by place': () => new Device().play({ form: 'placePoints' }, { Ans: [120], Bas: [90] }),
  totals: () => new Device().play({ form: 'totals', games: 2 }, { Ans: [1200, 90], Bas: [0] }),
};

test.each(Object.keys(DEVICES))(
  'an event with %s goes whole in each kind of file, and adds nothing at home',
  async (form) => {
    const home = DEVICES[form]();
    for (const way of KINDS) {
      const bytes = await home.export(way);
      const away = await new Device().import(bytes);
      expect(essence(away.event()), JSON.stringify(way)).toEqual(essence(home.event()));
      expect(await home.preview(bytes), JSON.stringify(way)).toMatchObject(NOTHING_NEW);
    }
  },
);

test('the rows say by themselves which round a game is in, and how many games a total is of', async () => {
  expect(String(await championship().export())).toMatch(
    /^Cor,2026-10-09,,,,,91,Classic,Open,,final \(last 4\),1,/m,
  );
  for (const way of KINDS) {
    const { rows } = await readResults(await DEVICES.totals().export(way));
    expect(rows.map(({ score, games }) => `${score}/${games}`)).toEqual([
      '1200/10',
      '90/10',
      '0/10',
    ]);
  }
});

test.each(['export-v1-games.csv', 'export-v1-standings.csv'])(
  '%s, of an earlier release, gives the same standings',
  async (name) => {
    const [home, away] = [DEVICES['a final'](), await new Device().import(fixture(name))];
    expect(away.event().plan).toEqual(home.event().plan);
    for (const ranking of [['main'], ['main', 'A'], ['main', 'B'], ['final']])
      expect(away.places(...ranking)).toEqual(home.places(...ranking));
    expect(away.places('final')).toEqual(['1 Koos 120', '2 Anna 118']);
    for (const device of [home, away])
      expect(await device.preview(fixture(name))).toMatchObject(NOTHING_NEW);
  },
);

test.each(KINDS)(
  'a changed class, a cleared score and a respelt name arrive by %j',
  async (way) => {
    const home = new Device().play({}, { 'Ans/A': [120, 121], 'Jan Janssen/A': [100, 101] });
    const older = await home.export(way);
    const away = await new Device().import(older);
    home.amend('Ans', { class: 'B' });
    home.score('Ans', 2, '');
    home.rename('Jan Janssen', 'Jan Jansen');
    away.score('Ans', 3, 90);
    const bytes = await home.export(way);
    expect(await away.preview(bytes)).toMatchObject({
      added: 0,
      entered: 0,
      names: [],
      replaced: { items: [{ player: 'Ans', was: 121, score: null }] },
      amended: {
        items: [
          { was: 'Jan Janssen', is: 'Jan Jansen' },
          { player: 'Ans', was: 'A', is: 'B' },
        ],
      },
    });
    expect(linesOf(await away.import(bytes))).toEqual([
      '10-09 Ans/B 120 - 90',
      '10-09 Jan Jansen/A 100 101',
    ]);
    expect(await away.preview(older)).toMatchObject(NOTHING_NEW);
  },
);

test.each([
  [
    'games',
    ([first, second, , other]) => [
      [first, 'score'],
      [second, 'score'],
      [other, 'class'],
    ],
  ],
  [
    'standings',
    ([first, other]) => [
      [first, 'game 1'],
      [first, 'game 2'],
      [other, 'class'],
    ],
  ],
])('what is changed by hand in the %s arrives, in any order of rows', async (what, cellsIn) => {
  const home = new Device().play({}, { 'Ans/A': [120, 121], 'Bas/A': [100, 101] });
  const bytes = byHand(await home.export({ what }), (rows) => {
    for (const [at, [row, column]] of cellsIn(rows).entries()) row[column] = [125, '', 'B'][at];
    return rows.toReversed();
  });
  home.score('Bas', 1, 99);
  expect(linesOf(await home.import(bytes))).toEqual(['10-09 Ans/A 125', '10-09 Bas/B 99 101']);
  expect(await home.preview(bytes)).toMatchObject(NOTHING_NEW);
});

test.each([
  ['respelt in every row', /Janssen/g, 'Jansen', ['Jan Jansen 120 121', 'Bas 100']],
  ['respelt in one row', 'Janssen', 'Jansen', ['Jan Jansen 120 121', 'Bas 100']],
  ['replaced by another', /Jan Janssen/g, 'Cor', ['Bas 100', 'Cor 120 121']],
  ['put under the rows for their sum', /$/, 'Total,,,,,,141', ['Jan Janssen 120 121', 'Bas 100']],
])('a name that is %s by hand counts no game twice', async (_, from, to, lines) => {
  const home = new Device().play({}, { 'Jan Janssen': [120, 121], Bas: [100] });
  const bytes = Buffer.from(String(await home.export()).replace(from, to));
  for (const device of [home, new Device()]) {
    expect(linesOf(await device.import(bytes))).toEqual(lines.map((line) => `10-09 ${line}`));
    expect((await device.preview(bytes)).isChange).toBe(false);
  }
});

test('rows that do not fit their set-up are read by themselves, but for a knock-out', async () => {
  const cut = (rows) => void (rows[0]['set-up'] = rows[0]['set-up'].slice(0, -8));
  const home = new Device().play({}, { Ans: [120, 121] });
  const damaged = byHand(await home.export(), cut);
  expect(await new Device().preview(damaged)).toMatchObject({ isDamaged: true, added: 2 });
  const nextWeek = byHand(await home.export(), (rows) =>
    rows.map((row) => ({ ...row, date: '2026-10-16' })),
  );
  expect(linesOf(await home.import(nextWeek))).toEqual(['10-09 Ans 120 121', '10-16 Ans 120 121']);
  await expect(new Device().import(byHand(await championship().export(), cut))).rejects.toThrow(
    'lostDraw',
  );
});

test('an export has nothing of other events, other members or the club', async () => {
  const home = new Device().play({ name: 'Other' }, { Ans: [90], Bas: [91] });
  home.editClub({ kind: 'rules', rules: { name: 'De Schijf' } });
  home.rename('Bas', 'Bastiaan');
  home.rename('Ans', 'Anna');
  const bytes = await home.play({}, { Anna: [120] }).export();
  const packed = Buffer.from(/sjoelbak\/\w+\/0\/(\S+)/.exec(bytes)[1], 'base64');
  const all = bytes + strFromU8(inflateSync(packed));
  expect(all).toMatch(/member.*Anna/);
  expect(all).not.toMatch(/Other|Bastiaan|Schijf/);
});

test('an export brings back an event that was removed, or whose import was undone', async () => {
  const bytes = await new Device().play({}, { Ans: [120] }).export();
  const away = await new Device().import(bytes);
  for (const takeAway of [
    () => away.undo(),
    () => away.edit({ kind: 'remove', isRemoved: true }),
  ]) {
    takeAway();
    expect(linesOf(away)).toEqual([]);
    expect((await away.preview(bytes)).added).toBe(1);
    expect(linesOf(await away.import(bytes))).toEqual(['10-09 Ans 120']);
  }
});

test('an Undo of an import takes nothing from the device that it came from', async () => {
  const home = new Device().play({}, { 'Ans/A': [120, 121] });
  const [known, fresh] = [home.copy(), new Device()];
  home.score('Ans', 2, 122);
  home.rename('Ans', 'Anna');
  const bytes = await home.export();
  for (const [away, lines] of [
    [known, ['10-09 Ans/A 120 121']],
    [fresh, []],
  ]) {
    away.now = 100;
    const { differences } = await away.import(bytes);
    away.undo();
    expect(linesOf(away)).toEqual(lines);
    const again = [
      home.copy().restore(away.stored),
      await away.copy().import(bytes),
      away.do({ kind: 'redo', differences }),
    ];
    for (const device of again) expect(linesOf(device)).toEqual(['10-09 Anna/A 120 122']);
  }
});

test('another device’s player can be said to be a member here', async () => {
  const bytes = await new Device().play({}, { 'Jan Janssen': [120] }).export();
  const away = new Device().play({ date: '2026-10-02' }, { 'Jan Jansen': [100] });
  await expect(away.import(bytes)).rejects.toThrow('unanswered');
  await away.import(bytes, { people: { 'Jan Janssen': away.member('Jan Jansen').id } });
  expect(away.members()).toMatchObject([{ name: 'Jan Jansen', played: { length: 2 } }]);
  expect(await away.preview(bytes)).toMatchObject({ ...NOTHING_NEW, names: [] });
});

test('events that are too many for one import go in several files', async () => {
  const long = (word, at) => `${word} ${at} `.padEnd(60, '語');
  const games = Array.from({ length: 20 }, (_, at) => at + 1);
  const home = await new Device().import(
    csv(
      ['event,player,class,date', ...games.map((at) => `game ${at}`)].join(),
      ...Array.from({ length: 1000 }, (_, at) =>
        [
          long('Open', at % 2),
          long('Ans', at),
          long('A', 1),
          '2026-10-09',
          ...games.map((each) => 80 + each),
        ].join(),
      ),
    ),
  );
  const as = { what: 'games', type: ',' };
  const first = await sheetApi.export(home.stored, undefined, as);
  const second = await sheetApi.export(home.stored, first.rest, as);
  expect(first.content).toMatch(/sjoelbak\/\w+\/1\//);
  expect(second.rest).toEqual([]);
  const away = new Device();
  for (const { content } of [first, second]) await away.import(Buffer.from(content));
  expect(away.stored).toEqual(home.stored);
});

test.each(WAYS)('all events go in one file as %j', async (way) => {
  const home = new Device().restore({ 'score-sheet': sample, [KEY]: events[KEY] });
  const away = await new Device().import(await home.export(way, null));
  expect(Object.keys(away.stored).toSorted()).toEqual(Object.keys(home.stored).toSorted());
  for (const key of Object.keys(home.stored))
    expect(essence(away.event(key))).toEqual(essence(home.event(key)));
});

test('an event that has not begun travels with its players and its rota', async () => {
  const home = new Device().play({ boards: 2 }, { Ans: [], Bas: [], Cor: [] });
  expect(essence((await new Device().import(await home.export())).event())).toEqual(
    essence(home.event()),
  );
});

test.each(['games', 'standings'])(
  'in %s, names stay text and come back as they were',
  async (what) => {
    const home = new Device().play(
      { name: '+Open' },
      Object.fromEntries(NAMES.map((name) => [`${name}`, [100]])),
    );
    home.amend('007', { class: '-1' });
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
      expect(essence((await new Device().import(bytes)).event())).toEqual(essence(home.event()));
      expect((await readResults(bytes)).rows.map(({ player }) => player).toSorted()).toEqual(
        NAMES.toSorted(),
      );
    }
  },
);

test.each(KINDS)(
  'a game of 0, and other low ones, come back from %j without a question',
  async (way) => {
    const home = new Device().play({}, { Ans: [0, 4, 5], Bas: [0, 0], Cor: [] });
    const bytes = await home.export(way);
    expect((await readResults(bytes)).rows.map(({ score }) => score)).toEqual([0, 4, 5, 0, 0]);
    expect((await new Device().import(bytes)).places()).toEqual(home.places());
  },
);
