// Until a first disc has been slid on this device, a ghost of a hand shows how.
import { RADIUS, START_X } from '../../../worker/sjoel/board.ts';
import { watchSize } from '../../shell/ui/canvas.ts';
import { el } from '../../shell/ui/dom.ts';
import { setting } from '../../shell/storage/settings.ts';
import type { Hand } from '../input/hand.ts';
import type { Turn } from '../turn.ts';

const hasSlid = setting('hasSlid', [false, true]);

/** Someone who has touched the board this often, and slid nothing, is shown again. */
const LOST_AFTER = 4;
/** ms. The whole page answers a changed setting, which must not hold up the first disc. */
const UNDER_WAY = 100;

export function demonstrate(turn: Turn, hand: Hand): void {
  if (hasSlid.get() || turn.play.position.state.over) return;
  const { root, renderer } = turn.stage;
  const { barBack, gateCentres } = turn.board;
  const done = new AbortController();
  const { signal } = done;
  const ghost = root.appendChild(el('div', { class: 'demonstration', 'aria-hidden': 'true' }));
  let touches = 0;

  // An endless animation would keep its element alive.
  const hide = (): void => {
    if (!ghost.hasChildNodes()) return;
    for (const animation of ghost.getAnimations({ subtree: true })) animation.cancel();
    ghost.replaceChildren();
  };
  let wanted = true;

  async function show(): Promise<void> {
    // It is seen once, so it is no part of the first load. Without it, the hint still says how.
    const loaded = await import('./ghost.ts').catch(() => null);
    const { lane } = hand.aim;
    const disc = renderer.waitingDisc(lane);
    hide();
    if (signal.aborted || !wanted) return;
    const { forward } = renderer.bearing.placeOf(
      renderer.onScreen({ x: barBack + 4 * RADIUS, y: lane }),
      innerHeight,
    );
    const farRadius = Math.abs(
      renderer.onScreen({ x: barBack, y: RADIUS }).x - renderer.onScreen({ x: barBack, y: 0 }).x,
    );
    const y = gateCentres[lane < gateCentres[2] - RADIUS ? 2 : 1];
    const [dot, gate] = [START_X, barBack + 4 * RADIUS].map((x) => renderer.onScreen({ x, y }));
    const inGate = { forward, radius: farRadius || disc.radius };
    loaded?.mime(ghost, renderer.bearing, disc, inGate, { dot, gate });
  }

  const dismiss = (): void => {
    wanted = false;
    // The first touch has enough to do.
    setTimeout(() => wanted || hide());
  };
  const onLift = (): void => {
    if (++touches % LOST_AFTER > 0) return;
    wanted = true;
    void show();
  };
  watchSize(root, show, signal);
  root.addEventListener(
    'pointerdown',
    (event) => (event.target as Element).closest('button') ?? dismiss(),
    { signal, capture: true },
  );
  root.addEventListener('pointerup', onLift, { signal });
  root.addEventListener('keydown', dismiss, { signal });
  const onSlide = (): void => {
    done.abort();
    setTimeout(() => hasSlid.set(true), UNDER_WAY);
  };
  turn.addEventListener('moving', onSlide, { signal });
  turn.signal.addEventListener('abort', () => done.abort());
  signal.addEventListener('abort', () => {
    hide();
    ghost.remove();
  });
}
