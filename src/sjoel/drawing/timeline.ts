// The slides that are on view, on one clock. No DOM: it is told the time, and says where the discs are.
import type { Position } from '../../../worker/contract.ts';
import type { Board } from '../../../worker/sjoel/board.ts';
import type { Track } from '../../../worker/sjoel/physics/track.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { clamp } from '../../shell/ui/dom.ts';
import type { Motion, ShownDisc } from '../contract.ts';
import { CLEARING_TIME, discAt, flightTime, flyingDiscs, stillDiscs } from './moments.ts';
import { firstFreeFrame, type Timed } from './overlap.ts';
import { liftedDisc, liftedOff, LIFTING } from './lifting.ts';

/** From this second of its track on, a slide is shown at this share of its speed. */
export interface Slowing {
  from: number;
  pace: number;
}

export interface Flight extends Omit<Timed, 'start'> {
  /** The still board that it was worked out on. */
  lying: ShownDisc[];
  /** The discs in the hand before it. */
  hand: number;
  slowing: Slowing | undefined;
  /** The frame of its release. Null while that is not known, because it must wait for a still board. */
  start: number | null;
  /** The pace of the earlier ones while it waits. */
  hurry: number;
  /** The greatest `x` that its disc has reached. */
  furthest: number;
}

/** Seconds after a release before the next disc is laid on the start. */
const RELOAD_TIME = 0.1;

/** Seconds. Where a disc would wait longer, those ahead of it hurry, up to this pace. */
const [LONGEST_WAIT, MOST_HURRY] = [0.45, 2];

/** Whether the board is tidied after it, which moves every disc. */
export const endsInTidy = ({ track, lifted }: Flight): boolean =>
  track.tidy !== null && lifted.length === 0;

/** Seconds into its track at which its discs have stopped. */
const endOf = ({ track }: Flight): number => Math.max(flightTime(track), CLEARING_TIME);

/** cm before the bar from which a disc that could decide a match is slowed, and its pace then. */
const DECIDING = { lead: 30, pace: 0.3 };

/** One that never gets that far is slowed as it stops. */
export function deciding(track: Track, { barFront }: Board): Slowing {
  const reached = (time: number): number => discAt(track, track.discCount - 1, time).x;
  const near = Math.min(barFront, reached(Infinity)) - DECIDING.lead;
  let from = 0;
  while (reached(from) < near) from += track.frameTime;
  return { from, pace: DECIDING.pace };
}

export class Timeline {
  /** In the order of their release. One stays until it is shifted. */
  readonly flights: Flight[] = [];
  /** Seconds. */
  #time = 0;
  #nextId = 0;
  readonly #carries: boolean;

  /** Unless it `carries` them, discs that are set aside just go. */
  constructor(carries = true) {
    this.#carries = carries;
  }

  add(before: Position<Sjoel>, track: Track, slowing?: Slowing): Flight {
    const [lying, { hand }] = [stillDiscs(before), before.state];
    const last = this.flights.at(-1);
    const kept = last?.ids.filter((_, disc) => !last.lifted.includes(disc)) ?? [];
    const ids = Array.from({ length: track.discCount }, (_, disc) =>
      disc < lying.length && disc < kept.length ? kept[disc] : this.#nextId++,
    );
    const cleared = [...lying.keys()].filter(
      (disc) => discAt(track, disc, 0).x !== Math.fround(lying[disc].x),
    );
    const lifted = liftedOff(before.state, track);
    const flight = {
      track,
      ids,
      cleared,
      lifted,
      lying,
      hand,
      slowing,
      start: null,
      hurry: 1,
      furthest: 0,
    };
    this.flights.push(flight);
    this.#schedule();
    return flight;
  }

  /** The first has come to rest, and any tidy after it is done. */
  shift(): void {
    this.flights.shift();
    this.#schedule();
  }

  #schedule(): void {
    const earlier: Timed[] = [];
    for (const [at, flight] of this.flights.entries()) {
      const { track } = flight;
      const before = this.flights[at - 1];
      if (before && (endsInTidy(before) || before.slowing || flight.slowing)) return;
      // A release is on screen already, so the picture goes on from the frame after it.
      const now = Math.floor(this.#time / track.frameTime) - (before ? 0 : 1);
      if (flight.start === null) {
        flight.start = firstFreeFrame(earlier, flight, now);
        flight.hurry = clamp(-this.timeOf(flight) / LONGEST_WAIT, 1, MOST_HURRY);
      }
      earlier.push({ ...flight, start: flight.start });
    }
  }

  /** Seconds into its track. Below 0 while it waits. */
  timeOf({ start, track }: Flight): number {
    return start === null ? -1 : (this.#time / track.frameTime - start) * track.frameTime;
  }

  hasEnded = (flight: Flight): boolean => this.timeOf(flight) >= endOf(flight);

  /** Whether the discs that it sets aside are gone. */
  hasCleared = (flight: Flight): boolean => this.timeOf(flight) >= endOf(flight) + LIFTING.time;

  get pace(): number {
    const first = this.flights.at(0);
    if (first?.slowing && this.timeOf(first) >= first.slowing.from) return first.slowing.pace;
    return Math.max(1, ...this.flights.map((each) => (this.timeOf(each) < 0 ? each.hurry : 1)));
  }

  advance(seconds: number): void {
    this.#time += seconds * this.pace;
  }

  /** There must be a flight. */
  get motion(): Motion {
    const [first] = this.flights;
    const started = this.flights.filter((flight) => this.timeOf(flight) >= 0);
    const discs = new Map(first.lying.map((disc, at) => [first.ids[at], disc]));
    for (const flight of started) {
      const own = flyingDiscs(flight.lying, flight.track, this.timeOf(flight));
      // A disc that this slide has not touched may still be on its way in an earlier one.
      for (const [at, disc] of own.entries())
        if (disc !== flight.lying[at]) discs.set(flight.ids[at], disc);
      const since = this.timeOf(flight) - endOf(flight);
      for (const at of since > 0 ? flight.lifted : []) {
        if (since >= (this.#carries ? LIFTING.time : LIFTING.rise)) discs.delete(flight.ids[at]);
        else if (this.#carries) discs.set(flight.ids[at], liftedDisc(own[at], since));
      }
      flight.furthest = Math.max(flight.furthest, own[own.length - 1].x);
    }
    const [newest, next] = [started.at(-1) ?? first, this.flights.at(started.length)];
    const [{ track, furthest }, time, { pace }] = [newest, this.timeOf(newest), this];
    return {
      discs: [...discs.values()],
      hand: first.hand - started.length,
      released: next && discAt(next.track, next.track.discCount - 1, 0).y,
      isReloading: time < RELOAD_TIME || pace < 1,
      slid: { furthest },
      slow: pace < 1 ? { track, time, pace } : undefined,
    };
  }
}
