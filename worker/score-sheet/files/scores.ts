// The games in one row: four counts, or a score, in each of the table's slots.
import { fault } from '../../contract.ts';
import { VALUES } from '../../sjoel/board.ts';
import { pointsFor } from '../../sjoel/score.ts';
import { canAddUp, canTotal, discsIn, fits, type Result } from '../formats.ts';
import { BEST_SCORE, isBlank, isUnworked, plain, readWhole, totalIn } from './cells.ts';
import { LOW, type Column } from './columns.ts';
import { excerpt, type SheetFault } from './reasons.ts';
import { gamesIn } from './spans.ts';
import type { Line, Slot, Span } from './table.ts';

export type Scored = Result & { slot: Slot; number?: number };

export interface PlayerRow {
  line: Line;
  player: string;
  /** Whether the name is that of the row above. */
  isContinued: boolean;
  games: Scored[];
}

/** Why a row cannot be read, and in which column. */
export interface Flaw {
  why: SheetFault;
  column: number;
}

export interface Scores {
  games: Scored[];
  /** How many cells have a 0 and no counts. */
  zeros: number;
}

const flaw = ({ at }: Column, why: SheetFault): Flaw => ({ why, column: at });

function fromCounts(line: Line, slot: Slot, columns: Column[], player: string): Scored | Flaw {
  const [row, { cells }] = [line.row + 1, line];
  const written = slot.score ? plain(cells[slot.score.at]) : '';
  // The counts say all that a formula without its result would.
  const total = written.startsWith('=') ? '' : written;
  const counts = [];
  for (const [at, column] of columns.entries()) {
    const text = plain(cells[column.at]);
    // People leave an empty compartment blank. That is safe where the score can confirm it.
    const count = written !== '' && /^[-–]?$/.test(text) ? 0 : readWhole(text);
    if (count === null)
      return flaw(column, fault(text ? 'badCount' : 'noCount', row, VALUES[at], excerpt(text)));
    counts.push(count);
  }
  if (!fits(counts, 'federation'))
    return flaw(slot.column, fault('tooManyDiscs', row, discsIn(counts)));
  const score = pointsFor(counts);
  const said = total === '' ? score : readWhole(total);
  if (!slot.score || said === score || line.table.account.told(line.row))
    return { score, counts, slot, number: slot.number };
  return flaw(
    slot.score,
    said === null
      ? fault('badScore', row, excerpt(total))
      : fault('disagree', 0, row, excerpt(player), said, score),
  );
}

function fromTotal(line: Line, slot: Slot, span: Span, score: number): Scored | Flaw {
  const [row, games] = [line.row + 1, gamesIn(line, slot)];
  if (!games)
    return flaw('column' in span ? span.column : slot.column, fault('noGames', row, score));
  if (!canAddUp(score, games, 'federation'))
    return flaw(
      slot.column,
      games > 1 ? fault('badSeries', row, score, games) : fault('badTotal', row, score),
    );
  // A lost digit, or an evening that was broken off.
  const isLow =
    'usual' in span
      ? score < span.usual / (score > BEST_SCORE ? 3 : 2)
      : games > 1 && score / games < LOW / 2;
  if (isLow && !line.table.isExport && !line.table.account.told(line.row))
    return flaw(slot.column, fault('lowSeries', row, score, games));
  return { score, counts: null, slot, number: slot.number, ...(games > 1 && { games }) };
}

function fromScore(line: Line, slot: Slot, column: Column): Scored | Flaw {
  const { row, cells } = line;
  const text = plain(cells[column.at]);
  const total = slot.span && totalIn(text);
  if (slot.span && (total || (total === 0 && line.table.isExport)))
    return fromTotal(line, slot, slot.span, total);
  const score = readWhole(text);
  if (score !== null)
    return canTotal(score, 'federation')
      ? { score, counts: null, slot, number: slot.number }
      : flaw(column, fault('badTotal', row + 1, score));
  if (isUnworked(text) && text[0] === '=')
    return flaw(column, fault('noResult', row + 1, excerpt(text)));
  return flaw(
    column,
    column.role === 'score'
      ? fault('badScore', row + 1, excerpt(text))
      : fault('badGame', row + 1, excerpt(text), excerpt(column.heading)),
  );
}

/** No games for a player who was absent. */
export function scoresIn(line: Line, player: string): Scores | Flaw {
  const { cells, table } = line;
  const scores: Scores = { games: [], zeros: 0 };
  for (const slot of table.slots) {
    const { counts, score } = slot;
    const isCounted = counts?.some(({ at }) => !isBlank(cells[at]));
    const isScored =
      score &&
      !score.isAsked &&
      !isBlank(cells[score.at]) &&
      !(counts && plain(cells[score.at])[0] === '=');
    const game =
      counts && isCounted
        ? fromCounts(line, slot, counts, player)
        : isScored && fromScore(line, slot, score);
    if (!game) continue;
    if ('why' in game) return game;
    // The app's own exports leave a game that was not played blank.
    const isBare = game.score === 0 && !game.counts && !table.isExport;
    // Nobody throws nothing in game after game.
    if (isBare && slot.span) continue;
    if (isBare) scores.zeros++;
    if (!isBare || table.account.terms.zeros) scores.games.push(game);
  }
  return scores;
}
