import { playback } from '../../shell/play/playback.ts';
import type { Pause } from '../../shell/play/pause.ts';

/** cm from the lane after so many seconds: two waves that never repeat, 2.2 cm out at most. */
export const swayAt = (time: number): number =>
  1.7 * Math.sin(3.7 * time) + 0.5 * Math.sin(5.93 * time + 1);

/** Real hand: the waiting disc sways about its lane, so that the moment of release counts. */
export function sway(onSway: (by: number) => void, pause: Pause, signal: AbortSignal): void {
  void playback(Infinity, (time) => onSway(swayAt(time)), pause, signal);
}
