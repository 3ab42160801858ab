import type { Position } from '../../worker/contract.ts';
import type { Sjoel } from '../../worker/sjoel/game.ts';
import { el, fill, iconButton, setText } from '../shell/dom.ts';
import { words as shellWords } from '../shell/words.ts';
import { Gauge } from './gauge.ts';
import { tally } from './tally.ts';
import { words } from './words.ts';

const REPLAY_ICON = 'M5 5v5h5M5.5 10a7 7 0 1 1 .4 5.5';

/** All that stands around the board during play. */
export class Scoreboard {
  readonly gauge = new Gauge();
  readonly #round = el('span');
  readonly #hand = el('span');
  readonly #score = el('span', { class: 'score' });
  readonly #counts = el('section', { class: 'panel counts', 'aria-label': words.counts });
  readonly #hint = el('p', { class: 'hint' });
  #shownCounts = '';

  readonly replayButton = iconButton(words.replay, REPLAY_ICON);

  constructor(root: HTMLElement, buttons: HTMLButtonElement[], onPause: () => void) {
    const status = el('p', { role: 'status' }, this.#round, ' ', this.#hand, ' ', this.#score);
    const pause = iconButton(shellWords.pause, 'M9 6v12M15 6v12', onPause);
    const header = el('header', {}, status, this.replayButton, ...buttons, pause);
    // After a tap the focus must not stay on a button, or the next Space would press it again.
    header.addEventListener('mousedown', (event) => event.preventDefault());
    const aim = el('section', { class: 'panel aim', 'aria-label': words.aim }, this.gauge.element);
    root.append(header, aim, this.#counts, this.#hint);
  }

  showReplay(replay: 'none' | 'ready' | 'playing'): void {
    this.replayButton.setAttribute('aria-disabled', String(replay === 'none'));
    this.replayButton.setAttribute('aria-pressed', String(replay === 'playing'));
    if (replay === 'playing') setText(this.#hint, words.replaying);
    else this.showWaiting(false);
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
