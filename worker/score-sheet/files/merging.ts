// Takes in the event that an export carries, and finds what was changed in its rows by hand.
import { playerKey } from '../../players.ts';
import { clubWrites } from '../club/edits.ts';
import { planOf, readEvent } from '../event/event.ts';
import { isRemoved, KEPT } from '../event/removal.ts';
import type { ClubEvent, Entrant, Game } from '../event/types.ts';
import { CLUB } from '../kept.ts';
import type { Sheet } from '../sheet.ts';
import { merged, writesBetween } from '../tables.ts';
import type { Carried } from './carried.ts';
import { asClass, type FileCell, type FileEvent, type FilePlayer } from './file-events.ts';
import type { Intake } from './intake.ts';
import type { People } from './people.ts';
import { differs, gamesOf } from './placing.ts';

/** An event that was renamed on one device still has its key. */
export function keyFor(sheet: Sheet, [key, { plan }]: Carried): string {
  const record = sheet.record(key);
  if (planOf(record) && !isRemoved(record)) return key;
  return sheet.find(plan) ?? (sheet.whyUnusable(key) ? sheet.newKey(plan) : key);
}

/** Renames and mergers. A player who is said to be a member here is merged into them. */
export function mergeNames(sheet: Sheet, event: ClubEvent, people: People, intake: Intake): void {
  if (sheet.whyUnusable(CLUB)) return;
  const before = sheet.club;
  if (writesBetween(before, merged(before, event.club)).length > 0) sheet.merge(CLUB, event.club);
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
  sheet.merge(key, record);
  // Whoever imports an event that was undone or removed here wants it back.
  if (!planOf(sheet.record(key))) sheet.write(key, writesBetween(sheet.record(key), record));
  if (isRemoved(sheet.record(key))) sheet.write(key, [KEPT]);
}

/** Only what the rows say otherwise than the event that they were made of, and who its players are there. */
export function byHand(file: FileEvent, base: ClubEvent): [FileEvent, Map<FilePlayer, Entrant>] {
  const [own, byName] = [
    gamesOf(base),
    new Map(base.entrants.map((each) => [playerKey(each.name), each])),
  ];
  const entrants = new Map(
    file.players.flatMap((player) => {
      const entrant = byName.get(playerKey(player.name));
      return entrant ? [[player, entrant] as const] : [];
    }),
  );
  const was = ({ player, round, number = 0 }: FileCell): Game | undefined => {
    const entrant = entrants.get(player);
    return entrant && own(round, entrant).get(number);
  };
  const games = file.games.filter((game) => {
    const old = was(game);
    return !old || differs(old, game);
  });
  const blanks = file.blanks.filter(was);
  const touched = new Set([...games, ...blanks].map(({ player }) => player));
  const players = file.players.filter((player) => {
    const entrant = entrants.get(player);
    if (!entrant) return true;
    player.class = player.classes.find((each) => each !== asClass(entrant.class)) ?? '';
    player.isFinalist = false;
    return touched.has(player) || player.class !== '';
  });
  return [{ ...file, players, games, blanks }, entrants];
}
