// An event, and how it is kept on the device.
import * as v from 'valibot';
import { playerKey } from '../../players.ts';
import { versionOf } from '../../version.ts';
import { isIsoDate } from '../calendar.ts';
import { FORMATS, isPossible } from '../formats.ts';
import { Submission, type Target } from './submission.ts';

/** Version 1 lacks the inbox, and the optional fields but for `changed` and `origin`. */
const VERSION = 2;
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
  /** What other devices know them by, if not by their name: see `idsOf`. */
  ids: v.optional(v.pipe(v.array(v.string()), v.nonEmpty())),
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
    /** The `changed` of each state that it has been corrected from. */
    earlier: v.optional(v.array(Whole)),
    /** A loose game that was typed, and that nobody has said counts for the season. */
    casual: v.optional(v.literal(true)),
  }),
  v.check((game) => isPossible(game, game.format)),
);

const Clash = v.object({
  ...Submission.entries,
  /** Where it was typed. `backup` is on the sheet of another device. */
  source: v.picklist(['phone', 'desk', 'backup']),
  phone: v.optional(v.string()),
  board: v.optional(Whole),
});

const Inbox = v.object({
  /** The id of each submission that has gone into its cell or into a clash. */
  received: v.array(v.string()),
  clashes: v.array(Clash),
});

export const EMPTY_INBOX: Inbox = { received: [], clashes: [] };

const Head = v.object({
  version: v.picklist([1, VERSION]),
  plan: Plan,
  /** When the plan or the entrants last changed. */
  changed: Whole,
  /** The origins of games whose date was corrected, so that no backup brings them back here. */
  moved: v.array(v.string()),
  // As JSON text, which the page can carry between store and worker at no cost, however long.
  entrants: v.pipe(v.string(), v.parseJson(), v.array(Entrant)),
  inbox: v.optional(v.pipe(v.string(), v.parseJson(), Inbox), JSON.stringify(EMPTY_INBOX)),
  games: v.string(),
});
const Games = v.pipe(v.string(), v.parseJson(), v.array(Game));

export type Plan = v.InferOutput<typeof Plan>;
export type Entrant = v.InferOutput<typeof Entrant>;
export type Game = v.InferOutput<typeof Game>;
export type Round = Game['round'];
/** Where a game stands on the grid. */
export type Cell = Pick<Game, 'player' | 'round' | 'number'>;
export type Clash = v.InferOutput<typeof Clash>;
export type Inbox = v.InferOutput<typeof Inbox>;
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

/** Whether all of its games count for the season. */
export const isInSeason = ({ plan, games }: ClubEvent): boolean =>
  plan.inSeason && !games.some(({ casual }) => casual);

export const entrantNamed = ({ entrants }: ClubEvent, name: string): Entrant | undefined =>
  entrants.find((entrant) => playerKey(entrant.name) === playerKey(name));

/** An entrant's id is the name that they were entered by, whatever they are called later. A merger gives them two. */
export const idsOf = ({ name, ids }: Pick<Entrant, 'name' | 'ids'>): string[] =>
  ids ?? [playerKey(name)];

export const targetOf = (
  entrant: Pick<Entrant, 'name' | 'ids'>,
  { round, number }: Omit<Cell, 'player'>,
): Target => ({ player: entrant.name, round, number, id: idsOf(entrant)[0] });

export function entrantAt(event: ClubEvent, { player, id }: Target): Entrant | undefined {
  if (id !== undefined) return event.entrants.find((each) => idsOf(each).includes(id));
  return (
    entrantNamed(event, player) ??
    event.entrants.find(({ ids }) => ids?.includes(playerKey(player)))
  );
}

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
  const { plan, changed, moved, entrants, inbox } = head.output;
  const games = v.safeParse(Games, head.output.games, { abortEarly: true });
  if (!games.success) return 'damaged';
  const event = { plan, changed, moved, entrants, inbox, games: games.output };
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
    inbox: JSON.stringify(event.inbox),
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
