// Events as rows, with all that it takes to read them back as the same events.
import { during, type Tell } from '../../progress.ts';
import { cellKey, isLoose, isThere, lengthOf, MOST_PLANNED, numbersFrom } from '../event/event.ts';
import type { ClubEvent, Entrant, Game, Round } from '../event/event.ts';
import { finalBoards } from '../event/rota.ts';
import { rankingsOf, talliesOf } from '../event/standings.ts';
import { readName } from './cells.ts';
import { COLUMNS, EVENT_COLUMNS } from './headings.ts';
import { writeWorkbook, type Cells } from './workbook.ts';
import { csvOf, guardIfNeeded, type Separator } from './write.ts';

export interface ExportAs {
  what: 'games' | 'standings';
  /** A separator makes it CSV. */
  type: Separator | 'xlsx';
  dutch: boolean;
}

/** English and Dutch. Each is a heading or a value that the reader knows. */
const WORDS = {
  player: ['player', 'speler'],
  date: ['date', 'datum'],
  score: ['score', 'punten'],
  format: ['format', 'spelvorm'],
  event: ['event', 'evenement'],
  class: ['class', 'klasse'],
  round: ['round', 'ronde'],
  number: ['game', 'spel'],
  board: ['board', 'bak'],
  from: ['from game', 'vanaf spel'],
  until: ['until game', 'tot en met spel'],
  setUp: ['set-up', 'opzet'],
  final: ['final', 'finale'],
  total: ['total', 'totaal'],
  place: ['place', 'plaats'],
  classPlace: ['place in class', 'plaats in klasse'],
  finalPlace: ['place in final', 'plaats in finale'],
  games: ['Games', 'Spellen'],
  standings: ['Standings', 'Stand'],
  classic: ['Classic', 'Klassiek'],
  federation: ['Federation', 'Bond'],
};

type Say = (word: string) => string;

/** The plan, but for what other columns hold. */
function setUpOf({ plan }: ClubEvent): string {
  const { games, boards, classes, ties, inSeason, final } = plan;
  return JSON.stringify({ games, boards, classes, ties, inSeason, final });
}

/** Loose games, each player's numbered as they come, need none of the event's columns. */
function isPlain({ plan, games }: ClubEvent): boolean {
  const played = new Map<string, number>();
  const comesNext = ({ player, number }: Game): boolean =>
    played.set(player, (played.get(player) ?? 0) + 1).get(player) === number;
  return isLoose(plan) && plan.classes.length === 0 && !plan.final && games.every(comesNext);
}

const presence = ({ from, until }: Entrant): Cells => [from > 1 ? from : '', until ?? ''];

/** A row for each cell of the grid, played or not, and at least one for each entrant. */
function gridRows(
  event: ClubEvent,
  gameRow: (player: string, game?: Game) => Cells,
  say: Say,
): Cells[] {
  const { plan } = event;
  const byCell = new Map(event.games.map((game) => [cellKey(game), game]));
  const rows = (['main', 'final'] as const).flatMap((round) => {
    const planned = round === 'main' ? plan.games : lengthOf(event, 'final');
    return talliesOf(event, round).flatMap(({ entrant, games }, at, all) => {
      const { name: player } = entrant;
      const boards =
        round === 'main' ? entrant.boards : finalBoards(at, all.length, plan.boards, planned);
      const due = numbersFrom(1, planned).filter(
        (number) => round === 'final' || isThere(entrant, number),
      );
      const numbers = [...new Set([...due, ...games.map(({ number }) => number)])];
      return (numbers.length > 0 ? numbers.toSorted((a, b) => a - b) : [0]).map((number) => [
        ...gameRow(player, byCell.get(cellKey({ player, round, number }))),
        plan.name,
        entrant.class,
        round === 'final' ? say('final') : '',
        number || '',
        boards[number - 1] || '',
        ...presence(entrant),
        '',
      ]);
    });
  });
  rows[0]?.splice(-1, 1, setUpOf(event));
  return rows;
}

function gamesTable(events: ClubEvent[], say: Say, tell: Tell): Cells[] {
  const arePlain = events.every(isPlain);
  const rows = events.flatMap((event, at) => {
    tell(at / events.length);
    const gameRow = (player: string, game?: Game): Cells => [
      player,
      event.plan.date,
      ...(game?.counts ?? ['', '', '', '']),
      game?.score ?? '',
      say((game ?? event.plan).format),
    ];
    return arePlain
      ? event.games.map((game) => gameRow(game.player, game))
      : gridRows(event, gameRow, say);
  });
  return [[...COLUMNS, 'format', ...(arePlain ? [] : EVENT_COLUMNS)].map(say), ...rows];
}

function standingsTable(event: ClubEvent, say: Say): Cells[] {
  const { plan } = event;
  const none = (): Map<Entrant, number> => new Map();
  const places = { place: none(), classPlace: none(), finalPlace: none() };
  for (const { round, class: group, standings } of rankingsOf(event)) {
    const kind = round === 'final' ? 'finalPlace' : group === null ? 'place' : 'classPlace';
    for (const { entrant, place } of standings) places[kind].set(entrant, place);
  }
  const scores = new Map(event.games.map((game) => [cellKey(game), game.score]));
  const numbers = (round: Round): number[] =>
    numbersFrom(1, Math.min(lengthOf(event, round), MOST_PLANNED));
  const [main, final] = [numbers('main'), numbers('final')];
  const last = event.entrants.length + 1;
  const rows = talliesOf(event, 'main')
    .toSorted(
      (a, b) => (places.place.get(a.entrant) ?? last) - (places.place.get(b.entrant) ?? last),
    )
    .map(({ entrant, total }, at): Cells => {
      const scoresOf = (round: Round, all: number[]): Cells =>
        all.map((number) => scores.get(cellKey({ player: entrant.name, round, number })) ?? '');
      return [
        places.place.get(entrant) ?? '',
        entrant.name,
        entrant.class,
        places.classPlace.get(entrant) ?? '',
        ...scoresOf('main', main),
        total,
        ...scoresOf('final', final),
        places.finalPlace.get(entrant) ?? '',
        plan.name,
        plan.date,
        say(plan.format),
        ...presence(entrant),
        at === 0 ? setUpOf(event) : '',
      ];
    });
  const headings = [
    ...['place', 'player', 'class', 'classPlace'].map(say),
    ...main.map((number) => `${say('number')} ${number}`),
    say('total'),
    ...final.map((number) => `${say('final')} ${number}`),
    ...['finalPlace', 'event', 'date', 'format', 'from', 'until', 'setUp'].map(say),
  ];
  return [headings, ...rows];
}

/** Standings are those of the first event. */
export async function exportEvents(
  events: ClubEvent[],
  { what, type, dutch }: ExportAs,
  tell?: Tell,
): Promise<string | Uint8Array> {
  const say: Say = (word) => WORDS[word as keyof typeof WORDS]?.[Number(dutch)] ?? word;
  // The rest is the writing, which takes far longer for a workbook.
  const listed = type === 'xlsx' ? 0.15 : 0.5;
  const table =
    what === 'games'
      ? gamesTable(events, say, during(0, listed / 3, tell))
      : standingsTable(events[0], say);
  // In a workbook, text needs a guard only where reading would change it.
  const guard = (text: string): string =>
    type === 'xlsx' && readName(text) === text ? text : guardIfNeeded(text);
  const [guarding, writing] = [during(listed / 3, listed, tell), during(listed, 1, tell)];
  const guarded = table.map((row, at) => {
    guarding(at / table.length);
    return row.map((cell) => (typeof cell === 'string' ? guard(cell) : cell));
  });
  return type === 'xlsx'
    ? writeWorkbook(say(what), guarded, writing)
    : csvOf(guarded, type, writing);
}
