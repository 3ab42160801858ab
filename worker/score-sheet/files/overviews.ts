// Totals of several games that stand in the file a second time, as the games themselves or as smaller totals.
import { fault } from '../../contract.ts';
import { grouped } from '../../grouped.ts';
import { playerKey } from '../../players.ts';
import { sumOf } from './columns.ts';
import type { Finding } from './lines.ts';
import { leaveOut } from './marks.ts';
import { excerpt } from './reasons.ts';
import type { Scored } from './scores.ts';

const sizeOf = ({ games }: Finding): number => Math.max(0, ...games.map((each) => each.games ?? 1));
const totalOf = (rows: Finding[]): number =>
  sumOf(rows.flatMap(({ games }) => games.map(({ score }) => score)));

/** Whether a total is that of a run of a player's results in a row, or of those of an evening, a table or the file. */
function isMadeOf({ score, games }: Scored, finer: Finding[]): boolean {
  const scopes = [
    ...grouped(finer, ({ date, evening }) => date ?? evening).values(),
    ...grouped(finer, ({ line }) => line.table).values(),
    finer,
  ];
  const hasRun = ({ games: parts }: Finding): boolean =>
    parts.some(
      (_, at) => sumOf(parts.slice(at, at + (games ?? 1)).map((each) => each.score)) === score,
    );
  return finer.some(hasRun) || scopes.some((rows) => totalOf(rows) === score);
}

/** Leaves out a table of such totals. If only some of them are such, or one differs from its day's games, those are asked about. */
export function withoutOverviews(findings: Finding[]): Finding[] {
  const tables = grouped(findings, ({ line }) => line.table);
  if (tables.size < 2 || !findings.some((row) => sizeOf(row) > 1)) return findings;
  const players = grouped(findings, ({ player }) => playerKey(player));
  const gone = new Set<Finding>();
  for (const [table, all] of tables) {
    const finerThan = (row: Finding): Finding[] =>
      (players.get(playerKey(row.player)) ?? []).filter(
        (other) => other.line.table !== table && sizeOf(other) > 0 && sizeOf(other) < sizeOf(row),
      );
    const isRepeated = (row: Finding): boolean =>
      row.games.some((game) => isMadeOf(game, finerThan(row)));
    const rivalsOf = (row: Finding): Finding[] =>
      finerThan(row).filter(
        ({ line, games }) => !line.captions.isFinal && games[0].slot.round !== 'final',
      );
    const played = all.filter(({ games }) => games.length > 0);
    // Standings after each evening count the earlier ones in, so their number of games only grows.
    const grown = played.filter(
      (row) =>
        'column' in (row.games[0].slot.span ?? {}) &&
        rivalsOf(row).some((other) => 2 * sizeOf(other) <= sizeOf(row)),
    );
    const running = new Set(2 * grown.length > played.length ? grown : []);
    const isDisputed = (row: Finding): boolean =>
      running.has(row) || rivalsOf(row).some(({ date }) => date && date === row.date);
    const isWhole =
      played.length > 0 &&
      played.every((row) => row.games.every((game) => isMadeOf(game, finerThan(row))));
    if (isWhole) table.account.note(table.header.end - 1, 0, fault('summary', table.header.end));
    for (const [line, own] of grouped(played, (row) => row.line)) {
      const row = own.find((each) => isRepeated(each) || isDisputed(each));
      if (!row || table.account.told(line.row)) continue;
      for (const each of own) gone.add(each);
      const column = row.games[0].slot.column.at;
      if (isWhole) table.account.take(line.row, 'sum', line.cells, 'sum');
      else leaveOut(line, { why: fault('maybeTwice', line.row + 1, excerpt(row.player)), column });
    }
  }
  return findings.filter((row) => !gone.has(row));
}
