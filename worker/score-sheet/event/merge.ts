// Joins an event from a backup to the same event on this device.
import { playerKey } from '../../players.ts';
import { isLoose, sharedCellKey, type ClubEvent, type Game } from './event.ts';
import { newRows, originsOf } from './identity.ts';
import { withGames } from './placing.ts';
import { withRota } from './rota.ts';

const later = (own: Game, other: Game): Game =>
  (other.changed ?? 0) > (own.changed ?? 0) ? other : own;

/** A game that both have keeps its later state, and this device's if neither is later. */
function gamesOfBoth(own: ClubEvent, brought: ClubEvent, moved: Set<string>): Game[] {
  const byOrigin = ({ games }: ClubEvent): Map<string, Game> =>
    new Map(
      originsOf(games)
        .map((origin, at) => [origin, games[at]] as const)
        .filter(([origin]) => !moved.has(origin)),
    );
  const [ours, theirs] = [byOrigin(own), byOrigin(brought)];
  const only = (games: Map<string, Game>, other: Map<string, Game>): Game[] =>
    [...games].filter(([origin]) => !other.has(origin)).map(([, game]) => game);
  const games = [...ours].map(([origin, game]) => later(game, theirs.get(origin) ?? game));
  // A game can also have come by file, or have been typed on both devices.
  if (isLoose(own.plan) || isLoose(brought.plan))
    return [...games, ...newRows(only(ours, theirs), only(theirs, ours))];
  // In a planned event, one cell is one game.
  const cells = new Map(games.map((game, at) => [sharedCellKey(game), at]));
  for (const game of only(theirs, ours)) {
    const at = cells.get(sharedCellKey(game)) ?? games.length;
    games[at] = later(games[at] ?? game, game);
  }
  return games;
}

/** The later plan stands, with its entrants. Of the other's, those stay who have a game. */
export function merged(own: ClubEvent, brought: ClubEvent): ClubEvent {
  const [older, newer] = brought.changed > own.changed ? [own, brought] : [brought, own];
  const moved = new Set([...own.moved, ...brought.moved]);
  const games = gamesOfBoth(own, brought, moved);
  const lacking = new Set(games.map(({ player }) => playerKey(player)));
  for (const { name } of newer.entrants) lacking.delete(playerKey(name));
  const entrants = [
    ...newer.entrants,
    ...older.entrants.filter(({ name }) => lacking.has(playerKey(name))),
  ];
  return withRota(withGames({ ...newer, moved: [...moved], entrants, games: [] }, games));
}
