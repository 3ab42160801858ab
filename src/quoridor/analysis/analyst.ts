// Fills a tree in, a position at a time. It has a worker of its own, so that stopping it ends no other search.
import type { Quoridor } from '../../../worker/quoridor/types.ts';
import { replayGame } from '../../shell/play/referee.ts';
import { newSearcher } from '../../shell/play/searcher.ts';
import { TWO_PEOPLE } from '../players.ts';
import { moverIn, type Node } from './tree.ts';

export class Analyst {
  /** Stopped, it still looks at the position on the board. */
  isStopped = false;
  readonly #worker = newSearcher();
  readonly #wanted: () => Node[];
  readonly #onProgress: () => void;
  readonly #signal: AbortSignal;
  #working: Promise<void> | null = null;

  /** `wanted` gives the positions, the most pressing first. */
  constructor(wanted: () => Node[], onProgress: () => void, signal: AbortSignal) {
    [this.#wanted, this.#onProgress, this.#signal] = [wanted, onProgress, signal];
    signal.addEventListener('abort', () => this.#worker.cancel());
  }

  /** Settles when nothing is left to do. */
  work(): Promise<void> {
    this.#working ??= this.#fillIn().finally(() => (this.#working = null));
    return this.#working;
  }

  async #fillIn(): Promise<void> {
    for (;;) {
      const node = this.#wanted().find(({ chance }) => chance === undefined);
      if (!node || this.#signal.aborted) return;
      const opened = await replayGame<Quoridor>('quoridor', TWO_PEOPLE, node.moves);
      if (!opened.ok) throw new Error(opened.code);
      if (this.#signal.aborted) return;
      const { state } = opened.save;
      if (state.winner === null) {
        node.analysis = await this.#worker.call((search) => search.analyse(state));
        node.chance = moverIn(node) === 0 ? node.analysis.chance : 1 - node.analysis.chance;
      } else node.chance = state.winner === 'draw' ? 0.5 : 1 - state.winner;
      this.#onProgress();
    }
  }
}
