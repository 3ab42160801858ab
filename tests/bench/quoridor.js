import * as rules from '../../worker/quoridor/index.ts';
import { BUDGETS } from '../../worker/quoridor/search/opponent.ts';
import { Search } from '../../worker/quoridor/search/search.ts';
import { seeded } from '../../worker/random.ts';
import { countMoves, duel, wander } from '../worker/quoridor/support.js';
import { figure, printTable, quantile, timed } from './table.js';

function speed() {
  const runs = [];
  for (let state = rules.start(); state.winner === null && state.fencesLeft[state.turn] > 0;) {
    const search = new Search(state, BUDGETS[4], seeded(1));
    runs.push({ ms: timed(() => search.run()), nodes: search.nodes, depth: search.depth });
    state = rules.play(state, rules.bestMove(state, { level: 3, seed: 1 })).state;
  }
  const total = (field) => runs.reduce((sum, run) => sum + run[field], 0);
  const [times, depths] = ['ms', 'depth'].map((field) => runs.map((run) => run[field]));
  printTable(`Quoridor at level 4, over ${runs.length} positions of one game`, [
    ['Nodes a second', 'Depth, first move / median', 'ms a move, median / most'],
    [
      figure((1000 * total('nodes')) / total('ms')),
      `${depths[0]} / ${quantile(depths, 0.5)}`,
      `${figure(quantile(times, 0.5))} / ${figure(Math.max(...times))}`,
    ],
  ]);
}

function ladder() {
  const rows = [2, 3, 4].map((level) => {
    // Each opening is played from both sides.
    const winners = Array.from({ length: 100 }, (_, game) => {
      const levels = game % 2 ? [level - 1, level] : [level, level - 1];
      const winner = duel(rules, wander(rules, seeded(game >> 1), 4), levels, game);
      return winner === 'draw' ? 'draw' : levels[winner];
    });
    return [
      `${level} against ${level - 1}`,
      ...[level, 'draw', level - 1].map((who) => winners.filter((winner) => winner === who).length),
    ];
  });
  printTable('100 games from 50 random openings of four plies', [
    ['Levels', 'Won', 'Drawn', 'Lost'],
    ...rows,
  ]);
}

export default function bench() {
  speed();
  ladder();
  const counted = countMoves(rules, rules.start(), 4);
  console.log(`\nPositions after four plies: ${figure(counted)}`);
  if (counted !== 247_569_030) throw new Error('That is not the known count, 247,569,030.');
}
