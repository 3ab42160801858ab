// `readResults`, and the preview of the same files.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeXlsx from 'write-excel-file/universal';
import { readResults } from '../../../worker/score-sheet/index.ts';
import { csv, Device, fixture } from './support.ts';

const brief = ({ player, date, score }) => `${player} ${date} ${score}`;
const read = async (bytes) => {
  const { rows, reason } = await readResults(bytes);
  return rows?.map(brief) ?? reason;
};
const preview = (bytes, answers) => new Device().preview(bytes, answers);
const codes = ({ leftOut }) =>
  leftOut.map(({ why }) => `${why.code} ${why.values[0] ?? ''}`.trim());

async function workbook(sheets) {
  const all = Object.entries(sheets).map(([sheet, data]) => ({
    sheet,
    data,
    dateFormat: 'dd-mm-yyyy',
  }));
  return new Uint8Array(await (await writeXlsx(all).toBlob()).arrayBuffer());
}

const withSheet = (bytes, change) => {
  const [parts, name] = [unzipSync(bytes), 'xl/worksheets/sheet1.xml'];
  return zipSync({ ...parts, [name]: strToU8(change(strFromU8(parts[name]))) });
};

const DAY = '2026-10-09';

test.each([
  [
    'a date once',
    ['Datum;Naam;Score', '9-10-2026;Els;100', ';Koos;90'],
    [`Els ${DAY} 100`, `Koos ${DAY} 90`],
  ],
  [
    'a date in the title',
    ['Avond van vr 9 oktober 2026', 'Naam;2;3;4;1', 'Els;1;1;1;1'],
    [`Els ${DAY} 20`],
  ],
  ['a date beside a label', ['Datum:;9-10-2026', 'Naam;Punten', 'Els;100'], [`Els ${DAY} 100`]],
  [
    'a title for each evening',
    ['9-10-2026', 'Naam;Punten', 'Els;100', 'Avond 16-10-2026', 'Els;90'],
    [`Els ${DAY} 100`, 'Els 2026-10-16 90'],
  ],
  [
    'two dates in the title',
    ['1-9-2026 t/m 9-10-2026', 'Naam;Punten', 'Els;100'],
    ['Els null 100'],
  ],
  [
    'two titles with a date',
    ['Avond 9-10-2026', 'Inhalen 16-10-2026', 'Naam;Punten', 'Els;100'],
    ['Els null 100'],
  ],
  [
    'the day of printing',
    ['Avond 9-10-2026', 'Afgedrukt op 12-10-2026', 'Naam;Punten', 'Els;100'],
    [`Els ${DAY} 100`],
  ],
  [
    'a column for each evening',
    ['Naam;9-10-2026;16-10-2026;Totaal', 'Els;100;90;190', 'Koos;;80;80'],
    [`Els ${DAY} 100`, 'Els 2026-10-16 90', 'Koos 2026-10-16 80'],
  ],
  ['games out of order', ['Naam;Spel 2;Spel 1', 'Els;100;90'], ['Els null 90', 'Els null 100']],
  [
    'a sum under the dates',
    ['Datum;Naam;Score', '9-10-2026;Els;100', 'Totaal;;100'],
    [`Els ${DAY} 100`],
  ],
  [
    'counts for some',
    ['name,2,3,4,1,score', 'Els,1,1,1,1,20', 'Koos,,,,,90'],
    ['Els null 20', 'Koos null 90'],
  ],
  [
    'a column for each game',
    ['Pl.;Naam;Spel 1;Spel 2;Totaal;Gem.', '1;Els;100;-;100;100'],
    ['Els null 100'],
  ],
  [
    'games numbered 1 to 4',
    ['Naam;1;2;3;4', 'Els;100;90;80;70'],
    [100, 90, 80, 70].map((each) => `Els null ${each}`),
  ],
  ['counts in the order 1 to 4', ['Naam;1;2;3;4', 'Els;1;2;3;9'], ['Els null 60']],
  [
    'ordinals, and a final',
    ['Naam;1e bak;2e bak;Finale;Totaal', 'Els;100;90;80;270'],
    [100, 90, 80].map((each) => `Els null ${each}`),
  ],
  ['rows of sums', ['Naam;Score', 'Els;100', 'Totaal;100', 'Gemiddeld;100'], ['Els null 100']],
  [
    'standings under the games',
    ['Naam;Bak 1', 'Els;100', 'Naam;Totaal', 'Els;100'],
    ['Els null 100'],
  ],
])(
  'a sheet with %s is read, as CSV, as pasted cells and as a workbook',
  async (_, lines, games) => {
    expect(await read(csv(...lines))).toEqual(games);
    const cells = lines.map((line) => line.split(/[;,]/));
    expect(await read(csv(...cells.map((row) => row.join('\t'))))).toEqual(games);
    const typed = cells.map((row) =>
      row.map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell || null)),
    );
    expect(await read(await workbook({ Blad1: typed }))).toEqual(games);
  },
);

test('counts are given where the file has them', async () => {
  expect(await readResults(csv('name,2,3,4,1,score', 'Els,1,1,1,1,', 'Koos,,,,,90'))).toStrictEqual(
    {
      ok: true,
      rows: [
        { player: 'Els', date: null, counts: [1, 1, 1, 1], score: 20 },
        { player: 'Koos', date: null, counts: null, score: 90 },
      ],
    },
  );
});

test.each([
  [['Naam;Score', 'Els;633'], /^Row 2: no single game scores 633/],
  [['Naam;Bak 1;Bak 2;Totaal', 'Els;100;90;191'], /^Row 2.*191.*190/],
  [['Naam;Bak 1;Bak 2', 'Els;100;9O'], /^Row 2: “9O”, under “Bak 2”/],
  [['Naam;Score', ';100;x'], /^Row 2 has no player/],
  [['Naam;Score;Punten', 'Els;100;2'], /more than one column for: score/],
  [['Night of 01/02/2026', 'name,score', 'Els,100'], /ambiguous/],
  [['name,date', 'Els,2026-10-09'], /no column for: score/],
  [['Els;100'], /^No header/],
])('%j is refused with the cause', async (lines, reason) => {
  expect(await read(csv(...lines))).toMatch(reason);
});

test('a workbook from another writer is read, with a merged title, formulas and a sheet for each evening', async () => {
  expect(await read(fixture('evenings.xlsx'))).toEqual([
    `Els ${DAY} 100`,
    `Els ${DAY} 110`,
    `Zoë ${DAY} 90`,
    'Els 2026-10-16 120',
  ]);
});

test('a workbook’s dates, sheets and errors are not lost', async () => {
  const bytes = await workbook({
    Games: [
      ['name', 'date', 'score'],
      ['Els', new Date(DAY), 100],
    ],
    Notes: [['Hello']],
  });
  expect(await read(bytes)).toEqual([`Els ${DAY} 100`]);
  expect(codes(await preview(bytes))).toEqual(['noTable']);
  expect(await preview(bytes, { skipped: ['Games'] })).toMatchObject({
    adds: 0,
    sheets: ['Games', 'Notes'],
  });
  const broken = withSheet(bytes, (xml) =>
    xml.replace(/<c r="C2".*?<\/c>/, '<c r="C2" t="e"><v>#REF!</v></c>'),
  );
  expect(await read(broken)).toMatch(/^Sheet “Games”: Row 2.*#REF!/);
});

test('what is too large, or no workbook, is refused and never throws', async () => {
  const bytes = await workbook({
    Games: [
      ['name', 'score'],
      ['Els', 100],
    ],
  });
  const adding = (xml) =>
    withSheet(bytes, (sheet) => sheet.replace('</sheetData>', `${xml}</sheetData>`));
  expect(await read(new Uint8Array(10 * 2 ** 20 + 1))).toMatch(/10 MB/);
  expect(await read(adding(' '.repeat(50 * 2 ** 20)))).toMatch(/50 MB/);
  expect(await read(adding('<row r="99999"><c r="XFD99999"><v>1</v></c></row>'))).toMatch(
    /3 million/,
  );
  expect(await read(adding('<row r="999999999"/>'))).toMatch(/3 million/);
  expect(await read(adding('<row r="99999"><c r="XFD99999" s="0"/></row>'))).toEqual([
    'Els null 100',
  ]);
  expect(await read(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0))).toMatch(/\.xls /);
  expect(await read(zipSync({ 'content.xml': strToU8('<a/>') }))).toMatch(/no \.xlsx/);
  for (const junk of ['text', null, undefined, [1], new Uint16Array(2)])
    expect(await read(junk)).toMatch(/Uint8Array/);
  for (let cut = 4; cut < bytes.length; cut += 97) {
    expect(await read(bytes.subarray(0, cut))).toMatch(/damaged/);
    expect(await readResults(bytes.with(cut, bytes[cut] ^ 0x55))).toHaveProperty('ok');
  }
});

test('the preview names each row that is left out, and takes the rest', async () => {
  const bytes = csv(
    'Naam;Datum;Score',
    'Els;9-10-2026;100',
    'Koos;;',
    'Mila;;200',
    'Totaal;;300',
    'Tot ziens',
    'Jo;;80',
  );
  const seen = await preview(bytes);
  expect(codes(seen)).toEqual(['badTotal 4', 'note 3', 'sumRow 5', 'note 6']);
  expect(seen).toMatchObject({ adds: 2, faulty: 1, carried: 1, date: undefined });
});

test('the preview asks for a date, and keeps classes, gaps and the title', async () => {
  const bytes = csv('Dorpstoernooi;;;', 'Naam;Klasse;Bak 1;Bak 2', 'Els;A;120;124', 'Koos;B;;98');
  expect(await preview(bytes)).toMatchObject({ date: null, name: 'Dorpstoernooi', adds: 3 });
  await expect(new Device().import(bytes)).rejects.toThrow('cannot be imported');
  const { plan, tables } = (await new Device().import(bytes, { date: DAY })).view();
  expect(plan).toMatchObject({ name: 'Dorpstoernooi', date: DAY, games: 2, classes: ['A', 'B'] });
  expect(tables[2].placings).toMatchObject([{ name: 'Koos', scores: [null, 98] }]);
});

test('captions give classes and a final', async () => {
  const lines = [
    'Open 9-10-2026',
    'Klasse A',
    'Naam;Bak 1',
    'Els;120',
    'B-klasse',
    'Koos;90',
    'Finale',
    'Els;100',
  ];
  const { tables } = (await new Device().import(csv(...lines))).view();
  expect(tables.map((table) => [table.round, table.class, table.placings.length])).toEqual([
    ['final', null, 1],
    ['main', null, 2],
    ['main', 'A', 1],
    ['main', 'B', 1],
  ]);
});

test('the organiser can say what columns hold, with a header or without, and which way dates go', async () => {
  const bare = csv('Els\t100\t90', 'Koos\t80\t70');
  const { columns, adds } = await preview(bare);
  expect([adds, columns.map(({ sample }) => sample)]).toEqual([0, ['Els', '100', '90']]);
  const roles = Object.fromEntries(columns.map(({ id }, at) => [id, at ? 'game' : 'player']));
  expect(await preview(bare, { roles })).toMatchObject({ adds: 4, leftOut: [] });
  const double = csv('Naam;Score;Punten', 'Els;100;2');
  expect((await preview(double, { roles: { '2 Punten': null } })).added).toMatchObject([
    { score: 100 },
  ]);
  const vague = csv('name,date,score', 'Els,01/02/2026,100');
  expect(await preview(vague)).toMatchObject({ asksOrder: true, adds: 0 });
  expect((await preview(vague, { order: 'monthFirst' })).added).toMatchObject([
    { date: '2026-01-02' },
  ]);
});

test.each(['Open 9-10-2026', '9-10-2026'])(
  'under “%s”, a corrected file replaces the cell, and says so',
  async (title) => {
    const file = (score) => csv(title, 'Naam;Bak 1;Bak 2', `Els;120;${score}`);
    const device = await new Device().import(file(100));
    expect(await device.preview(file(101))).toMatchObject({
      adds: 0,
      known: 1,
      replaced: [{ was: 100, score: 101 }],
    });
    expect((await device.import(file(101))).view().main.rows).toMatchObject([{ total: 221 }]);
  },
);

test('a file replaces no loose game that was typed', async () => {
  const game = { player: 'Els', date: DAY, format: 'classic', counts: [1, 1, 1, 1] };
  const device = await new Device().do({ kind: 'add', game });
  expect(await device.preview(csv(DAY, 'Naam;Bak 1', 'Els;120'))).toMatchObject({
    adds: 1,
    replaces: 0,
  });
});

test('the preview warns of a name on two rows', async () => {
  expect((await preview(csv('Naam;Bak 1', 'Jan;100', 'Els;90', 'jan;80'))).doubles).toEqual([
    'jan',
  ]);
});
