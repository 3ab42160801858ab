// What the search makes of a position of two players.
import { seeded } from '../../random.ts';
import { chanceAt } from '../chance.ts';
import { fenceOf, isFence, moveName, squareName, squareOf, SQUARES } from '../notation.ts';
import { after, play } from '../rules.ts';
import type { Analysis, State } from '../types.ts';
import { Board } from './board.ts';
import { solvedRace } from './race.ts';
import { Search } from './search.ts';
import { moveIn, recall } from './transpositions.ts';

const NODES = 300_000;
const LONGEST_LINE = 6;
/** Fitted by `npm run bench -- analysis`, to games that the network has never seen. */
export const ODDS = 290;

/** `next` gives each move in turn, or null if it knows none. */
function lineFrom(state: State, next: (now: State, line: string[]) => string | null): string[] {
  const line: string[] = [];
  for (let now = state; line.length < LONGEST_LINE && now.winner === null;) {
    const move = next(now, line);
    const played = move === null ? null : play(now, move);
    if (move === null || !played?.ok) break;
    line.push(move);
    now = played.state;
  }
  return line;
}

export function searched(state: State): { worth: number; line: string[] } {
  const { best, worth } = new Search(state, NODES, seeded(1)).run();
  const board = new Board(state);
  // The table still has the best move of each position on the way.
  const line = lineFrom(state, (_, made) => {
    const last = made.at(-1);
    if (!last) return moveName(best);
    board.make(isFence(last) ? SQUARES + fenceOf(last) : squareOf(last));
    const entry = recall(board.hash, board.stance);
    return entry ? moveName(moveIn(entry)) : null;
  });
  return { worth, line };
}

/** @throws RangeError for a finished game, or one of four. */
export function analyse(state: State): Analysis {
  if (state.pawns.length !== 2) throw new RangeError('Only a game of two pawns can be analysed.');
  if (state.winner !== null) throw new RangeError('The game is over.');
  if (state.fencesLeft.every((left) => left === 0)) {
    const bestIn = solvedRace(state);
    const line = lineFrom(state, (now) => squareName(bestIn(now).step));
    return { best: line[0], chance: (1 + Math.sign(bestIn(state).worth)) / 2, line };
  }
  const { worth, line } = searched(state);
  const isDrawn = after(state, line[0]).winner === 'draw';
  return { best: line[0], chance: isDrawn ? 0.5 : chanceAt(worth, ODDS), line };
}
