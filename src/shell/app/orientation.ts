import type { Listing } from './contract.ts';

/** px. A screen whose short side is less is a phone's, as Android has it. */
const SMALLEST_TABLET = 600;

export const needsLandscape = ({ landscape }: Listing): boolean =>
  landscape === 'but on phones'
    ? Math.min(screen.width, screen.height) >= SMALLEST_TABLET
    : landscape === 'always';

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
