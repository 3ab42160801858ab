import { VALUES, type Board } from '../../../worker/sjoel/board.ts';
import type { Aid } from '../../../worker/sjoel/conditions.ts';
import type { Slide } from '../../../worker/sjoel/release.ts';
import { conditionWords } from '../../results/conditions.ts';
import { el, setText, svg } from '../../shell/ui/dom.ts';
import { nearestGate } from '../input/aim.ts';
import { words } from '../words.ts';

/** The share of the circle that full power fills. The rest leaves the disc's way free. */
const SWEEP = 0.76;
/** The width of the notch, in power. */
const NOTCH = 0.022;

const arc = (kind: string, radius = 40): SVGElement =>
  svg('circle', { class: kind, r: radius, pathLength: 1 / SWEEP });

function span(element: SVGElement, from: number, to: number): void {
  element.style.strokeDasharray = `0 ${from} ${to - from} 2`;
}

function setShown(element: SVGElement, shown: boolean): void {
  element.style.display = shown ? '' : 'none';
}

/** The aim: its power as a ring round the disc. An aid adds figures for that, the lane and the direction. */
export class Gauge {
  readonly #level = arc('level');
  readonly #window = arc('sweet-spot', 50);
  readonly #last = arc('last');
  readonly meter: HTMLElement;
  readonly #power = el('b');
  readonly #lane = el('b');
  readonly #direction = el('b');
  readonly #aided = [
    el('p', {}, words.power, ' ', this.#power),
    el('p', {}, words.lane, ' ', this.#lane),
    el('p', {}, words.direction, ' ', this.#direction),
  ];
  readonly #unaided = el('p', {}, conditionWords.aids.free);
  readonly figures = el(
    'section',
    { class: 'gauge', 'aria-label': words.aim },
    ...this.#aided,
    this.#unaided,
  );

  constructor() {
    const [casing, groove] = [arc('casing'), arc('groove')];
    for (const whole of [casing, groove]) span(whole, 0, 1);
    const ring = svg(
      'svg',
      { viewBox: '-55 -55 110 110', 'aria-hidden': 'true' },
      casing,
      groove,
      this.#window,
      this.#level,
      this.#last,
    );
    const meaning = { role: 'meter', 'aria-label': words.power, 'aria-valuenow': 0 };
    this.meter = el('div', { class: 'meter', ...meaning }, ring);
    this.markLast(null);
  }

  /** Without an aid to name, it has only the ring. */
  show({ lane, angle, power }: Slide, aid: Aid | null, board: Board): void {
    const { gateCentres, powerWindow } = board;
    const gate = nearestGate(lane, board);
    // Easy aim allows for the lean, which is never told.
    const off = aid === 'easy' ? 0 : lane - gate;
    const aided = aid !== null && aid !== 'free';
    span(this.#level, 0, power);
    this.meter.setAttribute('aria-valuenow', String(Math.round(power * 100)));
    span(this.#window, powerWindow.from, powerWindow.to);
    setShown(this.#window, aid === 'easy');
    this.#unaided.hidden = aid !== 'free';
    for (const row of this.#aided) row.hidden = !aided;
    setText(this.#power, aided ? words.percent(power) : '');
    setText(this.#lane, aided ? words.laneBy(VALUES[gateCentres.indexOf(gate)], off) : '');
    setText(this.#direction, aided ? words.turnedBy((angle * 180) / Math.PI) : '');
  }

  /** A notch at the last slide's power, to correct from. */
  markLast(power: number | null): void {
    setShown(this.#last, power !== null);
    if (power !== null) span(this.#last, Math.max(power - NOTCH, 0), power);
  }
}
