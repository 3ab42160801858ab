// Players by pool or by team, and the team that a newcomer joins.
import { grouped } from '../../../worker/grouped.ts';
import { playerKey } from '../../../worker/players.ts';
import { teamsOf, type Team } from '../../../worker/score-sheet/event/standings.ts';
import type { ClubEvent, Round, Row } from '../../../worker/score-sheet/event/types.ts';
import { byName } from '../naming.ts';
import { eventWords as text } from './words.ts';

export interface Group {
  id: string;
  /** Empty if all play together. */
  title: string;
  rows: Row[];
  team?: Team;
}

export const inOrder = (rows: Row[]): Row[] => byName(rows, ({ entrant }) => entrant.name);

/** A team's players stay in the order in which they were entered, as its name has them. */
export function groupsIn(event: ClubEvent, { id, stage, rows }: Round): Group[] {
  if (stage.meets === 'pools')
    return [...grouped(inOrder(rows), ({ pool }) => pool)]
      .toSorted(([a], [b]) => a - b)
      .map(([pool, own]) => ({ id: String(pool), title: text.poolName(pool), rows: own }));
  if (id !== 'main' || event.plan.teamSize === 0) return [{ id, title: '', rows: inOrder(rows) }];
  const alone = rows.filter(({ entrant }) => !entrant.team);
  return [
    ...teamsOf(event).map((team) => ({ id: team.id, title: team.name, rows: team.rows, team })),
    ...(alone.length > 0 ? [{ id: '', title: text.noTeam, rows: alone }] : []),
  ];
}

/** A team without a name is known by whoever began it. */
export function newTeamFor({ entrants }: ClubEvent, player: string): string {
  let team = `#${player}`;
  while (entrants.some((each) => each.team === team)) team += '+';
  return team;
}

/** The team that is called that, or else a new one. Empty for no name. */
export function teamCalled({ entrants }: ClubEvent, typed: string): string {
  const name = typed.replace(/^[#\s]+/, '').trim();
  return entrants.find(({ team }) => playerKey(team) === playerKey(name))?.team ?? name;
}

/** Those who have no team fill the incomplete ones, and then new ones, in their own order. */
export function inTeams<Player extends { id: string; team: string }>(
  event: ClubEvent,
  players: Player[],
): Player[] {
  const sizes = new Map<string, number>();
  const join = (team: string): string => {
    if (team) sizes.set(team, (sizes.get(team) ?? 0) + 1);
    return team;
  };
  for (const { team } of [...event.entrants, ...players]) join(team);
  const withRoom = (): string | undefined =>
    [...sizes].find(([, size]) => size < event.plan.teamSize)?.[0];
  return players.map((player) =>
    player.team ? player : { ...player, team: join(withRoom() ?? newTeamFor(event, player.id)) },
  );
}
