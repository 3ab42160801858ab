// Whether a state could have come about in play.
import { fault, type Fault, type SaveCode } from '../contract.ts';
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

function whyNotLying(discs: readonly Disc[]): Fault<SaveCode> | null {
  const piles = findPiles(discs);
  const samePile = (a: number, b: number): boolean =>
    piles.some(({ members }) => members.includes(a) && members.includes(b));
  for (const [index, disc] of discs.entries()) {
    if (fromWalls(disc) < RADIUS - SLACK) return fault('offBoard');
    if (depthInWood(disc) > SLACK) return fault('inWood');
    for (let other = 0; other < index; other++) {
      if (overlap(disc, discs[other], SLACK) && !samePile(index, other)) return fault('overlap');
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
  return whyNotLying(state.discs);
}
