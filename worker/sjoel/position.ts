// The discs that lie in the way when a position begins. A board's number fixes them.
import { pick, seeded, type Random } from '../random.ts';
import { RADIUS, WIDTH, type Disc } from './board.ts';
import type { RuleSet } from './rule-sets.ts';
import { overlap } from './start-spot.ts';

/** cm before the bar, and cm beside the gate's middle. */
type Spot = [before: number, beside: number];
/** What lies at one gate. `between` gives a seeded measure. */
type Group = (between: (least: number, most: number) => number) => Spot[];

const IN_GATE: Spot = [0.2, 0];

/** What makes a gate worth more than an open one. */
const CHANCES: Group[] = [
  // In the gate: a nudge puts it in.
  () => [IN_GATE],
  // The same, behind a disc that must do the nudging.
  (between) => [IN_GATE, [between(9, 24), 0]],
  // Two that touch.
  () => [IN_GATE, [5.6, 0]],
  // A train of three.
  (between) => [IN_GATE, [5.6, 0], [between(11.2, 20), 0]],
  // In the gate, with another beside the way to it.
  (between) => [IN_GATE, [between(14, 40), between(4, 5)]],
];

/** What makes it worth less. */
const HINDRANCES: Group[] = [
  // A jam.
  () => [
    [2.7, 2.9],
    [2.7, -2.9],
  ],
  // Half before the gate: it can be cut in.
  (between) => [[between(6, 14), 2.4]],
  // Up the lane: a slant goes round it.
  (between) => [[between(35, 60), 1.2]],
  // A slanting wall.
  (between) => {
    const before = between(12, 35);
    return [-1, 0, 1].map((step) => [before + 5 * step, 1.5 + 2.5 * step]);
  },
  // A disc in the gate that only a slant can reach.
  (between) => [IN_GATE, [between(35, 55), 2]],
];

const OPEN: Group = () => [];

/** The choice for each gate, in no order. So there is always something to gain, and something to get round. */
const GATES: Group[][] = [CHANCES, CHANCES, HINDRANCES, [...CHANCES, ...HINDRANCES, OPEN, OPEN]];

/** cm. */
const GAP = 0.1;

const rounded = (cm: number): number => Math.round(cm * 100) / 100;

function draft({ board }: RuleSet, random: Random): Disc[] {
  const between = (least: number, most: number): number => least + (most - least) * random();
  const unused = [...GATES];
  return board.gateCentres.flatMap((gate) => {
    const [groups] = unused.splice(Math.floor(random() * unused.length), 1);
    const side = gate < 10 ? 1 : gate > WIDTH - 10 ? -1 : pick(random, [-1, 1]);
    const spots = pick(random, groups)(between);
    return spots.map(([before, beside]) => ({
      x: rounded(board.barFront - before),
      y: rounded(gate + side * beside),
    }));
  });
}

const fits = (disc: Disc, at: number, all: Disc[]): boolean =>
  disc.y >= RADIUS &&
  disc.y <= WIDTH - RADIUS &&
  !all.slice(0, at).some((other) => overlap(other, disc, -GAP));

export function laidOut(ruleSet: RuleSet): Disc[] {
  const { laid, board } = ruleSet;
  if (laid === 0) return [];
  // Dates that follow each other must not give positions that do.
  const random = seeded(Math.floor(seeded(~(board.number ?? 0))() * 0x7fffffff));
  for (;;) {
    const discs = draft(ruleSet, random);
    if (discs.length === laid && discs.every(fits)) return discs;
  }
}
