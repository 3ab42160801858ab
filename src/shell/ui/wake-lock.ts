import { pause } from '../play/pause.ts';

/** Keeps the screen on, for what is watched without a touch. A pause lets it sleep. */
export function keepAwake(signal: AbortSignal): void {
  let held: Promise<WakeLockSentinel | null> | undefined;
  const follow = (): void => {
    // The browser takes the lock back when the page is hidden, and that is a pause too.
    void held?.then((lock) => lock?.release());
    const wanted = !pause.on && !signal.aborted;
    held = wanted ? navigator.wakeLock?.request('screen').catch(() => null) : undefined;
  };
  // Safari may refuse one that no touch has asked for.
  const askAgain = async (): Promise<void> => {
    if ((await held) === null) follow();
  };
  pause.addEventListener('change', follow, { signal });
  addEventListener('pointerup', askAgain, { signal });
  signal.addEventListener('abort', follow);
  follow();
}
