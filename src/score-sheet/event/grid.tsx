// One round's grid of players by games.
import type { VNode } from 'preact';
import { rankingsOf, standingsOf, teamsOf } from '../../../worker/score-sheet/event/standings.ts';
import type { ClubEvent, Round } from '../../../worker/score-sheet/event/types.ts';
import { words } from '../words.ts';
import { boxesOf, numbersIn, type Box } from './boxes.ts';
import { Cells, Entering, Sideways } from './cells.tsx';
import type { Entry } from './entry.ts';
import { groupsIn } from './groups.ts';
import { eventWords as text } from './words.ts';

type Standing = { total: number; place: number } | undefined;

const Sums = ({ standing }: { standing: Standing }): VNode => (
  <>
    <td class="points">{standing?.total}</td>
    <td>{standing?.place}</td>
  </>
);

function headingOf({ span, length }: Round, number: number): string {
  if (span === 1) return text.game(number);
  return length === 1 ? words.games(span) : text.games((number - 1) * span + 1, number * span);
}

interface Props {
  event: ClubEvent;
  round: Round;
  stretch: number;
  entry: Entry;
}

export function Grid({ event, round, stretch, entry }: Props): VNode {
  const [numbers, groups] = [numbersIn(round, stretch), groupsIn(event, round)];
  // The main stage's places are those of all classes together.
  const rankings = rankingsOf(event, round).slice(0, round.id === 'main' ? 1 : undefined);
  const players = new Map(
    rankings.flatMap(({ standings }) => standings.map((each) => [each.entrant, each] as const)),
  );
  const teams = new Map(
    standingsOf(teamsOf(event), event.plan.ties).map((each) => [each.id, each]),
  );
  const lines: Box[][][] = groups.map(({ rows }) =>
    rows.map((row) => boxesOf(round, row, numbers)),
  );
  const how = round.span > 1 ? text.howToTotal(round.span) : text.howToType;
  return (
    <Entering entry={entry} blocks={[lines.flat()]} how={how}>
      <Sideways>
        <table
          class="ruled grid"
          style={{ '--games': numbers.length }}
          aria-label={round.id === 'main' ? text.tabs.scores : text.finalScores}
        >
          <thead>
            <tr>
              {[
                words.player,
                ...numbers.map((number) => headingOf(round, number)),
                words.total,
                words.place,
              ].map((label) => (
                <th scope="col">{label}</th>
              ))}
            </tr>
          </thead>
          {groups.map(({ id, title, rows, team }, nth) => (
            <tbody key={id}>
              {title && (
                <tr class="group">
                  <th scope="rowgroup" colSpan={numbers.length + 1}>
                    <bdi>{title}</bdi>
                  </th>
                  <Sums standing={team && teams.get(team.id)} />
                </tr>
              )}
              {rows.map(({ entrant }, at) => (
                <tr key={entrant.id}>
                  <th scope="row">
                    <span>
                      <bdi>{entrant.name}</bdi> <small>{entrant.class}</small>
                    </span>
                  </th>
                  <Cells boxes={lines[nth][at]} entry={entry} />
                  <Sums standing={players.get(entrant)} />
                </tr>
              ))}
            </tbody>
          ))}
        </table>
      </Sideways>
    </Entering>
  );
}
