import { VALUES, type Board } from '../../../worker/sjoel/board.ts';
import type { Aid } from '../../../worker/sjoel/contest.ts';
import type { Slide } from '../../../worker/sjoel/release.ts';
import { contestWords } from '../../results/contests.ts';
import { el, setText } from '../../shell/ui/dom.ts';
import { nearestGate } from '../input/aim.ts';
import { words } from '../words.ts';

const percent = (share: number): string => `${share * 100}%`;

/** The aim in figures: the power, and with an aid the lane and the direction too. */
export class Gauge {
  readonly #level = el('i', { class: 'level' });
  readonly #window = el('i', { class: 'sweet-spot' });
  readonly #last = el('i', { class: 'last', hidden: true });
  readonly #meter = el(
    'div',
    { class: 'meter', role: 'meter', 'aria-label': words.power },
    this.#level,
    this.#window,
    this.#last,
  );
  readonly #power = el('b');
  readonly #lane = el('b');
  readonly #direction = el('b');
  readonly #aided = [
    el('p', {}, el('span', { class: 'optional' }, words.lane), ' ', this.#lane),
    el('p', {}, el('span', { class: 'optional' }, words.direction), ' ', this.#direction),
  ];
  readonly #unaided = el('p', {}, contestWords.aids.free);
  readonly element = el(
    'div',
    { class: 'gauge' },
    el('p', {}, words.power, ' ', this.#power),
    this.#meter,
    ...this.#aided,
    this.#unaided,
  );

  show({ lane, angle, power }: Slide, aid: Aid, board: Board): void {
    const { gateCentres, powerWindow } = board;
    const gate = nearestGate(lane, board);
    // Easy aim allows for the lean, which is never told.
    const off = aid === 'easy' ? 0 : lane - gate;
    const aided = aid !== 'free';
    this.#level.style.transform = `scaleX(${power})`;
    this.#meter.setAttribute('aria-valuenow', String(Math.round(power * 100)));
    this.#window.style.left = percent(powerWindow.from);
    this.#window.style.width = percent(powerWindow.to - powerWindow.from);
    this.#window.hidden = aid !== 'easy';
    this.#unaided.hidden = aided;
    for (const row of this.#aided) row.hidden = !aided;
    setText(this.#power, words.percent(power));
    setText(this.#lane, aided ? words.laneBy(VALUES[gateCentres.indexOf(gate)], off) : '');
    setText(this.#direction, aided ? words.turnedBy((angle * 180) / Math.PI) : '');
  }

  /** A notch at the last slide's power, to correct from. */
  markLast(power: number | null): void {
    this.#last.hidden = power === null;
    this.#last.style.left = percent(power ?? 0);
  }
}
