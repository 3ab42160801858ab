import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { LENGTH, RADIUS, WIDTH, type Board } from '../../../worker/sjoel/board.ts';
import type { ShownDisc } from '../contract.ts';

/** cm. Wider than a real one, so that it shows at this size. */
const RAIL = 2.4;

/** Only this is drawn anew in each frame. */
const Discs = ({ discs }: { discs: ReadonlySignal<ShownDisc[]> }): VNode => (
  <g class="discs">
    {discs.value.map(({ x, y, verdict, level = 0 }) => (
      // A stack leans, so that its height shows from above.
      <circle
        class={verdict}
        cx={(x - 0.9 * level).toFixed(1)}
        cy={(y - 0.3 * level).toFixed(1)}
        r={RADIUS}
      />
    ))}
  </g>
);

interface Props {
  board: Board;
  discs: ReadonlySignal<ShownDisc[]>;
}

/** The opponent's board from above, as it lies in that view. The score beside it says what it shows. */
export function SmallBoard({ board, discs }: Props): VNode {
  const { barPieces, dividers, startBar, barFront } = board;
  const [length, width] = [LENGTH + RAIL, WIDTH + 2 * RAIL];
  return (
    <svg class="small-board" viewBox={`0 ${-RAIL} ${length} ${width}`} aria-hidden="true">
      <rect class="rail" y={-RAIL} width={length} height={width} rx={RAIL} />
      <rect class="floor" width={LENGTH} height={WIDTH} />
      <path
        class="grain"
        d="M0 7q60-3 110 0t90-1M0 17q50 2 100-1t100 1M0 26q70-2 120 1t80-1M0 34q40 2 90 0t110 1"
      />
      {dividers.map(({ near, far, left, right }) => (
        <rect class="rail" x={near} y={left} width={far - near} height={right - left} />
      ))}
      {barPieces.map(({ left, right }) => (
        <rect class="bar" x={barFront} y={left} width={RAIL} height={right - left} />
      ))}
      <Discs discs={discs} />
      {startBar && <rect class="bar" x={startBar.near} y={-RAIL} width={RAIL} height={width} />}
    </svg>
  );
}
