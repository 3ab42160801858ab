import { slide } from 'sjoelbak/sjoel';
import { seeded } from '../../worker/random.ts';
import { countIn } from '../../worker/sjoel/line.ts';
import { ruleSetOf } from '../../worker/sjoel/match-boards.ts';
import { depthInWood } from '../../worker/sjoel/validate.ts';
import { start, trial } from '../../worker/sjoel/rules.ts';
import { planckRound, rapierRound } from './peers.js';
import { figure, printTable, quantile, timed } from './table.js';

const random = seeded(60);
const wild = () => ({
  lane: 2.6 + random() * 34.8,
  angle: (random() - 0.5) * 0.6,
  power: 0.2 + random() * 0.8,
});
const aimed = ({ gateCentres, drift }) => ({
  lane: Math.min(
    Math.max(gateCentres[Math.floor(random() * 4)] - drift + (random() - 0.5) * 2, 2.6),
    37.4,
  ),
  angle: (random() - 0.5) * 0.006,
  power: 0.66 + random() * 0.24,
});
const roundsOn = (board) =>
  Array.from({ length: 20 }, () =>
    Array.from({ length: 30 }, (_, disc) => (disc % 2 ? wild() : aimed(board))),
  );
const PASSES = 7;

const tracked = (state, move) => slide(state, move).state;
// A last round ends with the discs as they lie, like the peers' rounds.
const lastRound = (options) => ({ ...start(options), round: 3 });

// Ours repeat, so that every timing is long enough to include its garbage collection.
const enginesFor = (options, board) => [
  {
    name: 'Sjoelbak, no track',
    repeats: 40,
    round: (slides) => slides.reduce(trial, lastRound(options)).discs,
  },
  {
    name: 'Sjoelbak, public `slide`',
    repeats: 20,
    round: (slides) => slides.reduce(tracked, lastRound(options)).discs,
  },
  { name: 'planck', repeats: 1, round: (slides) => planckRound(slides, board) },
  { name: 'Rapier 2D', repeats: 1, round: (slides) => rapierRound(slides, board) },
];

function compareEngines(title, options) {
  const ruleSet = ruleSetOf(options);
  const [rounds, engines] = [roundsOn(ruleSet.board), enginesFor(options, ruleSet.board)];
  const boards = engines.map(({ round }) => rounds.map(round));
  if (JSON.stringify(boards[0]) !== JSON.stringify(boards[1]))
    throw new Error('A track changed the bits.');
  // The engines take turns, so that a busy moment on the machine falls on all of them.
  const passes = Array.from({ length: PASSES }, () =>
    engines.map(({ round, repeats }) => {
      const ms = timed(() => {
        for (let repeat = 0; repeat < repeats; repeat++) rounds.forEach(round);
      });
      return (repeats * rounds.length * 30 * 1000) / ms;
    }),
  );
  const rates = engines.map((_, engine) =>
    quantile(
      passes.map((pass) => pass[engine]),
      0.5,
    ),
  );
  const fasterPeer = Math.max(...rates.slice(2));
  printTable(
    `${title}: ${rounds.length} rounds of 30 discs, half wild and half aimed; median of ${PASSES} passes`,
    [
      ['Engine', 'Slides a second', '× faster peer', 'Discs in', 'In wood by 0.1 mm', 'By 1 mm'],
      ...engines.map(({ name }, engine) => {
        const discs = boards[engine].flat();
        return [
          name,
          figure(rates[engine]),
          figure(rates[engine] / fasterPeer, 1),
          countIn(discs, ruleSet).reduce((sum, count) => sum + count),
          ...[0.01, 0.1].map(
            (depth) => discs.filter((disc) => depthInWood(disc, ruleSet.board) > depth).length,
          ),
        ];
      }),
    ],
  );
  return rounds;
}

function costByDiscs(rounds) {
  const rows = [1, 10, 29].map((count) => {
    const states = rounds.map((slides) => slides.slice(0, count).reduce(trial, lastRound()));
    const slides = rounds.flat();
    const cost = (play) => {
      const pass = () =>
        timed(() => states.forEach((state) => slides.forEach((move) => play(state, move))));
      return (
        (quantile(Array.from({ length: 5 }, pass), 0.5) * 1000) / (states.length * slides.length)
      );
    };
    return [count, figure(cost(trial), 1), figure(cost(slide), 1)];
  });
  printTable('The cost of one slide', [
    ['Discs on the board', 'No track, µs', 'Public `slide`, µs'],
    ...rows,
  ]);
}

export default function bench() {
  costByDiscs(compareEngines('Classic', { rules: 'classic' }));
  compareEngines('Match board 1', { rules: 'federation', board: 1 });
}
