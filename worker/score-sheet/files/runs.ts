// Rows that have the sum, the mean, the best or the worst of a run of rows beside them, whatever their name.
import { BEST_SCORE, numberIn, says } from './cells.ts';
import { chanceAmong } from './chance.ts';
import { sumOf } from './columns.ts';
import type { PlayerRow } from './scores.ts';
import type { Line, Table } from './table.ts';
import { Tally, type Figure } from './tally.ts';

const FIGURES: Figure[] = ['sum', 'average', 'best', 'worst'];
/** A team is no larger. To or from the edge of a block, a run can be the whole block. */
const LONGEST = 12;
const LONGEST_BLOCK = 200;

/** This many signs are enough in any table. A player has such a figure in one column by chance, and seldom a sum. */
const signsFor = (figure: Figure, isRanked: boolean): number =>
  figure === 'sum' ? 2 : 4 + Number(isRanked);

/**
 * Fewer will do if chance would put fewer such rows in the table than this. In three games it takes a long
 * list to explain a match. In two, an ordinary evening often has a player who matches.
 */
const mostByChance = ({ figure, columns }: Match): number =>
  columns > 2 ? 1 : figure === 'sum' ? 0.1 : 0.02;

interface Run {
  /** Down is 1, up is -1, and 0 is both ways: all of the block's other rows. */
  step: number;
  rows: number[][];
  /** Of the first game that the row beside it has. */
  first: Tally;
  /** The first row past the run. */
  beyond: number;
  /** How many ends of the row and its run are the edge of a block. */
  edges: number;
}

interface Match extends Pick<Run, 'step' | 'beyond' | 'edges'> {
  figure: Figure;
  columns: number;
  /** The run's rows, if it does not end at an edge. */
  size: number;
  /** One for each column, and for each edge. */
  signs: number;
}

/** Scores by row and by slot, with 0 for none. */
type Scores = Map<number, number[]>;

const tallyOf = (run: number[][], at: number): Tally =>
  run.reduce((tally, scores) => (scores[at] ? tally.add(scores[at]) : tally), new Tally());

const filledIn = (own: number[]): number[] => own.flatMap((score, at) => (score ? at : []));

/** One game tells nothing of a mean, a best or a worst. */
const figuresFor = (games: number): Figure[] => (games > 1 ? FIGURES : ['sum']);

/** Whether the rows go by their totals, so that neighbours are alike and one column less tells anything. */
function areRanked(players: Scores): boolean {
  const totals = [...players.values()].map(sumOf);
  const rises = totals.filter((total, at) => total > totals[at - 1]).length;
  return totals.length > 5 && 5 * rises < totals.length;
}

/** The runs that a row may sum up. Each grows into the next, so none can be kept. */
function* runsBeside({ row, table }: Line, own: number[], players: Scores): Generator<Run> {
  const filled = filledIn(own);
  const [column] = filled;
  const most = Math.max(own[column], BEST_SCORE);
  const isSmall = players.size <= LONGEST_BLOCK;
  const around: number[][] = [];
  let ends = 0;
  for (const step of filled.length > 0 ? [-1, 1] : []) {
    const isAtEdge = !players.has(row - step);
    // An empty row may part sums from their run.
    const isParted = !table.account.grid.rows[row + step]?.some(Boolean);
    const [rows, first]: [number[][], Tally] = [[], new Tally()];
    const longest = isAtEdge || isSmall ? LONGEST_BLOCK : LONGEST;
    let beyond = row + (isParted ? 2 : 1) * step;
    for (let scores; (scores = players.get(beyond)) && rows.length < longest;) {
      beyond += step;
      rows.push(scores);
      if (scores[column]) first.add(scores[column]);
      if (filled.length === 1 && first.sum > most) break;
      const edges = Number(isAtEdge) + Number(!players.has(beyond));
      if (rows.length > 1 && (edges > 0 || rows.length <= LONGEST))
        yield { step, rows, first, beyond, edges };
    }
    if (isAtEdge || players.has(beyond)) continue;
    around.push(...rows);
    ends++;
  }
  // Sorting a list takes its last row in among the players.
  if (ends === 2)
    yield { step: 0, rows: around, first: tallyOf(around, column), beyond: NaN, edges: 1 };
}

function* matchesOf(line: Line, own: number[], players: Scores): Generator<Match> {
  const filled = filledIn(own);
  const figures = figuresFor(filled.length);
  const has = (at: number, value: number): boolean =>
    Math.abs(own[at] - value) < 1 && says(line.cells[line.table.slots[at].column.at], value);
  for (const { step, rows, first, beyond, edges } of runsBeside(line, own, players))
    for (const figure of figures) {
      // One column settles nearly every run.
      if (!has(filled[0], first[figure])) continue;
      const tallies = own.map((_, at) => tallyOf(rows, at));
      if (!filled.every((at) => has(at, tallies[at][figure]))) continue;
      // One row, or equal rows, are their own mean.
      const columns = tallies.filter(({ count, best, worst }) =>
        figure === 'sum' ? count > 1 : best > worst,
      ).length;
      if (columns === 0 || tallies.some(({ count }, at) => count > 0 && !own[at])) continue;
      const size = edges > 0 ? 0 : rows.length;
      yield { figure, step, beyond, edges, columns, size, signs: columns + edges };
    }
}

/** Adds up the chance of each row and run to match as well as this: in as many games, and at as many edges or with as few rows. */
function isSeldom(match: Match, lines: Line[], players: Scores, isRanked: boolean): boolean {
  const { figure, columns, edges, size } = match;
  const chanceOf = chanceAmong([...players.values()].flat());
  const figures = figure === 'sum' ? [figure] : FIGURES.slice(1);
  // In a ranked list, the last game follows from the others.
  const telling = columns - Number(isRanked && figure !== 'sum');
  let expected = 0;
  for (const line of lines) {
    const own = players.get(line.row) ?? [];
    const filled = filledIn(own);
    if (filled.length < columns) continue;
    for (const run of runsBeside(line, own, players)) {
      if (run.edges < edges || (run.edges === 0 && run.rows.length > size)) continue;
      const tallies = filled.slice(0, telling).map((at) => tallyOf(run.rows, at));
      for (const each of figures)
        expected += tallies.reduce((chance, tally) => chance * chanceOf(tally[each]), 1);
      if (expected >= mostByChance(match)) return false;
    }
  }
  return true;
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
  const seldom = new Map<string, boolean>();
  function isSummary(match: Match, player: string): boolean {
    const { figure, columns, edges, size, signs } = match;
    if (signs + Number(/team|ploeg|mannschaft/i.test(player)) >= signsFor(figure, isRanked))
      return true;
    const kind = `${figure === 'sum'} ${columns} ${edges} ${size}`;
    if (!seldom.has(kind)) seldom.set(kind, isSeldom(match, lines, players, isRanked));
    return seldom.get(kind) === true;
  }
  return new Set(
    rows.filter(({ line, player }) =>
      matches.get(line.row)?.some((each) => isSummary(each, player)),
    ),
  );
}
