// An event's results in words, whatever its form.
import { MOST_PLANNED, numbersFrom, type Stage } from '../../../worker/score-sheet/event/plan.ts';
import { lastPlayed } from '../../../worker/score-sheet/event/rows.ts';
import {
  knockOutRankingsOf,
  placePointsOf,
  rankingsOf,
  teamRankingsOf,
} from '../../../worker/score-sheet/event/standings.ts';
import type { Placed, Team } from '../../../worker/score-sheet/event/standings.ts';
import type { ClubEvent, Round, Row } from '../../../worker/score-sheet/event/types.ts';
import { againstPar, type Handicaps } from '../../../worker/score-sheet/season/par.ts';
import { eventWords } from '../event/words.ts';
import { stageName } from '../naming.ts';
import { words } from '../words.ts';
import { dotted, groupName, tableOf, type ColumnOf } from './columns.ts';
import { matchTables } from './matches.ts';
import type { Cell, ResultTable } from './table.tsx';
import { resultWords as text } from './words.ts';

/** The last place that is told first. The losers of the semi-finals share it. */
export const PODIUM = 3;

const placeColumn = (): ColumnOf<{ place: number }> => [words.place, 'place', (row) => row.place];

const nameColumn = (): ColumnOf<Pick<Row, 'entrant'>> => [
  words.player,
  'name',
  ({ entrant }) => entrant.name,
];

type Sum = Pick<Row, 'total' | 'counted'>;

/** The number of games matters most where it differs. */
const sumColumns = (sums: Sum[]): ColumnOf<Sum>[] => [
  [
    words.played,
    sums.every(({ counted }) => counted === sums[0].counted) ? 'detail' : 'figure',
    ({ counted }) => counted,
  ],
  [words.total, 'total', ({ total }) => total],
  [words.average, 'figure', ({ total, counted }) => words.hundredths(total / counted)],
];

/** None for a single score, which would only say the total again. */
function gameColumns({ rows }: Round): ColumnOf<Row>[] {
  const last = lastPlayed(rows);
  return numbersFrom(1, last > 1 && last <= MOST_PLANNED ? last : 0).map((number) => [
    String(number),
    'detail',
    ({ games }) => {
      const { score = '–', isDropped } = games.get(number) ?? {};
      return isDropped ? { text: String(score), mark: 'dropped' } : score;
    },
  ]);
}

function parColumns(main: Round, rows: Row[], handicaps?: Handicaps): ColumnOf<Row>[] {
  if (!handicaps || !rows.some(({ entrant }) => handicaps.averages.has(entrant.member))) return [];
  const figure = (row: Row, of: 'par' | 'points'): string => {
    const average = handicaps.averages.get(row.entrant.member);
    if (average === undefined) return '';
    return words.figure(againstPar(main, row, average, handicaps.rules)[of]);
  };
  return [
    [words.par, 'figure', (row) => figure(row, 'par')],
    [words.points, 'figure', (row) => figure(row, 'points')],
  ];
}

/** What a table of the main stage is called depends on what stands beside it. */
function mainTitle({ plan, rounds }: ClubEvent, group: string | null): string {
  if (plan.teamSize > 0) return dotted(text.players, groupName(group));
  if (group !== null) return groupName(group);
  if (plan.stages[0].meets === 'pools') return text.pools;
  return plan.classes.length > 0 || rounds.length > 1 ? text.overall : words.standings;
}

function roundTables(event: ClubEvent, round: Round, handicaps?: Handicaps): ResultTable[] {
  const [isMain, { dropped }] = [round.id === 'main', round.stage];
  const [games, placePoints] = [gameColumns(round), placePointsOf(event)];
  return rankingsOf(event, round).map(({ class: group, standings }) =>
    tableOf<Placed<Row>>(
      isMain ? mainTitle(event, group) : dotted(stageName(round.stage), groupName(group)),
      standings,
      [
        placeColumn(),
        nameColumn(),
        group === null &&
          event.plan.classes.length > 0 && [eventWords.class, 'text', (row) => row.entrant.class],
        standings.some(({ pool }) => pool > 0) && [text.pool, 'detail', ({ pool }) => pool || ''],
        ...games,
        ...sumColumns(standings),
        isMain &&
          placePoints.size > 0 && [
            text.placePoints,
            'figure',
            ({ entrant }) => placePoints.get(entrant) ?? 0,
          ],
        ...(isMain ? parColumns(round, standings, handicaps) : []),
      ],
      dropped > 0 ? text.dropped(dropped) : undefined,
    ),
  );
}

/** One without a name of its own is called after its players already. */
const teamCell = ({ id, name, rows, shares }: Team): Cell => ({
  text: name,
  note:
    id === name
      ? rows.map(({ entrant }, at) => `${entrant.name} ${shares[at]}`).join(', ')
      : shares.join(' + '),
});

function teamTables(event: ClubEvent): ResultTable[] {
  const { teamSize, classes, stages } = event.plan;
  const [all, one] = teamSize === 2 ? [text.pairs, text.pair] : [text.teams, text.team];
  function tooLarge(teams: Team[]): string {
    const notes = teams
      .filter(({ rows }) => rows.length > teamSize)
      .map(({ name, rows }) => text.tooMany(name, rows.length, teamSize));
    if (notes.length > 0 && stages[0].dropped > 0) notes.push(text.sharedDrop);
    return notes.join(' ');
  }
  return teamRankingsOf(event).map(({ class: group, standings }) =>
    tableOf<Placed<Team>>(
      dotted(all, groupName(group)),
      standings,
      [
        placeColumn(),
        [one, 'name', teamCell],
        group === null && classes.length > 0 && [eventWords.class, 'text', (team) => team.class],
        ...sumColumns(standings),
      ],
      tooLarge(standings),
    ),
  );
}

/** The first places once it has a winner, and then its rounds from the last back. */
function knockOutTables(event: ClubEvent, stage: Stage, rounds: Round[]): ResultTable[] {
  const podiums = knockOutRankingsOf(event, stage)
    .filter(({ standings }) => standings[0].place === 1)
    .map(({ class: group, standings }) =>
      tableOf<(typeof standings)[number]>(
        dotted(stageName(stage), groupName(group)),
        standings.filter(({ place }) => place <= PODIUM),
        [placeColumn(), nameColumn()],
      ),
    );
  return [...podiums, ...rounds.toReversed().flatMap(matchTables)];
}

/** What decides the contest comes first. There are none before the first score. */
export function resultTables(event: ClubEvent, handicaps?: Handicaps): ResultTable[] {
  const later = event.plan.stages.slice(1).flatMap((stage) => {
    const rounds = event.rounds.filter((round) => round.stage === stage);
    return stage.meets === 'knockOut'
      ? knockOutTables(event, stage, rounds)
      : rounds.flatMap((round) => roundTables(event, round));
  });
  return [...later, ...teamTables(event), ...roundTables(event, event.rounds[0], handicaps)];
}
