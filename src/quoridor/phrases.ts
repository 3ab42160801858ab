// Puts what the rules have said into the player's words.
import type { Position } from '../../worker/contract.ts';
import type { FenceVerdict, Options, Quoridor, State } from '../../worker/quoridor/types.ts';
import { FENCES, isFence, SQUARES } from './geometry.ts';
import { colourOf } from './pawns.ts';
import { levelOf, onlyPerson, outOfTime, winnerOf } from './players.ts';
import { words } from './words.ts';

export const sideName = (player: number, { pawns }: State): string =>
  words.sides[colourOf(player, pawns.length)];

const nameOf = (player: number, state: State, { together }: Options): string =>
  together?.names[player] ?? sideName(player, state);

/** Empty while the game goes on. */
export function outcome(state: State, options: Options): string {
  const winner = winnerOf(state, options);
  if (winner === null) return '';
  if (winner === 'draw') return words.draw;
  if (winner === onlyPerson(options)) return words.youWin;
  return options.computer ? words.computerWins : words.wins(nameOf(winner, state, options));
}

/** How it came to an end, if not by a pawn that got home. */
export function howEnded(state: State, options: Options): string {
  const late = outOfTime(options);
  if (state.winner === 'draw') return words.repeated;
  return state.winner === null && late !== null ? words.outOfTime(sideName(late, state)) : '';
}

function whoseTurn(state: State, options: Options): string {
  const { turn } = state;
  if (winnerOf(state, options) !== null) return `${outcome(state, options)}.`;
  if (turn === onlyPerson(options)) return words.yourTurn;
  if (options.computer) return words.thinking;
  return words[levelOf(turn, options) ? 'sideThinks' : 'toMove'](nameOf(turn, state, options));
}

export function statusLine(state: State, options: Options, moves: readonly string[]): string {
  const last = moves.at(-1);
  const how = howEnded(state, options);
  if (how || !last) return `${whoseTurn(state, options)} ${how}`.trim();
  const { pawns, turn } = state;
  const mover = isFence(last) ? (turn + pawns.length - 1) % pawns.length : pawns.indexOf(last);
  const tell = isFence(last) ? words.lastFence : words.lastStep;
  return `${whoseTurn(state, options)} ${tell(nameOf(mover, state, options), last)}`;
}

export function verdictLine(
  fence: string,
  verdict: FenceVerdict,
  state: State,
  withDifference: boolean,
): string {
  if (verdict.ok) {
    return (
      words.inHand(fence) +
      (withDifference ? ` ${words.difference(verdict.pathDifference, state.pawns.length > 2)}` : '')
    );
  }
  if (verdict.rule === 5)
    return words.shutIn((verdict.shutIn ?? []).map((player) => sideName(player, state)));
  return verdict.rule === 1 ? words.noneLeft : words.noRoom;
}

/** For a move of a list that the rules have refused in this position. `spelt` writes a square as the list does. */
export function whyRefused(
  move: string,
  { state, scene }: Position<Quoridor>,
  spelt: (square: string) => string,
): string {
  const { winner, turn, pawns } = state;
  if (winner !== null) return words.list.over;
  if (FENCES.includes(move)) return verdictLine(move, scene.fences[move], state, false);
  return SQUARES.includes(move)
    ? words.list.outOfReach(sideName(turn, state), spelt(pawns[turn]))
    : words.list.noMove;
}

export function company({ computer, seats, together }: Options): string {
  if (together) return together.names.join(' – ');
  return computer ? words.computer(computer.level) : seats ? words.fourPlayers : words.twoPeople;
}
