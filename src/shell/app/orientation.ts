import { showRotateCard } from '../cards/rotate.ts';

/** Until the signal aborts. The lock is missing on iPads, and refused outside an installed app. */
export function lockOrientation(to: 'landscape' | 'any', signal: AbortSignal): void {
  const orientation = screen.orientation as
    | { lock?(to: string): Promise<void>; unlock(): void }
    | undefined;
  orientation
    ?.lock?.(to)
    .then(() => signal.addEventListener('abort', () => orientation.unlock()))
    .catch(() => {});
}

/** Keeps a game in landscape until the signal aborts: by a lock if allowed, or else by a card. */
export function holdLandscape(why: string, leave: () => void, signal: AbortSignal): void {
  lockOrientation('landscape', signal);
  const upright = matchMedia('(orientation: portrait)');
  let closeCard: (() => void) | undefined;
  const follow = (): void => {
    closeCard?.();
    closeCard = upright.matches ? showRotateCard(why, leave, signal) : undefined;
  };
  upright.addEventListener('change', follow, { signal });
  follow();
}
