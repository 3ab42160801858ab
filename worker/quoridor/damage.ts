// Whether a state that a program hands in is a position. Unlike a save, it needs no moves that
// lead to it: pawns, fences and hands may be set up freely.
import { isList, isRecord, notAState, whyNotAllWhole } from '../edge.ts';
import { mustBe } from '../wording.ts';
import { clearGrid, gridOf, setFence } from './grid.ts';
import { ALONG, fenceOf, isFence, isSquare, squareOf, SQUARES } from './notation.ts';
import { distance, NO_WAY } from './paths.ts';
import { isHome } from './steps.ts';
import type { State } from './types.ts';

/** One for each crossing of grooves. */
const MOST_FENCES = ALONG;
/** Every position twice, and the one that draws. */
const MOST_SEEN = 2 * (2 * SQUARES * SQUARES) + 1;

/** The fences of the state that is being checked. A new grid would cost more than the check. */
const grid = gridOf([]);

function whyNotPawns(pawns: unknown): string | null {
  if (!isList(pawns, 2, 2)) return mustBe('state.pawns', 'a list of two squares', pawns);
  for (let player = 0; player < 2; player++) {
    const pawn = pawns[player];
    if (typeof pawn !== 'string' || !isSquare(pawn))
      return mustBe(`state.pawns[${player}]`, 'a square from a1 to i9, in lower case', pawn);
  }
  return pawns[0] === pawns[1] ? `state.pawns has both pawns on ${pawns[0]}.` : null;
}

/** Lays the fences on the grid as it goes. */
function whyNotFences(fences: unknown): string | null {
  if (!isList(fences, 0, MOST_FENCES))
    return mustBe('state.fences', `a list of at most ${MOST_FENCES} fences`, fences);
  clearGrid(grid);
  for (let at = 0; at < fences.length; at++) {
    const name = fences[at];
    if (typeof name !== 'string' || !isFence(name))
      return mustBe(`state.fences[${at}]`, 'a fence from a1h to h8v, in lower case', name);
    const fence = fenceOf(name);
    if (grid.clashes[fence] > 0)
      return `state.fences[${at}], ${name}, overlaps or crosses an earlier fence.`;
    setFence(grid, fence, 1);
  }
  return null;
}

function whyNotHands(hands: unknown): string | null {
  if (!isList(hands, 2, 2)) return mustBe('state.fencesLeft', 'a list of two numbers', hands);
  return whyNotAllWhole('state.fencesLeft', hands, 0, MOST_FENCES);
}

function whyNotSeen(seen: unknown): string | null {
  if (!isList(seen, 0, MOST_SEEN))
    return mustBe('state.seen', `a list of at most ${MOST_SEEN} positions`, seen);
  for (let at = 0; at < seen.length; at++) {
    const position = seen[at];
    if (typeof position !== 'string' || !/^[a-i][1-9][a-i][1-9][01]$/.test(position))
      return mustBe(`state.seen[${at}]`, 'two squares and a turn, such as e1e90', position);
  }
  return null;
}

const whyNotTurn = (turn: unknown): string | null =>
  turn === 0 || turn === 1 ? null : mustBe('state.turn', '0 or 1', turn);

const whyNotWinner = (winner: unknown): string | null =>
  winner === null || winner === 0 || winner === 1 || winner === 'draw'
    ? null
    : mustBe('state.winner', "0, 1, 'draw' or null", winner);

/** What a function reads. A field that it does not read may be left out, but not be damaged. */
export const BOARD = 0;
export const POSITION = 1;
export const HISTORY = 2;
type Reads = typeof BOARD | typeof POSITION | typeof HISTORY;

function whyMalformed(state: unknown, reads: Reads): string | null {
  if (!isRecord(state)) return notAState(state);
  const { turn, fencesLeft, winner, seen } = state;
  return (
    whyNotPawns(state.pawns) ??
    whyNotFences(state.fences) ??
    (reads < POSITION && turn === undefined ? null : whyNotTurn(turn)) ??
    (reads < POSITION && fencesLeft === undefined ? null : whyNotHands(fencesLeft)) ??
    (reads < POSITION && winner === undefined ? null : whyNotWinner(winner)) ??
    (reads < HISTORY && seen === undefined ? null : whyNotSeen(seen))
  );
}

function whyUnplayable({ pawns, winner }: State): string | null {
  for (let player = 0; player < 2; player++) {
    const square = squareOf(pawns[player]);
    if (winner === null && isHome(square, player))
      return `state.winner is null, but state.pawns[${player}] is home on ${pawns[player]}.`;
    if (distance(grid, square, player) === NO_WAY)
      return `state.fences shut in state.pawns[${player}], on ${pawns[player]}.`;
  }
  return null;
}

/** Names the first damaged field. A board alone may have a pawn that is home or shut in. */
export const whyDamaged = (state: State, reads: Reads): string | null =>
  whyMalformed(state, reads) ?? (reads === BOARD ? null : whyUnplayable(state));
