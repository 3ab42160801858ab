// `npm run puzzles` plays the computer against itself, and rewrites the puzzles from what it can prove.
import { writeFileSync } from 'node:fs';
import { seeded } from '../../random.ts';
import { moveName } from '../notation.ts';
import { after, legalMoves, pathLength, start } from '../rules.ts';
import { RACE_WON } from '../search/evaluate.ts';
import { bestMove } from '../search/opponent.ts';
import { Search } from '../search/search.ts';
import type { State } from '../types.ts';
import { provedOnly } from './proof.ts';
import { whim } from './self-play.ts';

const COUNT = 120;
const MOST_FENCES = 6;
const WELL_AHEAD = 500;
const BUDGETS = [30, 100, 300, 1000];

interface Found {
  line: string;
  difficulty: number;
}

const glance = (state: State, budget: number): Search => new Search(state, budget, seeded(1)).run();

/** A puzzle is harder the longer its win, the more fences are left, and the more thought the computer needs. */
function puzzleIn(state: State, moves: string[]): Found | null {
  const fences = state.fencesLeft[0] + state.fencesLeft[1];
  if (fences > MOST_FENCES || state.fencesLeft[state.turn] === 0) return null;
  const { best, worth } = glance(state, 3000);
  const answer = moveName(best);
  // Whoever only walks must not solve it.
  const isWalk = pathLength(after(state, answer), state.turn) < pathLength(state, state.turn);
  const seemsLost = (move: string): boolean => {
    const next = after(state, move);
    return move === answer || (next.winner === null && glance(next, 300).worth > WELL_AHEAD);
  };
  if (worth < RACE_WON / 2 || isWalk || !legalMoves(state).every(seemsLost)) return null;
  const length = provedOnly(state, answer);
  if (length === null) return null;
  const missed = BUDGETS.filter((budget) => glance(state, budget).best !== best).length;
  return {
    line: `${moves.join(' ')}: ${answer} ${length}`,
    difficulty: length + 2 * fences + 4 * missed,
  };
}

const random = seeded(19);
const found: Found[] = [];
for (let game = 0; found.length < COUNT; game++) {
  const [moves, inGame] = [[] as string[], [] as Found[]];
  for (
    let state = start();
    state.winner === null && moves.length < 80 && state.fencesLeft.some(Boolean);
  ) {
    const puzzle = puzzleIn(state, moves);
    if (puzzle) inGame.push(puzzle);
    const isWhim = moves.length < 6 || random() < 0.12;
    moves.push(isWhim ? whim(state, random) : bestMove(state, { level: 2, seed: game }));
    state = after(state, moves[moves.length - 1]);
  }
  // One from a game, so that no two look alike.
  found.push(...inGame.toSorted((a, b) => b.difficulty - a.difficulty).slice(0, 1));
  if (inGame.length > 0) console.log(`Game ${game + 1} gave puzzle ${found.length}`);
}
const lines = found
  .toSorted((a, b) => a.difficulty - b.difficulty)
  .map(({ line }) => `  '${line}',`);
writeFileSync(
  'src/quoridor/puzzles/list.ts',
  [
    '// Written by `npm run puzzles`, the easiest first. Each has the moves that lead to it, its one winning',
    '// move, and the moves that the win takes. Players keep a puzzle by its number, so only ever add at the end.',
    'export const LIST = [',
    ...lines,
    '];\n',
  ].join('\n'),
);
