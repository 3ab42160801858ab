// The package's edge. The app and the search call the rules directly, and pay for no check.
import { refuse } from '../contract.ts';
import { isWhole, throwIf } from '../edge.ts';
import { mustBe } from '../wording.ts';
import { BOARD, HISTORY, playersOf, POSITION, whyDamaged } from './damage.ts';
import { validFence as verdictOn } from './fences.ts';
import { readsAsFence, tidied } from './notation.ts';
import * as rules from './rules.ts';
import { analyse as analysisOf } from './search/analysis.ts';
import { bestMove as search } from './search/opponent.ts';
import type { Analysis, FenceVerdict, Level, Player, State, StateOfTwo } from './types.ts';

/** @throws RangeError unless the players are 2 or 4. */
export function start(options?: { players?: 2 }): StateOfTwo;
export function start(options: { players: 2 | 4 }): State;
export function start(options?: { players?: 2 | 4 }): State {
  const players = options?.players ?? 2;
  if (players !== 2 && players !== 4)
    throw new RangeError(mustBe('The players', '2 or 4', players));
  return rules.start(players);
}

/** Makes a step, such as `e2`, or places a fence, such as `e3h`. The state is left as it was. */
export function play(state: StateOfTwo, move: string): rules.PlayResult<StateOfTwo>;
export function play(state: State, move: string): rules.PlayResult;
export function play(state: State, move: string): rules.PlayResult {
  // A fence begins the history anew, and so needs none.
  const needsNoHistory = state?.seen === undefined && readsAsFence(tidied(move));
  const reason = whyDamaged(state, needsNoHistory ? POSITION : HISTORY);
  return reason ? refuse(reason) : rules.play(state, move);
}

/**
 * The steps, and then the fences. A finished game has none.
 * @throws RangeError for a damaged state.
 */
export function legalMoves(state: State): string[] {
  throwIf(whyDamaged(state, POSITION));
  return rules.legalMoves(state);
}

/**
 * Whether the mover may place a fence, and if so the nearest opponent's shortest way minus the mover's.
 * A damaged state takes no fence at all, which is rule 1.
 */
export function validFence(state: State, fence: string): FenceVerdict {
  const reason = whyDamaged(state, POSITION);
  return reason ? { ok: false, rule: 1, reason } : verdictOn(state, fence);
}

/**
 * A player's shortest way in steps, ignoring pawns, or -1 if the fences leave none.
 * @throws RangeError for a damaged state, or a player who is not in the game.
 */
export function pathLength(state: State, player: Player): number {
  throwIf(whyDamaged(state, BOARD));
  const count = state.pawns.length;
  if (!isWhole(player, 0, count - 1))
    throw new RangeError(mustBe('The player', playersOf(count), player));
  return rules.pathLength(state, player);
}

/**
 * The computer's move. The same arguments give the same move.
 * @throws RangeError for a damaged state, a finished game, an unknown level, or a seed that is not a whole number.
 */
export function bestMove(state: State, options: { level: Level; seed: number }): string {
  throwIf(whyDamaged(state, HISTORY));
  return search(state, options);
}

/**
 * The best move, the mover's chance of a win, and the line that is expected. The same state gives the same.
 * @throws RangeError for a damaged state, a finished game, or a game of four.
 */
export function analyse(state: State): Analysis {
  throwIf(whyDamaged(state, HISTORY));
  return analysisOf(state);
}
