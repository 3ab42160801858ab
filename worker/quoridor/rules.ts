import { refuse } from '../contract.ts';
import { allowedFences, groundOf, validFence } from './fences.ts';
import { gridOf } from './grid.ts';
import { isSquare, positionOf, readsAsFence, squareName, squareOf, tidied } from './notation.ts';
import { isHome, stepsAmong } from './steps.ts';
import type { Player, State } from './types.ts';

export type PlayResult<Next = State> =
  | { ok: true; state: Next }
  | { ok: false; reason: string; rule?: 1 | 4 | 5 };

const ALL_FENCES_IN_THE_BOX = 20;

export function start(players: 2 | 4 = 2): State {
  const pawns = players === 2 ? ['e1', 'e9'] : ['e1', 'a5', 'e9', 'i5'];
  return {
    turn: 0,
    pawns,
    fences: [],
    fencesLeft: pawns.map(() => ALL_FENCES_IN_THE_BOX / players),
    winner: null,
    seen: [positionOf(pawns, 0)],
  };
}

export function legalSteps({ pawns, turn, fences, winner }: State): string[] {
  if (winner !== null) return [];
  return stepsAmong(gridOf(fences), squareOf(pawns[turn]), pawns.map(squareOf)).map(squareName);
}

/** The steps, and then the fences. A finished game has none. */
export function legalMoves(state: State): string[] {
  return [...legalSteps(state), ...allowedFences(state)];
}

/** A player's shortest way in steps, ignoring pawns. */
export function pathLength(state: State, player: Player): number {
  return groundOf(state).distance(squareOf(state.pawns[player]), player);
}

/** Among four, a player can be hemmed in by pawns and have no fence. That one is passed over. */
function nextTurn(moved: State): Player {
  const count = moved.pawns.length;
  for (let step = 1; step < count; step++) {
    const next = { ...moved, turn: ((moved.turn + step) % count) as Player };
    if (count === 2 || legalSteps(next).length > 0 || allowedFences(next).length > 0)
      return next.turn;
  }
  return moved.turn;
}

/** Makes a step, such as `e2`, or places a fence, such as `e3h`. The state is left as it was. */
export function play(state: State, move: string): PlayResult {
  if (state.winner !== null) return refuse('The game is over.');
  const name = tidied(move);
  const mover = state.turn;
  const [pawns, fences, fencesLeft] = [[...state.pawns], [...state.fences], [...state.fencesLeft]];
  const isFence = readsAsFence(name);
  if (isFence) {
    const verdict = validFence(state, name);
    if (!verdict.ok) return verdict;
    fencesLeft[mover]--;
    fences.push(name);
  } else if (!isSquare(name))
    return refuse('That is no move. Write a step as e2, and a fence as e3h or e3v.');
  else if (!legalSteps(state).includes(name))
    return refuse(`The pawn on ${pawns[mover]} cannot step to ${name}.`);
  else pawns[mover] = name;

  const turn = nextTurn({ turn: mover, pawns, fences, fencesLeft, winner: null, seen: [] });
  const now = positionOf(pawns, turn);
  const seen = isFence ? [now] : [...state.seen, now];
  const drawn = seen.filter((position) => position === now).length >= 3;
  const winner = isHome(squareOf(pawns[mover]), mover, pawns.length)
    ? mover
    : drawn
      ? 'draw'
      : null;
  return { ok: true, state: { turn, pawns, fences, fencesLeft, winner, seen } };
}

/** For a move that is known to be legal. */
export function after(state: State, move: string): State {
  const played = play(state, move);
  if (!played.ok) throw new Error(`${move} cannot be played. ${played.reason}`);
  return played.state;
}
