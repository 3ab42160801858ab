// Rows that have the sum, the mean, the best or the worst of a run of rows beside them, whatever their name.
import { numberIn, says } from './cells.ts';
import { sumOf } from './columns.ts';
import type { PlayerRow } from './scores.ts';
import type { Line, Table } from './table.ts';
import { Tally, type Figure } from './tally.ts';

const FIGURES: Figure[] = ['sum', 'average', 'best', 'worst'];
/** A team is no larger. From the edge of a block, a run can be the whole block. */
const LONGEST = 12;
const LONGEST_BLOCK = 200;

/** A player has such a figure in one column by chance, and seldom a sum. So it takes this many signs. */
const signsFor = (figure: Figure, isRanked: boolean): number =>
  figure === 'sum' ? 2 : 4 + Number(isRanked);

interface Match {
  figure: Figure;
  /** Down is 1, and up is -1. */
  step: number;
  /** The first row past the run. */
  beyond: number;
  columns: number;
  /** One for each column, and for each end of the row and its run that is the edge of a block. */
  signs: number;
}

/** Scores by row and by slot, with 0 for none. */
type Scores = Map<number, number[]>;

const tallyOf = (run: number[][], at: number): Tally =>
  run.reduce((tally, scores) => (scores[at] ? tally.add(scores[at]) : tally), new Tally());

/** Whether the rows go by their totals, so that neighbours are alike and one column less tells anything. */
function areRanked(players: Scores): boolean {
  const totals = [...players.values()].map(sumOf);
  const rises = totals.filter((total, at) => total > totals[at - 1]).length;
  return totals.length > 5 && 5 * rises < totals.length;
}

function* matchesOf({ row, cells, table }: Line, own: number[], players: Scores): Generator<Match> {
  const filled = own.flatMap((score, at) => (score ? at : []));
  if (filled.length === 0) return;
  const figures = filled.length > 1 ? FIGURES : FIGURES.slice(0, 1);
  const has = (at: number, value: number): boolean =>
    Math.abs(own[at] - value) < 1 && says(cells[table.slots[at].column.at], value);
  for (const step of [-1, 1]) {
    const isAtEdge = !players.has(row - step);
    // An empty row may part sums from their run.
    const isParted = !table.account.grid.rows[row + step]?.some(Boolean);
    const [run, first]: [number[][], Tally] = [[], new Tally()];
    let beyond = row + (isParted ? 2 : 1) * step;
    for (
      let scores;
      (scores = players.get(beyond)) && run.length < (isAtEdge ? LONGEST_BLOCK : LONGEST);
    ) {
      beyond += step;
      run.push(scores);
      if (scores[filled[0]]) first.add(scores[filled[0]]);
      if (filled.length === 1 && first.sum > own[filled[0]]) break;
      for (const figure of figures) {
        // One column settles nearly every run.
        if (run.length < 2 || !has(filled[0], first[figure])) continue;
        const tallies = own.map((_, at) => tallyOf(run, at));
        if (!filled.every((at) => has(at, tallies[at][figure]))) continue;
        // One row, or equal rows, are their own mean.
        const columns = tallies.filter(({ count, best, worst }) =>
          figure === 'sum' ? count > 1 : best > worst,
        ).length;
        if (columns === 0 || tallies.some(({ count }, at) => count > 0 && !own[at])) continue;
        const signs = columns + Number(isAtEdge) + Number(!players.has(beyond));
        yield { figure, step, beyond, columns, signs };
      }
    }
  }
}

/** `lines` are all of the table's, so that an answer about one row leaves the others in question. */
export function sumsAmong({ slots }: Table, lines: Line[], rows: PlayerRow[]): Set<PlayerRow> {
  const scores: Scores = new Map(
    lines.map(({ row, cells }) => [
      row,
      slots.map(({ column }) => numberIn(cells[column.at]) ?? 0),
    ]),
  );
  const players: Scores = new Map(rows.map(({ line: { row } }) => [row, scores.get(row) ?? []]));
  const matches = new Map(
    lines.map((line) => [line.row, [...matchesOf(line, scores.get(line.row) ?? [], players)]]),
  );
  // Runs that follow each other, each with its own such row, bear each other out.
  for (const match of [...matches.values()].flat()) {
    const next = matches
      .get(match.beyond)
      ?.find(({ figure, step }) => figure === match.figure && step === match.step);
    if (!next) continue;
    match.signs += next.columns;
    next.signs += match.columns;
  }
  const isRanked = areRanked(players);
  return new Set(
    rows.filter(({ line, player }) =>
      matches
        .get(line.row)
        ?.some(
          ({ figure, signs }) =>
            signs + Number(/team|ploeg|mannschaft/i.test(player)) >= signsFor(figure, isRanked),
        ),
    ),
  );
}
