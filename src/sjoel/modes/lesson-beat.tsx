// A beat to slide to: a ring that closes on the waiting disc with a tick, and the time between releases.
import { signal as signalOf } from '@preact/signals';
import type { VNode } from 'preact';
import type { Gap } from '../../../worker/sjoel/lesson-judge.ts';
import { playback } from '../../shell/play/playback.ts';
import { mount } from '../../shell/ui/mount.ts';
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
  pause.addEventListener('change', () => stopwatch.pause(), { signal });
  turn.addEventListener('released', () => gaps.push(stopwatch.lap(performance.now() / 1000)));

  /** The beats so far, with the share of the one that is under way. */
  const beats = signalOf(0);
  function Ring(): VNode {
    const share = beats.value % 1;
    const isLit = beats.value >= 1 && share < LIT;
    return (
      <i class={`${styles.ring} ${isLit ? styles.lit : ''}`} style={{ '--to-go': 1 - share }} />
    );
  }
  mount(<Ring />, stage.renderer.atDisc, signal);
  const waiting: (() => void)[] = [];
  function onFrame(time: number): void {
    stopwatch.frame(performance.now() / 1000);
    const before = Math.floor(beats.value);
    beats.value = time / seconds;
    if (Math.floor(beats.value) === before) return;
    if (!turn.isOver) knock(TICK, 0.5, { pan: 0, distance: 0 });
    for (const resolve of waiting.splice(0)) resolve();
  }
  void playback(Infinity, onFrame, pause, signal);
  return { gaps, next: () => new Promise((resolve) => waiting.push(resolve)) };
}
