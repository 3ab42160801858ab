// A game's clock. What each has left is in the options, so that it is saved with the game.
import type { Quoridor } from '../../worker/quoridor/types.ts';
import { pause } from '../shell/play/pause.ts';
import type { Play } from '../shell/play/play.ts';

/** ms. */
const TICK = 200;

export const timeText = (ms: number): string => {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
};

/** Takes time from the player to move until `stay` aborts, but none during a pause. */
export function runClock(
  play: Play<Quoridor>,
  stay: AbortSignal,
  { onTick, onOut }: { onTick(): void; onOut(): void },
): void {
  const { turn } = play.position.state;
  let since = pause.on ? null : performance.now();

  function charge(): boolean {
    const { clock } = play.options;
    const spent = since === null ? 0 : performance.now() - since;
    since = pause.on ? null : performance.now();
    if (!clock) return false;
    const left = Math.max(Math.round(clock.left[turn] - spent), 0);
    play.amend({ ...play.options, clock: { ...clock, left: clock.left.with(turn, left) } });
    return left === 0;
  }

  const ticking = setInterval(() => (charge() ? onOut() : onTick()), TICK);
  stay.addEventListener('abort', () => clearInterval(ticking));
  // Leaving the page is a pause too, so a reload wins no time.
  const onPause = (): void => {
    charge();
    void play.save();
  };
  pause.addEventListener('change', onPause, { signal: stay });
}
