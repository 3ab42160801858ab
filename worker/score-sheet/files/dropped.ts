// Totals that leave out each player's worst games.
import { says } from './cells.ts';
import { sumOf, type Column } from './columns.ts';
import type { PlayerRow, Scored } from './scores.ts';
import type { Slot, Table } from './table.ts';

/** Of the games in `slots`, the worst `dropped` do not count. */
export interface Drop {
  slots: Slot[];
  dropped: number;
}

const SAYS_SO = /best|zonder|without|slecht|laag|worst|low|drop|schrap/i;

/** A game that was missed is the first to go. */
export const keptOf = (games: Scored[], { slots, dropped }: Drop): Scored[] =>
  games
    .filter(({ slot }) => slots.includes(slot))
    .toSorted((a, b) => b.score - a.score)
    .slice(0, slots.length - dropped);

function dropIn({ slots: all }: Table, column: Column, rows: PlayerRow[]): Drop | undefined {
  const main = all.filter(({ round }) => round === 'main');
  const slots = (main.findLast((slot) => slot.column.at < column.at) ?? main.at(0))?.series ?? [];
  /** For each row with a total, the fewest games to drop for it, or -1. */
  const needed = rows.flatMap(({ line: { cells }, games }) => {
    const scores = keptOf(games, { slots, dropped: 0 }).map(({ score }) => score);
    if (scores.length < slots.length || !/\d/.test(cells[column.at] ?? '')) return [];
    return scores.findIndex((_, count) =>
      says(cells[column.at], sumOf(scores.slice(0, scores.length - count))),
    );
  });
  const dropped = needed.toSorted((a, b) => a - b)[Math.floor(needed.length / 2)];
  const alike = needed.filter((count) => count === dropped).length;
  // In one row, a sum may just have missed a cell.
  const least = SAYS_SO.test(column.heading) ? 1 : 2;
  return dropped > 0 && alike >= least && 2 * alike > needed.length
    ? { slots, dropped }
    : undefined;
}

/** By the columns of totals that drop games. Their slots are marked with it. */
export function settleDrops(table: Table, totals: Column[], rows: PlayerRow[]): Map<Column, Drop> {
  const drops = new Map<Column, Drop>();
  for (const column of totals) {
    const drop = dropIn(table, column, rows);
    // Two totals that drop unlike numbers cannot both be the result.
    if (!drop || (drop.slots[0].dropped ?? drop.dropped) !== drop.dropped) continue;
    drops.set(column, drop);
    for (const slot of drop.slots) slot.dropped = drop.dropped;
  }
  return drops;
}
