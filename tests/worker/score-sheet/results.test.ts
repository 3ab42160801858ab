// `readResults`, and the preview of the same files.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { sheetApi } from '../../../worker/score-sheet/sheet-api.ts';
import { readResults } from '../../../worker/score-sheet/index.ts';
import { imported, linesOf, preview, workbook } from './sheets.ts';
import { csv, Device, fixture } from './support.ts';

const brief = ({ player, date, score }) => `${player} ${date} ${score}`;
const read = async (bytes) => {
  const { rows, reason } = await readResults(bytes);
  return rows?.map(brief) ?? reason;
};
const codes = ({ items }) => items.map(({ why, row }) => `${why.code} ${row + 1}`);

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
    expect(await read(workbook(cells.map((row) => row.join(';'))))).toEqual(games);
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
  [['Naam;Score;Punten', 'Els;100;120'], /^Column C, “Punten”, has 120/],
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
  const bytes = workbook({ Games: ['name;date;score', 'Els;9-10-2026;100'], Notes: ['Hello'] });
  expect(await read(bytes)).toEqual([`Els ${DAY} 100`]);
  expect(await preview(bytes, { sheets: { 0: false } })).toMatchObject({
    added: 0,
    sheets: [{ name: 'Games', isOn: false }, { name: 'Notes' }],
  });
  const withCell = (address, xml) =>
    withSheet(bytes, (sheet) => sheet.replace(new RegExp(`<c r="${address}".*?</c>`), xml));
  expect(await read(withCell('C2', '<c r="C2" t="e"><v>#REF!</v></c>'))).toMatch(
    /^Sheet “Games”: Row 2.*#REF!.* cell C2/,
  );
  for (const zone of ['Europe/Amsterdam', 'America/Los_Angeles'])
    for (const written of [DAY, `${DAY}T00:00:00`, `${DAY}T23:30:00Z`]) {
      vi.stubEnv('TZ', zone);
      const iso = withSheet(bytes, (sheet) =>
        sheet.replace(/(<c r="B2"[^>]*)><v>\d+/, `$1 t="d"><v>${written}`),
      );
      expect(await read(iso).finally(vi.unstubAllEnvs)).toEqual([`Els ${DAY} 100`]);
    }
});

test.each(['hidden.xlsx', 'hidden.ods', 'hidden.xls'])(
  'in %s, a hidden sheet is off, and a hidden row or column is asked about',
  async (name) => {
    const bytes = fixture(name);
    const { sheets, questions } = await preview(bytes);
    expect(sheets.map(({ isOn }) => isOn)).toEqual([true, false]);
    expect(codes(questions)).toEqual(['hiddenColumn 3', 'hiddenRow 4']);
    const answers = { columns: { '2 Bak 2': 'game' }, rows: { '0:3': 'unused' } };
    expect(await imported(bytes, answers)).toEqual(['11-06 Ans 120 124', '11-06 Cor 131 107']);
  },
);

test('what is too large, or no workbook, is refused and never throws', async () => {
  const bytes = workbook({ Games: ['name;score', 'Els;100'] });
  const adding = (xml) =>
    withSheet(bytes, (sheet) => sheet.replace('</sheetData>', `${xml}</sheetData>`));
  expect(await read(new Uint8Array(10 * 2 ** 20 + 1))).toMatch(/10 MB/);
  expect(await read(adding(' '.repeat(50 * 2 ** 20)))).toMatch(/50 MB/);
  expect(await read(adding('<row r="99999"><c r="XFD99999"><v>1</v></c></row>'))).toMatch(
    /3 million/,
  );
  expect(await read(adding('<row r="999999999"/>'))).toEqual(['Els null 100']);
  const ods = unzipSync(workbook(['name;score'], { type: 'ods' }));
  const repeated = strFromU8(ods['content.xml'])
    .replace('<table:table-row', '$& table:number-rows-repeated="1000000"')
    .replace('<table:table-cell', '$& table:number-columns-repeated="16000"');
  expect(await read(zipSync({ ...ods, 'content.xml': strToU8(repeated) }))).toMatch(/3 million/);
  expect(await read(csv(';'.repeat(20_000), 'a\n'.repeat(1000)))).toMatch(/12 million/);
  expect(await read(adding('<row r="99999"><c r="XFD99999" s="0"/></row>'))).toEqual([
    'Els null 100',
  ]);
  expect(await read(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0))).toMatch(/damaged/);
  expect(await read(zipSync({ 'content.xml': strToU8('<a/>') }))).toMatch(/no \.xlsx/);
  for (const junk of ['text', null, undefined, [1], new Uint16Array(2)])
    expect(await read(junk)).toMatch(/Uint8Array/);
  for (let cut = 4; cut < bytes.length; cut += 97) {
    expect(await read(bytes.subarray(0, cut))).toMatch(/damaged/);
    expect(await readResults(bytes.with(cut, bytes[cut] ^ 0x55))).toHaveProperty('ok');
  }
});

test('a row that cannot be read is a question, and can be left out', async () => {
  const bytes = csv(
    'Naam;Datum;Score',
    'Els;9-10-2026;100',
    'Koos;;',
    'Mila;;200',
    'Totaal;;300',
    'Jo;;80',
    'Tot ziens',
  );
  const { questions, notes, carried, evenings } = await preview(bytes);
  expect([codes(questions), carried, evenings]).toEqual([['badTotal 4'], 1, []]);
  expect(codes(notes)).toEqual(['absent 3', 'sumRow 5', 'note 7']);
  await expect(new Device().import(bytes)).rejects.toThrow('unanswered');
  expect(await imported(bytes, { leavesOut: true })).toEqual(['10-09 Els 100', '10-09 Jo 80']);
});

test('each cell of a page is marked, however far down it is', async () => {
  const filler = Array.from({ length: 4998 }, (_, at) => `Speler ${at};A;100;;100`);
  const bytes = csv(
    'Avond 9-10-2026',
    'Naam;Klasse;Bak 1;Bak 2;Totaal',
    ...filler,
    'Els;B;0;98;98;77',
  );
  const [question] = (await preview(bytes)).questions.items;
  const marks = async (at) =>
    (await sheetApi.sheetPage(bytes, {}, at)).rows.map(({ cells }) =>
      cells.map(({ mark = '-' }) => mark).join(' '),
    );
  expect(await marks(question)).toEqual(['name class noGame game sum asked']);
  expect((await marks({ sheet: 0, row: 0, column: 0 })).slice(0, 2)).toEqual([
    'date - - - - -',
    'heading heading heading heading heading -',
  ]);
});

test('the preview asks for a date, and keeps classes, gaps and the title', async () => {
  const bytes = csv('Dorpstoernooi;;;', 'Naam;Klasse;Bak 1;Bak 2', 'Els;A;120;124', 'Koos;B;;98');
  expect(await preview(bytes)).toMatchObject({
    evenings: [{ id: '', date: null }],
    name: 'Dorpstoernooi',
  });
  await expect(new Device().import(bytes)).rejects.toThrow('unanswered');
  const device = await new Device().import(bytes, { dates: { '': DAY } });
  expect(device.event().plan).toMatchObject({
    name: 'Dorpstoernooi',
    date: DAY,
    stages: [{ games: 2 }],
    classes: ['A', 'B'],
  });
  expect(linesOf(device)).toEqual(['10-09 Els/A 120 124', '10-09 Koos/B - 98']);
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
  expect(await imported(csv(...lines))).toEqual(['10-09 Els/A 120 | 100', '10-09 Koos/B 90']);
});

test('the organiser can say what columns hold, with a header or without, and which way dates go', async () => {
  const bare = csv('Els\t100\t90', 'Koos\t80\t70');
  expect(codes((await preview(bare)).questions)).toEqual(['noResults 1']);
  const columns = { '0:0': 'player', '0:1': 'game' };
  expect(codes((await preview(bare, { columns })).questions)).toEqual(['unknownColumn 1']);
  expect(await imported(bare, { columns: { ...columns, '0:2': 'game' } })).toEqual([
    '01-01 Els 100 90',
    '01-01 Koos 80 70',
  ]);
  expect(await imported(csv('Naam;18 dec;8 jan', 'Els;100;90'), { year: 2026 })).toEqual([
    '12-18 Els 100',
    '01-08 Els 90',
  ]);
  const vague = csv('name,date,score', 'Els,01/02/2026,100');
  expect(await preview(vague)).toMatchObject({ order: null, added: 0 });
  expect((await preview(vague, { order: 'monthFirst' })).events.items).toMatchObject([
    { date: '2026-01-02' },
  ]);
});

test.each([
  ['commas and slashes', 'Naam,Datum,Score', 'Els,11/06/2026,100'],
  ['no leading zeros', 'Naam\tDatum\tScore', 'Els\t11/6/2026\t100'],
  ['a decimal point', 'Naam;Datum;Score;Gem.', 'Els;11/06/26;100;100.00'],
  ['a time with PM', 'Naam;Datum;Score', 'Els;11/6/2026 8:00 PM;100'],
  ['the weekday of 6 November', 'Naam;Datum;Score', 'Els;vr 11/06/2026;100'],
])('under Dutch headings, a file with %s is asked which comes first', async (_, ...lines) => {
  const bytes = csv(...lines);
  expect(await read(bytes)).toMatch(/ambiguous.*cell B2\.$/);
  expect(await preview(bytes)).toMatchObject({ order: null, added: 0 });
  expect(await imported(bytes, { order: 'monthFirst' })).toEqual(['11-06 Els 100']);
  expect(await imported(bytes, { order: 'dayFirst' })).toEqual(['06-11 Els 100']);
});

test.each([
  ['dashes', '06-11', 'Naam,Datum,Score', 'Els,11-06-2026,100'],
  ['semicolons', '06-11', 'Naam;Datum;Score', 'Els;11/06/2026;100'],
  ['a decimal comma', '06-11', 'Naam,Datum,Score,Gem.', 'Els,11/06/2026,100,"100,00"'],
  ['a zero before the month alone', '06-01', 'Naam,Datum,Score', 'Els,1/06/2026,100'],
  ['the weekday of 11 June', '06-11', 'Naam,Datum,Score', 'Els,do 11/06/2026,100'],
  ['its date typed in a title', '06-11', 'Clubavond 11/6/2026', 'Naam,Score', 'Els,100'],
])('a Dutch file with %s has the day first', async (_, day, ...lines) => {
  expect(await read(csv(...lines))).toEqual([`Els 2026-${day} 100`]);
});

test('the order that Dutch headings suggest can be changed, and another date settles it', async () => {
  const titled = csv('Clubavond 11/6/2026', 'Naam,Score', 'Els,100');
  expect((await preview(titled)).order).toBe('dayFirst');
  const lines = ['Naam,Datum,Score', 'Els,11/06/2026,100'];
  expect((await read(csv(...lines, 'Els,11/13/2026,90')))[0]).toBe('Els 2026-11-06 100');
  expect((await read(csv(...lines, 'Els,13/06/2026,90')))[0]).toBe('Els 2026-06-11 100');
});

test.each(['Open 9-10-2026', '9-10-2026'])(
  'under “%s”, a corrected file replaces the cell, and says so',
  async (title) => {
    const file = (score) => csv(title, 'Naam;Bak 1;Bak 2', `Els;120;${score}`);
    const device = await new Device().import(file(100));
    expect(await device.preview(file(101))).toMatchObject({
      added: 0,
      known: 1,
      replaced: { items: [{ was: 100, score: 101 }] },
    });
    expect((await device.import(file(101))).places()).toEqual(['1 Els 221']);
    expect(device.event().clashes).toEqual([]);
  },
);

test('a file replaces no loose game that was typed', async () => {
  const device = new Device().play({ name: '', games: 0 }, { Els: [20] });
  expect(await device.preview(csv(DAY, 'Naam;Bak 1', 'Els;120'))).toMatchObject({
    added: 1,
    replaced: { count: 0 },
  });
});

test('the preview warns of a name on two rows', async () => {
  expect((await preview(csv('Naam;Bak 1', 'Jan;100', 'Els;90', 'jan;80'))).doubles).toEqual([
    'Jan',
  ]);
});
