// A header with the rows under it, and where in each row the games are.
import { fault } from '../../contract.ts';
import { grouped } from '../../grouped.ts';
import type { Account } from './account.ts';
import type { Fate } from './agreements.ts';
import { isFinal } from './captions.ts';
import { isFigure } from './cells.ts';
import { columnsOf, isCount, isGame, type Column } from './columns.ts';
import type { Captions } from './context.ts';
import { shownAt } from './grid.ts';
import type { Header } from './header.ts';
import { COUNTS, NAME_PARTS, withFigures, type Role } from './headings.ts';
import { isSumLabel } from './labels.ts';
import type { SheetFault } from './reasons.ts';

/** How many games a total is of: one number for the whole column, or else the column that says it for each row: a count or an average. */
export type Span = { games: number; usual: number } | { column: Column };

/** Where one game stands in each row. */
export interface Slot {
  /** The columns of the 2, the 3, the 4 and the 1. */
  counts?: Column[];
  score?: Column;
  /** The first of those. */
  column: Column;
  round?: 'main' | 'final';
  /** Those of its round and evening, and its number among them. A row's only game has neither. */
  series?: Slot[];
  number?: number;
  /** Set if its cells are totals of several games. */
  span?: Span;
  /** How many of the worst in its series the sheet's total leaves out. */
  dropped?: number;
}

export interface Table {
  account: Account;
  header: Header;
  /** The row after its last. */
  end: number;
  columns: Column[];
  /** The first column for each role. */
  places: Map<Role | undefined, number>;
  slots: Slot[];
  lines: Line[];
  /** Rows that the organiser has called sums, or not used. */
  setAside: Line[];
  /** Whether the app wrote it, so that nothing in it needs doubting. */
  isExport: boolean;
}

/** A row that may hold games. */
export class Line implements Fate {
  readonly table: Table;
  readonly row: number;
  readonly cells: string[];
  readonly captions: Captions;
  /** What a blank cell takes from the rows above it. */
  inherited?: Partial<Record<Role, string>>;
  isLeftOut = false;
  hasOtherSum = false;

  constructor(table: Table, row: number, cells: string[], captions: Captions) {
    this.table = table;
    this.row = row;
    this.cells = cells;
    this.captions = captions;
  }

  has(role: Role): boolean {
    return this.table.places.has(role);
  }

  cell(role: Role): string {
    const at = this.table.places.get(role);
    if (at === undefined) return '';
    return (
      this.inherited?.[role] ?? (this.cells[at] || shownAt(this.table.account.grid, this.row, at))
    );
  }

  /** The column of the first of these that the table has. */
  columnOf(...roles: Role[]): number {
    return roles.map((role) => this.table.places.get(role)).find((at) => at !== undefined) ?? 0;
  }
}

export const NAME_ROLES: Role[] = ['player', 'first', 'last'];

function countedSlots(columns: Column[]): Slot[] {
  const counts = columns.filter(({ role }) => isCount(role));
  const slots: Slot[] = [];
  for (let first = 0; first < counts.length; first += 4) {
    const four = counts.slice(first, first + 4);
    const ordered = COUNTS.flatMap((count) =>
      four.filter(({ role }) => role === count).slice(0, 1),
    );
    if (ordered.length < 4) return [];
    const from = counts.length === 4 ? -1 : four[0].at;
    const score = columns
      .slice(from + 1, counts[first + 4]?.at)
      .find(({ role }) => role === 'score');
    slots.push({ counts: ordered, score, column: four[0] });
  }
  return slots;
}

const numberOf = ({ column }: Slot): number =>
  column.kind === 'day'
    ? 0
    : Number(
        /\d+(?!\d| ?(?:bakken|spellen|partijen|games))/i.exec(withFigures(column.heading))?.[0] ??
          0,
      );

function slotsOf(columns: Column[]): Slot[] {
  const counted = countedSlots(columns);
  const totals = columns
    .filter(({ role }) => isGame(role) || (role === 'score' && counted.length === 0))
    .map((column): Slot => ({ score: column, column }));
  const all = [...counted, ...totals];
  for (const slot of all) {
    const { role, label, heading } = slot.column;
    const isOnly = slot.counts ? counted.length === 1 : role === 'score';
    if (isOnly || role === 'playerGames') continue;
    slot.round = role === 'finalGame' || isFinal(label) || isFinal(heading) ? 'final' : 'main';
  }
  const evenings = grouped(
    all.filter(({ round }) => round),
    ({ round, column }) => `${round} ${column.date ?? column.evening}`,
  );
  const ordered = [...evenings.values()].flatMap((slots) => {
    // By the numbers in their headings, if each has its own.
    const numbers = new Set(slots.map(numberOf));
    if (numbers.size === slots.length && !numbers.has(0) && !slots[0].counts)
      slots.sort((a, b) => numberOf(a) - numberOf(b));
    for (const [at, slot] of slots.entries())
      Object.assign(slot, { series: slots, number: at + 1 });
    return slots;
  });
  return [
    ...all.filter(({ round }) => !round),
    ...ordered.toSorted((a, b) => Number(a.round === 'final') - Number(b.round === 'final')),
  ];
}

const hasSumLabel = (cells: string[]): boolean =>
  isSumLabel(cells.find((cell) => /[a-z]/i.test(cell)) ?? '');

/** Without its lines yet. */
export function tableUnder(account: Account, rows: string[][], header: Header, end: number): Table {
  const below = rows.slice(header.end, end);
  const width = below.reduce((most, { length }) => Math.max(most, length), header.headings.length);
  const isWanted = (at: number): boolean =>
    (account.told(header.end + at) ?? 'player') === 'player';
  const played = below.filter(
    (cells, at) => cells.some(isFigure) && isWanted(at) && !hasSumLabel(cells),
  );
  const columns = columnsOf(header, width, played, account.sheet, account.terms);
  const places = new Map(columns.toReversed().map(({ role, at }) => [role, at]));
  const [isExport, slots] = [places.has('setUp'), slotsOf(columns)];
  // An export says beside a total how many games it is of.
  for (const slot of isExport ? slots : []) {
    const next = slot.score && columns[slot.score.at + 1];
    if (next?.kind !== 'tally') continue;
    next.role = 'gameCount';
    slot.span = { column: next };
  }
  return {
    account,
    header,
    end,
    columns,
    places,
    slots,
    lines: [],
    setAside: [],
    isExport,
  };
}

/** What keeps a table from being read, with the column to point at. */
export function flawIn({
  header,
  columns,
  places,
  slots,
}: Table): [SheetFault, Column?] | undefined {
  const second = (role: Role): Column | undefined =>
    columns.filter((each) => each.role === role)[1];
  const isCounted = slots.some(({ counts }) => counts);
  const single: Role[] = [
    'player',
    ...NAME_PARTS,
    'date',
    ...(isCounted ? [] : [...COUNTS, 'score' as const]),
  ];
  const double = single.find(second);
  if (double) {
    const name = NAME_PARTS.some((part) => part === double) ? 'player' : double;
    return [fault('doubleColumns', header.end, name), second(double)];
  }
  const isNamed = [...NAME_ROLES, 'playerGames' as const].some((role) => places.has(role));
  const lacking = COUNTS.filter((count) => !places.has(count));
  const missing = [
    ...(isNamed ? [] : ['player']),
    ...(slots.length > 0 ? [] : lacking.length < 4 ? lacking : ['score']),
  ];
  if (missing.length === 0) return undefined;
  const isHeaded = columns.some(({ kind }) => kind);
  return [isHeaded ? fault('missingColumns', header.end, ...missing) : fault('noResults')];
}
