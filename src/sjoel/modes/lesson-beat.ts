// A beat to slide to: a ring that closes on the waiting disc with a tick, and the time between releases.
import type { Gap } from '../../../worker/sjoel/lesson-judge.ts';
import { playback } from '../../shell/play/playback.ts';
import { el } from '../../shell/ui/dom.ts';
import { knock, type Timbre } from '../../shell/ui/sound.ts';
import type { Turn } from '../turn.ts';
import styles from './lesson-beat.module.css';
import { Stopwatch } from './lesson-stopwatch.ts';

export interface Beat {
  /** One for each disc that has been released. */
  gaps: Gap[];
  next(): Promise<void>;
}

/** Higher than any knock of the board's. */
const TICK: Timbre = { tones: [2640, 3960], decay: 0.05, click: 0.3, tuned: true };
/** The share of a beat for which the ring is lit. */
const LIT = 0.2;

/** A game outlasts its view. */
const gapsOf = new WeakMap<Turn['play'], Gap[]>();

export function keepBeat(turn: Turn, seconds: number): Beat {
  const { play, stage, signal } = turn;
  const { pause } = stage.host;
  const released = play.reached.moves.length + (play.underWay ? 1 : 0);
  const gaps = gapsOf.get(play)?.slice(0, released) ?? [];
  gapsOf.set(play, gaps);
  const stopwatch = new Stopwatch();
  pause.addEventListener('change', () => stopwatch.reset(), { signal });
  turn.addEventListener('released', () => gaps.push(stopwatch.lap(performance.now() / 1000)));

  const ring = stage.renderer.atDisc.appendChild(el('i', { class: styles.ring }));
  signal.addEventListener('abort', () => ring.remove());
  const waiting: (() => void)[] = [];
  let beats = 0;
  function onFrame(time: number): void {
    stopwatch.frame(performance.now() / 1000);
    const [whole, share] = [Math.floor(time / seconds), (time / seconds) % 1];
    ring.style.setProperty('--to-go', String(1 - share));
    ring.classList.toggle(styles.lit, whole > 0 && share < LIT);
    if (whole === beats) return;
    beats = whole;
    if (!turn.isOver) knock(TICK, 0.5, { pan: 0, distance: 0 });
    for (const resolve of waiting.splice(0)) resolve();
  }
  void playback(Infinity, onFrame, pause, signal);
  return { gaps, next: () => new Promise((resolve) => waiting.push(resolve)) };
}
