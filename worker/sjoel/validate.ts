// Whether a state could have come about in play.
import { fault, type Fault, type SaveCode } from '../contract.ts';
import {
  BAR_FRONT,
  BAR_PIECES,
  DIVIDERS,
  LENGTH,
  RADIUS,
  WIDTH,
  type Block,
  type Disc,
} from './board.ts';
import { countIn } from './line.ts';
import { findPiles, type Pile } from './physics/piles.ts';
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

const BLOCKS = [...BAR_PIECES, ...DIVIDERS];

/** How far a disc reaches into any wood. Below zero it is clear. */
export const depthInWood = (disc: Disc): number =>
  RADIUS - Math.min(fromWalls(disc), ...BLOCKS.map((block) => distanceTo(disc, block)));

function isInBlock(disc: Disc, slack: number): boolean {
  if (disc.x < BAR_FRONT - RADIUS) return false;
  for (const block of BLOCKS) {
    const isBeside = disc.y > block.left - RADIUS && disc.y < block.right + RADIUS;
    if (isBeside && distanceTo(disc, block) < RADIUS - slack) return true;
  }
  return false;
}

const inOnePile = (piles: Pile[], a: number, b: number): boolean =>
  piles.some(({ members }) => members.includes(a) && members.includes(b));

export type LyingCode = 'offBoard' | 'inWood' | 'overlap';

/** The first disc that cannot lie where it does. The values are its index, and any other's. */
export function whyNotLying(discs: readonly Disc[], slack = SLACK): Fault<LyingCode> | null {
  let piles: Pile[] | undefined;
  for (let index = 0; index < discs.length; index++) {
    const disc = discs[index];
    if (fromWalls(disc) < RADIUS - slack) return fault('offBoard', index);
    if (isInBlock(disc, slack)) return fault('inWood', index);
    for (let other = 0; other < index; other++) {
      if (!overlap(disc, discs[other], slack)) continue;
      piles ??= findPiles(discs);
      if (!inOnePile(piles, index, other)) return fault('overlap', index, other);
    }
  }
  return null;
}

export function whyImpossible(state: State): Fault<SaveCode> | null {
  const { discs, rounds, line, bonusDiscs } = RULE_SETS[state.rules];
  if (state.bonus !== 0 && state.bonus !== bonusDiscs[state.round - 1])
    return fault('unearnedBonus');
  const total = state.hand + state.aside + state.discs.length;
  if (total !== discs + state.bonus) return fault('discCount', total, discs + state.bonus);
  if (state.round < 1 || state.round > rounds) return fault('noSuchRound', state.round);
  if (state.over !== (state.hand === 0)) return fault('wrongEnd');
  const counts = countIn(state.discs, line);
  if (String(counts) !== String(state.counts) || pointsFor(counts) !== state.score) {
    return fault('wrongScore');
  }
  const misplaced = whyNotLying(state.discs);
  return misplaced && fault(misplaced.code);
}
