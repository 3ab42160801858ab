// The card on which a player's games are written down at the board.
import type { VNode } from 'preact';
import { grouped } from '../../../worker/grouped.ts';
import { numbersFrom } from '../../../worker/score-sheet/event/plan.ts';
import { isDue } from '../../../worker/score-sheet/event/rows.ts';
import type { ClubEvent, Round, Row } from '../../../worker/score-sheet/event/types.ts';
import { VALUES } from '../../../worker/sjoel/board.ts';
import { eventWords } from '../event/words.ts';
import { byName, roundName, whenOf } from '../naming.ts';
import { words } from '../words.ts';
import { dotted, groupName } from './columns.ts';
import { resultWords as text } from './words.ts';

/** The most that fit on a card, with two cards above each other on a page. */
const LINES = 10;

interface Props {
  event: ClubEvent;
  round: Round;
}

function occasionOf({ event: { plan }, round }: Props, row: Row): string {
  const { entrant, pool } = row;
  const other = round.matches
    .find(({ sides }) => sides.includes(row))
    ?.sides.find((side) => side !== row);
  return dotted(
    plan.name,
    whenOf(plan),
    round.id !== 'main' && roundName(round.id),
    typeof other === 'object' && text.against(other.entrant.name),
    groupName(entrant.class || null),
    pool > 0 && `${text.pool} ${pool}`,
    plan.teamSize > 0 && !entrant.team.startsWith('#') && entrant.team,
  );
}

/** A line for a game. A total of several has a line for each of them, and one for their sum. */
interface Line {
  label: string;
  /** The cell whose score stands on it, if one does. */
  number?: number;
  board?: number;
  isAway: boolean;
  isSum?: boolean;
}

function linesFor(round: Round, row: Row, number: number): Line[] {
  const { games, span, places } = round;
  const isAway = games > 0 && !isDue(round, row, number) && !row.games.has(number);
  const line = { board: row.boards[number - 1], isAway };
  if (places > 0 && number > games) return [{ ...line, label: text.playOffHeading, number }];
  if (span === 1) return [{ ...line, label: String(number), number }];
  const singles = numbersFrom((number - 1) * span + 1, span);
  const sum = { ...line, label: `${singles[0]}–${singles.at(-1)}`, number, isSum: true };
  return [
    ...singles.map((each) => ({ ...line, label: String(each) })),
    ...(games === 1 ? [] : [sum]),
  ];
}

/** Card by card. With no number of games, the last is filled up with empty lines. */
function linesOf(round: Round, row: Row): Line[][] {
  const perCard = Math.max(1, Math.floor(LINES / (round.span > 1 ? round.span + 1 : 1)));
  const cells = round.games ? row.length : Math.ceil(row.length / perCard) * perCard;
  const cards = grouped(numbersFrom(1, cells), (number) => Math.ceil(number / perCard));
  return [...cards.values()].flatMap((numbers) => {
    const lines = numbers.flatMap((number) => linesFor(round, row, number));
    // A sum stays under the last of its games.
    return [
      ...grouped(lines, (line) =>
        Math.floor((lines.indexOf(line) - Number(line.isSum ?? 0)) / LINES),
      ).values(),
    ];
  });
}

function ScoreCard(props: Props & { row: Row; lines: Line[]; isLast: boolean }): VNode {
  const { event, round, row, lines, isLast } = props;
  const hasBoards = event.plan.boards > 0;
  const labels = [hasBoards && eventWords.board, ...VALUES.map(text.inThe), words.score];
  const isDone =
    row.counted > 0 &&
    round.games > 0 &&
    numbersFrom(1, round.games).every((each) => row.games.has(each) || !isDue(round, row, each));
  const show = ({ label, number = 0, board, isAway, isSum }: Line): VNode => {
    const { counts, score = isAway ? '–' : '', isDropped } = row.games.get(number) ?? {};
    return (
      <tr>
        <th scope="row" colSpan={isSum ? 5 + Number(hasBoards) : undefined}>
          {label}
        </th>
        {!isSum && hasBoards && <td>{board || '–'}</td>}
        {!isSum && VALUES.map((_, at) => <td>{counts?.[at]}</td>)}
        <td>{isDropped ? <s>{score}</s> : score}</td>
      </tr>
    );
  };
  return (
    <section class="score-card">
      <h2>{row.entrant.name}</h2>
      <p class="aside">{occasionOf(props, row)}</p>
      <table class="ruled" aria-label={row.entrant.name}>
        <thead>
          <tr>
            {[eventWords.gameHeading, ...labels].map((each) => each && <th scope="col">{each}</th>)}
          </tr>
        </thead>
        <tbody>
          {lines.map(show)}
          {isLast && (
            <tr>
              <th scope="row" colSpan={5 + Number(hasBoards)}>
                {words.total}
              </th>
              <td>{isDone && row.total}</td>
            </tr>
          )}
        </tbody>
      </table>
    </section>
  );
}

/** By name, but the two of a match lie side by side. A long round takes several for each player. */
export function ScoreCards(props: Props): VNode {
  const { rows, places } = props.round;
  const inOrder = places > 0 ? rows : byName(rows, ({ entrant }) => entrant.name);
  return (
    <>
      {inOrder.flatMap((row) =>
        linesOf(props.round, row).map((lines, at, { length }) => (
          <ScoreCard {...props} row={row} lines={lines} isLast={at === length - 1} />
        )),
      )}
    </>
  );
}
