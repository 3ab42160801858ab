// Where each thing stands in the picture, in px. A phone shows it at a third of its size.
import type { Publication } from '../results/publication.ts';
import { withoutDetail, type Column, type ResultTable } from '../results/table.tsx';
import { rowCount } from './extract.ts';
import { oneLine } from './message.ts';
import { words } from './words.ts';

export const WIDTH = 1080;
/** The wood beside the card. */
export const RIM = 36;
export const [LEFT, RIGHT] = [RIM + 40, WIDTH - RIM - 40];
const GAP = 26;
const NARROWEST_NAME = 250;
/** How many rows the picture has room for, and how many of them a table's head takes. */
const [ROOM, HEAD] = [26, 3];
/** A table is shown whole up to the first, or else from its top ten down to its top three. */
const [MOST_WHOLE, MOST_CUT, FEWEST_CUT] = [16, 10, 3];

export const STYLES = {
  title: { size: 68, weight: 700, colour: '--brass' },
  longTitle: { size: 50, weight: 700, colour: '--brass' },
  onWood: { size: 38, weight: 500, colour: '--faint-light' },
  heading: { size: 46, weight: 700, colour: '--ink' },
  small: { size: 30, weight: 400, colour: '--faint-ink' },
  plain: { size: 38, weight: 400, colour: '--ink' },
  longName: { size: 31, weight: 700, colour: '--ink' },
  bold: { size: 38, weight: 700, colour: '--ink' },
};
export type Style = keyof typeof STYLES;
export type Measure = (text: string, style: Style) => number;

/** `x` is its left end, and `y` its middle. */
export interface Label {
  text: string;
  style: Style;
  x: number;
  y: number;
  width: number;
  mark?: 'dropped' | 'won' | 'first';
}

export interface Layout {
  height: number;
  card: { top: number; bottom: number };
  /** The height of each line between rows. */
  rules: number[];
  labels: Label[];
}

const isWordy = ({ kind }: Column): boolean => kind === 'name' || kind === 'text';
const styleOf = ({ kind }: Column): Style =>
  kind === 'total' || kind === 'name' ? 'bold' : 'plain';
const sum = (values: number[]): number => values.reduce((all, each) => all + each, 0);

function shorten(text: string, style: Style, room: number, measure: Measure): string {
  if (measure(text, style) <= room) return text;
  const letters = text.match(/\P{M}\p{M}*/gu)?.slice(0, 100) ?? [];
  const cut = (): string => `${letters.join('').trimEnd()}…`;
  while (letters.length > 0 && measure(cut(), style) > room) letters.pop();
  return cut();
}

/** Or one, or none. */
function twoLines(text: string, style: Style, room: number, measure: Measure): string[] {
  const rest = oneLine(text).split(' ');
  const first = rest.splice(0, 1);
  while (rest.length > 0 && measure([...first, rest[0]].join(' '), style) <= room)
    first.push(...rest.splice(0, 1));
  return [first.join(' '), rest.join(' ')]
    .filter(Boolean)
    .map((line) => shorten(line, style, room, measure));
}

/** The leading tables, each with as many rows as it gets. */
function leading(tables: ResultTable[]): ResultTable[] {
  const shown: ResultTable[] = [];
  let room = ROOM;
  for (const table of tables) {
    const { length } = table.rows;
    room -= HEAD;
    const count = length <= Math.min(room, MOST_WHOLE) ? length : Math.min(room, MOST_CUT);
    if (count < Math.min(length, FEWEST_CUT)) break;
    shown.push(withoutDetail({ ...table, rows: table.rows.slice(0, count) }));
    room -= count;
  }
  return shown;
}

/** Figures get what they need, and names the rest. A column for which there is no room gets 0. */
function widthsOf({ columns, rows }: ResultTable, measure: Measure): number[] {
  const widths = columns.map((column, at) =>
    Math.max(
      Math.min(measure(oneLine(column.label), 'small'), 170),
      column.kind === 'place' ? 52 : 1,
      ...rows.map((row) => measure(oneLine(row[at].text), styleOf(column))),
      ...rows.map((row) => (isWordy(column) ? measure(oneLine(row[at].note ?? ''), 'small') : 0)),
    ),
  );
  const spare = (of: number[]): number =>
    RIGHT - LEFT + GAP - sum(of.filter(Boolean).map((width) => width + GAP));
  const capped = (cap: number): number[] =>
    widths.map((width, at) => (isWordy(columns[at]) ? Math.min(width, cap) : width));
  for (const kind of ['figure', 'text', 'total'])
    for (let at = columns.length - 1; at >= 0; at--)
      if (columns[at].kind === kind && spare(capped(NARROWEST_NAME)) < 0) widths[at] = 0;
  let cap = WIDTH;
  while (cap > GAP && spare(capped(cap)) < 0) cap -= 2;
  const fitted = capped(cap);
  const names = columns.filter(({ kind }) => kind === 'name').length;
  return fitted.map((width, at) =>
    columns[at].kind === 'name' ? width + spare(fitted) / names : width,
  );
}

export function layOut(publication: Publication, measure: Measure): Layout {
  const [labels, rules]: [Label[], number[]] = [[], []];
  let y = 44;

  const write = (whole: string, style: Style): void => {
    for (const text of twoLines(whole, style, RIGHT - LEFT, measure)) {
      const height = STYLES[style].size * 1.3;
      labels.push({ text, style, x: LEFT, y: y + height / 2, width: measure(text, style) });
      y += height;
    }
  };

  const writeTable = (table: ResultTable): void => {
    const widths = widthsOf(table, measure);
    const startOf = (at: number): number =>
      LEFT + sum(widths.slice(0, at).map((each) => each && each + GAP));
    /** A row's only note may run on under the other columns. */
    const putAlone = (at: number, note: string): void => {
      const x = startOf(isWordy(table.columns[at]) ? at : 0);
      for (const text of twoLines(note, 'small', RIGHT - x, measure)) {
        labels.push({ text, style: 'small', x, y: y + 70, width: measure(text, 'small') });
        y += 34;
      }
    };
    const put = (at: number, whole: string, style: Style, mark?: Label['mark'], down = 0): void => {
      if (!widths[at] || !whole) return;
      const text = shorten(oneLine(whole), style, widths[at], measure);
      const [column, width] = [table.columns[at], measure(text, style)];
      const lean = isWordy(column) ? 0 : column.kind === 'place' ? 0.5 : 1;
      labels.push({
        text,
        style,
        mark,
        width,
        x: startOf(at) + lean * (widths[at] - width),
        y: y + down,
      });
    };
    write(table.title, 'heading');
    table.columns.forEach(({ label }, at) => put(at, label, 'small', undefined, 24));
    y += 50;
    for (const row of table.rows) {
      rules.push(y);
      const noted = row.flatMap(({ note }, at) => (note ? at : []));
      row.forEach(({ text, note = '', mark }, at) => {
        const column = table.columns[at];
        const isFirst = column.kind === 'place' && text === '1';
        const isTight = column.kind === 'name' && measure(text, 'bold') > widths[at];
        put(at, text, isTight ? 'longName' : styleOf(column), isFirst ? 'first' : mark, 32);
        if (noted.length > 1) put(at, note, 'small', undefined, 70);
      });
      if (noted.length === 1) putAlone(noted[0], row[noted[0]].note ?? '');
      y += noted.length > 1 ? 96 : 62;
    }
  };

  write(publication.club, 'onWood');
  const isLong = measure(publication.title, 'title') > RIGHT - LEFT;
  write(publication.title, isLong ? 'longTitle' : 'title');
  write(publication.subtitle, 'onWood');
  const top = (y += 28);
  const tables = publication.tables.filter(({ rows }) => rows.length > 0);
  const shown = leading(tables);
  shown.forEach((table, at) => {
    y += 34;
    writeTable(table);
    const more = tables[at].rows.length - table.rows.length;
    if (more > 0) write(words.moreRows(more), 'small');
    write(table.note ?? '', 'small');
  });
  const bottom = shown.length > 0 ? (y += 30) : top;
  const others = tables.slice(shown.length);
  if (others.length > 0) {
    y += 20;
    write(words.moreTables(others.length, rowCount(others)), 'onWood');
  }
  return { height: Math.ceil(y + RIM), card: { top, bottom }, rules, labels };
}
