// Whether a state could have come about in play.
import { fault, type Fault, type SaveCode } from '../contract.ts';
import {
  DIAMETER,
  LENGTH,
  liesOnLast,
  RADIUS,
  WIDTH,
  type Block,
  type Board,
  type Disc,
} from './board.ts';
import { scoreOf } from './form-score.ts';
import { countIn } from './line.ts';
import { ruleSetOf } from './match-boards.ts';
import { findPiles, type Pile } from './physics/piles.ts';
import type { State } from './state.ts';
import { bestWith } from './score.ts';
import { overlap } from './start-spot.ts';

/** cm. Forgives rounding, and nothing more. */
const SLACK = 1e-6;

function distanceTo({ x, y }: Disc, { near, far, left, right, cornerRadius }: Block): number {
  const offX = Math.max(near + cornerRadius - x, 0, x - far + cornerRadius);
  const offY = Math.max(left + cornerRadius - y, 0, y - right + cornerRadius);
  return Math.sqrt(offX * offX + offY * offY) - cornerRadius;
}

/** A disc that leaves by an open near end stops just behind it. */
const fromWalls = ({ x, y }: Disc, { startBar }: Board): number =>
  Math.min(startBar ? x + DIAMETER : x, LENGTH - x, y, WIDTH - y);

/** How far a disc reaches into any wood. Below zero it is clear. */
export function depthInWood(disc: Disc, board: Board): number {
  const blocks = [...board.barPieces, ...board.dividers];
  return (
    RADIUS - Math.min(fromWalls(disc, board), ...blocks.map((block) => distanceTo(disc, block)))
  );
}

function isInBlock(disc: Disc, blocks: Block[], slack: number): boolean {
  if (disc.x < blocks[0].near - RADIUS) return false;
  for (const block of blocks) {
    const isBeside = disc.y > block.left - RADIUS && disc.y < block.right + RADIUS;
    if (isBeside && distanceTo(disc, block) < RADIUS - slack) return true;
  }
  return false;
}

const inOnePile = (piles: Pile[], a: number, b: number): boolean =>
  piles.some(({ members }) => members.includes(a) && members.includes(b));

export type LyingCode = 'offBoard' | 'inWood' | 'overlap';

/** The first disc that cannot lie where it does. The values are its index, and any other's. */
export function whyNotLying(state: State, slack = SLACK): Fault<LyingCode> | null {
  const [{ discs }, { board }] = [state, ruleSetOf(state)];
  let piles: Pile[] | undefined;
  for (let index = 0; index < discs.length; index++) {
    const disc = discs[index];
    if (board.hasStacks && liesOnLast(discs, index)) continue;
    if (fromWalls(disc, board) < RADIUS - slack) return fault('offBoard', index);
    if (isInBlock(disc, board.barPieces, slack) || isInBlock(disc, board.dividers, slack))
      return fault('inWood', index);
    for (let other = 0; other < index; other++) {
      if (!overlap(disc, discs[other], slack)) continue;
      piles ??= board.hasStacks ? [] : findPiles(discs);
      if (!inOnePile(piles, index, other)) return fault('overlap', index, other);
    }
  }
  return null;
}

export function whyImpossible(state: State): Fault<SaveCode> | null {
  const ruleSet = ruleSetOf(state);
  const { discs, rounds, bonusDiscs } = ruleSet;
  if (state.bonus !== 0 && state.bonus !== bonusDiscs[state.round - 1])
    return fault('unearnedBonus');
  const total = state.hand + state.aside + state.discs.length;
  if (total !== discs + state.bonus) return fault('discCount', total, discs + state.bonus);
  if (state.round < 1 || state.round > rounds) return fault('noSuchRound', state.round);
  if (state.over !== (state.hand === 0)) return fault('wrongEnd');
  const counts = countIn(state.discs, ruleSet);
  const { roundScores } = state;
  const hasRounds =
    roundScores?.length === (ruleSet.roundWeights ? state.round - 1 : undefined) &&
    !roundScores?.some((score) => score > bestWith(discs));
  if (!hasRounds || String(counts) !== String(state.counts) || scoreOf(state) !== state.score)
    return fault('wrongScore');
  const misplaced = whyNotLying(state);
  return misplaced && fault(misplaced.code);
}
