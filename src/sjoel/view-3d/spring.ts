/** Goes to its target without overshooting, and keeps its speed when the target jumps. */
export class Spring {
  value = 0;
  target = 0;
  #speed = 0;
  /** The seconds by which it trails a target that moves steadily. */
  lag: number;
  readonly #nearEnough: number;

  constructor(lag: number, nearEnough: number) {
    this.lag = lag;
    this.#nearEnough = nearEnough;
  }

  get settled(): boolean {
    return this.value === this.target && this.#speed === 0;
  }

  arrive(): void {
    this.value = this.target;
    this.#speed = 0;
  }

  /** Solved exactly, so that a long frame cannot throw it off. */
  advance(seconds: number): void {
    const rate = 2 / this.lag;
    const off = this.value - this.target;
    const push = (this.#speed + rate * off) * seconds;
    const decay = Math.exp(-rate * seconds);
    this.value = this.target + (off + push) * decay;
    this.#speed = (this.#speed - rate * push) * decay;
    if (Math.hypot(this.value - this.target, this.#speed / rate) < this.#nearEnough) this.arrive();
  }
}
