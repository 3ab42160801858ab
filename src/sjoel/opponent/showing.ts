// The opponent's game as far as it is on view. No DOM: it is told the time, and says where the discs are.
import type { Position } from '../../../worker/contract.ts';
import { WIDTH } from '../../../worker/sjoel/board.ts';
import { inStep, positionAfter, type OpponentsGame } from '../../../worker/sjoel/match/in-step.ts';
import type { State } from '../../../worker/sjoel/state.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import type { Renderer, ShownDisc } from '../contract.ts';
import { flightTime, flyingDiscs, stillDiscs } from '../drawing/moments.ts';
import { TIDY_TIME, tidyingDiscs } from '../drawing/tidying.ts';

/** Each slide that waits adds this much to the pace, so that even a whole round takes a few seconds. */
const HURRY = 1.5;

/** Off the near end. */
const handSpot: Renderer['handSpot'] = () => ({ x: -10, y: WIDTH / 2, lift: 0 });

export class Showing {
  #game: OpponentsGame;
  /** The slides that are over, with their tidy. */
  #made: number;
  /** Seconds into the next. */
  #time = 0;

  constructor(game: OpponentsGame) {
    [this.#game, this.#made] = [game, game.due];
  }

  get isMoving(): boolean {
    return this.#made < this.#game.due;
  }

  get #hasLanded(): boolean {
    return this.isMoving && this.#time >= flightTime(this.#game.slides[this.#made].track);
  }

  /** A slide counts as its discs stop. */
  get position(): Position<Sjoel> {
    return positionAfter(this.#game, this.#made + Number(this.#hasLanded));
  }

  /** Unless it `tidies`, the discs lie still and then are in their new places. */
  discs(tidies: boolean): ShownDisc[] {
    if (!this.isMoving) return stillDiscs(this.position);
    const { before, track } = this.#game.slides[this.#made];
    const flying = flyingDiscs(stillDiscs(before), track, this.#time);
    const since = tidies ? this.#time - flightTime(track) : 0;
    return track.tidy && this.#hasLanded
      ? tidyingDiscs(flying, track.tidy, this.position, handSpot, since)
      : flying;
  }

  /** The challenger slides. */
  follow(before: State, after: State): void {
    this.#game = inStep(this.#game, before, after);
  }

  advance(seconds: number): void {
    let left = seconds;
    while (this.isMoving && left > 0) {
      const { track } = this.#game.slides[this.#made];
      const pace = 1 + HURRY * (this.#game.due - this.#made - 1);
      const rest = flightTime(track) + (track.tidy ? TIDY_TIME : 0) - this.#time;
      if (left * pace < rest) this.#time += left * pace;
      else [this.#made, this.#time] = [this.#made + 1, 0];
      left -= rest / pace;
    }
  }

  /** Goes to the game's end at once. */
  end(): void {
    this.#game = { ...this.#game, due: this.#game.slides.length };
    [this.#made, this.#time] = [this.#game.due, 0];
  }
}
