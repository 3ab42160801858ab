import { study } from '../../worker/sjoel/habits/study.ts';
import { HANDS } from './modelled-hands.js';
import { PLANTED, plantedGame } from './planted-hands.js';
import { figure, mean, printTable } from './table.js';

const GAMES = Number(process.env.GAMES ?? 100);
/** For what a habit truly costs. */
const PAIRS = 300;
/** The review was tuned on seeds and boards under 6,000. */
const FIRST_SEED = 6000;
/** Points. A review names a habit for what it costs, so one that costs less has no target. */
const HARMLESS = 2;

const KINDS = {
  Classic: { rules: 'classic' },
  'Federation, each game on another match board': { rules: 'federation', onMatchBoards: true },
  'Quick (12 discs)': { rules: 'quick' },
  'Ten-Pack (10 slides), on match boards': { rules: 'ten-pack', onMatchBoards: true },
};

const seeds = (length) => Array.from({ length }, (_, at) => FIRST_SEED + at);
const share = (part, all) => `${figure((100 * part.length) / all.length)}%`;

function row(hand, name, { rules, onMatchBoards }) {
  const play = (habit, seed) =>
    plantedGame({ errors: HANDS[hand], habit, rules, board: onMatchBoards ? seed : null }, seed);
  const games = seeds(GAMES).map((seed) => play(PLANTED[name], seed));
  const studies = games.map(study);
  const told = ({ costs }) => costs.map(({ cause }) => cause);
  const pulls = studies.filter((each) => told(each).some((cause) => cause.startsWith('pulls')));
  const isFalse = !name.startsWith('pulls');
  const lean = isFalse ? share(pulls, studies) : '';
  const misses = isFalse && pulls.length > 0.1 * GAMES ? ['lean MISSED'] : [];
  if (name === 'none') return [hand, name, GAMES, '', '', '', lean, misses.join()];

  const cost = mean(
    seeds(PAIRS).map((seed) => play({}, seed).score - play(PLANTED[name], seed).score),
  );
  // A perfect game says that it is.
  const flawed = studies.filter(({ short }) => short > 0);
  const first = flawed.filter(({ costs }) => costs[0]?.cause === name);
  const said = first.length > 0 ? figure(mean(first.map(({ costs }) => costs[0].points)), 1) : '';
  if (first.length < 0.9 * flawed.length) misses.push(cost < HARMLESS ? 'harmless' : 'MISSED');
  return [
    hand,
    name,
    flawed.length,
    share(first, flawed),
    said,
    figure(cost, 1),
    lean,
    misses.join(', '),
  ];
}

export default function bench() {
  for (const [title, kind] of Object.entries(KINDS)) {
    const planted = Object.keys(PLANTED).filter((name) => name !== 'lean' || kind.onMatchBoards);
    const rows = Object.keys(HANDS).flatMap((hand) => planted.map((name) => row(hand, name, kind)));
    if (rows.some((cells) => cells.at(-1).includes('MISSED'))) process.exitCode = 1;
    printTable(
      `${title}: ${GAMES} games a row. Target: named as dearest in 90% of all that are not perfect, and a false lean in at most 10%`,
      [['Hand', 'Habit', 'Games', 'Named', 'Said to cost', 'Costs', 'False lean', ''], ...rows],
    );
  }
}
