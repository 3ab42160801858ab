// Puts what the rules have said into the player's words.
import type { FenceVerdict, Options, Scene, State } from '../../worker/quoridor/types.ts';
import { FENCES, isFence, SQUARES } from './geometry.ts';
import { words } from './words.ts';

const nameOf = (player: number, { together }: Options): string =>
  together?.names[player] ?? words.sides[player];

export function outcome(winner: NonNullable<State['winner']>, options: Options): string {
  const { computer } = options;
  if (winner === 'draw') return words.draw;
  if (!computer) return words.wins(nameOf(winner, options));
  return winner === computer.player ? words.computerWins : words.youWin;
}

function whoseTurn({ winner, turn }: State, options: Options): string {
  if (winner !== null) return `${outcome(winner, options)}.`;
  if (!options.computer) return words.toMove(nameOf(turn, options));
  return options.computer.player === turn ? words.thinking : words.yourTurn;
}

export function statusLine(state: State, options: Options, moves: readonly string[]): string {
  const last = moves.at(-1);
  if (!last) return whoseTurn(state, options);
  const tell = isFence(last) ? words.lastFence : words.lastStep;
  return `${whoseTurn(state, options)} ${tell(nameOf((moves.length - 1) % 2, options), last)}`;
}

export function verdictLine(fence: string, verdict: FenceVerdict, withDifference: boolean): string {
  if (verdict.ok) {
    return (
      words.inHand(fence) + (withDifference ? ` ${words.difference(verdict.pathDifference)}` : '')
    );
  }
  if (verdict.rule === 5)
    return words.shutIn((verdict.shutIn ?? []).map((player) => words.sides[player]));
  return verdict.rule === 1 ? words.noneLeft : words.noRoom;
}

/** For a move of a list that the rules have refused in this position. */
export function whyRefused(move: string, { winner, turn, pawns }: State, scene: Scene): string {
  if (winner !== null) return words.list.over;
  if (FENCES.includes(move)) return verdictLine(move, scene.fences[move], false);
  return SQUARES.includes(move)
    ? words.list.outOfReach(words.sides[turn], pawns[turn])
    : words.list.noMove;
}

export const company = ({ computer, together }: Options): string =>
  computer ? words.computer(computer.level) : (together?.names.join(' – ') ?? words.twoPeople);
