// Who plays on one device: its roster, with the ways to read and change it.
import { signal } from '@preact/signals';
import { isName } from '../../worker/players.ts';
import type { Aid } from '../../worker/sjoel/conditions.ts';
import type { Who } from '../../worker/who.ts';
import { words } from '../shell/language/words.ts';
import type { Store } from '../shell/storage/store.ts';
import { inThisLanguage } from './computers.ts';
import { blankPlayer, EMPTY_ROSTER, freeColour, isCalled, isListed } from './roster.ts';
import { resolved, rosters, unlike, type Player, type Roster } from './roster.ts';

export { LONGEST_NAME } from './roster.ts';
export const MOST_PLAYERS = 24;

/** An id from before there were any is a name in lower case, so a capital keeps new ones apart. */
const newId = (): string =>
  `P${[...crypto.getRandomValues(new Uint32Array(2))].map((each) => each.toString(36)).join('')}`;

export class Players {
  readonly #store: Store;
  readonly #known = signal(EMPTY_ROSTER);

  constructor(store: Store) {
    this.#store = store;
  }

  /** Rejects if storage cannot be read, and the players then stay who they were. */
  async load(): Promise<void> {
    this.#known.value = (await rosters.get(this.#store)) ?? EMPTY_ROSTER;
  }

  get #roster(): Roster {
    return this.#known.value;
  }

  /** With those who were removed or merged. */
  get all(): readonly Player[] {
    return this.#roster.players;
  }

  get listed(): Player[] {
    return this.#roster.players.filter(isListed);
  }

  /** The id of play under no name. */
  get unnamed(): string {
    return this.#roster.unnamed;
  }

  /** The id of whoever has the device. */
  get current(): string {
    const player = this.get(this.#roster.current);
    return player && isListed(player) ? player.id : this.unnamed;
  }

  /** The id that this one goes by since any mergers. */
  idOf(id: string): string {
    return resolved(this.#roster.players, id);
  }

  /** Undefined for play under no name. */
  get(id: string): Player | undefined {
    const now = this.idOf(id);
    return this.#roster.players.find((each) => each.id === now);
  }

  /** Those who were merged into a player, directly or not. */
  mergedInto(id: string): Player[] {
    const now = this.idOf(id);
    return this.#roster.players.filter((each) => each.id !== now && this.idOf(each.id) === now);
  }

  /** Every id under which a player has something, their own first. */
  idsOf(id: string): string[] {
    return [this.idOf(id), ...this.mergedInto(id).map((each) => each.id)];
  }

  /** The listed player whose name has been typed. */
  called(typed: string): Player | undefined {
    return this.listed.find((each) => isCalled(each, typed));
  }

  who(id = this.current): Who {
    return { kind: 'player', id, name: this.get(id)?.name ?? '' };
  }

  /** A removed player is told from one who has taken their name. */
  nameOf(who: Who): string {
    const player = who.kind === 'player' ? this.get(who.id) : undefined;
    if (!player) return who.kind === 'computer' ? inThisLanguage(who.name) : who.name;
    return player.isRemoved && this.called(player.name) ? words.removed(player.name) : player.name;
  }

  /** For the seats of one match. Two who have been merged since keep their own names there. */
  namesOf(all: Who[]): string[] {
    const names = all.map((who) => this.nameOf(who));
    return all.map((who, at) => {
      if (who.kind !== 'player' || names.indexOf(names[at]) === names.lastIndexOf(names[at]))
        return names[at];
      return this.#roster.players.find(({ id }) => id === who.id)?.name ?? names[at];
    });
  }

  /** It holds here at once, and is made anew on what is stored, which another window may have changed. */
  #change(to: (roster: Roster) => Roster): Promise<boolean> {
    this.#known.value = to(this.#roster);
    return this.#store.insist([rosters.update('', (stored) => to(stored ?? EMPTY_ROSTER))]);
  }

  #amend(id: string, to: (player: Player, all: Player[]) => Partial<Player>): Promise<boolean> {
    const now = Date.now();
    return this.#change((roster) => ({
      ...roster,
      players: roster.players.map((each) =>
        each.id === id
          ? {
              ...each,
              ...to(each, roster.players),
              changed: Math.max(now, (each.changed ?? 0) + 1),
            }
          : each,
      ),
    }));
  }

  pick(current: string): Promise<boolean> {
    return this.#change((roster) => ({ ...roster, current }));
  }

  amend(id: string, change: Partial<Pick<Player, 'name' | 'colour' | 'aid'>>): Promise<boolean> {
    return this.#amend(this.idOf(id), ({ name, formerNames = [] }) =>
      change.name && change.name !== name
        ? { ...change, formerNames: [...new Set([...formerNames, name])] }
        : change,
    );
  }

  /** The player of that name: one who is listed, one who was removed, or else a new one. Undefined if there is no room, or no name. */
  add(name: string, aid: Aid): Player | undefined {
    const listed = this.called(name);
    if (listed || !isName(name) || this.listed.length >= MOST_PLAYERS) return listed;
    const removed = this.#roster.players.findLast(
      (each) => each.into === undefined && isCalled(each, name),
    );
    const id = removed?.id ?? newId();
    if (removed)
      void this.#amend(id, (_, all) => ({ name, aid, colour: freeColour(all), isRemoved: false }));
    else
      void this.#change((roster) => ({
        ...roster,
        players: [...roster.players, { id, name, aid, colour: freeColour(roster.players) }],
      }));
    return this.get(id);
  }

  remove(id: string): Promise<boolean> {
    return this.#amend(id, () => ({ isRemoved: true }));
  }

  /** Nothing of theirs moves, so that `separate` can undo it. */
  merge(from: string, into: string): Promise<boolean> {
    if (from !== this.unnamed)
      return this.#amend(from, (_, all) => (resolved(all, into) === from ? {} : { into }));
    const [unnamed, changed] = [newId(), Date.now()];
    const record = { ...blankPlayer(from), into, changed };
    return this.#change((roster) =>
      roster.unnamed === from
        ? { ...roster, unnamed, players: [...roster.players, record] }
        : roster,
    );
  }

  /** Each has again what was played under their own id. A name that has been taken since gets a number. */
  separate(id: string): Promise<boolean> {
    const { unnamed } = this;
    return this.#amend(id, (player, all) => {
      if (player.into === undefined) return {};
      if (!player.name) return { into: unnamed };
      return { ...unlike(all, player), into: undefined, isNamesake: false, isRemoved: false };
    });
  }
}
