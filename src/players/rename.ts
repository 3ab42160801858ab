// A player's name, changed in all that is stored, in one transaction. Onto a name in use, that is a merger.
import { playerKey } from '../../worker/players.ts';
import type { Seat } from '../../worker/sjoel/types.ts';
import { partOf } from '../backup/parts.ts';
import { bestKey } from '../results/best.ts';
import { dateOfKey, dayKey } from '../results/days.ts';
import { isFinishedGame } from '../results/history.ts';
import { isQuoridorGame } from '../results/quoridor.ts';
import { isSameName, loadRoster, readRoster, ROSTER_KEY } from '../results/roster.ts';
import { clerk } from '../score-sheet/clerk.ts';
import type { Change, Changes } from '../shell/storage/store.ts';
import { isRecord } from '../shell/storage/part.ts';
import { loadSettings } from '../shell/storage/settings.ts';
import { store } from '../shell/storage/device-store.ts';

/** An empty `from` is whoever played under no name. */
interface Renaming {
  from: string;
  to: string;
}

/** Gives the very same value if the name is not in it, so that nothing is written then. */
function inSeats(value: unknown, renaming: Renaming): unknown {
  if (!isRecord(value)) return value;
  if (isRecord(value.options)) {
    const options = inSeats(value.options, renaming);
    return options === value.options ? value : { ...value, options };
  }
  const seats: Partial<Seat>[] = Array.isArray(value.seats) ? value.seats : [];
  const isTheirs = (seat: Partial<Seat>): boolean =>
    !seat?.level && typeof seat?.name === 'string' && isSameName(seat.name, renaming.from);
  if (!seats.some(isTheirs)) return value;
  return {
    ...value,
    seats: seats.map((seat) => (isTheirs(seat) ? { ...seat, name: renaming.to } : seat)),
  };
}

const inGame = (game: unknown, { from, to }: Renaming): unknown =>
  isFinishedGame(game) && game.computer === null && isSameName(game.player, from)
    ? { ...game, player: to }
    : game;

const inQuoridorGame = (game: unknown, { from, to }: Renaming): unknown =>
  isQuoridorGame(game) && isSameName(game.player, from) ? { ...game, player: to } : game;

function inRoster(stored: unknown, { from, to }: Renaming): unknown {
  const roster = readRoster(stored);
  if (roster.players.length === 0) return stored;
  const merges = !isSameName(from, to) && roster.players.some(({ name }) => isSameName(name, to));
  const players = roster.players.flatMap((player) =>
    isSameName(player.name, from) ? (merges ? [] : { ...player, name: to }) : player,
  );
  return { ...roster, players, current: isSameName(roster.current, from) ? to : roster.current };
}

/** What the tutor knows of a player is under names that end in theirs. */
function inSettings(settings: unknown, { from, to }: Renaming): unknown {
  if (!isRecord(settings) || !from) return settings;
  const entries = Object.entries(settings).map(([name, value]) => {
    const kind = name.slice(0, name.indexOf(':') + 1);
    return [kind && name === kind + playerKey(from) ? kind + playerKey(to) : name, value];
  });
  return Object.fromEntries(entries);
}

/** The values that hold names. */
const HOLDERS: [RegExp, (value: unknown, renaming: Renaming) => unknown][] = [
  [/^game:/, inGame],
  [/^quoridor-game:/, inQuoridorGame],
  [/^(scorecard:|save:sjoelbak\b)/, inSeats],
  [/^match-set-up$/, (value, renaming) => (renaming.from ? inSeats(value, renaming) : value)],
  [new RegExp(`^${ROSTER_KEY}$`), inRoster],
  [/^settings$/, inSettings],
];

/** The key that this one has for a player, if it is of a kind that each player has. */
function keyFor(key: string, player: string): string | undefined {
  const daily = (['sjoelbak', 'stone-wall'] as const).find((each) =>
    key.startsWith(`day:${each}:`),
  );
  if (daily) return dayKey(daily, dateOfKey(key), player);
  const game = (['sjoelbak', 'ladder', 'lessons', 'quoridor'] as const).find(
    (each) => key.split(':')[1] === each,
  );
  return game && key.startsWith('best:') ? bestKey(game, player) : undefined;
}

/** For a change that was worked out beforehand. Throwing calls off the whole transaction. */
const inPlaceOf =
  (seen: unknown, value: unknown): Change =>
  (now) => {
    if (JSON.stringify(now) !== JSON.stringify(seen)) throw new Error('It changed meanwhile.');
    return value;
  };

async function changesTo(key: string, value: unknown, renaming: Renaming): Promise<Changes> {
  const { from, to } = renaming;
  const [, renamed] = HOLDERS.find(([keys]) => keys.test(key)) ?? [];
  if (renamed)
    return renamed(value, renaming) === value ? [] : [[key, (now) => renamed(now, renaming)]];
  if (key.startsWith('event:') && from) {
    const event = await clerk.call(async (api) => api.rename(value, from, to, Date.now()));
    return event ? [[key, inPlaceOf(value, event)]] : [];
  }
  const [part, newKey] = [partOf(key), keyFor(key, to)];
  if (!part || !newKey || newKey === key || keyFor(key, from) !== key) return [];
  // They join as a backup's would: the better record, and the earlier finish of a day.
  return [
    [newKey, await part.merge(value, newKey)],
    [key, inPlaceOf(value, undefined)],
  ];
}

/** Says whether it is done. If not, or if it rejects, nothing has changed. */
export async function rename(from: string, to: string): Promise<boolean> {
  const stored = await store.readAll();
  const changes = await Promise.all(
    stored.map(([key, value]) => changesTo(key, value, { from, to })),
  );
  const isDone = await store.changeAll(changes.flat());
  await Promise.all([loadRoster(), loadSettings()]);
  return isDone;
}
