/** Shares of the full width and height. Each step has about two thirds of the pixels. */
const STEPS = [1, 0.8, 0.64, 0.5];
/** Frames are judged by the median of this many, so that one hitch changes nothing. */
const BATCH = 5;
/** ms. Half a frame over, at 60 Hz. */
const LATE = 25;
/** ms. A screen that saves power shows 30 frames a second, however light they are. */
const SAVING_POWER = 36;
/** Batches on time before a step back up. */
const TRUST = 18;

/** Decides how many pixels to draw: fewer while frames run late, and all for a still picture. */
export class Sharpness {
  #step = 0;
  #resting = true;
  #batch: number[] = [];
  #onTime = 0;
  #late = LATE;
  /** ms that a frame took when it was last sharp. */
  #whenSharp = 0;

  get share(): number {
    return this.#resting ? 1 : STEPS[this.#step];
  }

  frameTook(ms: number): void {
    this.#resting = false;
    if (this.#batch.push(ms) < BATCH) return;
    const median = this.#batch.splice(0).toSorted((a, b) => a - b)[Math.floor(BATCH / 2)];
    if (this.#step === 0) this.#whenSharp = median;
    this.#onTime = median > this.#late ? 0 : this.#onTime + 1;
    if (median > this.#late) this.#coarsen();
    else if (this.#onTime % TRUST === 0) this.#step = Math.max(this.#step - 1, 0);
  }

  /** The step is remembered, so that the next slide need not stutter to find it again. */
  rest(): void {
    this.#resting = true;
    this.#batch = [];
  }

  #coarsen(): void {
    if (this.#step < STEPS.length - 1) this.#step++;
    // The fewest pixels did not help, so it is the screen that is slow.
    else if (this.#whenSharp < SAVING_POWER) [this.#step, this.#late] = [0, SAVING_POWER];
  }
}
