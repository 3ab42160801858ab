// How a file was read, what it lacks, and what it would change.
import { fault } from '../../contract.ts';
import { playerKey } from '../../players.ts';
import { during, type Tell } from '../../progress.ts';
import { changesIn, type Changed } from '../changes.ts';
import { membersOf } from '../club/members.ts';
import type { Occasion } from '../event/plan.ts';
import type { Format } from '../formats.ts';
import type { Sheet } from '../sheet.ts';
import type { Remark } from './account.ts';
import { countAgreed } from './agreements.ts';
import { readCaption } from './captions.ts';
import { readName } from './cells.ts';
import type { DateOrder } from './date-order.ts';
import { eventsIn, formatFor, type FileEvent, type Row } from './file-events.ts';
import { isOn, type Findings } from './findings.ts';
import { readFormats, type FormatColumn } from './format-column.ts';
import type { Place } from './grid.ts';
import { takeIn } from './import.ts';
import { noIntake, type Intake } from './intake.ts';
import { joinQuestions, type JoinedQuestion } from './joined-questions.ts';
import type { Finding } from './lines.ts';
import { closeFile, findingsOf } from './open-file.ts';
import { People, type NameDoubt } from './people.ts';
import type { SheetFault } from './reasons.ts';
import { pageOf, type SheetPage } from './sheet-page.ts';
import type { Terms } from './terms.ts';

/** What the organiser has said of a file. */
export interface Answers extends Terms {
  /** For the games that have no date of their own, by the `id` of their evening. */
  dates?: Record<string, string>;
  /** For a file with no column of events. */
  name?: string;
  /** For the rows that name none. */
  format?: Format;
  /** For a name that is close to a member's: that member's id, or '' for someone new. */
  people?: Record<string, string>;
  /** Whether all that is still asked about is to be left out. */
  leavesOut?: boolean;
}

/** Games whose date can be filled in, or corrected. */
export interface Evening {
  id: string;
  /** What the file calls it. Empty if it is the only one. */
  label: string;
  /** Null until it is answered. */
  date: string | null;
}

export interface PlayerTotal {
  name: string;
  class: string;
  games: number;
  total: number;
}

/** The first of a list that may be very long. */
export interface Some<Item> {
  items: Item[];
  count: number;
}

export interface Preview extends Pick<
  Intake,
  'added' | 'known' | 'entered' | 'toSettle' | 'isChange'
> {
  ok: true;
  /** The limit that the file passes, as it is read now. Nothing can be added then. */
  excess?: SheetFault;
  /** Whether an export has only its rows to go by. */
  isDamaged: boolean;
  names: NameDoubt[];
  sheets: { name: string; isHidden: boolean; isOn: boolean }[];
  questions: Some<JoinedQuestion>;
  notes: Some<Remark>;
  differences: Some<Remark>;
  agreed: number;
  zeros: number;
  evenings: Evening[];
  /** Each is undefined if the file says it for every row. */
  name?: string;
  format?: Format;
  /** Which way round day and month were read, if they could be either. Null must be answered. */
  order?: DateOrder | null;
  /** Whether dates lack their year. */
  asksYear: boolean;
  /** The columns for which a number of games was answered. */
  spans: { id: string; heading: string }[];
  /** The numbers of worst games that the sheet's totals leave out. */
  dropped: number[];
  /** Rows that took the date, or the name, of one above. */
  carried: number;
  continued: number;
  /** The first few players who have the same game twice. */
  doubles: string[];
  stray: FormatColumn['stray'];
  events: Some<Occasion>;
  /** All of the file's games, by player. */
  players: Some<PlayerTotal>;
  replaced: Some<Intake['replaced'][number]>;
  amended: Some<Intake['amended'][number]>;
}

const MOST_SHOWN = 50;
const MOST_LISTED = 1000;

const some = <Item>(items: Item[], most: number): Some<Item> => ({
  items: items.slice(0, most),
  count: items.length,
});

/** Stands in until a date is answered, so that the rest can be shown. Each evening has its own. */
const someDay = (nth: number): string =>
  `${1900 + (nth % 70)}-01-${10 + (Math.floor(nth / 70) % 20)}`;

/** The evenings to ask about, and the date that each row then has. */
function eveningsOf(
  { rows, accounts }: Findings,
  { dates }: Answers,
): [Evening[], (row: Finding) => string] {
  // A tab for each class, or for the final, is no evening of its own.
  const tabs = accounts.map(({ grid: { name } }) => {
    const caption = readCaption(name);
    return caption?.class || caption?.isFinal ? '' : name;
  });
  const titled = new Set(rows.filter(({ dated }) => dated === 'title').map(({ date }) => date));
  const idOf = ({ dated, evening, line }: Finding): string | undefined => {
    const tab = tabs[line.table.account.sheet];
    if (dated === null) return [tab, evening !== tab && evening].filter(Boolean).join(', ');
    // A title's date can be corrected, if it is the only one.
    return dated === 'title' && titled.size === 1 ? 'title' : undefined;
  };
  const evenings = new Map<string | undefined, Evening & { standIn: string }>();
  for (const row of rows) {
    const id = idOf(row);
    if (id === undefined || evenings.has(id) || row.games.length === 0) continue;
    const date = dates && Object.hasOwn(dates, id) ? dates[id] : row.date;
    evenings.set(id, {
      id,
      label: row.date ? '' : id,
      date: date || null,
      standIn: someDay(evenings.size),
    });
  }
  const dateOf = (row: Finding): string => {
    const evening = evenings.get(idOf(row));
    return evening ? (evening.date ?? evening.standIn) : (row.date ?? someDay(0));
  };
  const listed = [...evenings.values()].map(({ id, label, date }) => ({
    id,
    label: evenings.size > 1 ? label : '',
    date,
  }));
  return [listed, dateOf];
}

function playersIn(events: FileEvent[]): PlayerTotal[] {
  const players = new Map<string, PlayerTotal>();
  for (const event of events) {
    const own = new Map(
      event.players.map((each) => {
        const { name, class: group } = each;
        const player = players.get(playerKey(name)) ?? { name, class: group, games: 0, total: 0 };
        players.set(playerKey(name), player);
        return [each, player];
      }),
    );
    for (const { player, score, games = 1 } of event.games) {
      const sums = own.get(player) as PlayerTotal;
      sums.games += games;
      sums.total += score;
    }
  }
  return [...players.values()].filter(({ games }) => games > 0);
}

/** Makes the changes in `sheet`. `key` is that of the file's last event. */
function takeInto(
  sheet: Sheet,
  found: Findings,
  answers: Answers,
  tell?: Tell,
): Preview & { key: string; isInDoubt: boolean } {
  const people = new People(membersOf(sheet), answers.people);
  const usual = sheet.events().at(-1)?.[1].plan.format ?? 'classic';
  const { formats, stray } = readFormats(found.rows.map(({ line }) => line));
  const unformatted = found.rows.filter(({ games }, at) => games.length > 0 && !formats[at]);
  const isTwenty =
    unformatted.length > 0 && unformatted.every(({ line }) => line.captions.isTwenty);
  const format = answers.format ?? formatFor(unformatted, isTwenty ? '20-2' : usual);
  const [evenings, dateOf] = eveningsOf(found, answers);
  // Games that came as loose ones before must not come again under a name.
  const isKnownDay =
    found.rows.length > 0 && sheet.find({ name: '', date: dateOf(found.rows[0]), format });
  const name = answers.name?.trim() ?? (isKnownDay ? '' : found.title);
  const formatOf = ({ line }: Finding): Format =>
    !answers.format && line.captions.isTwenty && !isTwenty ? '20-2' : format;

  const rows = found.rows.map((row, at): Row =>
    Object.assign(row, {
      occasion: {
        name: row.line.has('event') ? readName(row.line.cell('event')) : name,
        date: dateOf(row),
        format: formats[at] ?? formatOf(row),
      },
    }),
  );
  const { events, absent, misfits, misfitLines } = eventsIn(rows, during(0.1, 0.3, tell));
  const players = some(playersIn(events), MOST_SHOWN);
  const taken = takeIn(sheet, events, people, during(0.3, 1, tell));
  const { replaced, amended, doubles, ...counts } = 'code' in taken ? noIntake() : taken;
  const questions = joinQuestions([...found.questions, ...misfits], MOST_LISTED);
  const isAsked = (code: string): boolean => questions.some(({ why }) => why.code === code);
  const played = rows.filter(({ games }) => games.length > 0);
  return {
    ok: true,
    ...counts,
    excess: 'code' in taken ? taken : undefined,
    isDamaged: events.some(({ isDamaged }) => isDamaged),
    names: 'code' in taken ? [] : [...people.doubts.values()],
    isInDoubt: people.isInDoubt,
    sheets: found.accounts.map((each) => ({
      name: each.grid.name,
      isHidden: each.grid.isHidden,
      isOn: isOn(each),
    })),
    questions: some(questions, MOST_LISTED),
    notes: some(
      [...found.notes, ...absent].toSorted((a, b) => a.sheet - b.sheet || a.row - b.row),
      MOST_SHOWN,
    ),
    differences: some(found.differences, MOST_SHOWN),
    agreed: countAgreed(found.agreements, misfitLines),
    zeros: found.zeros,
    evenings,
    name: rows.some(({ line }) => !line.has('event')) ? name : undefined,
    format: unformatted.length > 0 ? format : undefined,
    order:
      answers.order ??
      (isAsked('ambiguousDate') ? null : found.assumesOrder ? 'dayFirst' : undefined),
    asksYear: Boolean(answers.year) || isAsked('noYear'),
    spans: Object.keys(answers.games ?? {}).flatMap((id) => {
      const slot = found.tables
        .flatMap(({ slots }) => slots)
        .find(({ column }) => column.id === id);
      return slot ? { id, heading: slot.column.heading } : [];
    }),
    dropped: [...new Set(played.map(({ dropped }) => dropped))].filter(Boolean),
    carried: played.filter(({ dated }) => dated === 'above').length,
    continued: played.filter(({ isContinued }) => isContinued).length,
    doubles: [...doubles].slice(0, 10),
    stray,
    events: some(
      events.map(({ plan }) => plan),
      MOST_SHOWN,
    ),
    players,
    replaced: some(replaced, MOST_LISTED),
    amended: some(amended, MOST_LISTED),
  };
}

export async function previewOf(
  sheet: Sheet,
  bytes: Uint8Array,
  answers: Answers,
  tell?: Tell,
): Promise<Preview | SheetFault> {
  const found = await findingsOf(bytes, answers, during(0, 0.6, tell));
  return 'code' in found ? found : takeInto(sheet, found, answers, during(0.6, 1, tell));
}

export async function sheetPage(
  bytes: Uint8Array,
  terms: Terms,
  at: Place & { sheet: number },
): Promise<SheetPage | SheetFault> {
  const found = await findingsOf(bytes, terms);
  return 'code' in found
    ? found
    : found.accounts[at.sheet]
      ? pageOf(found, at.sheet, at)
      : fault('empty');
}

/** What must be stored for a file. Another window can have brought a doubt or an excess since its preview. */
export async function importInto(
  sheet: Sheet,
  bytes: Uint8Array,
  answers: Answers,
  tell?: Tell,
): Promise<Changed | SheetFault> {
  const found = await findingsOf(bytes, answers);
  if ('code' in found) return found;
  const taken = takeInto(sheet, found, answers, during(0, 0.7, tell));
  if (taken.excess) return taken.excess;
  const isAsked = taken.questions.count > 0 && !answers.leavesOut;
  if (isAsked || taken.isInDoubt || taken.evenings.some(({ date }) => !date))
    return fault('unanswered');
  closeFile();
  return changesIn(sheet, taken.key, true, during(0.7, 1, tell));
}
