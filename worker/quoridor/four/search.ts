// Monte Carlo tree search. Among four there is no one opponent for alpha-beta to think against, so each plays for their own wins.
import type { Random } from '../../random.ts';
import { moveName } from '../notation.ts';
import { legalMoves } from '../rules.ts';
import type { Level, State } from '../types.ts';
import { Field, PASS } from './field.ts';

/** Playouts a move. Level 1 makes a playout's move, and looks no further. */
export const PLAYOUTS = { 1: 0, 2: 20, 3: 150, 4: 4000 };
const CURIOSITY = 0.8;
const [FENCES_AT_ROOT, FENCES_FURTHER_ON] = [10, 4];
/** Listing moves costs more than a playout, so a position waits until it has had so many. */
const RIPE = 4;

interface Node {
  move: number;
  promise: number;
  visits: number;
  /** Of the player who makes the move. */
  wins: number;
  children: Node[];
}

function grow(node: Node, field: Field, mostFences: number): void {
  const choices = field.choices(mostFences);
  const all = choices.reduce((sum, { promise }) => sum + promise, 0);
  node.children = choices.map(({ move, promise }) => {
    return { move, promise: promise / all, visits: 0, wins: 0, children: [] };
  });
}

function highest(nodes: Node[], measure: (node: Node) => number): Node {
  let [best, most] = [nodes[0], -Infinity];
  for (const node of nodes) {
    const measured = measure(node);
    if (measured > most) [best, most] = [node, measured];
  }
  return best;
}

/** One playout from here. Gives its winner. */
function visit(node: Node, field: Field, random: Random): number {
  if (field.winner !== null || (node.children.length === 0 && node.visits < RIPE))
    return field.playOut(random);
  if (node.children.length === 0) grow(node, field, FENCES_FURTHER_ON);
  const urge = CURIOSITY * Math.sqrt(node.visits + 1);
  const child = highest(
    node.children,
    ({ wins, visits, promise }) => (wins + 0.25 + urge * promise) / (visits + 1),
  );
  const mover = field.turn;
  field.make(child.move);
  const winner = visit(child, field, random);
  child.visits++;
  if (winner === mover) child.wins++;
  return winner;
}

function searched(field: Field, playouts: number, random: Random): number {
  const root: Node = { move: PASS, promise: 1, visits: 0, wins: 0, children: [] };
  grow(root, field, FENCES_AT_ROOT);
  for (; root.visits < playouts && root.children.length > 1; root.visits++) {
    visit(root, field, random);
    field.reset();
  }
  return highest(root.children, ({ visits, promise }) => visits + promise).move;
}

/** @throws RangeError if the mover has no move, which only a position that was set up can have. */
export function moveAmongFour(state: State, level: Level, random: Random): string {
  const field = new Field(state);
  const move = level === 1 ? field.quickMove(random) : searched(field, PLAYOUTS[level], random);
  // A pawn that is hemmed in must place a fence, however idle.
  const name = move === PASS ? legalMoves(state).at(0) : moveName(move);
  if (!name) throw new RangeError('The player whose turn it is has no move.');
  return name;
}
