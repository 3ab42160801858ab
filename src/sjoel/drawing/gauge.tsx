// The aim: its power as a ring round the disc. An aid adds figures for that, the lane and the direction.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { VALUES, type Board } from '../../../worker/sjoel/board.ts';
import type { Aid } from '../../../worker/sjoel/conditions.ts';
import type { Slide } from '../../../worker/sjoel/release.ts';
import { conditionWords } from '../../results/conditions.ts';
import { nearestGate } from '../input/aim.ts';
import { words } from '../words.ts';

/** The share of the circle that full power fills. The rest leaves the disc's way free. */
const SWEEP = 0.76;
/** The width of the notch, in power. */
const NOTCH = 0.022;

export class Gauge {
  /** Without an aid to name, it has only the ring. */
  readonly aim = signal<{ slide: Slide; aid: Aid | null; board: Board } | null>(null);
  /** The last slide's power, to correct from. */
  readonly last = signal<number | null>(null);
  readonly colour = signal<string | undefined>(undefined);

  show(slide: Slide, aid: Aid | null, board: Board): void {
    this.aim.value = { slide, aid, board };
  }
}

const arc = (kind: string, from: number, to: number, radius = 40): VNode => (
  <circle
    class={kind}
    r={radius}
    pathLength={1 / SWEEP}
    style={{ strokeDasharray: `0 ${from} ${to - from} 2` }}
  />
);

export function Meter({ gauge }: { gauge: Gauge }): VNode {
  const [aim, last] = [gauge.aim.value, gauge.last.value];
  const power = aim?.slide.power ?? 0;
  const sweet = aim?.aid === 'easy' && aim.board.powerWindow;
  return (
    <div
      class="meter"
      role="meter"
      aria-label={words.power}
      aria-valuenow={Math.round(power * 100)}
      style={{ '--player': gauge.colour.value }}
    >
      <svg viewBox="-55 -55 110 110" aria-hidden="true">
        {arc('casing', 0, 1)}
        {arc('groove', 0, 1)}
        {sweet && arc('sweet-spot', sweet.from, sweet.to, 50)}
        {arc('level', 0, power)}
        {last !== null && arc('last', Math.max(last - NOTCH, 0), last)}
      </svg>
    </div>
  );
}

function figuresOf({ lane, angle, power }: Slide, aid: Aid, board: Board): VNode[] {
  if (aid === 'free') return [<p>{conditionWords.aids.free}</p>];
  const gate = nearestGate(lane, board);
  // Easy aim allows for the lean, which is never told.
  const off = aid === 'easy' ? 0 : lane - gate;
  return [
    [words.power, words.percent(power)],
    [words.lane, words.laneBy(VALUES[board.gateCentres.indexOf(gate)], off)],
    [words.direction, words.turnedBy((angle * 180) / Math.PI)],
  ].map(([name, figure]) => (
    <p>
      {name} <b>{figure}</b>
    </p>
  ));
}

export function Figures({ gauge }: { gauge: Gauge }): VNode {
  const aim = gauge.aim.value;
  return (
    <section class="gauge" aria-label={words.aim}>
      {aim?.aid && figuresOf(aim.slide, aim.aid, aim.board)}
    </section>
  );
}
