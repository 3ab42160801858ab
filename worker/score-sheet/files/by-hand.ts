// What the rows of an export say otherwise than the event that they were made of.
import { grouped } from '../../grouped.ts';
import { Names } from '../club/names.ts';
import type { ClubEvent, Entrant, Game } from '../event/types.ts';
import {
  asClass,
  type FileCell,
  type FileEvent,
  type FileGame,
  type FilePlayer,
} from './file-events.ts';
import { differs, gamesOf } from './placing.ts';

export interface ByHand {
  /** With only the players, games and blanks that were changed. */
  changed: FileEvent;
  /** Who the file's players are in the event. */
  known: Map<FilePlayer, Entrant>;
  respelt: [Entrant, name: string][];
  /** Those whose scores all stand under another name now. */
  displaced: Entrant[];
}

/** `isMember` tells of a name that it is someone's already, and so no new spelling. */
function whoIn(
  { players, games, blanks }: FileEvent,
  base: ClubEvent,
  isMember: (name: string, but: Entrant) => boolean,
): Omit<ByHand, 'changed'> {
  const names = new Names(base.entrants.map((each) => ({ ...each, ids: [], entrant: each })));
  const who: Omit<ByHand, 'changed'> = { known: new Map(), respelt: [], displaced: [] };
  for (const player of players) {
    const same = names.same(player.name);
    if (same) who.known.set(player, same.entrant);
  }
  const strangers = players.filter((player) => !who.known.has(player));
  if (strangers.length === 0) return who;
  const cellOf = ({ round, number }: FileCell, { id }: Entrant): string =>
    `${round} ${number} ${id}`;
  const cells = grouped([...games, ...blanks], ({ player }) => player);
  const taken = new Set(
    [...who.known].flatMap(
      ([player, entrant]) => cells.get(player)?.map((cell) => cellOf(cell, entrant)) ?? [],
    ),
  );
  const [own, present] = [gamesOf(base), new Set(who.known.values())];
  const missing = new Set(base.entrants.filter((each) => !present.has(each)));
  for (const player of strangers) {
    const mine = cells.get(player) ?? [];
    // Two who have the same cell are two people.
    const { entrant } =
      names
        .close(player.name)
        .find((each) => !mine.some((cell) => taken.has(cellOf(cell, each.entrant)))) ?? {};
    if (entrant && !isMember(player.name, entrant)) {
      who.known.set(player, entrant);
      who.respelt.push([entrant, player.name]);
      missing.delete(entrant);
      for (const cell of mine) taken.add(cellOf(cell, entrant));
      continue;
    }
    const scores = mine.filter(
      (cell): cell is FileGame => 'score' in cell && cell.round === 'main',
    );
    const former = [...missing].find((each) => {
      const had = own('main', each);
      return (
        had.size > 0 &&
        had.size === scores.length &&
        scores.every(({ number = 0, score }) => had.get(number)?.score === score)
      );
    });
    if (former && missing.delete(former)) who.displaced.push(former);
  }
  return who;
}

export function byHand(
  file: FileEvent,
  base: ClubEvent,
  isMember: (name: string, but: Entrant) => boolean,
): ByHand {
  const [who, own] = [whoIn(file, base, isMember), gamesOf(base)];
  const was = ({ player, round, number = 0 }: FileCell): Game | undefined => {
    const entrant = who.known.get(player);
    return entrant && own(round, entrant).get(number);
  };
  const games = file.games.filter((game) => {
    const old = was(game);
    return !old || differs(old, game);
  });
  const blanks = file.blanks.filter(was);
  const touched = new Set([...games, ...blanks].map(({ player }) => player));
  const players = file.players.filter((player) => {
    const entrant = who.known.get(player);
    if (!entrant) return true;
    player.class = player.classes.find((each) => each !== asClass(entrant.class)) ?? '';
    player.isFinalist = false;
    return touched.has(player) || player.class !== '';
  });
  return { ...who, changed: { ...file, players, games, blanks } };
}
