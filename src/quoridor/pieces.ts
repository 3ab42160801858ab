import type { Position } from '../../worker/contract.ts';
import type { Side, Quoridor, Ways } from '../../worker/quoridor/types.ts';
import { fill, svg } from '../shell/ui/dom.ts';
import { centreOf, isFence, liesAcross } from './geometry.ts';
import { turn } from './lathe.ts';
import { colourOf, PAWNS } from './pawns.ts';
import {
  fenceShape,
  fenceTop,
  ghostMove,
  goalStrips,
  lettering,
  ring,
  wayShape,
} from './shapes.ts';

export interface Ghost {
  move: string;
  /** The best move, one that follows it, or a mistake. */
  kind: 'best' | 'later' | 'reply' | 'mistake';
  sign: string;
}

interface Marks {
  steps?: boolean;
  ways?: Ways | null;
  fence?: string | null;
  hint?: string | null;
  ghosts?: Ghost[];
}

/** Far fences first, so that near ones stand in front of them. */
const nearEdge = (fence: string, side: Side): number =>
  centreOf(fence, side).y + (liesAcross(fence) ? 1 : 9);

/** All that stands on the board. It is only a picture: `Grid` has the controls. */
export class Pieces {
  side: Side = 0;
  readonly #lettering = svg('g', { class: 'lettering' });
  readonly #marks = svg('g');
  readonly #fences = svg('g');
  readonly #definitions = svg('defs', {}, fenceTop());
  /** By colour. Each is turned when it is first needed. */
  readonly #pawns: SVGElement[] = [];
  readonly #inHand = svg('g');
  readonly element = svg(
    'svg',
    { class: 'layer pieces', viewBox: '0 0 100 100', 'aria-hidden': 'true' },
    this.#definitions,
    this.#lettering,
    this.#marks,
    this.#fences,
  );

  place({ state }: Position<Quoridor>, justMade: string | null): void {
    const { side } = this;
    const count = state.pawns.length;
    fill(this.#lettering, ...lettering(side), ...(count === 4 ? goalStrips(side) : []));
    const fences = state.fences.toSorted((a, b) => nearEdge(a, side) - nearEdge(b, side));
    fill(
      this.#fences,
      ...fences.map((fence) =>
        fenceShape(fence, fence === justMade ? 'placed fresh' : 'placed', side),
      ),
    );
    const added = this.#pawns.length;
    for (let colour = added; colour < count; colour++) {
      this.#definitions.append(turn(PAWNS[colour], `pawn-${colour}`));
      this.#pawns.push(svg('g', { class: 'pawn' }, svg('use', { href: `#pawn-${colour}` })));
    }
    for (const [colour, pawn] of this.#pawns.entries())
      pawn.style.display = colour < count ? '' : 'none';
    state.pawns.forEach((square, player) => {
      const { x, y } = centreOf(square, side);
      this.#pawns[colourOf(player, count)].style.transform = `translate(${x}px, ${y}px)`;
    });
    if (added < count) this.element.append(...this.#pawns.slice(added), this.#inHand);
  }

  mark({ state, scene }: Position<Quoridor>, marks: Marks): void {
    const { steps, ways, fence, hint, ghosts = [] } = marks;
    const { side } = this;
    fill(
      this.#marks,
      ...(ways ?? []).map((way, player) =>
        wayShape(way, colourOf(player, state.pawns.length), side),
      ),
      ...(steps ? scene.steps.map((square) => ring(square, 'step', 1.5, side)) : []),
      hint && !isFence(hint) && ring(hint, 'hinted', 3, side),
    );
    const verdict = fence ? scene.fences[fence] : undefined;
    const shutIn = verdict?.ok === false ? (verdict.shutIn ?? []) : [];
    fill(
      this.#inHand,
      ...ghosts.map(({ move, kind, sign }) => ghostMove(move, kind, sign, side)),
      fence && fenceShape(fence, verdict?.ok ? 'preview' : 'refused', side),
      ...shutIn.map((player) => ring(state.pawns[player], 'shut-in', 5.4, side)),
    );
  }
}
