// Which of a table's lines are players', and whose.
import { fault } from '../../contract.ts';
import type { Tell } from '../../progress.ts';
import { BEST_SCORE, isBlank, isScore, isUnworked, numberIn, wholeIn } from './cells.ts';
import { Footers } from './footers.ts';
import { mergeAt } from './grid.ts';
import { isOtherLabel, isSumLabel, maybeSumLabel } from './labels.ts';
import { leaveOut } from './marks.ts';
import { playerIn } from './names.ts';
import { oddAmong } from './odd-rows.ts';
import { excerpt, type SheetCode } from './reasons.ts';
import { sumsAmong } from './runs.ts';
import { scoresIn, type Flaw, type PlayerRow } from './scores.ts';
import { gamesIn } from './spans.ts';
import { NAME_ROLES, type Line, type Table } from './table.ts';

/** Whether the sheet writes a name once for all of a player's rows, so that a blank one is no slip. */
function namesOnce(lines: Line[], names: string[]): boolean {
  const hasScores = ({ cells, table }: Line): boolean =>
    cells.some((cell) => isScore(wholeIn(cell))) ||
    table.slots.some(({ span, column }) => span && numberIn(cells[column.at]));
  const rows = names.filter((_, at) => hasScores(lines[at]));
  const blanks = rows.filter((name) => name === '').length;
  const repeats = rows.some((name, at) => name !== '' && name === rows[at - 1]);
  // A blank in the last row alone may as well be a row of sums.
  return !repeats && rows.slice(0, -1).includes('') && 3 * blanks >= rows.length;
}

/** Whether a row has the next round or game after the row above. */
const goesOn = (line: Line, above: Line): boolean =>
  (['round', 'number'] as const).some((role) => {
    const [now, before] = [line, above].map((each) => Number(/\d+/.exec(each.cell(role))?.[0]));
    return now === before + 1;
  });

const isDated = (line: Line): boolean => !line.inherited?.date && /\d/.test(line.cell('date'));

/** With its own date, and counts or a format, a row is a game whatever its player is called. */
const isSurelyPlayed = (line: Line): boolean =>
  isDated(line) &&
  (line.table.isExport || line.has('format') || Boolean(line.table.slots[0].counts));

/** A label of sums can stand before a name, as in “Hoogste”, “Ans”, 148, but a team may be called anything. */
function labelBeside(line: Line, name: string): string | undefined {
  const { cells, table } = line;
  if (name === '') return cells.find((cell) => isSumLabel(cell) || maybeSumLabel(cell));
  return cells
    .slice(0, line.columnOf(...NAME_ROLES))
    .find(
      (cell, at) =>
        isSumLabel(cell) &&
        !/team|ploeg|club|veren|even|toern|tourn/i.test(table.columns[at].heading),
    );
}

/** The word with which a row says that it has sums, if it does. `isAmongSums` is whether its neighbours have. */
function sumLabelIn(
  line: Line,
  name: string,
  footers: Footers,
  isAmongSums: () => boolean,
): string | undefined {
  if (line.table.isExport && isDated(line)) return undefined;
  // Max is a player, unless he has just the best scores and stands with other sums.
  if (maybeSumLabel(name)) return footers.bearsOut(line, name) && isAmongSums() ? name : undefined;
  const label = isSumLabel(name) ? name : labelBeside(line, name);
  if (label === undefined || !isSurelyPlayed(line)) return label;
  return !line.has('format') && footers.match(line) ? label : undefined;
}

/** Sums without such a word: under a team's name, where no game is that high, or under no name at all. */
function hasBareSums(line: Line, name: string, isContinued: boolean, footers: Footers): boolean {
  const { cells, table } = line;
  const figures = table.slots.map(({ column }) => numberIn(cells[column.at]) ?? 0);
  if (isSurelyPlayed(line) || table.places.has('playerGames')) return false;
  if (table.slots.some((slot, at) => figures[at] > BEST_SCORE * (gamesIn(line, slot) ?? 1)))
    return footers.match(line)?.figure === 'sum';
  if (name !== '' || isContinued) return false;
  if (figures.every((figure) => figure === 0)) return Boolean(numberIn(line.cell('total')));
  return !isDated(line) && footers.match(line) !== undefined;
}

/** A last row that has just what the rows above it come to, yet might be a player's. */
function resemblesSums(
  { line, player, isContinued }: PlayerRow,
  next: Line | undefined,
  footers: Footers,
): boolean {
  if (next?.row === line.row + 1 || isDated(line) || line.table.isExport) return false;
  const match = footers.match(line);
  if (!match) return false;
  if (maybeSumLabel(player)) return footers.bearsOut(line, player);
  return isContinued
    ? !next && !line.has('round') && !line.has('number')
    : match.cells > 1 && footers.rows > 2;
}

/** Asks about the rows that only a look at their neighbours puts in doubt, and gives the others. */
function withoutStrangers(table: Table, rows: PlayerRow[]): PlayerRow[] {
  const { account, slots, places } = table;
  const isOpen = ({ line, isContinued }: PlayerRow): boolean =>
    !isContinued && !account.told(line.row) && !isSurelyPlayed(line);
  if (places.has('playerGames') || !rows.some(isOpen)) return rows;
  const lines = [...table.lines, ...table.setAside].toSorted((a, b) => a.row - b.row);
  const [sums, odd] = [sumsAmong, oddAmong].map((among) => among(table, lines, rows));
  return rows.filter((row) => {
    const { line, player } = row;
    // In a list of dated games, one is now and then the sum of the two before it.
    const isSum = sums.has(row) && !(slots.length === 1 && isDated(line));
    if (!(isSum || odd.has(row)) || !isOpen(row)) return true;
    const [code, column] = isSum
      ? (['likeSums', slots[0].column.at] as const)
      : (['notAPlayer', line.columnOf(...NAME_ROLES)] as const);
    leaveOut(line, { why: fault(code, line.row + 1, excerpt(player)), column });
    return false;
  });
}

export function playerRowsOf(table: Table, tell?: Tell): PlayerRow[] {
  const { account, lines, slots, places } = table;
  const footers = new Footers(table);
  const names = lines.map(playerIn);
  const isOnce = names.includes('') && namesOnce(lines, names);
  const odd = new Set(
    [...new Set(names)].filter(
      (name) => isScore(wholeIn(name)) || isBlank(name) || isOtherLabel(name),
    ),
  );
  const rows: PlayerRow[] = [];
  let above: PlayerRow | undefined;

  function doubtOf(row: PlayerRow, next?: Line): SheetCode | undefined {
    const { line, player } = row;
    const isNamed = !places.has('playerGames');
    if (player === '' && isNamed) return 'noPlayer';
    if (account.told(line.row)) return undefined;
    if (account.grid.hiddenRows.has(line.row)) return 'hiddenRow';
    if (player.includes('\ufffd')) return 'garbled';
    if (isNamed && !isSurelyPlayed(line) && (odd.has(player) || isUnworked(line.cell('player'))))
      return 'notAPlayer';
    return resemblesSums(row, next, footers) ? 'likeSums' : undefined;
  }

  for (const [at, line] of lines.entries()) {
    tell?.(at / lines.length);
    const [name, isTold] = [names[at], Boolean(account.told(line.row))];
    const isNext =
      name === '' &&
      above?.line.captions === line.captions &&
      (goesOn(line, above.line) || (isOnce && (above.line.row === line.row - 1 || isDated(line))));
    const player = name || (above && (isTold || isNext) ? above.player : '');
    const isAmongSums = (): boolean =>
      [names[at - 1], names[at + 1]].some(
        (other = '') => isSumLabel(other) || maybeSumLabel(other),
      );
    const label = isTold ? undefined : sumLabelIn(line, name, footers, isAmongSums);
    if (label !== undefined || (!isTold && hasBareSums(line, name, player !== name, footers))) {
      footers.check(line, label ?? '');
      above = undefined;
      continue;
    }
    const column = line.columnOf(...NAME_ROLES);
    const isMerged = (mergeAt(account.grid, line.row, column)?.row ?? line.row) < line.row;
    const scores = scoresIn(line, player);
    const row = {
      line,
      player,
      isContinued: player !== name || isMerged,
      games: 'why' in scores ? [] : scores.games,
    };
    const code = 'why' in scores || row.games.length > 0 ? doubtOf(row, lines[at + 1]) : undefined;
    const doubt: Flaw | undefined = code && {
      why: fault(code, line.row + 1, excerpt(player)),
      column: code === 'likeSums' ? slots[0].column.at : column,
    };
    footers.add(line);
    above = player === '' ? undefined : row;
    if (doubt) leaveOut(line, doubt);
    else if ('why' in scores) leaveOut(line, scores);
    else {
      account.report.zeros += scores.zeros;
      rows.push(row);
    }
  }
  return withoutStrangers(table, rows);
}
