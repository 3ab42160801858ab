import { fault, type Fault } from '../contract.ts';
import { RADIUS, type Disc } from './board.ts';
import { countIn } from './line.ts';
import { ruleSetOf } from './match-boards.ts';
import { findPiles } from './physics/piles.ts';
import { depthInWood } from './validate.ts';
import type { State } from './state.ts';
import { pointsFor } from './score.ts';
import { overlap } from './start-spot.ts';

/** cm. A fingertip is not exact, so a disc may be put down this far from where it pointed. */
const LEEWAY = 1.5;
const NUDGES = [0, 1, -1, 2, -2, 3, -3].map((step) => (step * LEEWAY) / 3);

export type PlaceCode = 'notPractice' | 'lastDisc' | 'noRoom';

/** Lifts the disc that lies on a spot, or else puts one from the hand there. */
export function placeDisc(state: State, spot: Disc): { ok: true; state: State } | Fault<PlaceCode> {
  const ruleSet = ruleSetOf(state);
  const { board } = ruleSet;
  const withDiscs = (discs: Disc[]): { ok: true; state: State } => {
    const counts = countIn(discs, ruleSet);
    const hand = state.hand + state.discs.length - discs.length;
    return { ok: true, state: { ...state, hand, discs, counts, score: pointsFor(counts) } };
  };
  if (state.rules !== 'practice') return fault('notPractice');
  const touched = state.discs.findLastIndex((disc) => overlap(disc, spot, RADIUS));
  if (touched >= 0) {
    // Out of a pile it is always the top disc that comes, so that the rest stay a pile.
    const pile = (board.hasStacks ? [] : findPiles(state.discs)).find(({ members }) =>
      members.includes(touched),
    );
    const lifted = pile?.members.at(-1) ?? touched;
    return withDiscs(state.discs.filter((_, index) => index !== lifted));
  }
  if (state.hand <= 1) return fault('lastDisc');
  const free = NUDGES.flatMap((byX) =>
    NUDGES.map((byY) => ({ x: spot.x + byX, y: spot.y + byY })),
  ).find(
    (disc) =>
      disc.x >= RADIUS &&
      depthInWood(disc, board) <= 0 &&
      !state.discs.some((other) => overlap(other, disc)),
  );
  return free ? withDiscs([...state.discs, free]) : fault('noRoom');
}
