import { signal as signalOf } from '@preact/signals';
import { playback } from '../../shell/play/playback.ts';
import { Flights } from '../drawing/flights.ts';
import type { Turn } from '../turn.ts';
import { words } from '../words.ts';

export const SLOWLY = { from: 0, pace: 0.25 };
export const TORTOISE =
  'M2 15.5a7.5 8 0 0 1 15 0zM17 14l1.5-3.5a2 2 0 1 1 2.5 2.5l-4 2.5M5.5 16v2.5M13.5 16v2.5';
/** Seconds to see where the discs stopped. */
const LAST_LOOK = 0.7;

/** A button that shows the last slide again, slowly. Pressing it again, or a new slide, ends that. */
export function slowMotion(turn: Turn): void {
  const { picture, scoreboard, host } = turn.stage;
  let showing: AbortController | null = null;
  const [isPressed, isOff] = [signalOf(false), signalOf(true)];

  function end(): void {
    if (showing && !turn.signal.aborted) picture.still(turn.play.position);
    showing?.abort();
    showing = null;
    [isPressed.value, isOff.value] = [false, turn.busy || !turn.last];
  }

  async function toggle(): Promise<void> {
    if (showing) return end();
    if (turn.busy || !turn.last) return;
    const { signal } = (showing = new AbortController());
    isPressed.value = true;
    await new Flights(turn.stage).fly(turn.last.before, turn.last.played.motion, signal, SLOWLY);
    await playback(LAST_LOOK, () => {}, host.pause, signal);
    end();
  }

  scoreboard.addButton(
    { label: words.slowMotion, icon: TORTOISE, run: toggle, key: 'l', isPressed, isOff },
    turn.signal,
  );
  for (const event of ['moving', 'still']) turn.addEventListener(event, end);
  turn.signal.addEventListener('abort', end);
  end();
}
