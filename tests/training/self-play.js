// Games of the search against itself, turned into lessons: a position, and how it turned out.
import { RACE_WON } from '../../worker/quoridor/search/evaluate.ts';
import { fenceAsSeen, squareAsSeen } from '../../worker/quoridor/search/inputs.ts';
import { fenceOf, moveName, squareOf } from '../../worker/quoridor/notation.ts';
import { legalMoves, legalSteps, pathLength, play, start } from '../../worker/quoridor/rules.ts';
import { Search } from '../../worker/quoridor/search/search.ts';
import { pick } from '../../worker/random.ts';

/** A lesson's bytes: the chance of winning, two pawns, two ways, two hands, and the fences. */
export const LESSON = 27;
export const NONE = 255;
/** The worth that makes the odds of winning e to 1. */
export const ODDS = 256;
/** How much of a position's lesson comes from what followed, and not from its own search. */
const HINDSIGHT = 0.75;

export const chanceOf = (worth) => 1 / (1 + Math.exp(-worth / ODDS));

function lessonOf(state, chance) {
  const sides = [state.turn, 1 - state.turn];
  const lesson = new Uint8Array(LESSON).fill(NONE);
  lesson.set([
    Math.round(255 * chance),
    ...sides.map((side) => squareAsSeen(squareOf(state.pawns[side]), state.turn)),
    ...sides.map((side) => pathLength(state, side)),
    ...sides.map((side) => state.fencesLeft[side]),
    ...state.fences.map((fence) => fenceAsSeen(fenceOf(fence), state.turn)),
  ]);
  return lesson;
}

/** A move that the search might never try, so that the network meets other styles than its own. */
function whim(state, random) {
  const kind = random();
  if (kind < 0.35) return pick(random, legalMoves(state));
  const steps = legalSteps(state);
  if (kind < 0.5) return pick(random, steps);
  const ways = steps.map((step) => pathLength(play(state, step).state, state.turn));
  return steps[ways.indexOf(Math.min(...ways))];
}

export function lessonsOfAGame(nodes, random) {
  const opening = 2 + Math.floor(random() * 9);
  const turns = [];
  let state = start();
  for (let ply = 0; state.winner === null && ply < 150; ply++) {
    if (ply < opening) {
      state = play(state, whim(state, random)).state;
      continue;
    }
    const { best, worth } = new Search(state, nodes, random).run();
    const move = random() < 0.06 ? whim(state, random) : moveName(best);
    turns.push({ state, worth, meant: move === moveName(best) });
    if (Math.abs(worth) > RACE_WON / 2 && random() < 0.4) break;
    state = play(state, move).state;
  }
  let later = null;
  return turns.toReversed().map(({ state: position, worth, meant }) => {
    const own = chanceOf(worth);
    later = later === null || !meant ? own : own + HINDSIGHT * (1 - later - own);
    return lessonOf(position, later);
  });
}
