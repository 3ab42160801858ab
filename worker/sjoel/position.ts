// The discs that lie in the way when a position begins. A board's number fixes them.
import { pick, seeded, type Random } from '../random.ts';
import { RADIUS, WIDTH, type Disc } from './board.ts';
import type { RuleSet } from './rule-sets.ts';
import { overlap } from './start-spot.ts';

/** cm before the bar, and cm beside the gate's middle. */
type Spot = [before: number, beside: number];

/** What a player meets at a gate in a real game, and has a slide for. */
const OBSTACLES: ((random: Random) => Spot[])[] = [
  // In the gate: a nudge puts it in.
  () => [[0.2, 0]],
  // One behind the other: both can go in.
  (random) => [
    [2.8, 0],
    [8.4 + 10 * random(), 0],
  ],
  // Half before the gate: it can be cut in.
  (random) => [[6 + 8 * random(), 2.4]],
  // A jam.
  () => [
    [2.7, 2.9],
    [2.7, -2.9],
  ],
  // Far up the lane: a slant goes round it.
  (random) => [[45 + 50 * random(), 1.2]],
];

/** cm before the bar, for the discs that are at no gate. */
const SCATTERED = { least: 15, most: 80 };
/** cm. */
const GAP = 0.1;

const rounded = (cm: number): number => Math.round(cm * 100) / 100;

export function laidOut({ laid, board }: RuleSet): Disc[] {
  const discs: Disc[] = [];
  if (laid === 0) return discs;
  // Dates that follow each other must not give positions that do.
  const random = seeded(Math.floor(seeded(~(board.number ?? 0))() * 0x7fffffff));
  function lay(before: number, across: number): void {
    const disc = { x: rounded(board.barFront - before), y: rounded(across) };
    const fits = disc.y >= RADIUS && disc.y <= WIDTH - RADIUS;
    if (fits && !discs.some((other) => overlap(other, disc, -GAP))) discs.push(disc);
  }

  const unused = [...OBSTACLES];
  for (const gate of board.gateCentres) {
    const [obstacle] = unused.splice(Math.floor(random() * unused.length), 1);
    const side = gate < 10 ? 1 : gate > WIDTH - 10 ? -1 : pick(random, [-1, 1]);
    for (const [before, beside] of obstacle(random)) lay(before, gate + side * beside);
  }
  const { least, most } = SCATTERED;
  while (discs.length < laid) lay(least + (most - least) * random(), WIDTH * random());
  return discs;
}
