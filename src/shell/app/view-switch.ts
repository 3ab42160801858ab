// From one view of a game to another, without an empty screen in between.
import { words } from '../language/words.ts';
import { pause } from '../play/pause.ts';
import { showWork } from '../ui/notices.tsx';
import type { Listing } from './contract.ts';

/** The new view is measured, drawn and handed to the screen, each in a frame of its own. */
const FRAMES_TO_DRAW = 4;
/** ms. */
const FADE = 100;

let reveal: (() => Promise<void>) | undefined;

/**
 * Loads the `other` view, and then leaves `root` on the screen as a picture until `endSwitch`.
 * False if the player has left meanwhile.
 */
export async function beginSwitch(
  root: HTMLElement,
  other: Listing,
  removal: AbortController,
  signal: AbortSignal,
): Promise<boolean> {
  const withdraw = showWork(words.opening(other.title));
  removal.signal.addEventListener('abort', withdraw);
  pause.set(removal, true);
  try {
    // The notice must be up before the new view keeps the page busy.
    await Promise.all([other.load(), root.animate(null, 60).finished]);
  } catch (error) {
    withdraw();
    throw error;
  } finally {
    pause.set(removal, false);
  }
  if (signal.aborted) return false;
  Object.assign(root, { inert: true, ariaHidden: 'true' });
  root.classList.add('outgoing', 'awaiting');
  reveal = async () => {
    // An animation ends in a frame, however long the page is busy before it.
    for (let frame = 0; frame < FRAMES_TO_DRAW; frame++) await root.animate(null, 1).finished;
    root.classList.remove('awaiting');
    await root.animate({ opacity: [1, 0] }, FADE).finished;
    removal.abort();
  };
  return true;
}

/** The new view can be played, or has said why not. */
export function endSwitch(): void {
  void reveal?.();
  reveal = undefined;
}
