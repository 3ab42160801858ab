// Marks the cells of a player's row.
import type { Mark } from './account.ts';
import { isCount, isGame } from './columns.ts';
import { NAME_PARTS, type Role } from './headings.ts';
import { isLabelled } from './labels.ts';
import type { Flaw, Scored } from './scores.ts';
import type { Line } from './table.ts';

function markFor(role?: Role): Mark | undefined {
  // Until a game is found in it.
  if (isGame(role) || isCount(role) || role === 'score') return 'noGame';
  if (role === 'player' || NAME_PARTS.some((part) => part === role)) return 'name';
  if (role === 'class' || role === 'date' || role === 'unused') return role;
  if (role === 'evening') return 'date';
  if (role === 'total' || role === 'average' || role === 'extreme') return 'sum';
  return role && 'detail';
}

/** A cell in a column that nothing explains stays open. */
export function markGames(
  { row, cells, table: { account, columns } }: Line,
  games: Scored[],
): void {
  account.take(row, 'player');
  for (let at = 0; at < cells.length; at++) {
    const mark = cells[at] !== '' && (columns[at].isAsked ? 'asked' : markFor(columns[at].role));
    if (mark) account.mark(row, at, mark);
    else if (cells[at] !== '' && isLabelled(cells, at)) account.mark(row, at, 'sum');
  }
  for (const { slot, counts } of games) {
    if (slot.score) account.mark(row, slot.score.at, 'game');
    for (const { at } of counts ? (slot.counts ?? []) : [])
      account.mark(row, at, slot.score ? 'count' : 'game');
  }
}

/** Asks about a row, none of which is used meanwhile. */
export function leaveOut(line: Line, { why, column }: Flaw): void {
  const {
    row,
    cells,
    table: { account },
  } = line;
  line.isLeftOut = true;
  account.take(row, 'unused', cells);
  account.ask(row, column, why);
}
