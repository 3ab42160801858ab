// Whether a state could have come about in play.
import type { SaveReason } from '../contract.ts';
import { BAR_PIECES, DIVIDERS, LENGTH, RADIUS, WIDTH, type Block, type Disc } from './board.ts';
import { countIn } from './line.ts';
import { findPiles } from './physics/piles.ts';
import { RULE_SETS } from './rule-sets.ts';
import type { State } from './state.ts';
import { pointsFor } from './score.ts';
import { overlap } from './start-spot.ts';

/** cm. Forgives rounding, and nothing more. */
const SLACK = 1e-6;

function distanceTo({ x, y }: Disc, { near, far, left, right, cornerRadius }: Block): number {
  const offX = Math.max(near + cornerRadius - x, 0, x - far + cornerRadius);
  const offY = Math.max(left + cornerRadius - y, 0, y - right + cornerRadius);
  return Math.sqrt(offX * offX + offY * offY) - cornerRadius;
}

const fromWalls = ({ x, y }: Disc): number => Math.min(x, LENGTH - x, y, WIDTH - y);

/** How far a disc reaches into any wood. Below zero it is clear. */
export function depthInWood(disc: Disc): number {
  const fromBlocks = [...BAR_PIECES, ...DIVIDERS].map((block) => distanceTo(disc, block));
  return RADIUS - Math.min(fromWalls(disc), ...fromBlocks);
}

function whyNotLying(discs: readonly Disc[]): SaveReason | null {
  const piles = findPiles(discs);
  const samePile = (a: number, b: number): boolean =>
    piles.some(({ members }) => members.includes(a) && members.includes(b));
  for (const [index, disc] of discs.entries()) {
    if (fromWalls(disc) < RADIUS - SLACK) return 'A disc lies off the board.';
    if (depthInWood(disc) > SLACK) return 'A disc lies in wood.';
    for (let other = 0; other < index; other++) {
      if (overlap(disc, discs[other], SLACK) && !samePile(index, other))
        return 'Two discs overlap.';
    }
  }
  return null;
}

export function whyImpossible(state: State): SaveReason | null {
  const { discs, rounds, line, bonusDiscs } = RULE_SETS[state.rules];
  if (state.bonus !== 0 && state.bonus !== bonusDiscs[state.round - 1])
    return 'Its bonus was not earned.';
  const total = state.hand + state.aside + state.discs.length;
  if (total !== discs + state.bonus) return `It has ${total} discs, not ${discs + state.bonus}.`;
  if (state.round < 1 || state.round > rounds) return `There is no round ${state.round}.`;
  if (state.over !== (state.hand === 0)) return 'Its hand does not fit the end of the game.';
  const counts = countIn(state.discs, line);
  if (String(counts) !== String(state.counts) || pointsFor(counts) !== state.score) {
    return 'Its score does not match its discs.';
  }
  return whyNotLying(state.discs);
}
