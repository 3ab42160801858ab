// What an export shows of an event: a row for each game, or one for each player.
import { MOST_PLANNED, numbersFrom } from '../event/plan.ts';
import { isDue, lastPlayed } from '../event/rows.ts';
import { knockOutRankingsOf, placePointsOf, rankingsOf } from '../event/standings.ts';
import { teamRankingsOf, teamsOf } from '../event/standings.ts';
import type { ClubEvent, Entrant, Game, Round } from '../event/types.ts';
import type { Events } from '../sheet.ts';
import { valueIn } from '../tables.ts';
import { COLUMNS, COUNTS, EVENT_COLUMNS } from './headings.ts';

/** By a column's id. */
export type Row = Record<string, string | number | undefined>;

export interface Listing {
  name: string;
  columns: [id: string, heading: string][];
  rowsOf(event: ClubEvent): Row[];
}

/** English and Dutch. Each is a heading or a value that the reader knows. */
const WORDS: Record<string, string[] | undefined> = {
  player: ['player', 'speler'],
  date: ['date', 'datum'],
  score: ['score', 'punten'],
  span: ['games', 'spellen'],
  format: ['format', 'spelvorm'],
  event: ['event', 'evenement'],
  class: ['class', 'klasse'],
  pool: ['pool', 'poule'],
  round: ['round', 'ronde'],
  number: ['game', 'spel'],
  board: ['board', 'bak'],
  from: ['from game', 'vanaf spel'],
  until: ['until game', 'tot en met spel'],
  setUp: ['set-up', 'opzet'],
  final: ['final', 'finale'],
  consolation: ['consolation', 'troostronde'],
  last: ['last', 'laatste'],
  total: ['total', 'totaal'],
  place: ['place', 'plaats'],
  classPlace: ['place in class', 'plaats in klasse'],
  finalPlace: ['place in final', 'plaats in finale'],
  consolationPlace: ['place in consolation', 'plaats in troostronde'],
  teamPlace: ['place of team', 'plaats van team'],
  teamTotal: ['team (total)', 'team (totaal)'],
  placePoints: ['league points', 'wedstrijdpunten'],
  games: ['Games', 'Spellen'],
  standings: ['Standings', 'Stand'],
  classic: ['Classic', 'Klassiek'],
  federation: ['Federation', 'Bond'],
};

const say = (word: string, dutch: boolean): string => WORDS[word]?.[Number(dutch)] ?? word;

const headed = (ids: readonly string[], dutch: boolean): Listing['columns'] =>
  ids.map((id) => [id, say(id, dutch)]);

const gamesIn = ({ rows }: Round): Game[] => rows.flatMap(({ games }) => [...games.values()]);

/** Gives what every row of a player says. */
function aboutPlayers(event: ClubEvent, dutch: boolean): (entrant: Entrant) => Row {
  const { plan } = event;
  const teams = new Map(teamsOf(event).map(({ id, name }) => [id, name]));
  return ({ name, class: group, team, pool, from, until }) => ({
    player: name,
    event: plan.name,
    date: plan.date,
    format: say(plan.format, dutch),
    class: group,
    team: teams.get(team),
    pool: (plan.stages[0].meets === 'pools' && pool) || undefined,
    from: from > 1 ? from : undefined,
    until: until ?? undefined,
  });
}

/** The columns that only some forms need. */
const groupColumns = (events: ClubEvent[]): string[] => [
  ...(events.some(({ plan }) => plan.teamSize > 0) ? ['team'] : []),
  ...(events.some(({ plan }) => plan.stages[0].meets === 'pools') ? ['pool'] : []),
];

function nameOfRound({ stage, places }: Round, dutch: boolean): string {
  if (stage.id === 'main') return '';
  return say(stage.id, dutch) + (places > 0 ? ` (${say('last', dutch)} ${places})` : '');
}

/** A row for each cell that is played or due, and at least one for each entrant. */
export function gameRows(all: Events, dutch: boolean): Listing {
  const events = all.map(([, event]) => event);
  const hasTotals = events.some(({ rounds }) => rounds.flatMap(gamesIn).some(({ games }) => games));
  const ids = [...COLUMNS, ...(hasTotals ? ['span'] : []), 'format', ...EVENT_COLUMNS];
  function rowsOf(event: ClubEvent): Row[] {
    const about = aboutPlayers(event, dutch);
    const scored = ({ score, counts, games = 1, entries }: Game): Row => ({
      score,
      span: games,
      ...(counts && Object.fromEntries(COUNTS.map((id, at) => [id, counts[at]]))),
      ...(valueIn(event.record.entry, entries[0])?.isClassic &&
        event.plan.format === 'federation' && { format: say('classic', dutch) }),
    });
    return event.rounds.flatMap((round) =>
      round.rows.flatMap((row) => {
        const due = numbersFrom(1, round.games && row.length).filter((each) =>
          isDue(round, row, each),
        );
        const numbers = [...new Set([...due, ...row.games.keys()])].toSorted((a, b) => a - b);
        const own = { ...about(row.entrant), round: nameOfRound(round, dutch) };
        if (numbers.length === 0) return own;
        return numbers.map((number) => {
          const [game, board] = [row.games.get(number), row.boards[number - 1] || undefined];
          return { ...own, number, board, ...(game && scored(game)) };
        });
      }),
    );
  }
  const columns = headed(ids.toSpliced(-1, 0, ...groupColumns(events)), dutch);
  return { name: say('games', dutch), columns, rowsOf };
}

/** A knock-out shows only its places. */
export function standingRows(event: ClubEvent, dutch: boolean): Listing {
  const { plan, rounds } = event;
  const about = aboutPlayers(event, dutch);
  const rows = new Map(event.entrants.map((entrant) => [entrant, about(entrant)]));
  const set = (entrant: Entrant, cells: Row): unknown =>
    Object.assign(rows.get(entrant) as Row, cells);

  for (const round of rounds.filter(({ places }) => places === 0)) {
    for (const { entrant, games, total } of round.rows) {
      if (round.id === 'main') set(entrant, { total });
      for (const { number, score, games: span = 1 } of games.values())
        set(entrant, { [`${round.id} ${number}`]: score, [`${round.id} ${number} span`]: span });
    }
    for (const { class: group, standings } of rankingsOf(event, round)) {
      const id = round.id !== 'main' ? `${round.id}Place` : group === null ? 'place' : 'classPlace';
      for (const { entrant, place } of standings) set(entrant, { [id]: place });
    }
  }
  for (const stage of plan.stages.filter(({ meets }) => meets === 'knockOut'))
    for (const { entrant, place } of knockOutRankingsOf(event, stage).flatMap(
      (each) => each.standings,
    ))
      set(entrant, { [`${stage.id}Place`]: place });
  for (const team of teamRankingsOf(event).at(0)?.standings ?? [])
    for (const { entrant } of team.rows)
      set(entrant, { teamTotal: team.total, teamPlace: team.place });
  for (const [entrant, placePoints] of placePointsOf(event)) set(entrant, { placePoints });

  function gameColumns(id: string, word: string): Listing['columns'] {
    const round = rounds.find((each) => each.id === id);
    if (!round) return [];
    const totals = new Set(gamesIn(round).flatMap(({ games, number }) => (games ? number : [])));
    const count = Math.min(round.games || lastPlayed(round.rows) || 1, MOST_PLANNED);
    return numbersFrom(1, count).flatMap((number): Listing['columns'] => {
      const own: Listing['columns'] = [[`${id} ${number}`, `${say(word, dutch)} ${number}`]];
      return totals.has(number) ? [...own, [`${id} ${number} span`, say('span', dutch)]] : own;
    });
  }
  const others = [
    ...plan.stages.slice(1).map(({ id }) => `${id}Place`),
    ...groupColumns([event]),
    ...(plan.teamSize > 0 ? ['teamTotal', 'teamPlace'] : []),
    ...(plan.placePoints.length > 0 ? ['placePoints'] : []),
  ];
  const columns = [
    ...headed(['place', 'player', 'class', 'classPlace'], dutch),
    ...gameColumns('main', 'number'),
    ...headed(['total'], dutch),
    ...gameColumns('final', 'final'),
    ...headed([...others, 'event', 'date', 'format', 'from', 'until', 'setUp'], dutch),
  ];
  const placeOf = ({ place }: Row): number => Number(place ?? rows.size + 1);
  const rowsOf = (): Row[] => [...rows.values()].toSorted((a, b) => placeOf(a) - placeOf(b));
  return { name: say('standings', dutch), columns, rowsOf };
}
