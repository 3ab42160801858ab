import { chooseSlide, slide, start } from 'sjoelbak/sjoel';
import { figure, mean, printTable, quantile, timed } from './table.js';

const TARGETS = ['70 ± 6', '100 ± 6', '125 ± 6', '142 to 147'];

export default function bench() {
  const rows = TARGETS.map((target, index) => {
    const level = index + 1;
    const times = [];
    const scores = Array.from({ length: 100 }, (_, seed) => {
      let state = start();
      while (!state.over) {
        let move;
        times.push(timed(() => (move = chooseSlide(state, { level, seed }))));
        state = slide(state, move).state;
      }
      return state.score;
    });
    const average = mean(scores);
    const deviation = Math.sqrt(mean(scores.map((score) => (score - average) ** 2)));
    const range = `${Math.min(...scores)} to ${Math.max(...scores)}`;
    return [
      level,
      target,
      figure(average, 1),
      figure(deviation, 1),
      range,
      figure(quantile(times, 0.95), 1),
    ];
  });
  printTable('Computer players, 100 seeded Classic games each', [
    ['Level', 'Target', 'Mean', 'Deviation', 'Range', 'ms to choose, 95th'],
    ...rows,
  ]);
}
