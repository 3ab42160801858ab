import * as rules from 'sjoelbak/sjoel';
import { chooseSlide } from '../../worker/sjoel/computer/bot.ts';
import { lineUp, offTheRail } from '../../worker/sjoel/computer/candidates.ts';
import { opponentsSlide } from '../../worker/sjoel/computer/ladder.ts';
import { ruleSetOf } from '../../worker/sjoel/match-boards.ts';
import { RUNGS } from '../../worker/sjoel/rule-sets.ts';
import { start, trial } from '../../worker/sjoel/rules.ts';
import { byReading, byRote } from '../worker/sjoel/support/readers.js';
import { figure, mean, printTable, quantile } from './table.js';

const BOARDS = Array.from({ length: 100 }, (_, below) => below + 1);
const on = (board) => start({ rules: 'federation', board });

function scoreOf(from, choose) {
  let state = from;
  while (!state.over) state = trial(state, choose(state));
  return state.score;
}

/** Over how much of `field` a slide still scores at its gate, on each board. */
const windows = (gate, aim, field, step, lying) =>
  BOARDS.map((number) => {
    const { board } = ruleSetOf(on(number));
    const discs =
      lying === undefined ? [] : [{ x: board.barFront - lying, y: board.gateCentres[gate] }];
    const [state, move] = [{ ...on(number), discs }, aim(board, gate, 0.8)];
    let hits = 0;
    for (let by = -200; by <= 200; by++)
      if (trial(state, { ...move, [field]: move[field] + by * step })?.counts[gate]) hits++;
    return hits * step * (field === 'angle' ? 180 / Math.PI : 1);
  });

export default function bench() {
  printTable('Windows on boards 1 to 100, at 80% power', [
    ['Shot', 'Narrowest', 'Median', 'Widest'],
    ...[
      ['Straight at the 3, in degrees', windows(1, lineUp, 'angle', 0.0002)],
      ['Off the rail into the 2, in degrees', windows(0, offTheRail, 'angle', 0.0002)],
      ['Off the rail into the 1, in degrees', windows(3, offTheRail, 'angle', 0.0002)],
      ['Straight at the 3, in cm of lane', windows(1, lineUp, 'lane', 0.02)],
      ['Nudging a disc that is in the gate, in cm', windows(1, lineUp, 'lane', 0.02, 0)],
      ['Nudging one at its mouth, in cm', windows(1, lineUp, 'lane', 0.02, 2.6)],
    ].map(([shot, widths]) => [
      shot,
      ...[Math.min(...widths), quantile(widths, 0.5), Math.max(...widths)].map((each) =>
        figure(each, 2),
      ),
    ]),
  ]);
  const over = (score) => figure(mean(BOARDS.map(score)), 1);
  printTable('Federation on boards 1 to 100', [
    ['Player', 'Mean'],
    ...[0.7, 0.8, 0.9, 1].map((power) => [
      `By rote, at ${power}`,
      over((board) => byRote(rules, board, power).score),
    ]),
    ['Correcting from one trial disc', over((board) => byReading(rules, board).score)],
    ...[1, 2, 3, 4].map((level) => [
      `Level ${level}`,
      over((seed) => scoreOf(on(seed), (state) => chooseSlide(state, { level, seed }))),
    ]),
  ]);
  printTable('The ladder, 100 games each on the rung’s two boards', [
    ['Rung', 'Target', 'Mean'],
    ...RUNGS.map((target, below) => [
      below + 1,
      target,
      over((seed) =>
        scoreOf(on(2 * below + 1 + (seed % 2)), (state) => opponentsSlide(state, below + 1, seed)),
      ),
    ]),
  ]);
}
