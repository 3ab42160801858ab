// What the package's checks cost a sound call, and how soon they refuse a damaged one.
import { validFence } from '../../worker/quoridor/fences.ts';
import * as quoridor from '../../worker/quoridor/index.ts';
import { legalMoves, pathLength, play } from '../../worker/quoridor/rules.ts';
import { bestMove } from '../../worker/quoridor/search/opponent.ts';
import * as sheet from '../../worker/score-sheet/index.ts';
import { writeSheet } from '../../worker/score-sheet/files/write.ts';
import { chooseSlide } from '../../worker/sjoel/computer/bot.ts';
import * as sjoel from '../../worker/sjoel/index.ts';
import { slide } from '../../worker/sjoel/rules.ts';
import * as wall from '../../worker/stone-wall/index.ts';
import { place, undo } from '../../worker/stone-wall/rules.ts';
import { solve } from '../../worker/stone-wall/solver.ts';
import {
  answerOf,
  ENDLESS_WALLS,
  JUNK,
  misuses,
  ODD,
  soundCalls,
} from '../worker/support/misuse.js';
import { figure, printTable, quantile, timed } from './table.js';

const UNCHECKED = {
  slide,
  chooseSlide,
  play,
  legalMoves,
  validFence,
  pathLength,
  bestMove,
  place,
  undo,
  solve,
  writeSheet,
};
const ROUNDS = 41;
const BATCH_MS = 5;

/** The µs that a call takes, over a batch. */
function microseconds(run, args) {
  let calls = 0;
  let spent = 0;
  for (let batch = 1; spent < BATCH_MS; batch *= 2) {
    spent += timed(() => {
      for (let call = 0; call < batch; call++) run(...args);
    });
    calls += batch;
  }
  return (1000 * spent) / calls;
}

/** The two take turns, so that a busy machine slows both alike. */
function costOf({ name, run, args }) {
  if (!UNCHECKED[name]) return ['', ''];
  const rounds = Array.from({ length: ROUNDS }, () =>
    [run, UNCHECKED[name]].map((each) => microseconds(each, Object.values(args))),
  );
  const median = (of) => quantile(rounds.map(of), 0.5);
  return [
    figure(
      median(([checked]) => checked),
      1,
    ),
    figure(
      median(([checked, bare]) => checked / bare),
      2,
    ),
  ];
}

/** The ms of each call that is refused, timed once, as a program would meet it. */
const refusalTimes = (calls) =>
  calls.flatMap((call) => {
    let answer;
    const time = timed(() => (answer = answerOf(call)));
    return answer.reason === undefined ? [] : [time];
  });

export default function bench() {
  const calls = soundCalls({ sjoel, quoridor, wall, sheet });
  // Junk comes last: it makes the engine give up code that a sound program would keep.
  const costs = calls.map(costOf);
  const rows = calls.map((sound, at) => {
    const times = refusalTimes(misuses(sound, [...JUNK, ...ODD]).map(({ call }) => call));
    return [`\`${sound.name}\``, ...costs[at], times.length, figure(Math.max(...times), 1)];
  });
  const endless = refusalTimes(ENDLESS_WALLS.map((each) => () => wall.solve(each)));
  printTable('The package’s checks', [
    ['Export', 'µs a sound call', 'Times the unchecked call', 'Refusals', 'Slowest refusal, ms'],
    ...rows,
    ['`solve`, too large a wall', '', '', endless.length, figure(Math.max(...endless), 1)],
  ]);
}
