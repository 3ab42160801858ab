// Touch, mouse and pen. Only a lift of the finger that began a pull, inside the window, slides.
import { RADIUS } from '../../../worker/sjoel/board.ts';
import type { Pause } from '../../shell/pause.ts';
import { readPull, readPush, roomyPull, type Sample, type Stroke } from './aim.ts';
import { stretchBand } from './band.ts';
import type { Point, Sight } from '../contract.ts';
import type { Hand } from './hand.ts';

/** px. Half of a 48 px target, however small the waiting disc is drawn. */
const GRIP = 24;
/** px of movement before a touch on the waiting disc is read as one drag or the other. */
const THRESHOLD = 6;
/** px. With less room behind it than this, a drag's start moves up with the finger. */
const CRAMPED = 48;

interface Drag {
  pointer: number;
  kind: 'undecided' | 'lane' | 'pull' | 'push';
  onDisc: boolean;
  samples: Sample[];
  from: Point;
  /** The lane when the drag began. */
  lane: number;
}

const pointOf = (event: PointerEvent): Point => ({ x: event.clientX, y: event.clientY });

const inWindow = ({ x, y }: Point): boolean =>
  x >= 0 && y >= 0 && x <= innerWidth && y <= innerHeight;

export function listenToPointer(
  stage: HTMLElement,
  sight: Sight,
  hand: Hand,
  pause: Pause,
  signal: AbortSignal,
): void {
  const band = stretchBand(stage, signal);
  let drag: Drag | null = null;

  function cancel(): void {
    if (!drag) return;
    drag = null;
    band();
    hand.pull(null);
  }

  function begin(event: PointerEvent): void {
    if (drag) return cancel();
    if (pause.on || !event.isPrimary || event.button !== 0) return;
    if (event.target instanceof Element && event.target.closest('button, a, label')) return;
    const from = pointOf(event);
    const { lane } = hand.aim;
    const disc = sight.waitingDisc(lane);
    const onDisc =
      (disc.anywhere && sight.roomBehind(from) >= CRAMPED) ||
      Math.hypot(from.x - disc.x, from.y - disc.y) <= Math.max(GRIP, disc.radius * 1.3);
    const kind = onDisc || sight.mayPush?.() ? 'undecided' : 'pull';
    const samples = [{ forward: 0, right: 0, time: event.timeStamp }];
    drag = { pointer: event.pointerId, kind, onDisc, samples, from, lane };
    stage.setPointerCapture(event.pointerId);
  }

  function decide({ onDisc }: Drag, { forward, right }: Stroke): Drag['kind'] {
    if (Math.hypot(forward, right) < THRESHOLD) return 'undecided';
    if (Math.abs(right) > Math.abs(forward)) return onDisc ? 'lane' : 'undecided';
    if (forward < 0) return 'pull';
    return sight.mayPush?.() ? 'push' : 'undecided';
  }

  /** Says whether a release here would slide. */
  function follow(current: Drag, event: PointerEvent): boolean {
    const to = pointOf(event);
    const moved = sight.stroke(current.from, to);
    if (current.kind === 'undecided') current.kind = decide(current, moved);
    if (current.kind === 'lane') {
      hand.moveTo(current.lane + (moved.right * RADIUS) / sight.waitingDisc(current.lane).radius);
      return false;
    }
    current.samples.push({ ...moved, time: event.timeStamp });
    if (current.kind === 'undecided') return false;
    const pulls = current.kind === 'pull';
    if (pulls && moved.forward > 0 && sight.roomBehind(current.from) < CRAMPED) current.from = to;
    const roomy = roomyPull(sight.roomBehind({ x: innerWidth, y: 0 }));
    const read = pulls
      ? readPull(sight.stroke(to, current.from), sight.roomBehind(current.from), roomy)
      : readPush(current.samples, roomy);
    const aim = inWindow(to) ? read : null;
    hand.pull(aim);
    band(current.from, to, aim !== null);
    return aim !== null;
  }

  function move(event: PointerEvent): void {
    if (event.pointerId !== drag?.pointer) return;
    // Another mouse button has gone down, or ours came up unseen.
    if (event.buttons !== 1) cancel();
    else follow(drag, event);
  }

  function end(event: PointerEvent): void {
    if (event.pointerId !== drag?.pointer) return;
    if (follow(drag, event)) hand.release();
    cancel();
  }

  function escape(event: KeyboardEvent): void {
    if (!drag || event.key !== 'Escape') return;
    event.preventDefault();
    cancel();
  }

  stage.addEventListener('pointerdown', begin, { signal });
  stage.addEventListener('pointermove', move, { signal });
  stage.addEventListener('pointerup', end, { signal });
  stage.addEventListener('pointercancel', cancel, { signal });
  stage.addEventListener('lostpointercapture', cancel, { signal });
  stage.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  addEventListener('keydown', escape, { signal, capture: true });
  addEventListener('blur', cancel, { signal });
  addEventListener('resize', cancel, { signal });
  pause.addEventListener('change', cancel, { signal });
  signal.addEventListener('abort', cancel);
}
