// Events as earlier releases stored them. Every device makes the same record of the same event.
import * as v from 'valibot';
import { grouped } from '../../grouped.ts';
import { playerKey } from '../../players.ts';
import { pointsFor } from '../../sjoel/score.ts';
import { versionOf } from '../../version.ts';
import { firstIdOf } from '../club/club.ts';
import { fits, FORMATS, isPossible } from '../formats.ts';
import { idOf } from '../id.ts';
import { Day, Name, upTo, Whole, type Unusable } from '../schemas.ts';
import { written, type Stamped } from '../tables.ts';
import { detailWrites } from './edits.ts';
import { MOST_NUMBER, MOST_PLANNED, newStage, occasionKey, plainPlan } from './plan.ts';
import { eventCodec, planWrites, type Entry, type EventRecord, type EventWrite } from './record.ts';
import { MADE } from './removal.ts';
import { Submission } from './submission.ts';
import { typedOf } from './typed.ts';

const [Ordinal, Planned] = [upTo(1, MOST_NUMBER), upTo(0, MOST_PLANNED)];
const Counts = v.pipe(v.array(Whole), v.length(4));
const listOf = <Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<string, v.InferOutput<Item>[]> =>
  v.pipe(v.string(), v.parseJson(), v.array(item));

const Game = v.pipe(
  v.object({
    player: Name,
    round: v.picklist(['main', 'final']),
    number: Ordinal,
    format: v.picklist(FORMATS),
    score: Whole,
    counts: v.nullable(Counts),
    /** When it was typed or last corrected. */
    changed: v.optional(Whole),
    /** What a corrected game was known by before. */
    origin: v.optional(v.string()),
    /** It counts for no season. */
    casual: v.optional(v.literal(true)),
  }),
  v.check((game) => isPossible(game, game.format)),
);

const Clash = v.object({
  ...Submission.entries,
  source: v.picklist(['phone', 'desk', 'backup']),
  phone: v.optional(v.string()),
  board: v.optional(Whole),
});

const FormerEvent = v.object({
  /** 2 has the inbox. */
  version: v.picklist([1, 2]),
  plan: v.object({
    name: v.string(),
    date: Day,
    format: v.picklist(FORMATS),
    games: Planned,
    boards: Planned,
    classes: v.array(Name),
    ties: v.picklist(['shared', 'highest']),
    inSeason: v.boolean(),
    final: v.nullable(v.object({ size: Ordinal, games: Planned, byClass: v.boolean() })),
  }),
  changed: Whole,
  /** The origins of games that went to another day. */
  moved: v.array(v.string()),
  entrants: listOf(
    v.object({
      name: Name,
      class: v.string(),
      from: Ordinal,
      until: v.nullable(Whole),
      boards: v.array(Planned),
      finalist: v.boolean(),
    }),
  ),
  games: listOf(Game),
  inbox: v.optional(
    v.pipe(
      v.string(),
      v.parseJson(),
      v.object({ received: v.array(v.string()), clashes: v.array(Clash) }),
    ),
  ),
});

type Game = v.InferOutput<typeof Game>;
type FormerEvent = v.InferOutput<typeof FormerEvent>;

/** A game was known by when it was typed, what it first said, and its number among its twins. */
function entriesOf({ games, moved, plan, inbox }: FormerEvent): EventRecord['entry'] {
  const taken = new Set(games.map(({ origin }) => origin));
  const twins = new Map<string, number>();
  function originOf({ changed = 0, counts, round, score, player }: Game): string {
    const first = `${changed} ${counts} ${round} ${score} ${playerKey(player)}`;
    let twin = twins.get(first) ?? 0;
    while (taken.has(`${first} ${twin}`)) twin++;
    twins.set(first, twin + 1);
    return `${first} ${twin}`;
  }
  const entries = new Map<string, Stamped<Entry>>(
    moved.map((origin) => [idOf(origin), [Number.MAX_SAFE_INTEGER, null]]),
  );
  for (const game of games) {
    const { round, number, format, changed = 0 } = game;
    const entry: Entry = { round, number, player: firstIdOf(game.player), text: typedOf(game) };
    if (format === 'classic' && plan.format === 'federation') entry.isClassic = true;
    const origin = game.origin ?? originOf(game);
    let id = idOf(origin);
    // A correction is another entry, so that those of two copies both last.
    if (!origin.includes(` ${game.counts} ${round} ${game.score} `)) {
      if (!entries.has(id)) entries.set(id, [changed, null]);
      id = idOf(`${origin} ${entry.text}`);
    }
    while (entries.has(id)) id = idOf(id);
    entries.set(id, [changed, entry]);
  }
  // A clash that one device has settled is settled.
  for (const id of inbox?.received ?? []) entries.set(id, [1, null]);
  for (const { id, cell, text, ...from } of inbox?.clashes ?? []) {
    const { round, number, player: name } = cell;
    const held = { ...from, name };
    entries.set(id, [0, { round, number, player: firstIdOf(name), text, held }]);
  }
  return entries;
}

function recordOf(event: FormerEvent): EventRecord {
  const { games: planned, final, ...fields } = event.plan;
  const last = (round: Game['round']): number =>
    event.games.reduce(
      (most, game) => (game.round === round ? Math.max(most, game.number) : most),
      0,
    );
  const isFederation = event.games.some(({ format }) => format === 'federation');
  const format = isFederation ? 'federation' : fields.format;
  const inSeason =
    fields.inSeason && !(event.games.length > 0 && event.games.every(({ casual }) => casual));
  const finalGames = Math.min(Math.max(final?.games ?? 0, last('final'), 1), MOST_PLANNED);
  const stages = [
    newStage('main', { games: last('main') > planned ? 0 : planned }),
    ...(final ? [newStage('final', { ...final, games: finalGames })] : []),
  ];
  const seats = event.entrants.filter((each) => each.finalist).map(({ name }) => firstIdOf(name));
  const writes: EventWrite[] = [
    ...planWrites({ ...plainPlan(fields.date), ...fields, format, inSeason, stages }),
    ['draw', 'final', final && { groups: [{ class: null, seats }], size: seats.length }],
    ...event.entrants.flatMap(
      ({ name, boards, class: group, from, until }, order): EventWrite[] => [
        ['entrant', firstIdOf(name), { name, order }],
        ['rota', firstIdOf(name), boards.length > 0 ? boards : null],
        ...detailWrites(firstIdOf(name), { class: group, from, until }),
      ],
    ),
  ];
  const entry = entriesOf({ ...event, plan: { ...event.plan, format } });
  // What is absent has its time too, or an older copy would bring back a class or a final.
  const copies = writes.map(
    ([table, id, value]) => [table, id, value, event.changed] as EventWrite,
  );
  return written({ ...eventCodec.empty, entry }, [...copies, MADE]);
}

export function openFormerEvent(stored: unknown): EventRecord | 'damaged' {
  const read = v.safeParse(FormerEvent, stored, { abortEarly: true });
  return read.success ? recordOf(read.output) : 'damaged';
}

const FirstSheet = v.object({
  version: v.literal(1),
  entries: listOf(
    v.pipe(
      v.object({ player: Name, date: Day, format: v.picklist(FORMATS), counts: Counts }),
      v.check(({ counts, format }) => fits(counts, format)),
    ),
  ),
});

/** Score sheet 1 was one list of games, under one key. Each of its days becomes an event. */
export function openFirstSheet(stored: unknown): EventRecord[] | Unusable {
  if (versionOf(stored, 1) === 'newer') return 'newer';
  const read = v.safeParse(FirstSheet, stored, { abortEarly: true });
  if (!read.success) return 'damaged';
  const days = grouped(read.output.entries, (game) => occasionKey({ ...game, name: '' }));
  return [...days.values()].map((day) => {
    const players = [...grouped(day, ({ player }) => playerKey(player)).values()];
    const games = players.flatMap((own) =>
      own.map((game, at): Game => ({
        ...game,
        round: 'main',
        number: at + 1,
        score: pointsFor(game.counts),
      })),
    );
    const entrants = players.map(([{ player: name }]) => ({
      name,
      class: '',
      from: 1,
      until: null,
      boards: [],
      finalist: false,
    }));
    const plan = { ...plainPlan(day[0].date, day[0].format), games: 0, final: null };
    return recordOf({ version: 1, plan, changed: 0, moved: [], entrants, games });
  });
}
