// Whether a state that a program hands in is a position. Unlike a save, it needs no moves that
// lead to it: pawns, fences and hands may be set up freely.
import { isList, isRecord, isWhole, notAState, whyNotAllWhole } from '../edge.ts';
import { mustBe } from '../wording.ts';
import { Ground } from './ground.ts';
import { ALONG, fenceOf, isFence, isSquare, squareOf, SQUARES } from './notation.ts';
import { NO_WAY } from './paths.ts';
import { isHome } from './steps.ts';
import type { State } from './types.ts';

/** One for each crossing of grooves. */
const MOST_FENCES = ALONG;
/** Every position twice, and the one that draws. */
const MOST_SEEN = 2 * (2 * SQUARES * SQUARES) + 1;

/** For the fences of the state that is being checked. A new ground would cost more than the check. */
const GROUNDS: Record<number, Ground> = { 2: new Ground(2), 4: new Ground(4) };
const POSITIONS: Record<number, RegExp> = {
  2: /^[a-i][1-9][a-i][1-9][01]$/,
  4: /^([a-i][1-9]){4}[0-3]$/,
};
const COUNTS: Record<number, string> = { 2: 'two', 4: 'four' };

function whyNotPawns(pawns: unknown): string | null {
  if (!isList(pawns, 2, 4) || pawns.length === 3)
    return mustBe('state.pawns', 'a list of two squares', pawns);
  for (let player = 0; player < pawns.length; player++) {
    const pawn = pawns[player];
    if (typeof pawn !== 'string' || !isSquare(pawn))
      return mustBe(`state.pawns[${player}]`, 'a square from a1 to i9, in lower case', pawn);
    if (pawns.indexOf(pawn) < player)
      return `state.pawns has ${pawns.length === 2 ? 'both' : 'two'} pawns on ${pawn}.`;
  }
  return null;
}

/** Lays the fences on the ground as it goes. */
function whyNotFences(fences: unknown, ground: Ground): string | null {
  if (!isList(fences, 0, MOST_FENCES))
    return mustBe('state.fences', `a list of at most ${MOST_FENCES} fences`, fences);
  ground.clear();
  for (let at = 0; at < fences.length; at++) {
    const name = fences[at];
    if (typeof name !== 'string' || !isFence(name))
      return mustBe(`state.fences[${at}]`, 'a fence from a1h to h8v, in lower case', name);
    const fence = fenceOf(name);
    if (!ground.fits(fence))
      return `state.fences[${at}], ${name}, overlaps or crosses an earlier fence.`;
    ground.set(fence, 1);
  }
  return null;
}

function whyNotHands(hands: unknown, count: number): string | null {
  if (!isList(hands, count, count))
    return mustBe('state.fencesLeft', `a list of ${COUNTS[count]} numbers`, hands);
  return whyNotAllWhole('state.fencesLeft', hands, 0, MOST_FENCES);
}

function whyNotSeen(seen: unknown, count: number): string | null {
  if (!isList(seen, 0, MOST_SEEN))
    return mustBe('state.seen', `a list of at most ${MOST_SEEN} positions`, seen);
  for (let at = 0; at < seen.length; at++) {
    const position = seen[at];
    if (typeof position !== 'string' || !POSITIONS[count].test(position))
      return mustBe(
        `state.seen[${at}]`,
        `${COUNTS[count]} squares and a turn, such as ${count === 2 ? 'e1e90' : 'e1a5e9i50'}`,
        position,
      );
  }
  return null;
}

export const playersOf = (count: number): string => (count === 2 ? '0 or 1' : '0, 1, 2 or 3');

const whyNotTurn = (turn: unknown, count: number): string | null =>
  isWhole(turn, 0, count - 1) ? null : mustBe('state.turn', playersOf(count), turn);

const whyNotWinner = (winner: unknown, count: number): string | null =>
  winner === null || isWhole(winner, 0, count - 1) || winner === 'draw'
    ? null
    : mustBe('state.winner', `0, 1, ${count === 4 ? '2, 3, ' : ''}'draw' or null`, winner);

/** What a function reads. A field that it does not read may be left out, but not be damaged. */
export const BOARD = 0;
export const POSITION = 1;
export const HISTORY = 2;
type Reads = typeof BOARD | typeof POSITION | typeof HISTORY;

function whyMalformed(state: unknown, reads: Reads): string | null {
  if (!isRecord(state)) return notAState(state);
  const { turn, fencesLeft, winner, seen } = state;
  const count = isList(state.pawns, 4, 4) ? 4 : 2;
  return (
    whyNotPawns(state.pawns) ??
    whyNotFences(state.fences, GROUNDS[count]) ??
    (reads < POSITION && turn === undefined ? null : whyNotTurn(turn, count)) ??
    (reads < POSITION && fencesLeft === undefined ? null : whyNotHands(fencesLeft, count)) ??
    (reads < POSITION && winner === undefined ? null : whyNotWinner(winner, count)) ??
    (reads < HISTORY && seen === undefined ? null : whyNotSeen(seen, count))
  );
}

function whyUnplayable({ pawns, winner }: State): string | null {
  for (let player = 0; player < pawns.length; player++) {
    const square = squareOf(pawns[player]);
    if (winner === null && isHome(square, player, pawns.length))
      return `state.winner is null, but state.pawns[${player}] is home on ${pawns[player]}.`;
    if (GROUNDS[pawns.length].distance(square, player) === NO_WAY)
      return `state.fences shut in state.pawns[${player}], on ${pawns[player]}.`;
  }
  return null;
}

/** Names the first damaged field. A board alone may have a pawn that is home or shut in. */
export const whyDamaged = (state: State, reads: Reads): string | null =>
  whyMalformed(state, reads) ?? (reads === BOARD ? null : whyUnplayable(state));
