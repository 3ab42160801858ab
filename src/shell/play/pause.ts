/** A set of reasons to wait. Play goes on when it is empty. Fires `change` as that flips. */
export class Pause extends EventTarget {
  readonly #reasons = new Set<unknown>();

  get on(): boolean {
    return this.#reasons.size > 0;
  }

  set(reason: unknown, holds: boolean): void {
    const was = this.on;
    if (holds) this.#reasons.add(reason);
    else this.#reasons.delete(reason);
    if (this.on !== was) this.dispatchEvent(new Event('change'));
  }
}

/** The app's one pause. An open card and a hidden tab are each a reason. */
export const pause = new Pause();
