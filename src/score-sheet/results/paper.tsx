// What is printed of an event.
import type { VNode } from 'preact';
import { isProvisional } from '../../../worker/score-sheet/event/progress.ts';
import type { ClubEvent } from '../../../worker/score-sheet/event/types.ts';
import type { Handicaps } from '../../../worker/score-sheet/season/par.ts';
import { nameOf, roundName, whenOf } from '../naming.ts';
import { words } from '../words.ts';
import { dotted } from './columns.ts';
import { resultTables } from './event-tables.ts';
import { RotaCard, roundsWithRota, stretchesOf } from './rota.tsx';
import { ScoreCards } from './score-card.tsx';
import { TableCard, within } from './table.tsx';
import { resultWords as text } from './words.ts';

/** As many as fit across a page. */
const MOST_DETAILS = 22;
const GAMES_IN_A_ROTA = 5;

export type Paper = 'results' | 'rota' | { cardsOf: string };

/** With their labels. A knock-out's round has cards while one of its matches is open. */
export function papersOf(event: ClubEvent): [Paper, string][] {
  const cards = event.rounds
    .filter(({ places, matches }) => places === 0 || matches.some(({ winner }) => !winner))
    .filter(({ id, rows }) => id === 'main' || rows.length > 0)
    .map(({ id }): [Paper, string] => [
      { cardsOf: id },
      { main: text.cards, final: text.finalCards }[id] ?? text.cardsFor(roundName(id)),
    ]);
  const rota: [Paper, string][] = [['rota', text.paperOf.rota]];
  return [['results', text.paperOf.results], ...cards, ...(roundsWithRota(event)[0] ? rota : [])];
}

interface Props {
  paper: Paper;
  event: ClubEvent;
  handicaps?: Handicaps;
}

function Results({ event, handicaps }: Omit<Props, 'paper'>): VNode {
  const tables = resultTables(event, handicaps);
  return (
    <>
      {tables.length === 0 && <p>{text.noStandings}</p>}
      {tables.map((table) => (
        <TableCard table={within(table, MOST_DETAILS)} />
      ))}
    </>
  );
}

export function Printed({ paper, event, handicaps }: Props): VNode {
  const { plan, entrants, rounds } = event;
  if (typeof paper === 'object') {
    const round = rounds.find(({ id }) => id === paper.cardsOf);
    return <>{round && <ScoreCards event={event} round={round} />}</>;
  }
  return (
    <>
      <h1>{nameOf(plan)}</h1>
      <p class="aside">
        {dotted(
          plan.name && whenOf(plan),
          words.players(entrants.length),
          paper === 'results' && isProvisional(event) && text.provisional,
          paper === 'results' && text.tieNotes[plan.ties],
        )}
      </p>
      {paper === 'results' ? (
        <Results event={event} handicaps={handicaps} />
      ) : (
        roundsWithRota(event).flatMap((round) =>
          stretchesOf(round, GAMES_IN_A_ROTA).map((numbers) => (
            <RotaCard round={round} numbers={numbers} />
          )),
        )
      )}
    </>
  );
}
