// Goes down a sheet, and parts its rows into headers, captions and lines that may hold games.
import { fault } from '../../contract.ts';
import type { Account, Mark } from './account.ts';
import {
  isAside,
  namesTwenty,
  readCaption,
  textOf,
  withoutDates,
  type Caption,
} from './captions.ts';
import { BEST_SCORE, couldBeScore, isBlank, numberIn, plain } from './cells.ts';
import { columnsOf, LOW } from './columns.ts';
import { yearIn } from './date-order.ts';
import { isDate } from './dates.ts';
import { mergeAt, type Grid, type Place } from './grid.ts';
import { headersOf, headingsIn, isNaming, kindOf, type Header } from './header.ts';
import { isSumLabel, looksLikeName } from './labels.ts';
import { excerpt } from './reasons.ts';
import { Line, NAME_ROLES, slotsOf, type Captions, type Table } from './table.ts';
import type { RowRole } from './terms.ts';

/** A caption that is not understood. It may yet turn out to be a player who was absent. */
export interface Doubt extends Place {
  account: Account;
  text: string;
}

export interface Sheet {
  tables: Table[];
  doubts: Doubt[];
  title: string;
}

const ROWS_TO_JUDGE = 200;
const NOTHING_SAID: Captions = {
  date: '',
  evening: '',
  stage: '',
  class: '',
  isFinal: false,
  isStandings: false,
  isTwenty: false,
};

const holdsGame = (cell: string): boolean => /(?:[,;\t|] ?\d+){3}/.test(cell);
const isFigure = (cell: string): boolean => numberIn(cell) !== null;
const mentionsScore = (text: string): boolean =>
  text.split(/[\s,;:()]+/).some((word) => Number(word) > LOW && Number(word) <= BEST_SCORE);

function tableUnder(account: Account, rows: string[][], header: Header, end: number): Table {
  const below = rows.slice(header.end, end);
  const width = below.reduce((most, { length }) => Math.max(most, length), header.headings.length);
  const figures = below.filter(
    (cells, at) => !account.told(header.end + at)?.match(/unused|sum/) && cells.some(isFigure),
  );
  // Spread over the table, since a sorted one has only its best at the top.
  const step = Math.ceil(figures.length / ROWS_TO_JUDGE);
  const spread = figures.filter((_, at) => at % step === 0);
  const played = spread.filter((cells) => !cells.some(isSumLabel));
  const columns = columnsOf(
    header,
    width,
    played.length > 0 ? played : spread,
    account.sheet,
    account.terms,
  );
  const places = new Map(columns.toReversed().map(({ role, at }) => [role, at]));
  const isExport = places.has('setUp');
  return { account, header, columns, places, slots: slotsOf(columns), lines: [], isExport };
}

/** What the organiser's word for a row makes of its text. */
function captionAs(role: RowRole, text: string): Caption | undefined {
  const read = readCaption(text);
  if (role === 'class') return { class: read?.class ?? text.slice(0, 24) };
  if (role === 'evening') return read?.date ? { date: read.date } : { evening: excerpt(text) };
  return role === 'final' ? { isFinal: true } : undefined;
}

function roleOf({ date, evening, class: name, isFinal }: Caption): [RowRole, Mark] {
  if (isFinal) return ['final', 'heading'];
  if (date || evening) return ['evening', 'date'];
  return name ? ['class', 'class'] : ['unused', 'heading'];
}

class Walk {
  readonly #account: Account;
  readonly #grid: Grid;
  readonly sheet: Sheet = { tables: [], doubts: [], title: '' };
  captions: Captions;
  /** Captions that are not understood, and matter once games follow them. */
  #pending: (Doubt & { isName: boolean })[] = [];
  /** What the captions since the last line have said. */
  #fresh: Caption = {};
  readonly #classes = new Set<string>();
  readonly #titles = new Set<string>();
  /** Whether a caption has stood among the rows of the present table. */
  #isCaptioned = false;

  constructor(account: Account, grid: Grid, captions: Captions) {
    this.#account = account;
    this.#grid = grid;
    this.captions = captions;
  }

  #apply(caption: Caption, at: Place): void {
    const [before, fresh] = [this.captions, this.#fresh];
    const next = { ...before, ...caption };
    if (caption.date !== undefined || caption.evening) {
      // A new evening starts afresh, but for what its own captions say.
      const isFirst = this.sheet.tables.every(({ lines }) => lines.length === 0);
      Object.assign(next, !isFirst && NOTHING_SAID, fresh, caption, { isTwenty: before.isTwenty });
      if (caption.date !== undefined) next.dateAt = at;
      if (isFirst && fresh.date !== undefined && caption.date && fresh.date !== caption.date)
        next.date = '';
      next.tabDate =
        isFirst && !before.dateAt && !this.#account.told(at.row) ? before.date : before.tabDate;
      if (!isFirst) next.tabDate = undefined;
    }
    if (caption.isFinal && !caption.class && !fresh.class) next.class = '';
    // A class that is new has its ordinary games first.
    const isNewClass = caption.class && !this.#classes.has(caption.class) && this.#classes.size > 0;
    if (
      (caption.stage || isNewClass) &&
      !caption.isFinal &&
      !fresh.isFinal &&
      !/^(?:spel|game|bak)/i.test(caption.stage ?? '')
    )
      next.isFinal = false;
    if (caption.class) this.#classes.add(caption.class);
    this.#fresh = { ...fresh, ...caption };
    this.captions = next;
  }

  #caption(caption: Caption, row: number, column: number): void {
    const cells = this.#grid.rows[row];
    const text = textOf(cells);
    const [role, mark] = roleOf(caption);
    this.#account.take(row, role, cells, isAside(text) ? 'unused' : mark);
    this.#apply(caption, { row, column });
    if (role === 'unused') return;
    // What stood apart above a new evening, or last in a class, heads nothing.
    this.#pending = this.#pending.filter(({ isName }) => !isName && role !== 'evening');
    this.#isCaptioned ||= role === 'class';
  }

  #readTitle(text: string): void {
    if (isAside(text)) return;
    const year = yearIn(text) ?? this.captions.year;
    this.captions = {
      ...this.captions,
      year,
      isTwenty: this.captions.isTwenty || namesTwenty(text),
    };
  }

  /** A row above the first header. A figure in it needs a label that says what it is. */
  #title(row: number, filled: number[]): void {
    const cells = this.#grid.rows[row];
    const text = textOf(cells);
    const figures = filled.filter((at) => couldBeScore(cells[at]));
    const isLabelled = (at: number): boolean => {
      const label = plain(cells[filled[filled.indexOf(at) - 1]]);
      return (
        isSumLabel(label) ||
        Boolean(kindOf(label)?.match(/^[a-z]/) && !couldBeScore(label)) ||
        label.endsWith(':')
      );
    };
    if (!isAside(text) && !figures.every(isLabelled)) return;
    const caption = readCaption(text);
    this.#readTitle(text);
    this.#titles.add(text);
    this.#caption(caption ?? {}, row, filled[0]);
    const isOnlyCaption =
      readCaption(withoutDates(text)) && withoutDates(text).length < 16 && !caption?.isStandings;
    if (
      figures.length === 0 &&
      !(isOnlyCaption && caption && roleOf({ ...caption, date: '' })[0] !== 'unused')
    )
      this.sheet.title ||= withoutDates(text);
    // Dates side by side are meant for the columns below them.
    if (
      caption?.date === '' &&
      filled.filter((at) => isDate(plain(cells[at]))).length > 1 &&
      filled[0] > 0
    )
      this.#pending.push({ account: this.#account, row, column: filled[0], text, isName: false });
  }

  #isBlankRow(row: number): boolean {
    return (this.#grid.rows[row] ?? []).every((cell) => cell.trim() === '');
  }

  /** A lone name is a player who was absent, unless it stands as a caption does. */
  #standsAsCaption(table: Table, row: number, column: number, end: number): boolean {
    const grid = this.#grid;
    if (this.#isBlankRow(row - 1)) return true;
    if (this.#isBlankRow(row + 1)) return false;
    const isBare = Boolean(grid.delimiter) && grid.rows[row].length === 1;
    const isWide = mergeAt(grid, row, column + 1)?.column === column;
    const isFirstOfSeveral =
      row === table.header.end &&
      grid.rows
        .slice(row + 2, end - 1)
        .some((cells) => cells[column] && cells.filter(Boolean).length === 1);
    this.#isCaptioned ||= isFirstOfSeveral;
    return isBare || isWide || this.#isCaptioned || row + 1 === end;
  }

  /** Whether a row without figures was taken as a caption or a note. */
  #takesAsText(table: Table, row: number, filled: number[], end: number): boolean {
    const cells = this.#grid.rows[row];
    const [text, column] = [textOf(cells), filled[0]];
    const roles = filled.map((at) => table.columns[at].role);
    const hasName = roles.some((role) => role && NAME_ROLES.includes(role));
    if (filled.every((at) => isBlank(cells[at]))) return false;
    const caption = roles.join() === 'class' ? captionAs('class', text) : readCaption(text);
    if (filled.length > 1) {
      const isLabelled = /:$|dat(?:e|um)|avond|night|klasse|class/i.test(plain(cells[column]));
      const isAbout =
        caption && (isLabelled || isAside(plain(cells[column]))) && !roles.includes('date');
      if (table.isExport || (hasName && !isAbout) || roles.includes('date')) return false;
    }
    if (caption && !caption.isStandings) this.#caption(caption, row, column);
    else if (this.#titles.has(text)) this.#caption({}, row, column);
    else if (caption && row + 3 >= end) this.#caption(caption, row, column);
    else if (isSumLabel(text) && /\d/.test(text)) this.#account.take(row, 'sum', cells, 'sum');
    else {
      const isName = hasName && looksLikeName(text);
      if (isName && !this.#standsAsCaption(table, row, column, end)) return false;
      const doubt = { account: this.#account, row, column, text, isName };
      this.#account.take(row, 'unused', cells);
      if (mentionsScore(text)) this.sheet.doubts.push(doubt);
      else this.#pending.push(doubt);
    }
    return true;
  }

  #begin(table: Table): void {
    const { header, columns } = table;
    this.sheet.tables.push(table);
    this.#isCaptioned = false;
    if (!this.#fresh.isStandings && this.sheet.tables.length > 1)
      this.captions = { ...this.captions, isStandings: false };
    for (let row = header.first; row < header.end; row++)
      this.#account.take(row, 'header', this.#grid.rows[row], 'heading');
    for (const { at, heading, label, role, kind, date } of columns) {
      const row = header.end - 1;
      if (date && role)
        this.#account.mark(label && !kind?.match(/day/) ? header.first : row, at, 'date');
      // A corner can hold a caption: “Klasse A” over the names, or the evening's date.
      const isCorner = role === 'player' ? !isNaming(kind) : !role && (!kind || kind === 'day');
      const text = isNaming(kind) ? plain(this.#grid.rows[header.first][at]) : heading;
      const isOver = isNaming(kind) && header.first < row && text !== heading;
      if (text === '' || !(isCorner || isOver)) continue;
      const caption = readCaption(text);
      if (caption && (role || caption.date)) {
        this.#apply(caption, { row: header.first, column: at });
        this.#account.mark(header.first, at, roleOf(caption)[1]);
      } else if (
        role &&
        !columns[at].isTold &&
        this.sheet.tables.length > 1 &&
        !this.#titles.has(text)
      )
        this.#pending.push({
          account: this.#account,
          row: header.first,
          column: at,
          text,
          isName: false,
        });
      else if (role) this.#titles.add(text);
    }
  }

  #row(row: number, end: number): void {
    const [account, cells, table] = [this.#account, this.#grid.rows[row], this.sheet.tables.at(-1)];
    const filled = cells.flatMap((cell, at) => (plain(cell) === '' ? [] : at));
    if (filled.length === 0) return;
    const told = account.told(row);
    if (told === 'unused' || told === 'sum') return account.take(row, told, cells, told);
    const caption = told && captionAs(told, textOf(cells));
    if (caption) return this.#caption(caption, row, filled[0]);
    // A lone cell is a note, unless it is a whole game with another separator.
    if (
      this.#grid.delimiter &&
      filled.length <= 2 &&
      filled.some((at) => holdsGame(cells[at])) &&
      !isAside(textOf(cells))
    )
      return account.ask(row, filled[0], fault('separator', row + 1));
    if (!table) return this.#title(row, filled);
    const hasFigures = filled.some((at) => isFigure(cells[at]));
    if (!told && !hasFigures && this.#takesAsText(table, row, filled, end)) return;
    // “Klasse” or “Ronde”, with its number in the next cell.
    const isLabel =
      !told &&
      filled.length === 2 &&
      /^(?:klasse|class|ronde|round|avond|poule):?$/i.test(plain(cells[filled[0]]));
    const labelled = isLabel && readCaption(textOf(cells));
    if (labelled) return this.#caption(labelled, row, filled[0]);
    table.lines.push(new Line(table, row, cells, this.captions));
    if (!hasFigures || cells.some(isSumLabel)) return;
    for (const doubt of this.#pending.splice(0)) this.sheet.doubts.push(doubt);
    this.#fresh = {};
  }

  run(): Sheet {
    const [account, { rows }] = [this.#account, this.#grid];
    const headers = headersOf(this.#grid, (row) => account.told(row));
    const first = headers[0]?.first ?? rows.length;
    this.#readTitle(this.#grid.name);
    for (let row = 0; row < first; row++) this.#row(row, first);
    for (const [at, header] of headers.entries()) {
      const end = headers[at + 1]?.first ?? rows.length;
      this.#begin(tableUnder(account, rows, header, end));
      for (let row = header.end; row < end; row++) this.#row(row, end);
    }
    for (const { row, column, text } of this.#pending)
      account.note(row, column, fault('note', row + 1, excerpt(text)));
    return this.sheet;
  }
}

/** Tables side by side, with an empty column between them, as a grid each. */
function stripsOf(grid: Grid): Grid[] {
  const named = (cells: string[]): number[] =>
    cells.flatMap((cell, at) => (kindOf(cell) === 'player' ? at : []));
  const header = grid.rows
    .slice(0, ROWS_TO_JUDGE)
    .find((cells) => headingsIn(cells) > 0 && named(cells).length > 1);
  const names = named(header ?? []);
  const gaps = names.slice(1).map((name, nth) => {
    for (let at = name - 1; at > names[nth]; at--)
      if (grid.rows.every((cells) => plain(cells[at]) === '')) return at;
    return -1;
  });
  if (gaps.length === 0 || gaps.length > 20 || gaps.includes(-1)) return [grid];
  return [0, ...gaps].map((from, nth) => ({
    ...grid,
    rows: grid.rows.map((cells) => cells.slice(0, gaps[nth]).fill('', 0, from)),
  }));
}

/** `tab` is what the sheet's name says. */
export function readSheetRows(account: Account, tab?: Caption): Sheet[] {
  let start: Captions = { ...NOTHING_SAID, ...tab };
  return stripsOf(account.grid).map((strip, nth) => {
    const walk = new Walk(account, strip, start);
    const sheet = walk.run();
    // One title stands over all the tables beside it.
    const { date, evening, year, isTwenty, dateAt } = walk.captions;
    const isOneEvening = sheet.tables[0]?.lines[0]?.captions.date === date;
    if (nth === 0)
      start = { ...start, year, isTwenty, ...(isOneEvening && { date, evening, dateAt }) };
    return sheet;
  });
}
