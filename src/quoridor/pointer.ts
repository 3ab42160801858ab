import { centreOf, fenceNear, isFence } from './geometry.ts';
import { nearSide } from './settings.ts';
import type { Table } from './controller.ts';

/** Hundredths of the board. A square's dot, with a little to spare. */
const DOT = 2.2;

const moveAt = ({ target }: Event): string => (target as HTMLElement).dataset.move ?? '';

/** A mouse previews by hovering. A finger cannot, so it only ever picks a fence up. */
export function listenToPointer(board: HTMLElement, table: Table, signal: AbortSignal): void {
  // Safari reports every click as a mouse's, and browsers move a tap to the nearest button.
  let down: PointerEvent | null = null;

  function tap(move: string, { clientX, clientY }: PointerEvent): void {
    const { position, options } = table.session.play;
    const { state, scene } = position;
    const { left, top, width } = board.getBoundingClientRect();
    const point = { x: ((clientX - left) / width) * 100, y: ((clientY - top) / width) * 100 };
    const side = nearSide(options);
    const centre = centreOf(move, side);
    // With a fence in hand, only the middle of a square stands for the square.
    const onSquare = !table.held || Math.hypot(point.x - centre.x, point.y - centre.y) <= DOT;
    if (onSquare && scene.steps.includes(move)) table.offer(move);
    else if (onSquare && move === state.pawns[state.turn]) table.hold(null);
    else table.hold(isFence(move) ? move : fenceNear(point, side));
  }

  function onClick(event: MouseEvent): void {
    const move = moveAt(event);
    const pointer = event.detail > 0 ? down : null;
    down = null;
    if (!move) return;
    if (pointer && pointer.pointerType !== 'mouse') tap(move, pointer);
    // A key or a screen reader presses once to preview, and again to place.
    else if (!pointer && isFence(move) && table.held !== move) table.hold(move);
    else table.offer(move);
  }

  function onMove(event: PointerEvent): void {
    if (event.pointerType === 'mouse') table.hover(isFence(moveAt(event)) ? moveAt(event) : null);
  }

  board.addEventListener('pointerdown', (event) => (down = event), { signal });
  board.addEventListener('click', onClick, { signal });
  board.addEventListener('pointermove', onMove, { signal });
  board.addEventListener('pointerleave', () => table.hover(null), { signal });
}
