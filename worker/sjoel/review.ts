// What is kept of every finished game. It is quick: habits are looked for only when a review is opened.
import { ruleSetOf } from './match-boards.ts';
import { gateAimedAt } from './miss.ts';
import type { Slide } from './release.ts';
import type { RuleSetName } from './rule-sets.ts';
import { start, trial } from './rules.ts';
import type { State } from './state.ts';

/** All that it takes to play a game again. */
export interface Slid {
  rules: RuleSetName;
  board?: number | null;
  slides: Slide[];
}

/** A game that has been played again from its slides. */
export interface Replayed {
  /** Each slide, and the state that it met. */
  steps: { before: State; slide: Slide }[];
  end: State;
}

/** Null if the rules refuse a slide. */
export function replayed(game: Slid): Replayed | null {
  const steps: Replayed['steps'] = [];
  let end = start(game);
  for (const slide of game.slides) {
    const after = trial(end, slide);
    if (!after) return null;
    steps.push({ before: end, slide });
    end = after;
  }
  return { steps, end };
}

export interface Review {
  /** For each gate: the slides that pointed nearest to it, and those that scored there. */
  tries: number[];
  hits: number[];
  /** For `study`. */
  game: Slid;
}

export function review({ steps, end }: Replayed): Review {
  const { board } = ruleSetOf(end);
  const [tries, hits] = [
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ];
  for (const [at, { before, slide }] of steps.entries()) {
    const { gate } = gateAimedAt(slide, board);
    tries[gate]++;
    if ((steps.at(at + 1)?.before ?? end).counts[gate] > before.counts[gate]) hits[gate]++;
  }
  const game = { rules: end.rules, board: end.board, slides: steps.map(({ slide }) => slide) };
  return { tries, hits, game };
}
