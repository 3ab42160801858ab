import { seeded } from '../../worker/random.ts';
import { solve, start } from '../../worker/stone-wall/index.ts';
import { raise } from '../../worker/stone-wall/pile.ts';
import { figure, mean, printTable, quantile, timed } from './table.js';

export default function bench() {
  const spread = (times) =>
    [0.5, 0.99].map((share) => figure(quantile(times, share), 1)).join(' / ');
  const rows = ['easy', 'medium', 'hard'].map((level) => {
    const puzzles = [];
    const making = Array.from({ length: 300 }, (_, seed) =>
      timed(() => puzzles.push(start(seed, level))),
    );
    const solving = puzzles.map((puzzle) => timed(() => solve(puzzle)));
    const random = seeded(7);
    const wins = puzzles.flatMap((puzzle) =>
      Array.from({ length: 10 }, () => (raise(puzzle, random) ? 100 : 0)),
    );
    return [level, spread(making), spread(solving), `${figure(mean(wins))}%`];
  });
  printTable('Dry Stone Wall, 300 seeds a level', [
    [
      'Level',
      'ms to make, median / 99th',
      'ms to solve, median / 99th',
      'Won by looking one course ahead',
    ],
    ...rows,
  ]);
}
