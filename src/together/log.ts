// A room's game, as a chain of signed entries. Each names the one before it, so none can count twice or out of place.
import * as v from 'valibot';
import type { GameTypes, Played } from '../../worker/contract.ts';
import type { RulesClient } from '../shell/play/play.ts';
import { Action, type LogEntry, type Rank, type RoomSeat } from './messages.ts';
import { hashOf, type Seal } from './seal.ts';

/** A game's rules, for several seats. What comes from another device is `unknown` until they have taken it. */
export interface Rulebook<Progress> {
  /** Devices play together only if this is the same. */
  revision: string;
  /**
   * Terms that were added later leave the revision as it is, and raise the edition. `of` gives the
   * first edition that knows those terms, from 0.
   */
  edition?: { own: number; of(terms: unknown): number };
  mostSeats: number;
  begin(terms: unknown, seats: RoomSeat[]): Promise<Progress | null>;
  /** Null when it is over. */
  turn(progress: Progress): number | null;
  /** Null if the move is not allowed. Rejects if that cannot be worked out. */
  play(progress: Progress, move: unknown): Promise<Progress | null>;
}

/** For a rulebook's `play`. */
export async function judged<G extends GameTypes>(
  rules: RulesClient<G>,
  state: G['state'],
  move: G['move'],
): Promise<Played<G> | null> {
  const played = await rules.play(state, move);
  if (!played.ok && played.code === 'failed') throw new Error('silent');
  return played.ok ? played : null;
}

/** An entry that has been checked, and how things stand after it. */
export interface LogStep<Progress> extends Rank {
  entry: LogEntry;
  deed: Action;
  before: LogStep<Progress> | null;
  terms: unknown;
  seats: RoomSeat[];
  progress: Progress;
}

/** Past this there is no rematch. Six seats and ten games take up to 5,600 entries. */
export const LAST_START = 2000;
const MOST_STEPS = 10_000;

export const NOTHING: Rank = { handovers: 0, length: 0, hash: '' };

/**
 * Chains part when a seat is handed over as its player moves, or when one player has two windows.
 * Every device then takes the same one: the host's word goes first, and then the most play.
 */
export const outranks = (a: Rank, b: Rank): boolean =>
  (a.handovers - b.handovers || a.length - b.length || Number(a.hash > b.hash)) > 0;

const ReadAction = v.pipe(v.string(), v.parseJson(), Action);
const hashAfter = (after: string, by: string, deed: string): string =>
  hashOf(`${after} ${by} ${deed}`);

export class Log<Progress> {
  /** The chain that counts, from its start. */
  steps: LogStep<Progress>[] = [];
  readonly #known = new Map<string, LogStep<Progress>>();
  readonly #rules: Rulebook<Progress>;
  readonly #seal: Seal;

  constructor(rules: Rulebook<Progress>, seal: Seal) {
    this.#rules = rules;
    this.#seal = seal;
  }

  get head(): LogStep<Progress> | null {
    return this.steps.at(-1) ?? null;
  }

  get rank(): Rank {
    const { handovers, length, hash } = this.head ?? NOTHING;
    return { handovers, length, hash };
  }

  knows(hash: string): boolean {
    return hash === '' || this.#known.has(hash);
  }

  /** How many steps of the chain lead up to and include that one. 0 if it is not in the chain. */
  placeOf(hash: string): number {
    const step = this.#known.get(hash);
    return step && this.steps[step.length - 1] === step ? step.length : 0;
  }

  /** The device that may move after this step. */
  moverAfter({ progress, seats }: LogStep<Progress>): string | null {
    const turn = this.#rules.turn(progress);
    return turn === null ? null : seats[turn].level ? this.#seal.host : seats[turn].device;
  }

  /** An entry by this device. */
  signed(after: string, deed: Action): LogEntry {
    const [by, text] = [this.#seal.device, JSON.stringify(deed)];
    return { by, deed: text, signature: this.#seal.sign(hashAfter(after, by, text)) };
  }

  async #follow(
    before: LogStep<Progress> | null,
    by: string,
    deed: Action,
  ): Promise<Pick<LogStep<Progress>, 'terms' | 'seats' | 'progress'> | null> {
    const mover = before && this.moverAfter(before);
    if (deed.kind === 'move') {
      const progress =
        before && by === mover && (await this.#rules.play(before.progress, deed.move));
      return progress ? { ...before, progress } : null;
    }
    if (by !== this.#seal.host) return null;
    if (deed.kind === 'seat') {
      const seat = before?.seats.at(deed.seat);
      if (!before || !seat) return null;
      return { ...before, seats: before.seats.with(deed.seat, { ...seat, level: deed.level }) };
    }
    const { terms, seats } = deed;
    const mayStart = !mover && (before?.length ?? 0) < LAST_START;
    if (!mayStart || seats.length < 2 || seats.length > this.#rules.mostSeats) return null;
    const progress = await this.#rules.begin(terms, seats);
    return progress && { terms, seats, progress };
  }

  /** Null if it is refused, or does not follow anything known. What this device kept `isTrusted`. */
  async add(after: string, entry: LogEntry, isTrusted = false): Promise<LogStep<Progress> | null> {
    const hash = hashAfter(after, entry.by, entry.deed);
    const known = this.#known.get(hash);
    if (known) return known;
    const before = after ? this.#known.get(after) : null;
    const read = v.safeParse(ReadAction, entry.deed);
    if (before === undefined || !read.success || this.#known.size >= MOST_STEPS) return null;
    if (!isTrusted && !this.#seal.isSigned(hash, entry.by, entry.signature)) return null;
    const deed = read.output;
    const next = await this.#follow(before, entry.by, deed);
    if (!next) return null;
    const { handovers, length } = before ?? NOTHING;
    const rank = { handovers: handovers + Number(deed.kind === 'seat'), length: length + 1, hash };
    const step = { ...next, ...rank, entry, deed, before };
    this.#known.set(hash, step);
    if (outranks(step, this.rank)) this.#adopt(step);
    return step;
  }

  #adopt(head: LogStep<Progress>): void {
    this.steps.length = head.length;
    let step: LogStep<Progress> | null = head;
    for (; step && this.steps[step.length - 1] !== step; step = step.before)
      this.steps[step.length - 1] = step;
  }
}
