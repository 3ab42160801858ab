// An event, and how it is kept on the device.
import * as v from 'valibot';
import { playerKey } from '../../players.ts';
import { versionOf } from '../../version.ts';
import { isIsoDate } from '../calendar.ts';
import { FORMATS, isPossible } from '../formats.ts';

const VERSION = 1;
/** Far past any real number of games or boards. It bounds the work that a stored value can ask for. */
export const MOST_NUMBER = 1_000_000;
/** A planned event's games, and its boards. */
export const MOST_PLANNED = 100;

export const Whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Day = v.pipe(v.string(), v.check(isIsoDate));
export const Name = v.pipe(v.string(), v.nonEmpty());
const Ordinal = v.pipe(Whole, v.minValue(1), v.maxValue(MOST_NUMBER));
const Planned = v.pipe(Whole, v.maxValue(MOST_PLANNED));

export const Plan = v.object({
  /** Empty for a day's loose games. */
  name: v.string(),
  date: Day,
  format: v.picklist(FORMATS),
  /** For each player. 0 is as many as they like. */
  games: Planned,
  /** 0 for no rota. */
  boards: Planned,
  classes: v.array(Name),
  ties: v.picklist(['shared', 'highest']),
  inSeason: v.boolean(),
  final: v.nullable(v.object({ size: Ordinal, games: Planned, byClass: v.boolean() })),
});

const Entrant = v.object({
  name: Name,
  /** Empty for none. */
  class: v.string(),
  /** The first game that they are there for, and the last if they leave early. */
  from: Ordinal,
  until: v.nullable(Whole),
  /** Their board in each game, or 0. */
  boards: v.array(Planned),
  finalist: v.boolean(),
});

const Game = v.pipe(
  v.object({
    /** An entrant's name, to the letter. */
    player: Name,
    round: v.picklist(['main', 'final']),
    number: Ordinal,
    format: v.picklist(FORMATS),
    score: Whole,
    counts: v.nullable(v.pipe(v.array(Whole), v.length(4))),
    /** When it was typed or last corrected. */
    changed: v.optional(Whole),
    /** What a corrected game was known by before. */
    origin: v.optional(v.string()),
  }),
  v.check((game) => isPossible(game, game.format)),
);

const Head = v.object({
  version: v.literal(VERSION),
  plan: Plan,
  /** When the plan or the entrants last changed. */
  changed: Whole,
  /** The origins of games whose date was corrected, so that no backup brings them back here. */
  moved: v.array(v.string()),
  // As JSON text, which the page can carry between store and worker at no cost, however long.
  entrants: v.pipe(v.string(), v.parseJson(), v.array(Entrant)),
  games: v.string(),
});
const Games = v.pipe(v.string(), v.parseJson(), v.array(Game));

export type Plan = v.InferOutput<typeof Plan>;
export type Entrant = v.InferOutput<typeof Entrant>;
export type Game = v.InferOutput<typeof Game>;
export type Round = Game['round'];
/** Where a game stands on the grid. */
export type Cell = Pick<Game, 'player' | 'round' | 'number'>;
export type KeptEvent = v.InferInput<typeof Head>;
export type ClubEvent = Omit<v.InferOutput<typeof Head>, 'version' | 'games'> & { games: Game[] };
export type Unusable = 'newer' | 'damaged';

export const cellKey = ({ player, round, number }: Cell): string => `${round} ${number} ${player}`;

/** The same in two copies of an event, however each spells the name. */
export const sharedCellKey = (cell: Cell): string =>
  cellKey({ ...cell, player: playerKey(cell.player) });

export const numbersFrom = (first: number, length: number): number[] =>
  Array.from({ length }, (_, at) => first + at);

export const isLoose = ({ name }: Plan): boolean => name === '';

export const entrantNamed = ({ entrants }: ClubEvent, name: string): Entrant | undefined =>
  entrants.find((entrant) => playerKey(entrant.name) === playerKey(name));

export const newEntrant = (name: string, more: Partial<Entrant> = {}): Entrant => ({
  name,
  class: '',
  from: 1,
  until: null,
  boards: [],
  finalist: false,
  ...more,
});

export const isThere = ({ from, until }: Entrant, number: number): boolean =>
  number >= from && number <= (until ?? number);

export const lastNumber = (games: readonly Game[], round: Round): number =>
  games.reduce((last, game) => (game.round === round ? Math.max(last, game.number) : last), 0);

/** How many games a round has: those that are planned, or more if more were played. */
export const lengthOf = ({ plan, games }: ClubEvent, round: Round): number =>
  Math.max(round === 'main' ? plan.games : (plan.final?.games ?? 0), lastNumber(games, round));

function isConsistent({ entrants, games }: Pick<ClubEvent, 'entrants' | 'games'>): boolean {
  const cells = new Map(entrants.map(({ name }) => [name, new Set<number>()]));
  const isInFreeCell = ({ player, round, number }: Game): boolean => {
    const taken = cells.get(player);
    return taken !== undefined && taken.size < taken.add(round === 'main' ? number : -number).size;
  };
  return (
    new Set(entrants.map(({ name }) => playerKey(name))).size === entrants.length &&
    games.every(isInFreeCell)
  );
}

export function openEvent(stored: unknown): ClubEvent | Unusable {
  if (versionOf(stored, VERSION) === 'newer') return 'newer';
  const head = v.safeParse(Head, stored, { abortEarly: true });
  if (!head.success) return 'damaged';
  const { plan, changed, moved, entrants } = head.output;
  const games = v.safeParse(Games, head.output.games, { abortEarly: true });
  if (!games.success) return 'damaged';
  const event = { plan, changed, moved, entrants, games: games.output };
  return isConsistent(event) ? event : 'damaged';
}

const RUN = 256;
/** The JSON of each run of games in a list that was written. An entry changes one, and the rest need no writing. */
const written = new WeakMap<Game[], string[]>();

function textOf(games: Game[], before: Game[] = []): string {
  const old = written.get(before);
  const texts = numbersFrom(0, Math.ceil(games.length / RUN)).map((nth) => {
    const [run, was] = [games, before].map((list) => list.slice(nth * RUN, (nth + 1) * RUN));
    const isSame = run.length === was.length && run.every((game, at) => game === was[at]);
    return (isSame && old?.[nth]) || JSON.stringify(run).slice(1, -1);
  });
  written.set(games, texts);
  return `[${texts.join()}]`;
}

/**
 * Games that are where they were `before` need no second check.
 * @throws RangeError for an event that could not be opened again.
 */
export function closeEvent(event: ClubEvent, before?: ClubEvent): KeptEvent {
  const { entrants, games } = event;
  const kept = {
    ...event,
    version: VERSION,
    entrants: JSON.stringify(entrants),
    games: textOf(games, before?.games),
  } as const;
  const fresh = games.filter((game, at) => game !== before?.games[at]);
  const players = new Set(fresh.map(({ player }) => player));
  // Among the same entrants, only a player with a fresh game can have two in one cell.
  const suspect =
    entrants === before?.entrants ? games.filter(({ player }) => players.has(player)) : games;
  const isSound =
    v.is(Head, kept) &&
    fresh.every((game) => v.is(Game, game)) &&
    isConsistent({ entrants, games: suspect });
  if (!isSound) throw new RangeError('The event is not possible.');
  return kept;
}
