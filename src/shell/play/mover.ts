import type { GameTypes } from '../../../worker/contract.ts';

/** Whoever gives a move: a person, a computer, a replay or another device. */
export interface Mover<G extends GameTypes> {
  /** Only a person's move makes a game worth saving, and only a person can try another. */
  isPerson: boolean;
  /** Calls `give` once, unless `stay` aborts first because the position has been left. */
  takeTurn(give: (move: G['move']) => void, stay: AbortSignal): void | Promise<void>;
}

/** The seat of whoever has the controls. */
export class Person<G extends GameTypes> implements Mover<G> {
  readonly isPerson = true;
  #turn: { give(move: G['move']): void; stay: AbortSignal } | null = null;

  get hasTurn(): boolean {
    return this.#turn?.stay.aborted === false;
  }

  takeTurn(give: (move: G['move']) => void, stay: AbortSignal): void {
    this.#turn = { give, stay };
  }

  /** Does nothing out of turn. */
  give(move: G['move']): void {
    const turn = this.#turn;
    this.#turn = null;
    turn?.give(move);
  }
}
