import type { Position } from '../../worker/contract.ts';
import type { Sjoel } from '../../worker/sjoel/game.ts';
import { el, fill, iconButton, setText } from '../shell/dom.ts';
import { words as shellWords } from '../shell/words.ts';
import { Gauge } from './gauge.ts';
import { tally } from './tally.ts';
import { words } from './words.ts';

/** All that stands around the board during play. */
export class Scoreboard {
  readonly gauge = new Gauge();
  readonly #round = el('span');
  readonly #hand = el('span');
  readonly #score = el('span', { class: 'score' });
  readonly #counts = el('section', { class: 'panel counts', 'aria-label': words.counts });
  readonly #hint = el('p', { class: 'hint' });
  #shownCounts = '';

  constructor(root: HTMLElement, onPause: () => void) {
    const pause = iconButton(shellWords.pause, 'M9 6v12M15 6v12', onPause);
    // After a tap the focus must not stay here, or the next Space would pause again.
    pause.addEventListener('mousedown', (event) => event.preventDefault());
    const status = el('p', { role: 'status' }, this.#round, ' ', this.#hand, ' ', this.#score);
    root.append(
      el('header', {}, status, pause),
      el(
        'section',
        { class: 'panel aim', 'aria-label': words.aim },
        this.gauge.element,
        this.#hint,
      ),
      this.#counts,
    );
    this.showWaiting(false);
  }

  show({ state, scene: { sum } }: Position<Sjoel>): void {
    setText(this.#round, words.round(state.round));
    setText(this.#hand, words.discsLeft(state.hand));
    setText(this.#score, words.score(state.score));
    if (String(state.counts) === this.#shownCounts) return;
    this.#shownCounts = String(state.counts);
    fill(
      this.#counts,
      tally(state.counts, sum),
      el('p', {}, words.sets(sum.sets), ' ', el('b', {}, words.sumOf(sum.setPoints, sum.total))),
    );
  }

  showWaiting(waiting: boolean): void {
    const hint = matchMedia('(pointer: coarse)').matches ? words.touchHint : words.keysHint;
    setText(this.#hint, waiting ? words.waiting : hint);
  }
}
