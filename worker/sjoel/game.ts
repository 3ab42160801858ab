// Sjoelen as the shell sees it.
import type { Rules } from '../contract.ts';
import { RADIUS, type Disc } from './board.ts';
import { compartmentOf, OUT } from './line.ts';
import { ruleSetOf } from './match-boards.ts';
import { whyMissed } from './miss.ts';
import type { RuleSet } from './rule-sets.ts';
import { slide, start } from './rules.ts';
import { DROPPED_VERSIONS, restore, SAVE_VERSION } from './save.ts';
import { addUp } from './score.ts';
import type { State } from './state.ts';
import type { Scene, Sjoel, Verdict } from './types.ts';

function verdictOn(disc: Disc, ruleSet: RuleSet): Verdict {
  if (compartmentOf(disc, ruleSet) !== OUT) return 'in';
  return disc.x > ruleSet.board.barFront - RADIUS / 2 ? 'under-bar' : 'out';
}

export function sceneOf(state: State): Scene {
  const ruleSet = ruleSetOf(state);
  const { rounds, board } = ruleSet;
  const verdicts = state.discs.map((disc) => verdictOn(disc, ruleSet));
  return { verdicts, sum: addUp(state.counts), rounds, board };
}

export const sjoelRules: Rules<Sjoel> = {
  saveVersion: SAVE_VERSION,
  revision: ({ rules = 'classic', board }) => ruleSetOf({ rules, board }).revision,
  dropped: DROPPED_VERSIONS,
  start,
  restore,
  play(state, move) {
    const slid = slide(state, move);
    if (!slid.ok) return slid;
    const { track } = slid;
    const motion = { ...track, miss: whyMissed(move, track, ruleSetOf(state).board) };
    return { ok: true, state: slid.state, motion, buffers: [track.positions.buffer] };
  },
  scene: sceneOf,
};
