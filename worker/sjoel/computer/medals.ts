// A day's three medal scores, from seeded games on its board by three hands.
import { seeded, type Random } from '../../random.ts';
import { MID_POWER } from '../board.ts';
import { ruleSetOf } from '../match-boards.ts';
import type { ScoredName } from '../rule-sets.ts';
import { start, trial } from '../rules.ts';
import { pointsFor } from '../score.ts';
import type { State } from '../state.ts';
import { withError } from './hand-error.ts';
import { plainGate } from './plain-gate.ts';

/** The least score that wins each. They rise, from 1 or more. */
export type MedalScores = Record<'bronze' | 'silver' | 'gold', number>;

/**
 * Each medal is what a hand with this shake reaches in this share of its games. Players have won
 * medals by these, so a change rewrites their calendars. `npm run bench -- days` measures them.
 */
const STANDARDS = {
  bronze: { shake: 4.1, share: 0.6 },
  silver: { shake: 2.45, share: 0.36 },
  gold: { shake: 1.55, share: 0.22 },
};

/** About as many slides for each medal, whatever the form, so that no day takes longer. */
const SLIDES = 800;

/** Points from one medal to the next. In a short form the hands' scores can lie together. */
const LEAST_STEP = 2;
/** Gold is never less. Where a position stops these hands from making one, it takes some thought. */
const A_SET = pointsFor([1, 1, 1, 1]);

function scoresOf(from: State, shake: number, random: Random): number[] {
  const { gateCentres, drift } = ruleSetOf(from).board;
  const scores: number[] = [];
  for (let slides = 0; slides < SLIDES;) {
    let state = from;
    for (; !state.over; slides++) {
      const meant = { lane: gateCentres[plainGate(state)] - drift, angle: 0, power: MID_POWER };
      state = trial(state, withError(meant, shake, random)) as State;
    }
    scores.push(state.score);
  }
  return scores;
}

export function medalScores(rules: ScoredName, board: number): MedalScores {
  const from = start({ rules, board });
  const random = seeded(Math.floor(seeded(board ^ 0x6d656461)() * 0x7fffffff));
  function reached({ shake, share }: { shake: number; share: number }): number {
    const scores = scoresOf(from, shake, random).toSorted((a, b) => b - a);
    return scores[Math.floor(scores.length * share)];
  }
  const bronze = Math.max(reached(STANDARDS.bronze), 1);
  const silver = Math.max(reached(STANDARDS.silver), bronze + LEAST_STEP);
  const gold = Math.max(reached(STANDARDS.gold), silver + LEAST_STEP, A_SET);
  return { bronze, silver, gold };
}
