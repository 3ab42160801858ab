import type { Position } from '../../worker/contract.ts';
import type { Player, Quoridor, Ways } from '../../worker/quoridor/types.ts';
import { fill, svg } from '../shell/ui/dom.ts';
import { centreOf, isFence, liesAcross } from './geometry.ts';
import { definitions, fenceShape, lettering, pawnShape, ring, wayShape } from './shapes.ts';

export interface Marks {
  steps: boolean;
  ways: Ways | null;
  fence: string | null;
  hint: string | null;
}

/** Far fences first, so that near ones stand in front of them. */
const nearEdge = (fence: string, side: Player): number =>
  centreOf(fence, side).y + (liesAcross(fence) ? 1 : 9);

/** All that stands on the board. It is only a picture: `Grid` has the controls. */
export class Pieces {
  side: Player = 0;
  readonly #lettering = svg('g', { class: 'lettering' });
  readonly #marks = svg('g');
  readonly #fences = svg('g');
  readonly #pawns = [pawnShape(0), pawnShape(1)];
  readonly #inHand = svg('g');
  readonly element = svg(
    'svg',
    { class: 'layer pieces', viewBox: '0 0 100 100', 'aria-hidden': 'true' },
    definitions(),
    this.#lettering,
    this.#marks,
    this.#fences,
  );

  place({ state }: Position<Quoridor>, justMade: string | null): void {
    const { side } = this;
    fill(this.#lettering, ...lettering(side));
    const fences = state.fences.toSorted((a, b) => nearEdge(a, side) - nearEdge(b, side));
    fill(
      this.#fences,
      ...fences.map((fence) =>
        fenceShape(fence, fence === justMade ? 'placed fresh' : 'placed', side),
      ),
    );
    state.pawns.forEach((square, player) => {
      const { x, y } = centreOf(square, side);
      this.#pawns[player].style.transform = `translate(${x}px, ${y}px)`;
    });
    if (!this.#inHand.isConnected) this.element.append(...this.#pawns, this.#inHand);
  }

  mark({ state, scene }: Position<Quoridor>, { steps, ways, fence, hint }: Marks): void {
    const { side } = this;
    fill(
      this.#marks,
      ...(ways ?? []).map((way, player) => wayShape(way, player, side)),
      ...(steps ? scene.steps.map((square) => ring(square, 'step', 1.5, side)) : []),
      hint && !isFence(hint) && ring(hint, 'hinted', 3, side),
    );
    const verdict = fence ? scene.fences[fence] : undefined;
    const shutIn = verdict?.ok === false ? (verdict.shutIn ?? []) : [];
    fill(
      this.#inHand,
      fence && fenceShape(fence, verdict?.ok ? 'preview' : 'refused', side),
      ...shutIn.map((player) => ring(state.pawns[player], 'shut-in', 5.4, side)),
    );
  }
}
