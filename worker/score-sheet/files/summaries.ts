// Tables that sum up or repeat the games of others, which must not count twice.
import { fault } from '../../contract.ts';
import { grouped } from '../../grouped.ts';
import { playerKey } from '../../players.ts';
import { couldBeScore, numberIn, plain, says } from './cells.ts';
import { keptOf } from './dropped.ts';
import type { Finding } from './lines.ts';
import { playerIn } from './names.ts';
import { excerpt } from './reasons.ts';
import { NAME_ROLES, type Line, type Table } from './table.ts';
import { tallyIn, type Figure, type Tally } from './tally.ts';

const isTold = ({ account, header, slots }: Table): boolean =>
  account.told(header.end - 1) === 'header' || slots.some(({ column }) => column.isTold);

/** One figure for each name, which may as well be a total as a game. */
const isBare = (table: Table): boolean =>
  table.slots.length === 1 &&
  table.slots[0].column.role === 'score' &&
  !table.isExport &&
  !isTold(table) &&
  !['date', 'evening', 'round', 'number'].some((role) =>
    table.columns.some((each) => each.role === role),
  ) &&
  !table.lines.some(({ captions }) => captions.isFinal || captions.stage);

const saysSummary = ({ slots, lines }: Table): boolean =>
  slots[0].column.kind === 'total' || lines[0].captions.isStandings;

/** Standings beside the games that they come from. */
export function summariesAmong(tables: Table[]): Set<Table> {
  const filled = tables.filter(({ lines, slots }) => lines.length > 0 && slots.length > 0);
  const full = filled.filter((table) => !isBare(table));
  const hasPlain = filled.some((table) => !saysSummary(table));
  const evenings = new Set(
    full.flatMap(({ lines }) => lines.map(({ captions }) => captions.date + captions.evening)),
  );
  const classes = new Set(full.flatMap(({ lines }) => lines.map(({ captions }) => captions.class)));
  return new Set(
    filled.filter(isBare).filter((table) => {
      const { date, evening, class: name, isStandings } = table.lines[0].captions;
      const isOwn =
        !isStandings &&
        ((date + evening !== '' && !evenings.has(date + evening)) ||
          (name !== '' && !classes.has(name)));
      const isOfOthers = isStandings && filled.some(({ lines }) => !lines[0].captions.isStandings);
      return !isOwn && (full.length > 0 || isOfOthers || (hasPlain && saysSummary(table)));
    }),
  );
}

/** Checks a summary's figures against each player's games: those of the file, of its sheet, or of one evening. */
export function checkSummaries(summaries: Iterable<Table>, findings: Finding[]): void {
  const tallies = new Map<string, Map<string, Tally>>();
  const played = new Map<string, Line[]>();
  for (const [key, own] of grouped(findings, ({ player }) => playerKey(player)))
    played.set(
      key,
      own.map(({ line }) => line),
    );
  for (const { player, games, date, line, dropped } of findings) {
    const own = tallies.get(playerKey(player)) ?? new Map<string, Tally>();
    tallies.set(playerKey(player), own);
    // Standings may have the total without the worst games.
    const slots = games[0]?.slot.series;
    for (const { score, games: count } of slots && dropped ? keptOf(games, { slots, dropped }) : [])
      tallyIn(own, 'kept').add(score, count);
    for (const { score, slot, games: count } of games)
      for (const scope of [
        'all',
        `sheet ${line.table.account.sheet}`,
        `on ${date}`,
        `in ${slot.round === 'final' || line.captions.isFinal}`,
      ])
        tallyIn(own, scope).add(score, count);
  }
  for (const { account, header, lines, slots, columns } of summaries) {
    account.note(header.end - 1, slots[0].column.at, fault('summary', header.end));
    const figures = columns.filter(
      ({ role }) => role === 'score' || role === 'total' || role === 'average',
    );
    for (const line of lines) {
      const { row, cells, captions } = line;
      const key = playerKey(playerIn(line));
      const own = [...(tallies.get(key)?.values() ?? [])];
      account.take(row, 'sum');
      for (const { at, role } of columns)
        if (role && cells[at]) account.mark(row, at, NAME_ROLES.includes(role) ? 'name' : 'unused');
      for (const { at, role, kind } of figures.filter((each) => numberIn(cells[each.at]))) {
        const wanted: Figure[] = role === 'average' ? ['average'] : ['sum', 'average', 'best'];
        account.mark(row, at, 'sum');
        if (own.some((tally) => wanted.some((figure) => says(cells[at], tally[figure]))))
          account.report.agreements.push({ lines: played.get(key) ?? [] });
        else if (captions.isStandings && kind === 'points') account.mark(row, at, 'unused');
        else if (role === 'score' && couldBeScore(cells[at]) && !captions.isStandings)
          account.ask(
            row,
            at,
            fault('notSummary', row + 1, excerpt(plain(cells[at]))),
            slots[0].column.id,
          );
        else if (own.length > 0) account.differ(row, at, own[0][wanted[0]]);
      }
    }
  }
}

/** Of two tables with the same games, the one that says most of them is read. */
const worth = ([{ line, date }]: Finding[]): number =>
  4 * Number(Boolean(line.table.slots[0].counts)) +
  2 * Number(date !== null) +
  Number(line.has('class') || line.captions.class !== '');

/** Leaves out each table whose games all stand in others, and asks about a row of several that do. */
export function withoutRepeats(findings: Finding[]): Finding[] {
  const tables = [...grouped(findings, ({ line }) => line.table).values()];
  if (tables.length < 2) return findings;
  const seen = new Set<string>();
  const dropped = new Set<Finding>();
  const keysOf = ({ player, games, line }: Finding, when: string): string[] =>
    games.map(({ score }) => `${when} ${line.captions.isFinal} ${score} ${playerKey(player)}`);
  // Games without a date, of no evening or series in particular, may be those of any.
  const whenOf = ({ date, evening, line }: Finding): string =>
    (date ?? evening) + line.captions.stage;
  for (const rows of tables.toSorted((a, b) => worth(b) - worth(a))) {
    const { table } = rows[0].line;
    const played = rows.filter(({ games }) => games.length > 0);
    const repeated =
      isTold(table) || table.slots[0].counts
        ? []
        : played.filter((row) => keysOf(row, whenOf(row)).every((key) => seen.has(key)));
    const isWhole =
      repeated.length === played.length && repeated.flatMap(({ games }) => games).length > 2;
    if (isWhole) table.account.note(table.header.end - 1, 0, fault('repeats', table.header.end));
    for (const row of repeated) {
      const { line, games, player } = row;
      if (
        table.account.told(line.row) ||
        (!isWhole && games.length < 2 && 2 * repeated.length <= played.length + 1)
      )
        continue;
      dropped.add(row);
      line.isLeftOut = true;
      table.account.take(line.row, 'sum');
      for (const { slot } of games) table.account.mark(line.row, slot.column.at, 'sum');
      if (!isWhole)
        table.account.ask(
          line.row,
          games[0].slot.column.at,
          fault('repeatedRow', line.row + 1, excerpt(player)),
        );
    }
    for (const row of played)
      for (const when of [whenOf(row), row.date ?? '', ''])
        for (const key of keysOf(row, when)) seen.add(key);
  }
  return findings.filter((row) => !dropped.has(row));
}
