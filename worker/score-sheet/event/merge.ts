// Joins an event from a backup to the same event on this device.
import { playerKey } from '../../players.ts';
import { cellKey, idsOf, isLoose, targetOf } from './event.ts';
import type { Clash, ClubEvent, Entrant, Game, Inbox } from './event.ts';
import { newRows, originsOf, relabelled } from './identity.ts';
import { hasReceived, withClash, withoutAgreed } from './inbox.ts';
import { isSuccessor, withGames } from './placing.ts';
import { withRota } from './rota.ts';

interface Field {
  entrants: Entrant[];
  /** Those that only the older copy has. */
  others: Entrant[];
  /** What each entrant of either copy is called now. */
  names: Map<Entrant, string>;
}

/** An entrant is known by id, so one who was renamed on one device is still one player. */
function fieldOf(newer: Entrant[], older: Entrant[]): Field {
  const byId = new Map(newer.flatMap((each) => idsOf(each).map((id) => [id, each] as const)));
  const byName = new Map(newer.map((each) => [playerKey(each.name), each]));
  const twins = new Map(
    older.map((each) => [each, byId.get(idsOf(each).find((id) => byId.has(id)) ?? '')]),
  );
  const matched = new Set(twins.values());
  const joined = new Map(newer.map((each) => [each, each]));
  const used = new Set([...newer, ...older].map(({ name }) => playerKey(name)));
  const [others, names]: [Entrant[], Field['names']] = [[], new Map()];
  for (const each of older) {
    const namesake = byName.get(playerKey(each.name));
    const isOther = !namesake || matched.has(namesake) || isSuccessor(namesake);
    const twin = twins.get(each) ?? (isOther ? undefined : namesake);
    twins.set(each, twin);
    if (twin) {
      const so = joined.get(twin) ?? twin;
      const ids = [...new Set([...idsOf(so), ...idsOf(each)])].filter(
        (id) => (byId.get(id) ?? twin) === twin,
      );
      // Only a renamed entrant has ids, and the new name stands whichever plan is later.
      const name = each.ids && !twin.ids && !namesake ? each.name : so.name;
      if (each.ids || ids.length > 1) joined.set(twin, { ...so, name, ids });
      continue;
    }
    let { name } = each;
    if (namesake)
      for (let nth = 2; used.has(playerKey(name)); nth++) name = `${each.name} (${nth})`;
    used.add(playerKey(name));
    others.push(namesake ? { ...each, name, ids: idsOf(each) } : each);
    names.set(each, name);
  }
  for (const [each, { name }] of joined) names.set(each, name);
  for (const [each, twin] of twins) if (twin) names.set(each, names.get(twin) ?? twin.name);
  return { entrants: [...joined.values()], others, names };
}

/** By origin, and under the names of now. */
function gamesOf(event: ClubEvent, { names }: Field, moved: Set<string>): Map<string, Game> {
  const nameOf = new Map(event.entrants.map((each) => [each.name, names.get(each)]));
  const games = relabelled(event.games, ({ player }) => {
    const name = nameOf.get(player) ?? player;
    return name !== player && { player: name };
  });
  return new Map(
    originsOf(games)
      .map((origin, at) => [origin, games[at]] as const)
      .filter(([origin]) => !moved.has(origin)),
  );
}

/** Both have been corrected, and neither was a correction of the other. */
const haveParted = (later: Game, earlier: Game): boolean =>
  Boolean(later.earlier && earlier.earlier && !later.earlier.includes(earlier.changed ?? 0));

/** A score that lost its cell to a later one, and what it is known by. */
type Displaced = [origin: string, game: Game];

/** Of two games for one cell the later stands, or else that of the later plan. */
function gamesOfBoth(
  ours: Map<string, Game>,
  theirs: Map<string, Game>,
  { isPlanned, isOursNewer }: { isPlanned: boolean; isOursNewer: boolean },
): { games: Game[]; displaced: Displaced[] } {
  const inOrder = (own: Game, other: Game): [later: Game, earlier: Game] => {
    const lead = (own.changed ?? 0) - (other.changed ?? 0);
    return lead > 0 || (lead === 0 && isOursNewer) ? [own, other] : [other, own];
  };
  const displaced: Displaced[] = [];
  const games = [...ours].map(([origin, game]) => {
    const [later, earlier] = inOrder(game, theirs.get(origin) ?? game);
    if (isPlanned && later.score !== earlier.score && haveParted(later, earlier))
      displaced.push([origin, earlier]);
    return later;
  });
  const only = (all: Map<string, Game>, other: Map<string, Game>): [string, Game][] =>
    [...all].filter(([origin]) => !other.has(origin));
  if (!isPlanned) {
    // A game can also have come by file, or have been typed on both devices.
    const [own, other] = [only(ours, theirs), only(theirs, ours)].map((all) =>
      all.map(([, game]) => game),
    );
    return { games: [...games, ...newRows(own, other)], displaced };
  }
  const origins = [...ours.keys()];
  const cells = new Map(games.map((game, at) => [cellKey(game), at]));
  for (const [origin, game] of only(theirs, ours)) {
    const at = cells.get(cellKey(game)) ?? games.length;
    const [later, earlier] = inOrder(games[at] ?? game, game);
    if (later.score !== earlier.score)
      displaced.push([earlier === game ? origin : origins[at], earlier]);
    games[at] = later;
  }
  return { games, displaced };
}

/** A clash that either has settled is settled. */
function inboxOf(own: Inbox, other: Inbox): Inbox {
  const [received, open] = [new Set(own.received), new Set(other.clashes.map(({ id }) => id))];
  const theirs = new Set(other.received);
  return {
    received: [...received, ...other.received.filter((id) => !received.has(id))],
    clashes: [
      ...own.clashes.filter(({ id }) => open.has(id) || !theirs.has(id)),
      ...other.clashes.filter(({ id }) => !received.has(id)),
    ],
  };
}

function withDisplaced(event: ClubEvent, [origin, game]: Displaced): ClubEvent {
  const id = `${origin} ${game.changed ?? 0}`;
  const entrant = event.entrants.find(({ name }) => name === game.player);
  if (hasReceived(event, id)) return event;
  const clash: Clash = {
    id,
    cell: targetOf(entrant ?? { name: game.player }, game),
    text: game.counts?.join('+') ?? String(game.score),
    was: null,
    source: 'backup',
  };
  return withClash(event, clash);
}

/** The later plan stands, with its entrants. Of the other's, those stay who have a game. */
export function merged(own: ClubEvent, brought: ClubEvent): ClubEvent {
  const [older, newer] = brought.changed > own.changed ? [own, brought] : [brought, own];
  const moved = new Set([...own.moved, ...brought.moved]);
  const field = fieldOf(newer.entrants, older.entrants);
  const { games, displaced } = gamesOfBoth(
    gamesOf(own, field, moved),
    gamesOf(brought, field, moved),
    { isPlanned: !isLoose(own.plan) && !isLoose(brought.plan), isOursNewer: newer === own },
  );
  const players = new Set(games.map(({ player }) => player));
  const entrants = [...field.entrants, ...field.others.filter(({ name }) => players.has(name))];
  const inbox = inboxOf(own.inbox, brought.inbox);
  const event = withGames({ ...newer, moved: [...moved], entrants, inbox, games: [] }, games);
  return withRota(withoutAgreed(displaced.reduce(withDisplaced, event)));
}
