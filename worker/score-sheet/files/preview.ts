// How a file was read, what it lacks, and what it would change.
import { loosePlan, type Binder, type Occasion } from '../event/binder.ts';
import type { Format } from '../formats.ts';
import { readName } from './cells.ts';
import { eventsIn, formatFor, type Row } from './file-events.ts';
import { findingsIn, isHarmless, type Findings, type LeftOut } from './findings.ts';
import { readFormats, type FormatColumn } from './format-column.ts';
import type { Grid } from './grid.ts';
import type { Column } from './headings.ts';
import { takeIn, type Intake } from './import.ts';
import { excerpt, type SheetFault } from './reasons.ts';
import { columnId, type Terms } from './terms.ts';

/** What the organiser has said of a file. */
export interface Answers extends Pick<Terms, 'roles' | 'order' | 'skipped'> {
  /** For the rows that have no date of their own, or of a row above. */
  date?: string;
  /** For a file with no column of events. */
  name?: string;
  /** For the rows that name none. */
  format?: Format;
  /** The format to try first, if there is no answer. */
  usual: Format;
}

export interface ReadColumn {
  id: string;
  /** From 0. */
  place: number;
  heading: string;
  sample: string;
  role: Column | null;
}

export interface Preview {
  ok: true;
  /** Empty unless a workbook has several. */
  sheets: string[];
  columns: ReadColumn[];
  /** Each is undefined if the file says it for every row. A null date must be answered. */
  date?: string | null;
  name?: string;
  format?: Format;
  /** Whether day and month could be either way round. */
  asksOrder: boolean;
  /** Rows that took the date of one above. */
  carried: number;
  /** The first few players who have the same game twice. */
  doubles: string[];
  stray: FormatColumn['stray'];
  events: Occasion[];
  eventCount: number;
  adds: number;
  replaces: number;
  known: number;
  entered: number;
  added: Intake['added'];
  replaced: Intake['replaced'];
  leftOut: LeftOut[];
  leftOutCount: number;
  /** Of those, how many may hold a game. */
  faulty: number;
}

const MOST_SHOWN = 50;
const MOST_LEFT_OUT = 1000;
/** Stands in until the date is answered, so that the rest can be shown. */
const SOME_DAY = '1900-01-01';

function columnsOf({ tables }: Findings): ReadColumn[] {
  const columns = new Map<string, ReadColumn>();
  for (const { header, lines } of tables.slice(0, MOST_SHOWN))
    for (const [place, heading] of header.cells.entries()) {
      const cells = lines.slice(0, MOST_SHOWN).map((line) => line.cells[place]?.trim());
      const [id, sample] = [columnId(heading, place), excerpt(cells.find(Boolean) ?? '')];
      if (!columns.has(id) && (sample || heading.trim()))
        columns.set(id, {
          id,
          place,
          heading: excerpt(heading.trim()),
          sample,
          role: header.columns[place] ?? null,
        });
    }
  return [...columns.values()];
}

const rowOf = ({ why }: LeftOut): number =>
  Number(why.values[why.code === 'disagree' ? 1 : 0] ?? 0);

/** Makes the changes in `binder`. `key` is that of the file's last event. */
export function importInto(
  binder: Binder,
  grids: Grid[],
  answers: Answers,
  now: number,
): (Preview & { key: string }) | SheetFault {
  const found = findingsIn(grids, { ...answers, asks: true });
  if ('code' in found) return found;
  const { formats, stray } = readFormats(found.rows.map(({ line }) => line));
  const unformatted = found.rows.filter(({ games }, at) => games.length > 0 && !formats[at]);
  const format = answers.format ?? formatFor(unformatted, answers.usual);
  const undated = found.rows.filter(({ dated }) => dated === null);
  const titled = new Set(
    found.rows.filter(({ dated }) => dated === 'title').map(({ date }) => date),
  );
  // A title's date can be corrected, if it is the only one.
  const titleDate = undated.length === 0 && titled.size === 1 ? [...titled][0] : undefined;
  const date =
    undated.some(({ games }) => games.length > 0) || titleDate
      ? (answers.date ?? titleDate ?? null)
      : undefined;
  const dateOf = (row: Findings['rows'][number]): string =>
    (titleDate && row.dated === 'title' ? date : (row.date ?? date)) ?? SOME_DAY;
  // Games that came as loose ones before must not come again under a name.
  const isKnownDay = found.rows.length > 0 && binder.find(loosePlan(dateOf(found.rows[0]), format));
  const name = answers.name ?? (isKnownDay ? '' : found.title);

  const rows = found.rows.map((row, at): Row =>
    Object.assign(row, {
      occasion: {
        name: row.line.has('event') ? readName(row.line.cell('event')) : name,
        date: dateOf(row),
        format: formats[at] ?? format,
      },
    }),
  );
  const events = eventsIn(rows, found.leftOut);
  const { key, added, replaced, known, entered } = takeIn(binder, events, now);
  const sheets = grids.filter((grid) => grid.rows.length > 0).map((grid) => grid.name);
  const leftOut = found.leftOut.toSorted(
    (a, b) =>
      Number(isHarmless(a)) - Number(isHarmless(b)) ||
      sheets.indexOf(a.sheet) - sheets.indexOf(b.sheet) ||
      rowOf(a) - rowOf(b),
  );
  return {
    ok: true,
    key,
    sheets: sheets.length > 1 ? sheets : [],
    columns: columnsOf(found),
    date,
    name: rows.some(({ line }) => !line.has('event')) ? name : undefined,
    format: unformatted.length > 0 ? format : undefined,
    asksOrder: Boolean(answers.order) || leftOut.some(({ why }) => why.code === 'ambiguousDate'),
    carried: rows.filter(({ dated, games }) => dated === 'above' && games.length > 0).length,
    doubles: [...new Set(events.flatMap(({ doubles }) => doubles))].slice(0, 10),
    stray,
    events: events.slice(0, MOST_SHOWN).map(({ event }) => event.plan),
    eventCount: events.length,
    adds: added.length,
    replaces: replaced.length,
    known,
    entered,
    added: added.slice(0, MOST_SHOWN),
    replaced: replaced.slice(0, MOST_LEFT_OUT),
    leftOut: leftOut.slice(0, MOST_LEFT_OUT),
    leftOutCount: leftOut.length,
    faulty: leftOut.filter((each) => !isHarmless(each)).length,
  };
}
