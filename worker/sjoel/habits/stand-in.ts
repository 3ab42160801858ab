// Plays a game again as its player would. The very same slides will not do: once one disc falls
// otherwise, the rest were meant for another board. So each slide here takes a choice that the player
// made in a like spot, and errs as much as their hand does.
import { pick, seeded, type Random } from '../../random.ts';
import type { Board } from '../board.ts';
import { wobble } from '../computer/hand-error.ts';
import { ruleSetOf } from '../match-boards.ts';
import type { Slide } from '../release.ts';
import type { Replayed } from '../review.ts';
import { trial } from '../rules.ts';
import type { State } from '../state.ts';
import { choicesAt, lanesOf, runOf, withinRails, type Attempt } from './attempts.ts';
import { GATES, isInTheWay, isLoose, neededIn } from './needs.ts';
import { deviationOf, meanOf, withoutSlips } from './sample.ts';

/** What is taken out of a player's game. Whatever is left out stays as it was. */
export interface Cure {
  /** Gives the errors, and the power, that a slide has instead. */
  slide?(attempt: Attempt): Partial<Pick<Attempt, 'byLane' | 'byAngle'> & { power: number }>;
  /** Whether every slide goes for a gate that the board asks for. */
  counts?: boolean;
  /** cm that an outer gate's slide starts further from the rail, to slant in. */
  offRails?: number;
  /** Whether a disc that stays before the bar is lifted off at once. */
  clears?: boolean;
}

/** `some`, unless there are none. */
const orAll = <Item>(some: Item[], all: Item[]): Item[] => (some.length > 0 ? some : all);

function cleared(state: State, board: Board): State {
  const discs = state.discs.filter((disc) => !isLoose(disc, board));
  return { ...state, discs, aside: state.aside + state.discs.length - discs.length };
}

/** Gives the score of the game that a seed makes. */
export function standIn(game: Replayed, attempts: Attempt[], cure: Cure): (seed: number) => number {
  const [{ board }, lanes] = [ruleSetOf(game.end), lanesOf(game)];
  const cured = attempts.map((each) => ({ ...each, ...each.slide, ...cure.slide?.(each) }));
  // A curve rather than the errors themselves: so few of them have gaps, which a gate may fall in.
  const misses = withoutSlips(cured.map(({ byLane, byAngle }) => byLane + byAngle));
  const [bias, spread] = [meanOf(misses), deviationOf(misses)];
  const choices = GATES.map((gate) => choicesAt(gate, attempts));
  // A hard slide at a disc in the way may be meant, so such slides keep their own powers and lines.
  const [open, shut] = [false, true].map((isBlocked) => {
    const powers = cured.filter((each) => each.isBlocked === isBlocked);
    const lines = GATES.map((gate) => {
      const own = attempts.filter((each) => each.gate === gate && each.shot !== 'nudge');
      return orAll(
        own.filter((each) => each.isBlocked === isBlocked),
        own,
      );
    });
    return { powers: orAll(powers, cured), lines };
  });

  function gateFor(state: State, random: Random): number {
    const due = pick(random, neededIn(state));
    return cure.counts || choices[due].length === 0 ? due : pick(random, choices[due]).gate;
  }

  function meant(gate: number, like: Attempt | undefined): Omit<Slide, 'power'> {
    if (cure.offRails && gate % 3 === 0) {
      const lane = withinRails(lanes[gate] + (gate === 0 ? cure.offRails : -cure.offRails));
      return { lane, angle: (lanes[gate] - lane) / runOf(board) };
    }
    if (!like || like.shot === 'straight') return { lane: withinRails(lanes[gate]), angle: 0 };
    return { lane: like.slide.lane, angle: like.slide.angle - like.byAngle / runOf(board) };
  }

  function slideFor(state: State, random: Random): Slide {
    const gate = gateFor(state, random);
    const isBlocked = isInTheWay(state, board, lanes[gate], board.gateCentres[gate]);
    const { powers, lines } = isBlocked ? shut : open;
    const { lane, angle } = meant(gate, pick(random, lines[gate]));
    const { byLane } = pick(random, cured);
    const byAngle = bias + spread * wobble(random) - byLane;
    return {
      lane: withinRails(lane + byLane),
      angle: Math.min(Math.max(angle + byAngle / runOf(board), -1.5), 1.5),
      power: Math.min(Math.max(pick(random, powers).power, board.leastPower), 1),
    };
  }

  return (seed) => {
    const random = seeded(Math.floor(seeded(seed)() * 0x7fffffff));
    let state = game.steps[0].before;
    while (!state.over) {
      const met = cure.clears ? cleared(state, board) : state;
      const after = trial(met, slideFor(met, random));
      if (!after) break;
      state = after;
    }
    return state.score;
  };
}
