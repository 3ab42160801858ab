// A game and the other lines that have been tried in it. No DOM.
import type { Analysis } from '../../../worker/quoridor/types.ts';

/** A position. Its first child is the move of the game, or of the line that it is in. */
export interface Node {
  moves: string[];
  parent: Node | null;
  children: Node[];
  /** Light's, once it is known. */
  chance?: number;
  /** Absent where the game is over. */
  analysis?: Analysis;
}

export type Flat = Pick<Node, 'moves' | 'chance' | 'analysis'>;

/** Shares of a win that a move must give away. Less than the first rounds to 0%. */
const [SLIP, MISTAKE, BLUNDER] = [0.005, 0.15, 0.3];

export function childOf(parent: Node, move: string): Node {
  const known = parent.children.find(({ moves }) => moves.at(-1) === move);
  if (known) return known;
  const child = { moves: [...parent.moves, move], parent, children: [] };
  parent.children.push(child);
  return child;
}

export function treeOf(moves: readonly string[]): Node {
  const root: Node = { moves: [], parent: null, children: [] };
  nodeAt(root, moves);
  return root;
}

/** Every position from here on, as plain data, each line before those that branch off later. */
export const flattened = ({ moves, chance, analysis, children }: Node): Flat[] => [
  { moves, chance, analysis },
  ...children.flatMap(flattened),
];

export const nodeAt = (root: Node, moves: readonly string[]): Node => moves.reduce(childOf, root);

/** From that position to the end of its line. */
export function lineFrom(first: Node): Node[] {
  const line = [];
  for (let node: Node | undefined = first; node; node = node.children.at(0)) line.push(node);
  return line;
}

/** 0 is Light. */
export const moverIn = ({ moves }: Node): number => moves.length % 2;

/** What the move that led here cost its player. The search's own choice costs nothing, whatever it finds later. */
export function lossOf({ parent, chance, moves }: Node): number {
  if (parent?.chance === undefined || chance === undefined) return 0;
  if (parent.analysis?.best === moves.at(-1)) return 0;
  return Math.max((parent.chance - chance) * (moverIn(parent) === 0 ? 1 : -1), 0);
}

/** As in chess. */
export const markOf = (node: Node): '' | '?' | '??' =>
  lossOf(node) >= BLUNDER ? '??' : lossOf(node) >= MISTAKE ? '?' : '';

/**
 * The moves of a game that have a mark, and the loser's dearest even if it has none. Those of the
 * player's `own` side come first, and then the dearest.
 */
export function worstOf(game: Node[], loser: number | null, own: number | null): Node[] {
  const isBy = (side: number | null, node: Node): boolean => 1 - moverIn(node) === side;
  const costly = game
    .filter((node) => lossOf(node) >= SLIP)
    .toSorted((a, b) => lossOf(b) - lossOf(a));
  const dearest = costly.find((node) => isBy(loser, node));
  return costly
    .filter((node) => markOf(node) || node === dearest)
    .toSorted((a, b) => Number(isBy(own, b)) - Number(isBy(own, a)));
}
