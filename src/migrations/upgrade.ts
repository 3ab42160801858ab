// Turns what earlier releases stored into what this one stores, for a device and for a backup alike.
import type { Opened, Unreadable } from '../../worker/contract.ts';
import { grouped } from '../../worker/grouped.ts';
import { playerKey } from '../../worker/players.ts';
import type { Sjoel } from '../../worker/sjoel/types.ts';
import { versionOf } from '../../worker/version.ts';
import type { FinishedGame, MatchRecord } from '../results/history.ts';
import type { QuoridorGame } from '../results/quoridor.ts';
import { rosters, type Roster } from '../results/roster.ts';
import { restoreGame } from '../shell/play/referee.ts';
import { isRecord, type KeyValue } from '../shell/storage/part.ts';
import { saveKey, SLOTS, type Slot } from '../shell/storage/saves.ts';
import { isFormer } from './former.ts';
import { bestsFrom, fromFirstHistory, gameFrom, matchesFrom } from './names.ts';
import { quoridorGameFrom, removedPlayer, rosterFrom, scorecardFrom, withListed } from './names.ts';

export type Restore = (save: unknown) => Promise<Opened<Sjoel> | Unreadable>;

export interface Upgrade {
  /** Each joins what is there as a backup's would, so a second run adds nothing. */
  added: KeyValue[];
  /** The keys whose values are in `added`, or in `unusable`. */
  replaced: string[];
  /** What this release cannot read, or not all of. */
  unusable: KeyValue[];
}

/** The modes that there were then. */
const SLOT_OF: Record<string, Slot> = {
  solo: 'solo',
  match: 'match',
  daily: 'daily',
  ladder: 'ladder',
  challenge: 'link',
};

const restoreSjoel: Restore = (save) => restoreGame<Sjoel>('sjoelbak', save);

const isListed = ({ players }: Roster, id: unknown): boolean =>
  players.some((each) => each.id === id && !each.isRemoved);

const currentOf = (roster: Roster): string =>
  isListed(roster, roster.current) ? roster.current : '';

/** A save that was the device's goes to whoever has it. */
function handOver([key, value]: KeyValue, roster: Roster, upgrade: Upgrade): void {
  const [, game, slot = 'solo'] = /^save:([\w-]+)(?::(solo|daily|ladder|link))?$/.exec(key) ?? [];
  const owner = currentOf(roster);
  if (!game || !owner) return;
  upgrade.replaced.push(key);
  upgrade.added.push([saveKey(game, { slot: slot as Slot, owner }), value]);
}

/** Each sjoel save goes to its slot and its player. Gives the names that sit in them. */
async function upgradeSaves(
  stored: KeyValue[],
  roster: Roster,
  restore: Restore,
  upgrade: Upgrade,
): Promise<string[]> {
  const [names, taken]: [string[], Set<string>] = [[], new Set()];
  // A match in its own slot is later than one in the solo slot, where every game once was.
  for (const [key, value] of stored.toSorted(([a], [b]) => b.length - a.length)) {
    // Without the worker it waits for the next start. A title card says why one cannot be opened.
    const restored = await restore(value).catch(() => null);
    if (restored?.ok === false) handOver([key, value], roster, upgrade);
    if (!restored?.ok) continue;
    const { options } = restored.save;
    const match = withListed(options.match, roster);
    const own = SLOTS.find((each) => key.split(':')[2] === each);
    const [slot, { who }] = [own ?? SLOT_OF[match.mode.kind], match.seats[0]];
    const id = who.kind === 'player' ? who.id : '';
    // Nobody can pick a removed player, and their game must still go on.
    const owner = !id || isListed(roster, id) ? id : currentOf(roster);
    const wanted = saveKey('sjoelbak', { slot, owner });
    const newKey = taken.has(wanted) ? key : wanted;
    const { savedAt } = value as { savedAt?: number };
    taken.add(newKey);
    upgrade.replaced.push(key);
    upgrade.added.push([newKey, { ...restored.save, options: { ...options, match }, savedAt }]);
    names.push(...match.seats.flatMap((seat) => (seat.who.kind === 'player' ? seat.who.name : [])));
  }
  return names;
}

/** What had no owner, or knew its players by name. */
function upgradeOthers(stored: KeyValue[], roster: Roster, upgrade: Upgrade): void {
  const withId = (seat: unknown): unknown => {
    const id = isRecord(seat) && !seat.level && playerKey(String(seat.name));
    return isListed(roster, id) ? { ...(seat as object), id } : seat;
  };
  for (const [key, value] of stored) {
    if (key === 'match-set-up' && isRecord(value) && Array.isArray(value.seats))
      upgrade.added.push([key, { ...value, seats: value.seats.map(withId) }]);
    if (key === 'best:stone-wall' && currentOf(roster) && isRecord(value))
      upgrade.added.push([`${key}:${roster.current}`, value]);
    if (/^save:(quoridor|stone-wall)/.test(key)) handOver([key, value], roster, upgrade);
  }
}

function upgradeResults(former: KeyValue[], roster: Roster, upgrade: Upgrade): FinishedGame[] {
  const [played, told]: [FinishedGame[], Map<string, MatchRecord>] = [[], new Map()];
  /** Says whether all of it could be read. */
  function take(key: string, value: unknown): boolean {
    const [kind, id] = [key.split(':')[0], key.slice(key.indexOf(':') + 1)];
    if (kind === 'roster') return versionOf(value, 1) === 1;
    if (kind === 'quoridor-game') {
      const game = quoridorGameFrom(value);
      return Boolean(game && upgrade.added.push([`quoridor-played:${id}`, game]));
    }
    if (kind === 'scorecard') {
      const card = scorecardFrom(value, id);
      if (card) told.set(id, withListed(card.match, roster));
      return Boolean(card && upgrade.added.push([`slides:${id}`, card.slides]));
    }
    const list = isRecord(value) && value.version === 1 && value.games;
    const all =
      kind === 'game' ? [value] : Array.isArray(list) ? list.map(fromFirstHistory) : [null];
    const sound = all.flatMap((each) => gameFrom(each, roster) ?? []);
    for (const game of sound) played.push(game);
    return sound.length === all.length;
  }
  for (const [key, value] of former) {
    upgrade.replaced.push(key);
    if (!take(key, value)) upgrade.unusable.push([key, value]);
  }
  for (const each of matchesFrom(told, played)) upgrade.added.push(each);
  for (const game of played) upgrade.added.push([`played:${game.id}`, game]);
  return played;
}

export async function upgraded(stored: KeyValue[], restore = restoreSjoel): Promise<Upgrade> {
  const upgrade: Upgrade = { added: [], replaced: [], unusable: [] };
  const kinds = grouped(stored.filter(isFormer), ([key]) => key.startsWith('save:'));
  const formerRoster = stored.find(([key]) => key === 'roster');
  const roster = rosterFrom(formerRoster?.[1]);
  const played = upgradeResults(kinds.get(false) ?? [], roster, upgrade);
  // Saves that had to wait find the roster upgraded.
  const present = rosters.parse(stored.find(([key]) => key === 'players')?.[1]);
  const seated = await upgradeSaves(
    kinds.get(true) ?? [],
    formerRoster ? roster : (present ?? roster),
    restore,
    upgrade,
  );
  if (formerRoster) upgradeOthers(stored, roster, upgrade);

  const owners = formerRoster
    ? stored.flatMap(([key]) => /^(?:best:[^:]+|day:[^:]+:[^:]+):(.+)/.exec(key)?.[1] ?? [])
    : [];
  const names = [
    // An id of today is no name in lower case.
    ...owners.filter((id) => id === playerKey(id)),
    ...upgrade.added.flatMap(([key, game]) =>
      key.startsWith('quoridor-played:') ? ((game as QuoridorGame).player ?? []) : [],
    ),
    ...seated,
    ...played.flatMap(({ who }) => (who.kind === 'player' ? who.name : [])),
  ];
  const unlisted = new Map(names.map((name) => [playerKey(name), removedPlayer(name)]));
  for (const id of ['', ...roster.players.map((each) => each.id)]) unlisted.delete(id);
  const players = [...roster.players, ...unlisted.values()];
  if (formerRoster || players.length > 0) upgrade.added.push(['players', { ...roster, players }]);
  const byPlayer = grouped(played, ({ who }) => who.kind === 'player' && who.id);
  for (const id of unlisted.keys())
    for (const best of bestsFrom(byPlayer.get(id) ?? [], id)) upgrade.added.push(best);
  return upgrade;
}
