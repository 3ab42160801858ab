// Sjoelen as the shell sees it.
import type { Rules } from '../contract.ts';
import { BAR_FRONT, RADIUS, type Disc } from './board.ts';
import { compartmentOf, OUT } from './line.ts';
import { whyMissed } from './miss.ts';
import { RULE_SETS } from './rule-sets.ts';
import { slide, start } from './rules.ts';
import { DROPPED_VERSIONS, restore, SAVE_VERSION } from './save.ts';
import { addUp } from './score.ts';
import type { State } from './state.ts';
import type { Scene, Sjoel, Verdict } from './types.ts';

function verdictOn(disc: Disc, line: number): Verdict {
  if (compartmentOf(disc, line) !== OUT) return 'in';
  return disc.x > BAR_FRONT - RADIUS / 2 ? 'under-bar' : 'out';
}

export function sceneOf({ rules, discs, counts }: State): Scene {
  const { line, rounds } = RULE_SETS[rules];
  return { verdicts: discs.map((disc) => verdictOn(disc, line)), sum: addUp(counts), rounds };
}

export const sjoelRules: Rules<Sjoel> = {
  saveVersion: SAVE_VERSION,
  revision: ({ rules = 'classic' }) => RULE_SETS[rules].revision,
  dropped: DROPPED_VERSIONS,
  start,
  restore,
  play(state, move) {
    const slid = slide(state, move);
    if (!slid.ok) return slid;
    const { track } = slid;
    const motion = { ...track, miss: whyMissed(move, track) };
    return { ok: true, state: slid.state, motion, buffers: [track.positions.buffer] };
  },
  scene: sceneOf,
};
