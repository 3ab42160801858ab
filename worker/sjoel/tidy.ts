import { DIAMETER, LENGTH, RADIUS, type Disc } from './board.ts';
import { compartmentOf } from './line.ts';
import { placeInColumn, tidyFront } from './physics/piles.ts';
import { RULE_SETS, type RuleSet } from './rule-sets.ts';

export const TO_HAND = -1;

export interface Tidied {
  /** The discs that stay on the board. */
  discs: Disc[];
  /** For each disc as it lay: its index in `discs`, or TO_HAND. */
  places: number[];
}

/** cm. Stacks that are put down by hand do not quite touch. */
const STACK_PITCH = DIAMETER + 0.05;
/** As many as stand behind the bar. The last takes all the rest. */
const MOST_STACKS = 7;

/** The stack at the back wall is four high, and those before it are three. */
const placeInStacks = (rank: number): number =>
  LENGTH - RADIUS - STACK_PITCH * Math.min(Math.floor(Math.max(rank - 1, 0) / 3), MOST_STACKS - 1);

/** Sets each compartment's discs against the back wall, in the order that they lay. */
export function tidy(lying: readonly Disc[], ruleSet: RuleSet = RULE_SETS.classic): Tidied {
  const { gateCentres, hasStacks } = ruleSet.board;
  const discs: Disc[] = [];
  const places = lying.map(() => TO_HAND);
  const backFirst = [...lying.keys()].toSorted((a, b) => lying[b].x - lying[a].x || a - b);
  for (let compartment = 0; compartment < 4; compartment++) {
    const column = backFirst.filter(
      (index) => compartmentOf(lying[index], ruleSet) === compartment,
    );
    const front = tidyFront(column.length);
    column.forEach((index, rank) => {
      places[index] = discs.length;
      const x = hasStacks ? placeInStacks(rank) : placeInColumn(rank, column.length, front);
      discs.push({ x, y: gateCentres[compartment] });
    });
  }
  return { discs, places };
}
