// Goes down a sheet, and parts its rows into headers, captions and lines that may hold games.
import { fault } from '../../contract.ts';
import { during, type Tell } from '../../progress.ts';
import type { Account, Mark } from './account.ts';
import {
  isAside,
  isPlainlyDated,
  readCaption,
  textOf,
  withoutDates,
  type Caption,
} from './captions.ts';
import { BEST_SCORE, couldBeScore, filledIn, isBlank, isFigure, plain, wholeIn } from './cells.ts';
import { LOW } from './columns.ts';
import { Context, NOTHING_SAID, type Captions } from './context.ts';
import { isDate } from './dates.ts';
import { mergeAt, type Grid, type Place } from './grid.ts';
import { headersOf, isNaming, isScoring, kindOf } from './header.ts';
import { isFullName, isSumLabel, looksLikeName } from './labels.ts';
import { excerpt } from './reasons.ts';
import { stripsOf } from './strips.ts';
import { Line, NAME_ROLES, tableUnder, type Table } from './table.ts';
import type { RowRole } from './terms.ts';

/** A caption that is not understood. It may yet turn out to be a player who was absent. */
export interface Doubt extends Place {
  account: Account;
  text: string;
  isName?: boolean;
}

export interface Sheet {
  tables: Table[];
  doubts: Doubt[];
  title: string;
}

const holdsGame = (cell: string): boolean => /(?:[,;\t|] ?\d+){3}/.test(cell);
const mentionsScore = (text: string): boolean =>
  text.split(/[\s,;:()]+/).some((word) => Number(word) > LOW && Number(word) <= BEST_SCORE);

/** A caption can be a label with its value in the next cell. */
const LABEL = /^(?:klasse|class|ronde|round|avond|poule):?$/i;
const LABEL_OF_TEXT = /:$|dat(?:e|um)|avond|night|klasse|class/i;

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

/** Whether a label says that the figure beside it is no score. */
function explains(label: string, figure: string): boolean {
  const kind = kindOf(label);
  if (isSumLabel(label) || (kind && !isScoring(kind) && !isNaming(kind))) return true;
  return (label.endsWith(':') || isNaming(kind)) && (wholeIn(figure) ?? Infinity) <= LOW;
}

class Walk {
  readonly sheet: Sheet = { tables: [], doubts: [], title: '' };
  readonly context: Context;
  readonly #account: Account;
  readonly #grid: Grid;
  /** Captions that are not understood, and matter once games follow them. */
  #pending: Doubt[] = [];
  /** Without their dates. They may come again over each table. */
  readonly #titles = new Set<string>();
  /** A second title is the first class, if other classes follow. */
  #subtitle?: Doubt;
  /** Whether a caption has stood among the rows of the present table. */
  #isCaptioned = false;

  constructor(account: Account, grid: Grid, captions: Captions) {
    this.#account = account;
    this.#grid = grid;
    this.context = new Context(captions);
  }

  #doubtAt(row: number, column: number, text: string): Doubt {
    return { account: this.#account, row, column, text };
  }

  #apply(caption: Caption, row: number, column: number): void {
    const { hasBegun, captions } = this.context;
    if (caption.class && hasBegun && !captions.class && this.#subtitle)
      this.sheet.doubts.push(this.#subtitle);
    if (caption.class) this.#subtitle = undefined;
    this.context.apply(caption, { row, column }, Boolean(this.#account.told(row)));
  }

  #caption(caption: Caption, row: number, column: number): void {
    const cells = this.#grid.rows[row];
    const [role, mark] = roleOf(caption);
    this.#account.take(row, role, cells, isAside(textOf(cells)) ? 'unused' : mark);
    this.#apply(caption, row, column);
    if (role === 'unused') return;
    // A note above a new evening, or a name that comes last in its class, heads nothing.
    this.#pending = this.#pending.filter(({ isName }) => !isName && role !== 'evening');
    this.#isCaptioned ||= role === 'class';
  }

  /** A row above the first header. One with a figure that nothing explains is left to be asked about. */
  #title(row: number, filled: number[]): void {
    const cells = this.#grid.rows[row];
    const text = textOf(cells);
    const figures = filled.filter((at) => couldBeScore(cells[at]));
    const isExplained = (at: number): boolean =>
      explains(plain(cells[filled[filled.indexOf(at) - 1]]), cells[at]);
    if (!isAside(text) && !figures.every(isExplained)) return;
    const [caption, name] = [readCaption(text), withoutDates(text)];
    if (!caption && this.#titles.size > 0) this.#subtitle = this.#doubtAt(row, filled[0], text);
    this.#titles.add(name);
    this.context.readTitle(text);
    this.#caption(caption ?? {}, row, filled[0]);
    const isOnlyClass = caption?.class && name.length < caption.class.length + 12;
    if (figures.length === 0 && !isOnlyClass) this.sheet.title ||= name;
    // Dates side by side are meant for the columns below them.
    if (
      filled[0] > 0 &&
      filled.filter((at) => isDate(plain(cells[at]))).length > 1 &&
      !isAside(text)
    )
      this.#pending.push(this.#doubtAt(row, filled[0], text));
  }

  #isBlankRow(row: number): boolean {
    return filledIn(this.#grid.rows[row]).length === 0;
  }

  /** A lone name is a player who was absent, unless it stands as a caption does. */
  #standsAsCaption({ header, end }: Table, row: number, column: number): boolean {
    const { rows, delimiter } = this.#grid;
    if (this.#isBlankRow(row - 1) || mergeAt(this.#grid, row, column + 1)?.column === column)
      return true;
    const [above, own, below] = [-1, 0, 1].map((step) =>
      isFullName(plain(rows[row + step]?.[column])),
    );
    if (own || this.#isBlankRow(row + 1)) return false;
    const isLone = (cells: string[]): boolean => String(filledIn(cells)) === String(column);
    this.#isCaptioned ||= row === header.end && rows.slice(row + 2, end - 1).some(isLone);
    const lacksSeparators = Boolean(delimiter) && rows[row].length === 1;
    return this.#isCaptioned || lacksSeparators || (above && below) || row + 1 === end;
  }

  /** Whether a row without figures was taken as a caption or a note. */
  #takesAsText(table: Table, row: number, filled: number[]): boolean {
    const cells = this.#grid.rows[row];
    const [text, column] = [textOf(cells), filled[0]];
    const roles = filled.map((at) => table.columns[at].role);
    const hasName = roles.some((role) => role && NAME_ROLES.includes(role));
    if (filled.every((at) => isBlank(cells[at]))) return false;
    const caption = roles.join() === 'class' ? captionAs('class', text) : readCaption(text);
    if (filled.length > 1) {
      const label = plain(cells[column]);
      const isLabelled = caption && (LABEL_OF_TEXT.test(label) || isAside(label));
      if (table.isExport || roles.includes('date') || (hasName && !isLabelled)) return false;
    }
    const isRepeated = this.#titles.has(withoutDates(text));
    const headsTable =
      row + 4 >= table.end && !this.#grid.rows.slice(row, table.end).flat().some(isFigure);
    // Under the same header, a date may be that of a note, and standings are no games.
    const isClear =
      caption &&
      (headsTable ||
        (!caption.isStandings && (caption.date === undefined || isPlainlyDated(text))));
    if (isClear || isRepeated) this.#caption(caption ?? {}, row, column);
    else if (isSumLabel(text) && mentionsScore(text)) this.#account.take(row, 'sum', cells, 'sum');
    else {
      const isName = hasName && looksLikeName(text);
      if (isName && !this.#standsAsCaption(table, row, column)) return false;
      this.#account.take(row, 'unused', cells);
      // What stands to the right of the games is a remark, and heads nothing.
      const isRemark =
        table.slots.length > 0 && table.slots.every((slot) => slot.column.at < column) && !hasName;
      if (isRemark && !mentionsScore(text)) return true;
      (mentionsScore(text) ? this.sheet.doubts : this.#pending).push({
        ...this.#doubtAt(row, column, text),
        isName,
      });
    }
    return true;
  }

  /** A header's corner can hold a caption: “Klasse A” over the names, or the evening's date. */
  #corners({ header: { first }, columns }: Table): void {
    for (const { at, role, kind, heading, isTold } of columns) {
      const text = plain(this.#grid.rows[first]?.[at]);
      const isOverNames = role === 'player' && !isTold && (!isNaming(kind) || text !== heading);
      if (text === '' || !(isOverNames || (!role && kind === 'day'))) continue;
      const caption = readCaption(text);
      if (caption) {
        this.#apply(caption, first, at);
        this.#account.mark(first, at, roleOf(caption)[1]);
      } else if (!this.context.hasBegun) this.#titles.add(text);
      else if (!this.#titles.has(text)) this.#pending.push(this.#doubtAt(first, at, text));
    }
  }

  #begin(table: Table): void {
    const { first, end } = table.header;
    this.sheet.tables.push(table);
    this.#isCaptioned = false;
    this.context.beginTable();
    for (let row = first; row < end; row++)
      this.#account.take(row, 'header', this.#grid.rows[row], 'heading');
    for (const { at, label, role, kind, date } of table.columns)
      if (date && role) this.#account.mark(label && kind !== 'day' ? first : end - 1, at, 'date');
    this.#corners(table);
  }

  #row(row: number, table?: Table): void {
    const [account, cells] = [this.#account, this.#grid.rows[row]];
    const filled = filledIn(cells);
    if (filled.length === 0) return;
    const told = account.told(row);
    if (told === 'unused' || told === 'sum') {
      table?.setAside.push(new Line(table, row, cells, this.context.captions));
      return account.take(row, told, cells, told);
    }
    const isLabelled = filled.length === 2 && LABEL.test(plain(cells[filled[0]]));
    const caption = told
      ? captionAs(told, textOf(cells))
      : isLabelled && readCaption(textOf(cells));
    if (caption) return this.#caption(caption, row, filled[0]);
    // A lone cell is a note, unless it is a whole game with another separator.
    if (
      this.#grid.delimiter &&
      filled.length <= 2 &&
      cells.some(holdsGame) &&
      !isAside(textOf(cells))
    )
      return account.ask(row, filled[0], fault('separator', row + 1));
    if (!table) return this.#title(row, filled);
    const hasFigures = cells.some(isFigure);
    if (!told && !hasFigures && this.#takesAsText(table, row, filled)) return;
    table.lines.push(new Line(table, row, account.asTold(row, cells), this.context.captions));
    if (!hasFigures || (this.#pending.length > 0 && cells.some(isSumLabel))) return;
    for (const doubt of this.#pending.splice(0)) this.sheet.doubts.push(doubt);
    this.context.passGames();
  }

  run(tell: Tell): Sheet {
    const [account, { rows, name }] = [this.#account, this.#grid];
    const headers = headersOf(this.#grid, (row) => account.told(row));
    this.context.readTitle(name);
    for (let row = 0; row < (headers[0]?.first ?? rows.length); row++) this.#row(row);
    for (const [at, header] of headers.entries()) {
      const table = tableUnder(account, rows, header, headers[at + 1]?.first ?? rows.length);
      this.#begin(table);
      for (let row = header.end; row < table.end; row++) {
        this.#row(row, table);
        tell(row / rows.length);
      }
    }
    for (const { row, column, text } of this.#pending)
      account.note(row, column, fault('note', row + 1, excerpt(text)));
    return this.sheet;
  }
}

/** One for each of the strips in which tables stand side by side. `tab` is what the sheet's name says. */
export function partSheet(account: Account, tab?: Caption, tell?: Tell): Sheet[] {
  let start: Captions = { ...NOTHING_SAID, ...tab };
  return stripsOf(account).map((strip, nth, { length }) => {
    const walk = new Walk(length > 1 ? account.ofStrip(nth) : account, strip, start);
    const sheet = walk.run(during(nth / length, (nth + 1) / length, tell));
    // One title stands over all the tables beside it.
    const { date, evening, year, isTwenty, dateAt } = walk.context.captions;
    const isOneEvening = sheet.tables[0]?.lines[0]?.captions.date === date;
    if (nth === 0)
      start = { ...start, year, isTwenty, ...(isOneEvening && { date, evening, dateAt }) };
    return sheet;
  });
}
