// How well the analysis's chances come true. The games are new: level 3 against itself, from openings of its own.
import { chanceAt } from '../../worker/quoridor/chance.ts';
import * as rules from '../../worker/quoridor/index.ts';
import { ODDS, searched } from '../../worker/quoridor/search/analysis.ts';
import { pick, seeded } from '../../worker/random.ts';
import { wander } from '../worker/quoridor/support.js';
import { figure, mean, printTable, timed } from './table.js';

const GAMES = 600;
const FIRST_SEED = 1_000_000;

function statesOf(seed) {
  const states = [wander(rules, seeded(seed), 2 + (seed % 5))];
  while (states.at(-1).winner === null)
    states.push(rules.play(states.at(-1), rules.bestMove(states.at(-1), { level: 3, seed })).state);
  return states;
}

/** Two positions of the game, each with the search's worth and what came of it for the mover. */
function samplesOf(seed) {
  const [states, random] = [statesOf(seed), seeded(seed)];
  const { winner } = states.pop();
  const open = states.filter(({ fencesLeft }) => fencesLeft.some(Boolean));
  return [pick(random, open), pick(random, open)].map((state) => ({
    worth: searched(state).worth,
    result: winner === 'draw' ? 0.5 : Number(winner === state.turn),
  }));
}

const errorOf = (samples, odds) =>
  mean(samples.map(({ worth, result }) => (chanceAt(worth, odds) - result) ** 2));

export default function bench() {
  const games = Array.from({ length: GAMES }, (_, game) => samplesOf(FIRST_SEED + game));
  const [fitted, heldOut] = [games.slice(0, GAMES / 2).flat(), games.slice(GAMES / 2).flat()];
  const scales = Array.from({ length: 80 }, (_, at) => 100 + 10 * at);
  const [best] = scales.toSorted((a, b) => errorOf(fitted, a) - errorOf(fitted, b));
  console.log(`\nThe first ${GAMES / 2} games fit odds of ${best}. In use: ${ODDS}.`);
  const rows = [0, 1, 2, 3, 4].map((fifth) => {
    const own = heldOut.filter(
      ({ worth }) => Math.min(Math.floor(5 * chanceAt(worth, ODDS)), 4) === fifth,
    );
    const shares = [own.map(({ worth }) => chanceAt(worth, ODDS)), own.map(({ result }) => result)];
    return [
      `${20 * fifth} to ${20 * fifth + 20}%`,
      own.length,
      ...shares.map((each) => `${figure(100 * mean(each))}%`),
    ];
  });
  printTable(
    `The other games. Brier score ${figure(errorOf(heldOut, ODDS), 3)}, where always 50% has 0.25`,
    [['Chance', 'Positions', 'Foreseen', 'Won'], ...rows],
  );
  let seed = FIRST_SEED;
  while (statesOf(seed).length <= 60) seed++;
  const sixty = statesOf(seed).slice(0, 60);
  const ms = timed(() => sixty.map(rules.analyse));
  console.log(`\nSixty moves take ${figure(ms / 1000, 1)} s. The budget is 20.`);
}
