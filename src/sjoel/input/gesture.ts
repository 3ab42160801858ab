// What one finger means, from landing to lifting. No DOM: the pointer measures, and this decides.
import type { Aid } from '../../../worker/sjoel/conditions.ts';
import type { Thrust } from './aim.ts';
import { distance, type Place, type Sample } from './bearing.ts';
import { readPull, SHORTEST_PULL } from './pull.ts';
import { readPush } from './push.ts';
import { beforeRoll } from './roll.ts';

/** px. A finger that stays this close to where it landed is lying still. */
export const SLOP = 6;
/** px. With less room behind it than this, a pull's start moves up with the finger. */
export const CRAMPED = 48;
/** px. A finger that has drawn back this far is pulling, so that going forward again only cancels. */
const DRAWN = 48;
/** A tap is over within so many ms and px. */
const TAP = { time: 600, length: 14 };

export interface Landing {
  aid: Aid;
  onDisc: boolean;
  /** rad to the right at which perspective draws the lane that it landed on. */
  slant?: number;
  /** False for a mouse, which does not roll as it lets go. */
  rolls: boolean;
}

export type Reading =
  | { kind: 'nothing' | 'tap' | 'stalled' }
  /** px to the right of where the finger landed. */
  | { kind: 'lane'; by: number }
  | { kind: 'pull'; from: Place; thrust: Thrust | null }
  | { kind: 'slide'; thrust: Thrust; isPush: boolean };

export class Gesture {
  /** px. The furthest that the finger has been from where it landed. */
  travel = 0;
  readonly #landing: Landing;
  readonly #samples: Sample[];
  #pullFrom: Place;
  #lane: 'no' | 'not yet' | 'perhaps' | 'yes';
  #drawn = false;

  constructor(at: Sample, landing: Landing) {
    this.#landing = landing;
    this.#samples = [at];
    this.#pullFrom = at;
    this.#lane = landing.onDisc ? 'not yet' : 'no';
  }

  move(to: Sample): Reading {
    const [landed] = this.#samples;
    this.#samples.push(to);
    this.travel = Math.max(this.travel, distance(landed, to));
    if (this.travel < SLOP) return { kind: 'nothing' };
    const by = to.right - landed.right;
    if (this.#picksLane(Math.abs(by), Math.abs(to.forward - landed.forward)))
      return { kind: 'lane', by };
    if (landed.forward < CRAMPED && !this.#drawn && to.forward > this.#pullFrom.forward)
      this.#pullFrom = to;
    const from = this.#pullFrom;
    this.#drawn ||= from.forward - to.forward >= DRAWN;
    if (!this.#drawn && to.forward >= from.forward) return { kind: 'nothing' };
    return { kind: 'pull', from, thrust: readPull(from, to, this.#landing.aid) };
  }

  lift(at: Sample): Reading {
    const last = this.move(at);
    const [{ aid, rolls, slant }, samples] = [this.#landing, this.#samples];
    const meant = (from: Place): Place => (rolls ? beforeRoll(from, samples) : at);
    if (last.kind === 'lane')
      return { kind: 'lane', by: meant(samples[0]).right - samples[0].right };
    if (this.travel < TAP.length && at.time - samples[0].time < TAP.time) return { kind: 'tap' };
    // Only what showed as a pull can slide as one.
    const from = this.#pullFrom;
    const pulled = last.kind === 'pull' && last.thrust !== null;
    const thrust = pulled
      ? readPull(from, meant(from), aid)
      : !this.#drawn && readPush(samples, aid, slant);
    if (thrust === 'stalled') return { kind: 'stalled' };
    return thrust ? { kind: 'slide', thrust, isPush: !pulled } : { kind: 'nothing' };
  }

  /** A finger's first few px go any way, so a drag on the disc is only settled once it is longer. */
  #picksLane(across: number, along: number): boolean {
    if (this.#lane === 'not yet' || this.#lane === 'perhaps') {
      if (Math.max(across, along) >= SHORTEST_PULL) this.#lane = across > along ? 'yes' : 'no';
      else if (across > along) this.#lane = 'perhaps';
    }
    return this.#lane === 'perhaps' || this.#lane === 'yes';
  }
}
