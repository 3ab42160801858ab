// The scores in one row: four counts, a total, or a total for each game.
import { fault } from '../../contract.ts';
import { VALUES } from '../../sjoel/board.ts';
import { pointsFor } from '../../sjoel/score.ts';
import type { Round } from '../event/event.ts';
import { canTotal, discsIn, fits, type Result } from '../formats.ts';
import { plain, readWhole } from './cells.ts';
import { hasCounts, type Header } from './header.ts';
import { COUNTS } from './headings.ts';
import { excerpt, type SheetFault } from './reasons.ts';
import type { Line } from './table.ts';

/** Only a column for each game says where a score stands. */
export type Scored = Result & { round?: Round; number?: number; evening?: string };

const NO_COUNT = /^(?:[-–—]*|x|absent|afw(?:ezig|\.)?|n\/a|n\.?v\.?t\.?)$/i;

const isBlank = (cell: string): boolean => NO_COUNT.test(plain(cell));

/** Whether anything stands where a score belongs. */
export const hasScores = ({ cell, cells }: Line, { gameColumns }: Header): boolean =>
  [...COUNTS, 'score' as const].some((column) => plain(cell(column)) !== '') ||
  gameColumns.some((at) => plain(cells[at] ?? '') !== '');

function fromCounts({ row, cell }: Line, player: string): Scored[] | SheetFault {
  const total = plain(cell('score'));
  const counts = [];
  for (const [at, column] of COUNTS.entries()) {
    const text = plain(cell(column));
    // People leave an empty compartment blank. That is safe where the score can confirm it.
    const count = total !== '' && /^[-–]?$/.test(text) ? 0 : readWhole(text);
    if (count === null) return fault(text ? 'badCount' : 'noCount', row, VALUES[at], excerpt(text));
    counts.push(count);
  }
  if (!fits(counts, 'federation')) return fault('tooManyDiscs', row, discsIn(counts));
  const score = pointsFor(counts);
  const written = total === '' ? score : readWhole(total);
  if (written === null) return fault('badScore', row, excerpt(total));
  if (written !== score) return fault('disagree', 0, row, excerpt(player), written, score);
  return [{ score, counts }];
}

function fromTotal({ row, cell }: Pick<Line, 'row' | 'cell'>): Scored[] | SheetFault {
  const text = plain(cell('score'));
  if (isBlank(text)) return [];
  const score = readWhole(text);
  if (score === null) return fault('badScore', row, excerpt(text));
  return canTotal(score, 'federation') ? [{ score, counts: null }] : fault('badTotal', row, score);
}

function fromGames(
  { row, cell, cells }: Line,
  header: Header,
  player: string,
): Scored[] | SheetFault {
  const games: Scored[] = [];
  const sums = { main: 0, final: 0 };
  const numbers = new Map<string, number>();
  for (const at of header.gameColumns) {
    const round = header.columns[at] === 'game' ? 'main' : 'final';
    const [evening, text] = [header.dates[at], plain(cells[at] ?? '')];
    const number = (numbers.get(`${round} ${evening}`) ?? 0) + 1;
    numbers.set(`${round} ${evening}`, number);
    if (isBlank(text)) continue;
    const score = readWhole(text);
    if (score === null) return fault('badGame', row, excerpt(text), excerpt(header.cells[at]));
    if (!canTotal(score, 'federation')) return fault('badTotal', row, score);
    sums[round] += score;
    games.push({ score, counts: null, round, number, evening });
  }
  // Beside a final alone, the score is that of the one game before it.
  if (!header.columns.includes('game')) {
    const first = fromTotal({ row, cell });
    return Array.isArray(first) ? [...first, ...games] : first;
  }
  const text = plain(cell('score'));
  // A total of a thousand or more may be written with a separator.
  const written = readWhole(text.replace(/^(\d{1,3})[., ](\d{3})$/, '$1$2'));
  if (isBlank(text) || written === sums.main || written === sums.main + sums.final) return games;
  return fault('wrongTotal', row, excerpt(player), excerpt(text), sums.main);
}

/** None for a player who was absent. */
export function scoresIn(
  line: Line,
  header: Header,
  player: string,
  strict?: boolean,
): Scored[] | SheetFault {
  if (header.gameColumns.length > 0) return fromGames(line, header, player);
  if (!hasCounts(header.columns)) return fromTotal(line);
  if (!COUNTS.every((column) => isBlank(line.cell(column)))) return fromCounts(line, player);
  // A formula makes 0 of no counts. Four zeros are a game.
  const total = line.cell('score');
  if (isBlank(total) || readWhole(plain(total)) === 0) return [];
  return strict ? fromCounts(line, player) : fromTotal(line);
}
