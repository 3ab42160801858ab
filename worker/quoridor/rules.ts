import { refuse } from '../contract.ts';
import { allowedFences, validFence } from './fences.ts';
import { gridOf } from './grid.ts';
import { isSquare, positionOf, readsAsFence, squareName, squareOf, tidied } from './notation.ts';
import { distance } from './paths.ts';
import { isHome, stepsOf } from './steps.ts';
import type { Player, State } from './types.ts';

export type PlayResult =
  | { ok: true; state: State }
  | { ok: false; reason: string; rule?: 1 | 4 | 5 };

export function start(): State {
  const pawns: State['pawns'] = ['e1', 'e9'];
  return {
    turn: 0,
    pawns,
    fences: [],
    fencesLeft: [10, 10],
    winner: null,
    seen: [positionOf(pawns, 0)],
  };
}

export function legalSteps({ pawns, turn, fences, winner }: State): string[] {
  if (winner !== null) return [];
  return stepsOf(gridOf(fences), squareOf(pawns[turn]), squareOf(pawns[1 - turn])).map(squareName);
}

/** The steps, and then the fences. A finished game has none. */
export function legalMoves(state: State): string[] {
  return [...legalSteps(state), ...allowedFences(state)];
}

/** A player's shortest way in steps, ignoring pawns. */
export function pathLength({ fences, pawns }: State, player: Player): number {
  return distance(gridOf(fences), squareOf(pawns[player]), player);
}

/** Makes a step, such as `e2`, or places a fence, such as `e3h`. The state is left as it was. */
export function play(state: State, move: string): PlayResult {
  if (state.winner !== null) return refuse('The game is over.');
  const name = tidied(move);
  const mover = state.turn;
  const turn = mover === 0 ? 1 : 0;
  const pawns: State['pawns'] = [...state.pawns];
  const fencesLeft: State['fencesLeft'] = [...state.fencesLeft];

  if (readsAsFence(name)) {
    const verdict = validFence(state, name);
    if (!verdict.ok) return verdict;
    fencesLeft[mover]--;
    const fences = [...state.fences, name];
    return {
      ok: true,
      state: { turn, pawns, fences, fencesLeft, winner: null, seen: [positionOf(pawns, turn)] },
    };
  }
  if (!isSquare(name))
    return refuse('That is no move. Write a step as e2, and a fence as e3h or e3v.');
  if (!legalSteps(state).includes(name))
    return refuse(`The pawn on ${pawns[mover]} cannot step to ${name}.`);
  pawns[mover] = name;
  const now = positionOf(pawns, turn);
  const seen = [...state.seen, now];
  const drawn = seen.filter((position) => position === now).length >= 3;
  const winner = isHome(squareOf(name), mover) ? mover : drawn ? 'draw' : null;
  return { ok: true, state: { turn, pawns, fences: [...state.fences], fencesLeft, winner, seen } };
}
