// A knock-out's rounds as tables, with a match on each line.
import { grouped } from '../../../worker/grouped.ts';
import { numbersFrom } from '../../../worker/score-sheet/event/plan.ts';
import type { Match, Round } from '../../../worker/score-sheet/event/types.ts';
import { byName, roundName } from '../naming.ts';
import { words } from '../words.ts';
import { dotted, groupName, tableOf, type ColumnOf } from './columns.ts';
import type { Cell, ResultTable } from './table.tsx';
import { resultWords as text } from './words.ts';

function sideOf({ sides, winner }: Match, at: number, round: Round): Cell {
  const side = sides[at];
  if (side === 'undecided') return { text: text.undecided };
  const { entrant } = side;
  return {
    text: entrant.name,
    ...(entrant === winner && { mark: 'won' }),
    ...(entrant.retired === round.id && { note: text.gaveUp }),
  };
}

export const sideColumns = (round: Round): ColumnOf<Match>[] => [
  [words.player, 'name', (match) => sideOf(match, 0, round)],
  [text.opponent, 'name', (match) => sideOf(match, 1, round)],
];

/** The totals, and under them the games if there is more than one. */
function scoreOf({ sides: [one, other], winner }: Match, { games }: Round): Cell {
  if (one === 'undecided' || other === 'undecided') return { text: '' };
  // Once someone has given up, a missing score is not still to come.
  const missing = winner ? '×' : '…';
  const played = numbersFrom(1, one.length).flatMap((number) => {
    const both = [one, other].map((side) => side.games.get(number)?.score);
    if (both.every((score) => score === undefined) && number <= games) return [];
    const scores = both.some((score) => score !== undefined) ? both.map((s) => s ?? missing) : [];
    if (number > games) return `${text.playOff} ${scores.join('–')}`.trim();
    return games > 1 ? scores.join('–') : [];
  });
  const totals = [one, other].map(({ total, counted }) => (counted > 0 ? total : missing));
  return {
    text: one.counted + other.counted > 0 ? totals.join('–') : '',
    ...(played.length > 0 && { note: played.join(', ') }),
  };
}

/** In the last play-off, if there was one. Nobody wins by anything from one who gives up. */
function marginOf({ sides: [one, other], winner }: Match, round: Round): number | '' {
  if (!winner || one === 'undecided' || other === 'undecided') return '';
  if ([one, other].some(({ entrant }) => entrant.retired === round.id)) return '';
  const [last, against] = [one, other].map(({ games, length }) => games.get(length)?.score ?? 0);
  return Math.abs(one.total - other.total || last - against);
}

/** Those of which at least one side is known. */
export const knownMatches = ({ matches }: Round): Match[] =>
  matches.filter(({ sides }) => sides.some((side) => side !== 'undecided'));

/** One for each class that plays by itself. */
export function matchTables(round: Round): ResultTable[] {
  const [player, opponent] = sideColumns(round);
  const groups = grouped(knownMatches(round), (match) => match.class);
  return [...groups].map(([group, matches]) => {
    const byes = byName(round.byes, ({ name }) => name).filter(
      (entrant) => group === null || entrant.class === group,
    );
    return tableOf(
      dotted(roundName(round.id), groupName(group)),
      matches,
      [
        player,
        [words.score, 'figure', (match) => scoreOf(match, round)],
        opponent,
        [text.margin, 'detail', (match) => marginOf(match, round)],
      ],
      byes.length > 0 ? text.byes(byes.map(({ name }) => name).join(', ')) : undefined,
    );
  });
}
