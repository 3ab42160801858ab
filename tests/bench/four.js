import * as rules from '../../worker/quoridor/index.ts';
import { duel } from '../worker/quoridor/support.js';
import { figure, printTable, timed } from './table.js';

/** Every way to give two of four seats to the stronger level. */
const PAIRS = [
  [0, 1],
  [0, 2],
  [0, 3],
  [1, 2],
  [1, 3],
  [2, 3],
];

export default function bench() {
  const rows = [
    [2, 240],
    [3, 240],
    [4, 120],
  ].map(([level, games]) => {
    const winners = Array.from({ length: games }, (_, game) => {
      const levels = [0, 1, 2, 3].map((seat) => level - Number(!PAIRS[game % 6].includes(seat)));
      return levels[duel(rules, rules.start({ players: 4 }), levels, game)] ?? 'draw';
    });
    const counts = [level, 'draw', level - 1].map(
      (who) => winners.filter((winner) => winner === who).length,
    );
    const ms = timed(() => rules.bestMove(rules.start({ players: 4 }), { level, seed: 1 }));
    return [`${level} against ${level - 1}`, ...counts, figure(ms)];
  });
  printTable('Four players, two of each level, in every seating', [
    ['Levels', 'Won', 'Drawn', 'Lost', 'ms for the first move'],
    ...rows,
  ]);
}
