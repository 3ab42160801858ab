// Reads a table's rows: whose each is, of which evening, and what its cells are.
import { fault } from '../../contract.ts';
import { grouped } from '../../grouped.ts';
import { playerKey } from '../../players.ts';
import type { Mark } from './account.ts';
import {
  BEST_SCORE,
  isBlank,
  isScore,
  isUnworked,
  numberIn,
  plain,
  readName,
  wholeIn,
} from './cells.ts';
import { isCount, isGame } from './columns.ts';
import type { DateReader } from './date-order.ts';
import { Footers } from './footers.ts';
import { mergeAt } from './grid.ts';
import { NAME_PARTS, type Role } from './headings.ts';
import { isOtherLabel, isSumLabel, maybeSumLabel } from './labels.ts';
import { playerIn } from './names.ts';
import { excerpt } from './reasons.ts';
import { scoresIn, type Flaw, type Scored } from './scores.ts';
import { checkRows, type Played } from './sums.ts';
import { NAME_ROLES, type Line, type Table } from './table.ts';

/** One player's games of one evening, from one row. None for a player who was absent. */
export interface Finding extends Played {
  date: string | null;
  /** Whether the date is from the row's own cell or column, from a row above, or from a caption. */
  dated: 'own' | 'above' | 'title' | null;
  /** What the file calls an evening that has no date. */
  evening: string;
  /** Whether the name is that of the row above. */
  isContinued: boolean;
}

function markFor(role?: Role): Mark | undefined {
  if (role === 'player' || NAME_PARTS.some((part) => part === role)) return 'name';
  if (role === 'class' || role === 'date' || role === 'unused') return role;
  if (role === 'evening') return 'date';
  if (role === 'total' || role === 'average' || role === 'extreme') return 'sum';
  // Until a game is found in it.
  if (isGame(role) || isCount(role) || role === 'score') return 'noGame';
  return role && 'detail';
}

/** Something that is written once for the rows below it, as a merged cell is in CSV. */
function inherit(table: Table, role: Role): void {
  const { lines, places } = table;
  if (table.isExport || !places.has(role)) return;
  const texts = lines.map((line) => line.cell(role).trim());
  const written = texts.filter(Boolean);
  const isBeforeNames = lines[0]?.columnOf(role) < lines[0]?.columnOf(...NAME_ROLES);
  const isOnce =
    written.every((text, at) => text !== written[at - 1]) && 3 * written.length <= 2 * texts.length;
  if (!texts[0] || !isOnce || !(isBeforeNames || role === 'evening')) return;
  let above = '';
  for (const [at, line] of lines.entries())
    if (texts[at]) above = texts[at];
    else line.inherited = { ...line.inherited, [role]: above };
}

/** Whether the sheet writes a name once for all of a player's rows, so that a blank one is no slip. */
function namesOnce(lines: Line[], names: string[]): boolean {
  const rows = names.filter((_, at) => lines[at].cells.some((cell) => isScore(wholeIn(cell))));
  const blanks = rows.slice(0, -1).filter((name) => name === '').length;
  const repeats = rows.some((name, at) => name !== '' && name === rows[at - 1]);
  return !repeats && blanks > 0 && 3 * (blanks + Number(rows.at(-1) === '')) >= rows.length;
}

/** Whether a row without a name has the next round or game after the row above. */
function goesOn(line: Line, above: Line): boolean {
  return (['round', 'number'] as const).some((role) => {
    const [now, before] = [line, above].map((each) => Number(/\d+/.exec(each.cell(role))?.[0]));
    return now === before + 1;
  });
}

function flawInName(line: Line, player: string, isSure: boolean): Flaw | undefined {
  const [row, column] = [line.row + 1, line.columnOf(...NAME_ROLES)];
  if (player === '') return { why: fault('noPlayer', row), column };
  if (line.table.account.told(line.row)) return undefined;
  if (line.table.account.grid.hiddenRows.has(line.row))
    return { why: fault('hiddenRow', row, excerpt(player)), column };
  if (player.includes('\ufffd')) return { why: fault('garbled', row, excerpt(player)), column };
  const isOdd = !isSure && (isScore(wholeIn(player)) || isBlank(player) || isOtherLabel(player));
  return isOdd || (!isSure && isUnworked(line.cell('player')))
    ? { why: fault('notAPlayer', row, excerpt(player)), column }
    : undefined;
}

/** The word with which a row says that it has sums, if it does. */
function sumLabelIn(
  line: Line,
  player: string,
  isSure: boolean,
  footers: Footers,
): string | undefined {
  const first = line.cells.find((cell) => /\p{L}/u.test(cell)) ?? '';
  const isFirstLabel =
    line.cells.indexOf(first) < (line.table.slots[0]?.column.at ?? 0) || player === '';
  const label = [player, isFirstLabel ? first : ''].find(
    (text) => isSumLabel(text) || maybeSumLabel(text),
  );
  if (label === undefined) return undefined;
  if (!isSure && isSumLabel(label)) return label;
  return !line.has('format') && footers.match(line) ? label : undefined;
}

function markLine(line: Line, games: Scored[], isLeftOut = false): void {
  const { row, cells, table } = line;
  const { account, columns } = table;
  account.take(row, 'player');
  for (const [at, cell] of cells.entries()) {
    const { role, isAsked } = columns[at];
    const mark = isAsked ? 'asked' : markFor(role);
    if (cell !== '' && (mark || isLeftOut))
      account.mark(row, at, isLeftOut && mark !== 'name' ? 'unused' : (mark ?? 'unused'));
  }
  for (const { slot, counts } of games) {
    if (slot.score) account.mark(row, slot.score.at, 'game');
    for (const { at } of counts ? (slot.counts ?? []) : [])
      account.mark(row, at, slot.score ? 'count' : 'game');
  }
}

function leaveOut(line: Line, { why, column }: Flaw): void {
  markLine(line, [], true);
  line.table.account.ask(line.row, column, why);
}

type Row = Played & Pick<Finding, 'isContinued'>;

/** The rows that are players', with their games. */
function rowsOf(table: Table): Row[] {
  const { account, lines, slots, places } = table;
  const footers = new Footers(table);
  const names = lines.map(playerIn);
  const isOnce = names.includes('') && namesOnce(lines, names);
  const isTurned = places.has('playerGames');
  const rows: Row[] = [];
  let above: Pick<Played, 'line' | 'player'> | undefined;
  for (const [at, line] of lines.entries()) {
    const { row, cells } = line;
    const isTold = Boolean(account.told(row));
    const isDated = line.has('date') && /\d/.test(line.cell('date'));
    // A row with its own date and counts or format is a game, whatever its player is called.
    const isSure = table.isExport || (isDated && (line.has('format') || Boolean(slots[0].counts)));
    const label =
      isTold || table.isExport ? undefined : sumLabelIn(line, names[at], isSure, footers);
    const isNext = above && names[at] === '' && (above.line.row === row - 1 || isTold);
    const isContinued = Boolean(above && isNext && (isOnce || isTold || goesOn(line, above.line)));
    const player = isContinued && above ? above.player : names[at];
    const scores = scoresIn(line, player);
    const isLast = lines[at + 1]?.row !== row + 1;
    const isDoubtful =
      !isTold && !isSure && !isTurned && (names[at] === '' || isLast || 'why' in scores);
    const match = isDoubtful ? footers.match(line) : undefined;
    const isTooLarge =
      match?.figure === 'sum' &&
      cells.some((cell) => (numberIn(cell) ?? 0) > BEST_SCORE) &&
      'why' in scores;
    const hasOnlySums =
      player === '' &&
      !isTurned &&
      'games' in scores &&
      scores.games.length === 0 &&
      (wholeIn(line.cell('total')) ?? 0) > 0;
    if (label !== undefined || isTooLarge || hasOnlySums || (match && player === '' && !isDated)) {
      footers.check(line, label ?? '');
      account.note(row, 0, fault('sumRow', row + 1));
      above = undefined;
      continue;
    }
    const hasGames = 'why' in scores || scores.games.length > 0;
    const isSumLike =
      match &&
      isLast &&
      (isContinued
        ? at === lines.length - 1 && !isDated && !line.has('round')
        : match.cells > 1 && footers.rows > 2);
    const flaw =
      (hasGames && !isTurned && flawInName(line, player, isSure)) ||
      (isSumLike && { why: fault('likeSums', row + 1), column: slots[0].column.at }) ||
      ('why' in scores && scores);
    footers.add(line);
    above = player === '' ? undefined : { line, player };
    if (flaw) leaveOut(line, flaw);
    else if ('games' in scores) {
      account.report.zeros += scores.zeros;
      const isMerged = (mergeAt(account.grid, row, line.columnOf(...NAME_ROLES))?.row ?? row) < row;
      rows.push({ line, player, games: scores.games, isContinued: isContinued || isMerged });
    }
  }
  return rows;
}

/** A row's games, by the evening or the player that their columns are headed with. */
const partsOf = ({ games }: Row): Scored[][] =>
  games.length < 2
    ? [games]
    : [
        ...grouped(games, ({ slot: { column } }) =>
          column.role === 'playerGames' ? column.heading : (column.date ?? column.evening),
        ).values(),
      ];

export function readLines(table: Table, dateOf: DateReader): Finding[] {
  const { account, header } = table;
  for (const role of ['class', 'round', 'evening'] as const) inherit(table, role);
  // The last date in the column holds until the next caption that has one.
  const dates = new Map<Line, string>();
  let above: Line | undefined;
  for (const line of table.places.has('date') ? table.lines : []) {
    if (
      /\d/.test(line.cell('date')) ||
      (!isBlank(line.cell('date')) && !isSumLabel(line.cell('date')))
    )
      above = line;
    else if (above?.captions.dateAt === line.captions.dateAt)
      dates.set(line, plain(above?.cell('date')));
  }
  const rows = rowsOf(table);
  const flaws = checkRows(table, rows);
  const asked = new Set<string>();
  const findings: Finding[] = [];

  function findingOf(row: Row, games: Scored[]): Finding | Flaw | undefined {
    const { line, isContinued } = row;
    const { captions } = line;
    const column = games[0]?.slot.column;
    const player = column?.role === 'playerGames' ? readName(column.heading) : row.player;
    const own = dates.has(line) ? '' : plain(line.cell('date'));
    const inRow = column?.date ?? (own || dates.get(line) || '');
    const named =
      column?.evening ??
      (line.has('evening')
        ? `${table.columns[line.columnOf('evening')].heading} ${plain(line.cell('evening'))}`
        : '');
    const text = inRow || (named ? '' : captions.date);
    const place = column?.date
      ? { row: column.label ? header.first : header.end - 1, column: column.at }
      : inRow
        ? undefined
        : captions.dateAt;
    const read = text === '' ? null : dateOf(text, (place ?? line).row + 1, captions.year);
    const dated = column?.date || own ? 'own' : inRow ? 'above' : 'title';
    const finding: Finding = {
      line,
      player,
      games,
      isContinued,
      date: null,
      dated: null,
      evening: named || text || captions.evening,
    };
    if (typeof read === 'string') return Object.assign(finding, { date: read, dated, evening: '' });
    // A tab or a title without its year is an evening whose date is asked for.
    if (!read || (!inRow && read.code === 'noYear')) return finding;
    // Something else where the date belongs can mean that the row's cells have shifted.
    if (games.length === 0 && read.code !== 'badDate') return finding;
    if (!place) return { why: read, column: line.columnOf('date') };
    if (!asked.has(text)) account.ask(place.row, place.column, read, column?.date && column.id);
    asked.add(text);
    return undefined;
  }

  for (const row of rows) {
    const parts = partsOf(row).flatMap((games) => findingOf(row, games) ?? []);
    const flaw = flaws.get(row) ?? parts.find((part) => 'why' in part);
    if (flaw) {
      leaveOut(row.line, flaw);
      continue;
    }
    const found = (parts as Finding[]).filter(({ player }) => player !== '');
    markLine(
      row.line,
      found.flatMap(({ games }) => games),
    );
    findings.push(...found);
  }
  return findings;
}

/** A player's later rows of one evening go on counting, where the sheet says that they are another series. */
export function numberSeries(findings: Finding[]): void {
  const series = new Map<string, { stage: string; games: number }>();
  for (const { line, player, date, evening, games, isContinued } of findings) {
    const { slots, isExport, account } = line.table;
    const main = games.filter(({ slot }) => slot.round === 'main');
    if (isExport || main.length === 0) continue;
    const { column } = main[0].slot;
    const length = slots.filter(
      (slot) =>
        slot.round === 'main' &&
        slot.column.date === column.date &&
        slot.column.evening === column.evening,
    ).length;
    const stage = `${line.captions.stage} ${line.cell('round')} ${line.cell('number')} ${column.heading.replace(/^\D*1?\D*$/, '')}`;
    const key = `${date ?? `${account.sheet} ${evening}`} ${line.captions.isFinal} ${playerKey(player)}`;
    const before = series.get(key);
    const offset = before && (isContinued || before.stage !== stage) ? before.games : 0;
    for (const game of main) game.number = (game.number ?? 0) + offset;
    series.set(key, { stage, games: offset + length });
  }
}
