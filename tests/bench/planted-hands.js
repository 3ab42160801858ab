// The modelled hands, each given a habit. They pull back through the shipped gestures.
import { Hand } from '../../src/sjoel/input/hand.ts';
import { fullPull } from '../../src/sjoel/input/pull.ts';
import { seeded } from '../../worker/random.ts';
import { dueIn } from '../../worker/sjoel/fouls.ts';
import { ruleSetOf } from '../../worker/sjoel/match-boards.ts';
import { start, trial } from '../../worker/sjoel/rules.ts';
import { pullOf, read } from '../src/sjoel/input/strokes.js';
import { bellOf, ROLL } from './modelled-hands.js';

/** By the name that a review gives it. `angle` and `power` are in the hand's own deviations. */
export const PLANTED = {
  none: {},
  pullsLeft: { angle: -1 },
  pullsRight: { angle: 1 },
  soft: { power: -1 },
  hard: { power: 1 },
  // It goes for the 1 only while that holds under half as many as the others.
  starved1: { starves: 3 },
  lean: { ignoresLean: true },
};

const FROM = { forward: 500, right: 200 };

function gateFor(state, starves) {
  const [{ counts, hand }, { order, discs }] = [state, ruleSetOf(state)];
  if (order) return dueIn(counts, order);
  const best = (gate) => Math.floor(discs / 4) + (gate === 2 ? discs % 4 : 0);
  const filled = (gate) => (gate === starves ? 2 * counts[gate] + 1 : counts[gate]) / best(gate);
  const gates = [0, 1, 2, 3].map((turn) => (hand + turn) % 4);
  return gates.reduce((least, gate) => (filled(gate) < filled(least) ? gate : least));
}

/** One game, as `study` takes it, with its score. `passed` counts the slides that a starved gate should have had, with the fewest discs. */
export function plantedGame({ errors, habit, aid = 'free', rules, board = null }, seed) {
  const random = seeded(Math.floor(seeded(seed)() * 0x7fffffff));
  const bell = bellOf(random);
  const slides = [];
  let passed = 0;
  let state = start({ rules, board });
  const hand = new Hand(ruleSetOf(state).board, {
    aid: () => aid,
    sways: () => false,
    onChange() {},
    onRelease(move) {
      slides.push(move);
      state = trial(state, move);
    },
  });
  const { gateCentres, drift, powerWindow } = hand.board;
  // It has read the board's pace as well as its lean, or it would have a second habit.
  const meant = (powerWindow.from + powerWindow.to) / 2;
  while (!state.over) {
    const [gate, { counts }] = [gateFor(state, habit.starves), state];
    const fewest = Math.min(...counts);
    if (counts[habit.starves] === fewest && counts[gate] > fewest && gate !== gateFor(state))
      passed++;
    const lane = gateCentres[gate] - (habit.ignoresLean ? 0 : drift);
    hand.moveTo(lane + errors.lane * bell());
    const angle = (errors.angle * (bell() + (habit.angle ?? 0)) * Math.PI) / 180;
    const power = meant * (1 + errors.power * (bell() + (habit.power ?? 0)));
    const chance = { roll: { forward: ROLL * bell(), right: ROLL * bell() }, phase: random() };
    hand.release(read(pullOf(FROM, angle, power * fullPull(FROM), chance), { aid }).thrust);
  }
  return { rules, board, slides, score: state.score, passed };
}
