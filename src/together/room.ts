// One device's part in a game's room. It knows no screen, clock or network, so its races are tested in Node.
import { signal as signalOf } from '@preact/signals';
import * as v from 'valibot';
import { queue } from '../shell/storage/queue.ts';
import { granted } from './lobby.ts';
import { Log, outranks, type Rulebook, type LogStep } from './log.ts';
import {
  ENTRIES_IN_A_MESSAGE,
  Message,
  PROTOCOL,
  Revised,
  SILENT_BEATS,
  WithEdition,
} from './messages.ts';
import { LogEntry, Lobby, Wish, type Action, type Rank, type RoomSeat } from './messages.ts';
import type { Letter, Seal } from './seal.ts';

/** What a device must keep to come back to a room, or to bring its game back. */
export const Memory = v.object({
  revision: v.string(),
  wish: Wish,
  lobby: v.nullable(Lobby),
  entries: v.array(LogEntry),
  /** For each name that was given here: its player's id, or null for a guest. */
  playerIds: v.optional(v.array(v.tuple([v.string(), v.nullable(v.string())]))),
  /** The entries that ended a game whose card has not been opened here. */
  unseen: v.optional(v.array(v.string())),
  /** These follow from the rest, and are for the list of rooms to go back to. */
  isOver: v.boolean(),
  names: v.array(v.string()),
  ownNames: v.array(v.string()),
});
export type Memory = v.InferOutput<typeof Memory>;

export interface Dependencies {
  seal: Seal;
  send(body: object): void;
  keep(memory: Memory): Promise<unknown>;
}

interface Peer {
  /** Beats since it was last heard. */
  silence: number;
  /** As it last said: its revision, with any edition that its terms need, and the edition that it has. */
  revision: string;
  edition: number;
  /** The last entry that it sent and that was sound. It may be on another chain than ours. */
  reached: string;
}

const MOST_PEERS = 200;

export class Room<Progress> {
  readonly log: Log<Progress>;
  readonly rules: Rulebook<Progress>;
  readonly seal: Seal;
  lobby: Lobby | null = null;
  wish: Wish = { count: 0, names: [] };
  playerIds = new Map<string, string | null>();
  unseen = new Set<string>();
  /** How the mover is aiming, from the position after that step. It has not been checked. */
  onAim: (aim: unknown, after: string) => void = () => {};
  onRematchAsked: (device: string) => void = () => {};
  readonly #uses: Dependencies;
  readonly #peers = new Map<string, Peer>();
  readonly #inTurn = queue();
  /** Goes up when the game, the lobby or who is there has changed. */
  readonly #changes = signalOf(0);
  #beats = 0;

  constructor(rules: Rulebook<Progress>, uses: Dependencies) {
    this.rules = rules;
    this.seal = uses.seal;
    this.#uses = uses;
    this.log = new Log(rules, uses.seal);
  }

  get revision(): string {
    return `${PROTOCOL} ${this.rules.revision}`;
  }

  /** Of the game, or else of the lobby. A component or an effect that reads them follows every change. */
  get seats(): RoomSeat[] {
    void this.#changes.value;
    return (this.log.head ?? this.lobby)?.seats ?? [];
  }

  /** Calls `follow` now, and after every change. */
  onChange(follow: () => void, signal: AbortSignal): void {
    if (!signal.aborted) signal.addEventListener('abort', this.#changes.subscribe(follow));
  }

  /** The devices that are there, but have other rules. */
  get strangers(): string[] {
    return [...this.#peers].flatMap(([device, peer]) => (this.#isOtherRelease(peer) ? device : []));
  }

  get #edition(): { own: number; needed: number } {
    const { edition } = this.rules;
    const terms = (this.log.head ?? this.lobby)?.terms;
    return { own: edition?.own ?? 0, needed: edition?.of(terms) ?? 0 };
  }

  #isOtherRelease(peer: Peer): boolean {
    const [{ own, needed }, [revision, asked = 0]] = [this.#edition, peer.revision.split('+')];
    return revision !== this.revision || !(Number(asked) <= own) || peer.edition < needed;
  }

  /** Everyone counts as there until they have had time to say so. */
  isThere(device: string): boolean {
    const silence = this.#peers.get(device)?.silence ?? this.#beats;
    return device === this.seal.device || silence < SILENT_BEATS;
  }

  async recall({ wish, lobby, entries, playerIds, unseen }: Memory): Promise<void> {
    this.unseen = new Set(unseen);
    [this.wish, this.lobby, this.playerIds] = [wish, lobby, new Map(playerIds)];
    for (const entry of entries) await this.log.add(this.log.rank.hash, entry, true);
  }

  #send(message: Message): void {
    const { own, needed } = this.#edition;
    // A release from before the editions reads this as another revision, and so asks for an update.
    const revision = needed > 0 ? `${this.revision}+${needed}` : this.revision;
    this.#uses.send({ ...message, revision, edition: own });
  }

  #announce(): void {
    const lobby = this.seal.isHost && !this.log.head ? this.lobby : null;
    this.#send({ kind: 'beat', rank: this.log.rank, wish: this.wish, lobby });
  }

  remember(): Promise<unknown> {
    const { wish, lobby, log, seats } = this;
    const isOver = log.head !== null && log.moverAfter(log.head) === null;
    const entries = log.steps.map(({ entry }) => entry);
    const own = seats.filter(({ device, level }) => device === this.seal.device && !level);
    const [names, ownNames] = [seats, own].map((some) => some.map(({ name }) => name));
    return this.#uses.keep({
      revision: this.revision,
      wish,
      lobby,
      entries,
      playerIds: [...this.playerIds],
      unseen: [...this.unseen],
      isOver,
      names,
      ownNames,
    });
  }

  async #changed(): Promise<void> {
    const kept = this.remember();
    this.#changes.value++;
    await kept;
  }

  beat(): void {
    this.#beats++;
    for (const peer of this.#peers.values()) peer.silence++;
    this.#announce();
    this.#changes.value++;
  }

  leave(): void {
    this.#send({ kind: 'leave' });
  }

  askRematch(): void {
    this.#send({ kind: 'again' });
  }

  /** For the host. */
  async arrange(change: Partial<Pick<Lobby, 'terms' | 'seats'>>): Promise<void> {
    const lobby = this.lobby ?? { count: 0, terms: null, seats: [], answered: {} };
    await this.#setLobby({ ...lobby, ...change, count: lobby.count + 1 });
  }

  async #setLobby(lobby: Lobby): Promise<void> {
    if (lobby === this.lobby) return;
    this.lobby = lobby;
    await this.#changed();
    if (this.seal.isHost) this.#announce();
  }

  /** For a guest: these are all who play on this device. */
  async askSeats(names: string[]): Promise<void> {
    this.wish = { count: this.wish.count + 1, names };
    await this.#changed();
    this.#announce();
  }

  aim(after: LogStep<Progress>, aim: unknown): void {
    this.#send({ kind: 'aim', after: after.hash, aim });
  }

  /** Null if the game is no longer at `after`, or the deed is not allowed. It is kept before it is told. */
  act(after: LogStep<Progress> | null, deed: Action): Promise<LogStep<Progress> | null> {
    return this.#inTurn(async () => {
      const { log } = this;
      const { hash } = log.rank;
      const step = after === log.head ? await log.add(hash, log.signed(hash, deed), true) : null;
      if (!step) return null;
      await this.#changed();
      this.#send({ kind: 'entries', rank: log.rank, after: hash, entries: [step.entry] });
      return step;
    });
  }

  /** Never rejects: what cannot be worked out now is asked for again at the next beat. */
  async receive({ from, body }: Letter): Promise<void> {
    const was = this.#peers.get(from);
    if (!v.is(Revised, body) || (!was && this.#peers.size >= MOST_PEERS)) return;
    const isNews = !was || !this.isThere(from);
    const peer = was ?? { silence: 0, revision: '', edition: 0, reached: '' };
    this.#peers.set(from, peer);
    const read = v.safeParse(Message, body);
    const edition = v.is(WithEdition, body) ? body.edition : 0;
    const isRevised = body.revision !== peer.revision || edition !== peer.edition;
    [peer.revision, peer.edition] = [body.revision, edition];
    peer.silence = read.success && read.output.kind === 'leave' ? SILENT_BEATS : 0;
    if (isNews && peer.silence === 0) this.#announce();
    if (isNews || isRevised || peer.silence > 0) this.#changes.value++;
    if (read.success && !this.#isOtherRelease(peer))
      await this.#inTurn(() => this.#hear(from, peer, read.output)).catch(() => {});
  }

  async #hear(from: string, peer: Peer, message: Message): Promise<void> {
    const { log, seal, lobby } = this;
    switch (message.kind) {
      case 'aim':
        if (log.head && from === log.moverAfter(log.head)) this.onAim(message.aim, message.after);
        return;
      case 'again':
        return this.onRematchAsked(from);
      case 'want':
        return message.from === seal.device ? this.#supply(message.have) : undefined;
      case 'entries':
        return this.#take(from, peer, message);
      case 'beat':
        this.#catchUp(from, peer, message.rank);
        // One who is behind need not wait for the next beat to learn of it.
        if (outranks(log.rank, message.rank)) this.#announce();
        if (log.head) return;
        if (from === seal.host && message.lobby && message.lobby.count > (lobby?.count ?? 0))
          return this.#setLobby(message.lobby);
        if (seal.isHost && lobby && from !== seal.host)
          return this.#setLobby(granted(lobby, from, message.wish, this.rules.mostSeats));
    }
  }

  #catchUp(from: string, { reached }: Peer, theirs: Rank): void {
    const { rank } = this.log;
    if (outranks(theirs, rank)) this.#send({ kind: 'want', from, have: [rank.hash, reached] });
  }

  #supply(have: string[]): void {
    const { log } = this;
    const known = Math.max(0, ...have.map((hash) => log.placeOf(hash)));
    const steps = log.steps.slice(known, known + ENTRIES_IN_A_MESSAGE);
    if (steps.length === 0) return;
    const entries = steps.map(({ entry }) => entry);
    this.#send({ kind: 'entries', rank: log.rank, after: steps[0].before?.hash ?? '', entries });
  }

  async #take(from: string, peer: Peer, message: Message & { kind: 'entries' }): Promise<void> {
    const [{ head }, { reached }] = [this.log, peer];
    let { after } = message;
    for (const entry of message.entries) {
      const step = await this.log.add(after, entry);
      if (!step) break;
      peer.reached = after = step.hash;
    }
    // Asking again for what was refused would never end.
    if (peer.reached !== reached || !this.log.knows(after)) this.#catchUp(from, peer, message.rank);
    if (this.log.head !== head) await this.#changed();
  }
}
