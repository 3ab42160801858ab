// The board under a pointer and under the keys.
import { pause } from '../shell/play/pause.ts';
import { gameKey } from '../shell/ui/keyboard.ts';
import type { Controller } from './controller.tsx';
import { centreOf, fenceNear, isFence, isOnFence } from './geometry.ts';
import type { Grid } from './grid.ts';

const ARROWS: Record<string, [number, number] | undefined> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, 1],
  arrowdown: [0, -1],
};

/** Hundredths of the board. A square's dot, with a little to spare. */
const DOT = 2.2;

const moveAt = ({ target }: Event): string => (target as HTMLElement).dataset.move ?? '';

/** A mouse previews by hovering. A finger cannot, so it only ever picks a fence up. */
export function listenToPointer(grid: Grid, controller: Controller, signal: AbortSignal): void {
  const board = grid.element;
  // Safari reports every click as a mouse's, and browsers move a tap to the nearest button.
  let down: PointerEvent | null = null;

  function tap(move: string, { clientX, clientY }: PointerEvent): void {
    const { state, scene } = controller.session.play.position;
    const { left, top, width } = board.getBoundingClientRect();
    const point = { x: ((clientX - left) / width) * 100, y: ((clientY - top) / width) * 100 };
    const [{ side }, { advised = '' }] = [grid, controller];
    const centre = centreOf(move, side);
    // With a fence in hand, only the middle of a square stands for the square.
    const onSquare = !controller.held || Math.hypot(point.x - centre.x, point.y - centre.y) <= DOT;
    if (isFence(advised) && isOnFence(point, advised, side)) controller.hold(advised);
    else if (onSquare && scene.steps.includes(move)) controller.offer(move);
    else if (onSquare && move === state.pawns[state.turn]) controller.hold(null);
    else controller.hold(isFence(move) ? move : fenceNear(point, side));
  }

  function onClick(event: MouseEvent): void {
    const move = moveAt(event);
    const pointer = event.detail > 0 ? down : null;
    down = null;
    if (!move) return;
    if (pointer && pointer.pointerType !== 'mouse') tap(move, pointer);
    // A key or a screen reader presses once to preview, and again to place.
    else if (!pointer && isFence(move) && controller.held !== move) controller.hold(move);
    else controller.offer(move);
  }

  function onMove(event: PointerEvent): void {
    if (event.pointerType === 'mouse')
      controller.hover(isFence(moveAt(event)) ? moveAt(event) : null);
  }

  board.addEventListener('pointerdown', (event) => (down = event), { signal });
  board.addEventListener('click', onClick, { signal });
  board.addEventListener('pointermove', onMove, { signal });
  board.addEventListener('pointerleave', () => controller.hover(null), { signal });
}

/** Enter and Space need no code: they press the button that has the focus. */
export function listenToKeys(grid: Grid, controller: Controller, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    if (pause.on) return;
    const key = gameKey(event);
    const [arrow, command] = [ARROWS[key], controller.commands.find((each) => each.key === key)];
    if (arrow) {
      grid.moveCursor(...arrow);
      if (isFence(grid.cursor)) controller.hold(grid.cursor);
    } else if (command && (command.repeats || !event.repeat)) {
      grid.pointAt(grid.cursor, true);
      if (!command.isOff) command.run();
    } else return;
    event.preventDefault();
  };
  addEventListener('keydown', onKey, { signal });
}
