import { fenceNear, isFence } from './geometry.ts';
import { nearSide } from './settings.ts';
import type { Table } from './table.ts';

const moveAt = ({ target }: Event): string => (target as HTMLElement).dataset.move ?? '';

/** A mouse previews by hovering. A finger cannot, so it only ever picks a fence up. */
export function listenToPointer(board: HTMLElement, table: Table, signal: AbortSignal): void {
  // Safari reports every click as a mouse's, and browsers move a tap to the nearest button.
  let down: PointerEvent | null = null;

  function tap(move: string, { clientX, clientY }: PointerEvent): void {
    const { position, options } = table.session.play;
    const { state, scene } = position;
    const { left, top, width } = board.getBoundingClientRect();
    const near = fenceNear(
      {
        x: ((clientX - left) / width) * 100,
        y: ((clientY - top) / width) * 100,
      },
      nearSide(options),
    );
    if (scene.steps.includes(move)) table.offer(move);
    else if (move === state.pawns[state.turn]) table.hold(null);
    else table.hold(isFence(move) ? move : near);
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
