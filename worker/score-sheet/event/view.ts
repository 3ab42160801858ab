// All that the pages show of an event. Its size is bounded, whatever the event's.
import { playerKey } from '../../players.ts';
import type { Result } from '../formats.ts';
import { againstPar, type AgainstPar, type Handicaps } from '../season/par.ts';
import { MOST_ENTRANTS } from './edits.ts';
import { idsOf, isInSeason, isThere, lastNumber, lengthOf, numbersFrom } from './event.ts';
import type { ClubEvent, Entrant, Game, Plan, Round } from './event.ts';
import { openClashes, type OpenClash } from './inbox.ts';
import { finalBoards } from './rota.ts';
import { qualifiers, rankingsOf, talliesIn, type Standing, type Tally } from './standings.ts';

/** The most scores that standings list for a player. */
const MOST_SCORES = 20;

/** The games of a round that a grid has at one time. Fewer for a large field, to keep typing quick. */
const widthFor = ({ entrants }: ClubEvent): number => (entrants.length > 60 ? 10 : 20);

export interface Focus {
  /** Which stretch of a long event's games, from 0. */
  stretch: number;
  handicaps?: Handicaps;
}

export interface GridRow extends Entrant {
  id: string;
  /** One for each of the grid's `numbers`. */
  results: (Result | null)[];
  /** The number of their last game with a score, shown or not. */
  lastPlayed: number;
  total: number;
  place: number | null;
}

export interface Grid {
  round: Round;
  numbers: number[];
  /** How many games the round has, shown or not. */
  length: number;
  rows: GridRow[];
}

export interface Placing extends Partial<AgainstPar> {
  place: number;
  name: string;
  class: string;
  /** Empty if the round has more games than are shown. */
  scores: (number | null)[];
  games: number;
  total: number;
  best: number;
}

export interface Table {
  round: Round;
  class: string | null;
  placings: Placing[];
}

export interface EventView {
  /** It is `inSeason` only if all of its games count. */
  plan: Plan;
  /** Whether some count though others do not. */
  isPartlyInSeason: boolean;
  clashes: OpenClash[];
  main: Grid;
  final: Grid | null;
  stretch: number;
  stretches: number;
  tables: Table[];
  /** Entrants past the most that are listed. */
  unlisted: number;
  /** The first game that someone has still to play. */
  current: number;
  /** How many games are still to be played before the final. */
  open: number;
  /** Those whom the standings put in the final, but who are not in it. */
  passedOver: string[];
}

function inColumns(games: Game[], numbers: number[]): (Game | null)[] {
  const columns: (Game | null)[] = numbers.map(() => null);
  for (const game of games) {
    const at = game.number - numbers[0];
    if (at >= 0 && at < numbers.length) columns[at] = game;
  }
  return columns;
}

/** For each game, how many who are there have not played it. */
function stillToPlay(tallies: Tally[], length: number): number[] {
  const open = numbersFrom(1, length).map(
    (number) => tallies.filter(({ entrant }) => isThere(entrant, number)).length,
  );
  for (const { entrant, games } of tallies)
    for (const { number } of games)
      if (number <= length && isThere(entrant, number)) open[number - 1]--;
  return open;
}

export function viewOf(event: ClubEvent, { stretch: asked, handicaps }: Focus): EventView {
  const { plan } = event;
  const all = talliesIn(event);
  const rankings = rankingsOf(event, all);
  const lengths = { main: lengthOf(event, 'main'), final: lengthOf(event, 'final') };
  // With no number of games set, there is always a column for the next.
  const columns = lengths.main + Number(plan.games === 0);
  const width = widthFor(event);
  const stretches = Math.ceil(Math.max(columns, lengths.final) / width);
  const stretch = Math.min(Math.max(asked, 0), stretches - 1);

  function gridOf(round: Round, length: number): Grid {
    const before = Math.min(stretch, Math.ceil(length / width) - 1) * width;
    const numbers = numbersFrom(before + 1, Math.min(width, length - before));
    const places = new Map(
      rankings
        .filter((each) => each.round === round && (round === 'final' || each.class === null))
        .flatMap(({ standings }) =>
          standings.map(({ entrant, place }) => [entrant, place] as const),
        ),
    );
    const tallies = all[round].slice(0, MOST_ENTRANTS);
    const rows = tallies.map(({ entrant, games, total }, at) => ({
      ...entrant,
      id: idsOf(entrant)[0],
      boards:
        round === 'main' ? entrant.boards : finalBoards(at, tallies.length, plan.boards, length),
      results: inColumns(games, numbers).map(
        (game) => game && { score: game.score, counts: game.counts },
      ),
      lastPlayed: lastNumber(games, round),
      total,
      place: places.get(entrant) ?? null,
    }));
    return { round, numbers, length, rows };
  }

  function placingOf({ place, entrant, games, total, best }: Standing, round: Round): Placing {
    const numbers = numbersFrom(1, lengths[round] > MOST_SCORES ? 0 : lengths[round]);
    const average = round === 'main' ? handicaps?.averages.get(playerKey(entrant.name)) : undefined;
    return {
      place,
      name: entrant.name,
      class: entrant.class,
      scores: inColumns(games, numbers).map((game) => game && game.score),
      games: games.length,
      total,
      best,
      ...(handicaps &&
        average !== undefined &&
        againstPar(
          games.map(({ score }) => score),
          average,
          handicaps.rules,
          plan.games,
        )),
    };
  }

  const open = stillToPlay(all.main, plan.games);
  const finalists = new Set(event.entrants.filter((each) => each.finalist).map(({ name }) => name));
  const inSeason = isInSeason(event);
  return {
    plan: { ...plan, inSeason },
    isPartlyInSeason: plan.inSeason && !inSeason && event.games.some(({ casual }) => !casual),
    clashes: openClashes(event),
    main: gridOf('main', columns),
    final: plan.final && gridOf('final', lengths.final),
    stretch,
    stretches,
    tables: rankings.map(({ standings, ...table }) => ({
      ...table,
      placings: standings.slice(0, MOST_ENTRANTS).map((each) => placingOf(each, table.round)),
    })),
    unlisted: Math.max(0, event.entrants.length - MOST_ENTRANTS),
    current: open.findIndex((count) => count > 0) + 1 || 1,
    open: open.reduce((sum, count) => sum + count, 0),
    passedOver: plan.final ? [...qualifiers(event)].filter((name) => !finalists.has(name)) : [],
  };
}

/** An event, as the list of them has it. */
export interface Summary {
  players: number;
  games: number;
  clashes: number;
  leaders: { name: string; total: number }[];
}

export function summaryOf(event: ClubEvent): Summary {
  const [first] = rankingsOf(event);
  return {
    players: event.entrants.length,
    games: event.games.length,
    clashes: event.inbox.clashes.length,
    leaders: (first?.standings ?? [])
      .filter(({ place }) => place === 1)
      .slice(0, 3)
      .map(({ entrant, total }) => ({ name: entrant.name, total })),
  };
}
