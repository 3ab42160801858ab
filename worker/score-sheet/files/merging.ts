// Takes in the event that an export carries, and finds what was changed in its rows by hand.
import { grouped } from '../../grouped.ts';
import { playerKey } from '../../players.ts';
import { clubWrites } from '../club/edits.ts';
import { planOf, readEvent } from '../event/event.ts';
import type { ClubEvent, Entrant, Game } from '../event/types.ts';
import { CLUB } from '../kept.ts';
import type { Sheet } from '../sheet.ts';
import { merged, valueIn, writesBetween } from '../tables.ts';
import type { Carried } from './carried.ts';
import { asClass, type FileCell, type FileEvent, type FilePlayer } from './file-events.ts';
import type { Intake } from './intake.ts';
import type { People } from './people.ts';
import { differs, gamesOf } from './placing.ts';

/** An event that was renamed on one device still has its key. */
export function keyFor(sheet: Sheet, [key, { plan }]: Carried): string {
  const record = sheet.record(key);
  if (planOf(record) && !valueIn(record.removed)) return key;
  return sheet.find(plan) ?? (sheet.whyUnusable(key) ? sheet.newKey(plan) : key);
}

/** Renames and mergers. A player who is said to be a member here is merged into them. */
export function mergeNames(sheet: Sheet, event: ClubEvent, people: People, intake: Intake): void {
  if (sheet.whyUnusable(CLUB)) return;
  const before = sheet.club;
  const both = merged(before, event.club);
  if (writesBetween(before, both).length > 0) sheet.put(CLUB, both);
  for (const { id, member, name } of event.entrants) {
    const into = people.sameAs(name, [id, member]);
    const from = { id: member, name };
    if (into) sheet.writeClub(clubWrites(sheet.club, { kind: 'merge', from, into }));
  }
  if (sheet.club === before) return;
  intake.isChange = true;
  const [was, is] = [before, sheet.club].map((club) => readEvent(event.record, club)?.entrants);
  const names = new Map(was?.map(({ id, name }) => [id, name]));
  for (const { id, name } of is ?? [])
    if (names.has(id) && names.get(id) !== name && people.has(id))
      intake.amended.push({ was: names.get(id) as string, is: name });
}

export function mergeEvent(sheet: Sheet, key: string, { record }: ClubEvent): void {
  const own = sheet.record(key);
  sheet.put(key, merged(own, record));
  // Whoever imports an event that was undone or removed here wants it back.
  if (!planOf(sheet.record(key))) sheet.write(key, writesBetween(sheet.record(key), record));
  if (valueIn(sheet.record(key).removed)) sheet.write(key, [['removed', '', false]]);
}

/** Only what the rows say otherwise than the event that they were made of, and who its players are there. */
export function byHand(file: FileEvent, base: ClubEvent): [FileEvent, Map<FilePlayer, Entrant>] {
  const [own, byName] = [gamesOf(base), grouped(base.entrants, ({ name }) => playerKey(name))];
  const namesakes = new Map(file.players.map((each) => [each, byName.get(playerKey(each.name))]));
  // Nothing tells namesakes' rows apart.
  const isClear = (player: FilePlayer): boolean => (namesakes.get(player)?.length ?? 0) <= 1;
  const entrants = new Map(
    [...namesakes].flatMap(([player, all]) => (all ? [[player, all[0]] as const] : [])),
  );
  const was = ({ player, round, number = 0 }: FileCell): Game | undefined => {
    const entrant = entrants.get(player);
    return entrant && own(round, entrant).get(number);
  };
  const games = file.games.filter((game) => {
    const old = was(game);
    return isClear(game.player) && (!old || differs(old, game));
  });
  const blanks = file.blanks.filter((cell) => isClear(cell.player) && was(cell));
  const touched = new Set([...games, ...blanks].map(({ player }) => player));
  const players = file.players.filter((player) => {
    const entrant = entrants.get(player);
    if (!entrant) return true;
    if (!isClear(player) || player.class === asClass(entrant.class)) player.class = '';
    player.isFinalist = false;
    return touched.has(player) || player.class !== '';
  });
  return [{ ...file, players, games, blanks }, entrants];
}
