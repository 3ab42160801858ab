// Turns what earlier releases stored into what this one stores, for a device and for a backup alike.
import type { Opened, Unreadable } from '../../worker/contract.ts';
import { grouped } from '../../worker/grouped.ts';
import { playerKey } from '../../worker/players.ts';
import type { Sjoel } from '../../worker/sjoel/types.ts';
import { versionOf } from '../../worker/version.ts';
import type { FinishedGame, MatchRecord } from '../results/history.ts';
import type { Roster } from '../results/roster.ts';
import { isRecord, type KeyValue } from '../shell/storage/part.ts';
import { saveKey, SLOTS, type Slot } from '../shell/storage/saves.ts';
import { isFormer } from './former.ts';
import { bestsFrom, fromFirstHistory, gameFrom, matchesFrom } from './names.ts';
import { quoridorGameFrom, removedPlayer, rosterFrom, scorecardFrom } from './names.ts';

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

/** Each sjoel save goes to its slot and its player. One that cannot be opened is left for a title card to explain. */
async function upgradeSaves(
  stored: KeyValue[],
  restore: Restore,
  upgrade: Upgrade,
): Promise<string[]> {
  const [names, taken]: [string[], Set<string>] = [[], new Set()];
  // A match in its own slot is later than one in the solo slot, where every game once was.
  for (const [key, value] of stored.toSorted(([a], [b]) => b.length - a.length)) {
    const restored = await restore(value);
    if (!restored.ok) continue;
    const { mode, seats } = restored.save.options.match;
    const own = SLOTS.find((each) => key.split(':')[2] === each);
    const [slot, { who }] = [own ?? SLOT_OF[mode.kind], seats[0]];
    const owner = slot !== 'match' && who.kind === 'player' ? who.id : '';
    const wanted = saveKey('sjoelbak', { slot, owner });
    const newKey = taken.has(wanted) ? key : wanted;
    taken.add(newKey);
    upgrade.replaced.push(key);
    upgrade.added.push([
      newKey,
      { ...restored.save, savedAt: (value as { savedAt?: number }).savedAt },
    ]);
    names.push(...seats.flatMap((seat) => (seat.who.kind === 'player' ? seat.who.name : [])));
  }
  return names;
}

/** These were the device's, and go to whoever has it. */
function handOver(stored: KeyValue[], { current: owner, players }: Roster, upgrade: Upgrade): void {
  const idOf = (seat: unknown): unknown => {
    const id = isRecord(seat) && !seat.level && playerKey(String(seat.name));
    return players.some((each) => each.id === id) ? { ...(seat as object), id } : seat;
  };
  for (const [key, value] of stored) {
    const [, game, slot = 'solo'] = /^save:(quoridor|stone-wall)(?::(\w+))?$/.exec(key) ?? [];
    if (key === 'match-set-up' && isRecord(value) && Array.isArray(value.seats))
      upgrade.added.push([key, { ...value, seats: value.seats.map(idOf) }]);
    if (!players.some(({ id }) => id === owner)) continue;
    if (key === 'best:stone-wall') upgrade.added.push([`${key}:${owner}`, value]);
    if (!game) continue;
    upgrade.replaced.push(key);
    upgrade.added.push([saveKey(game, { slot: slot as Slot, owner }), value]);
  }
}

function upgradeResults(former: KeyValue[], roster: Roster, upgrade: Upgrade): FinishedGame[] {
  const [played, told]: [FinishedGame[], [string, MatchRecord][]] = [[], []];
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
      if (card) told.push([id, card.match]);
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
  for (const each of matchesFrom(told)) upgrade.added.push(each);
  for (const game of played) upgrade.added.push([`played:${game.id}`, game]);
  return played;
}

export async function upgraded(stored: KeyValue[], restore: Restore): Promise<Upgrade> {
  const upgrade: Upgrade = { added: [], replaced: [], unusable: [] };
  const kinds = grouped(stored.filter(isFormer), ([key]) => key.startsWith('save:'));
  const formerRoster = stored.find(([key]) => key === 'roster');
  const roster = rosterFrom(formerRoster?.[1]);
  const played = upgradeResults(kinds.get(false) ?? [], roster, upgrade);
  const seated = await upgradeSaves(kinds.get(true) ?? [], restore, upgrade);
  if (formerRoster) handOver(stored, roster, upgrade);

  const owners = formerRoster
    ? stored.flatMap(([key]) => /^(?:best:[^:]+|day:[^:]+:[^:]+):(.+)/.exec(key)?.[1] ?? [])
    : [];
  const names = [
    ...owners,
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
