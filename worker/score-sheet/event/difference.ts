// What a change did to one event, so that it can be undone while all else that has happened stands.
import { isSameKept } from '../kept.ts';
import { cellKey, lastNumber } from './event.ts';
import type { Clash, ClubEvent, Game, Inbox } from './event.ts';

/** What an event had that the other side of a difference has not. */
export interface Side {
  /** All but its games and its inbox. Null if there was no event, and absent if both sides had the same. */
  head?: Omit<ClubEvent, 'games' | 'inbox'> | null;
  games: [at: number, game: Game][];
  clashes?: Clash[];
  /** Only beside a side with no event. Otherwise a receipt is never taken back. */
  received?: string[];
}

export type Sides = [was: Side, is: Side];

function headOf(event: ClubEvent | undefined): Side['head'] {
  if (!event) return null;
  const { plan, changed, moved, entrants } = event;
  return { plan, changed, moved, entrants };
}

const outside = (clashes: Clash[], others: Clash[]): Clash[] =>
  clashes.filter(({ id }) => !others.some((other) => other.id === id));

function inboxBeside(event: ClubEvent | undefined, other: ClubEvent | undefined): Partial<Inbox> {
  if (!other) return event?.inbox ?? {};
  const clashes = outside(event?.inbox.clashes ?? [], other.inbox.clashes);
  return clashes.length > 0 ? { clashes } : {};
}

export function sidesOf(was: ClubEvent | undefined, is: ClubEvent | undefined): Sides {
  const lists = [was?.games ?? [], is?.games ?? []];
  // An entry changes one game, and the thousands on either side of it need no closer look.
  const [a, b] = lists;
  const shortest = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shortest && a[start] === b[start]) start++;
  while (start + end < shortest && a.at(-1 - end) === b.at(-1 - end)) end++;
  const middles = lists.map((games) => games.slice(start, games.length - end));
  // A game that is equal but elsewhere in the order counts as changed, or undoing would not put it back.
  const shared = new Set(middles[0]);
  const kept = middles[1].filter((game) => shared.has(game));
  const stays = new Set(kept);
  const isInOrder = middles[0]
    .filter((game) => stays.has(game))
    .every((game, at) => game === kept[at]);
  const heads = [headOf(was), headOf(is)];
  const sideOf = (which: number): Side => ({
    ...(!isSameKept(heads[0], heads[1]) && { head: heads[which] }),
    ...(which === 0 ? inboxBeside(was, is) : inboxBeside(is, was)),
    games: middles[which].flatMap((game, at): Side['games'] =>
      isInOrder && stays.has(game) ? [] : [[start + at, game]],
    ),
  });
  return [sideOf(0), sideOf(1)];
}

function withAt(games: Game[], more: Side['games']): Game[] {
  const all: Game[] = [];
  let next = 0;
  for (const [at, game] of more) {
    while (all.length < at && next < games.length) all.push(games[next++]);
    all.push(game);
  }
  return all.concat(games.slice(next));
}

function hasRoomForGames({ entrants, games }: ClubEvent): boolean {
  const finalists = new Map(entrants.map(({ name, finalist }) => [name, finalist]));
  return (
    new Set(games.map(cellKey)).size === games.length &&
    games.every(({ player, round }) =>
      round === 'main' ? finalists.has(player) : finalists.get(player),
    )
  );
}

const overruns = ({ plan, games }: ClubEvent): boolean =>
  lastNumber(games, 'main') > (plan.games || Infinity) ||
  lastNumber(games, 'final') > (plan.final?.games ?? Infinity);

/** The event with `to` in the place of `from`. Undefined if that leaves none, and null if later changes are in the way. */
export function swapped(
  event: ClubEvent | undefined,
  [from, to]: Sides,
): ClubEvent | undefined | null {
  if (from.head === undefined ? !event : !isSameKept(headOf(event), from.head)) return null;
  const leaving = new Map(from.games.map(([, game]) => [cellKey(game), game]));
  const all = event?.games ?? [];
  const others = all.filter((game) => !isSameKept(leaving.get(cellKey(game)), game));
  if (all.length - others.length < leaving.size) return null;
  const games = withAt(others, to.games);
  const head = to.head === undefined ? headOf(event) : to.head;
  const { received = to.received ?? [], clashes: open = [] } = event?.inbox ?? {};
  if (outside(from.clashes ?? [], open).length > 0) return null;
  const clashes = [...outside(open, from.clashes ?? []), ...outside(to.clashes ?? [], open)];
  if (!head) return games.length + clashes.length === 0 ? undefined : null;
  const next = { ...head, inbox: { received, clashes }, games };
  // A game that has come from elsewhere may need the longer plan.
  const cutsOff = event && overruns({ ...next, games: others }) && !overruns(event);
  return hasRoomForGames(next) && !cutsOff ? next : null;
}
