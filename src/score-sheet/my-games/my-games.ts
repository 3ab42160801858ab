// Everyone's own games on one device. A change shows only once it is stored.
import { signal } from '@preact/signals';
import type { Game } from '../../../worker/score-sheet/my-games/game.ts';
import type { Device } from '../../results/device.ts';
import type { Tell } from '../../shell/storage/store.ts';
import { laterTarget, storedGames, storedTargets, targetId } from './stored.ts';
import type { StoredGame, Target } from './stored.ts';

export type MyGame = StoredGame & { id: string };

/** A game is `gone` if another window has removed it. */
export type Outcome = 'stored' | 'notStored' | 'gone';

const newId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((each) => each.toString(36)).join('-');

/** Now, or later if a clock that runs ahead made the last change. */
const after = (moment = 0): number => Math.max(Date.now(), moment + 1);

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

const inOrder = (games: MyGame[]): MyGame[] =>
  games
    .filter(({ isRemoved }) => !isRemoved)
    .toSorted(
      (a, b) => compare(a.date, b.date) || a.enteredAt - b.enteredAt || compare(a.id, b.id),
    );

export class MyGames {
  readonly #device: Device;
  readonly #games = signal<MyGame[]>([]);
  readonly #targets = signal(new Map<string, Target>());
  /** Whether some come from a newer release, and are not shown. */
  readonly hasNewer = signal(false);

  constructor(device: Device) {
    this.#device = device;
  }

  /** Rejects if storage cannot be read, and all then stays as it was. */
  async load(tell?: Tell): Promise<this> {
    const { store } = this.#device;
    this.#targets.value = (await storedTargets.all(store)).found;
    const { found, hasNewer } = await storedGames.all(store, '', tell);
    this.#games.value = inOrder([...found].map(([id, game]) => ({ ...game, id })));
    this.hasNewer.value = hasNewer;
    return this;
  }

  /** Oldest first, with those of all who were merged into the player. */
  of(player: string): MyGame[] {
    const ids = new Set(this.#device.players.idsOf(player));
    return this.#games.value.filter((game) => ids.has(game.player));
  }

  #target(player: string, discs: number): Target | undefined {
    const all = this.#device.players
      .idsOf(player)
      .flatMap((id) => this.#targets.value.get(targetId(discs, id)) ?? []);
    return all.length > 0 ? all.reduce(laterTarget) : undefined;
  }

  /** In hundredths. */
  targetOf(player: string, discs: number): number | null {
    return this.#target(player, discs)?.hundredths ?? null;
  }

  async setTarget(player: string, discs: number, hundredths: number | null): Promise<Outcome> {
    const id = targetId(discs, player);
    const changedAt = after(this.#target(player, discs)?.changedAt);
    const target = { version: 1, hundredths, changedAt } as const;
    if (!(await this.#device.store.changeAll([storedTargets.add(id, target)]))) return 'notStored';
    this.#targets.value = new Map(this.#targets.value).set(id, target);
    return 'stored';
  }

  add(player: string, game: Game): Promise<Outcome> {
    const last = this.of(player).findLast(({ date }) => date === game.date);
    const now = after(last?.enteredAt);
    return this.#write(newId(), () => ({
      version: 1,
      player,
      ...game,
      enteredAt: now,
      changedAt: now,
    }));
  }

  /** The game keeps the id that it was played under, for when a merger is undone, unless it goes to someone else. */
  correct(id: string, player: string, game: Game): Promise<Outcome> {
    const { players } = this.#device;
    return this.#amend(id, (old) => ({
      ...game,
      ...(players.idOf(old.player) !== players.idOf(player) && {
        player,
        givenAt: after(old.givenAt),
      }),
    }));
  }

  remove(id: string): Promise<Outcome> {
    return this.#amend(id, () => ({ isRemoved: true }));
  }

  #amend(id: string, to: (old: StoredGame) => Partial<StoredGame>): Promise<Outcome> {
    return this.#write(id, (old) =>
      old && !old.isRemoved ? { ...old, ...to(old), changedAt: after(old.changedAt) } : undefined,
    );
  }

  async #write(id: string, to: (old?: StoredGame) => StoredGame | undefined): Promise<Outcome> {
    let written: StoredGame | undefined;
    const change = storedGames.update(id, (old) => (written = to(old)));
    if (!(await this.#device.store.changeAll([change]))) return 'notStored';
    const others = this.#games.value.filter((game) => game.id !== id);
    this.#games.value = written ? inOrder([...others, { ...written, id }]) : others;
    return written ? 'stored' : 'gone';
  }
}
