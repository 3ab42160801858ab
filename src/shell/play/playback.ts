import type { Pause } from './pause.ts';

/**
 * Calls `onFrame` with the seconds played, at the display's rate, up to `duration`. Time is read
 * from the clock, never counted in frames, and stands still during a pause. After an abort the
 * promise never settles, so that nothing which follows it runs.
 */
export function playback(
  duration: number,
  onFrame: (time: number) => void,
  pause: Pause,
  signal: AbortSignal,
): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) return;
    let played = 0;
    let last = performance.now();
    let request = 0;

    const stop = (): void => {
      cancelAnimationFrame(request);
      pause.removeEventListener('change', follow);
      signal.removeEventListener('abort', stop);
    };
    const frame = (now: number): void => {
      // A frame's time can precede the moment that it was asked for.
      played = Math.min(played + Math.max(now - last, 0) / 1000, duration);
      last = Math.max(now, last);
      onFrame(played);
      if (signal.aborted) return;
      if (played < duration) request = requestAnimationFrame(frame);
      else {
        stop();
        // What follows gets a task of its own, so that it cannot hold up this frame.
        setTimeout(() => signal.aborted || resolve());
      }
    };
    const follow = (): void => {
      cancelAnimationFrame(request);
      last = performance.now();
      if (!pause.on) request = requestAnimationFrame(frame);
    };

    pause.addEventListener('change', follow);
    signal.addEventListener('abort', stop);
    follow();
  });
}

/** Starts and ends gently. `share` runs from 0 to 1, and is held there. */
export function ease(share: number): number {
  const held = Math.min(Math.max(share, 0), 1);
  return held * held * (3 - 2 * held);
}
