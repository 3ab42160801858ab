// Sjoelen as the shell sees it.
import type { Rules } from '../contract.ts';
import { RADIUS, type Disc } from './board.ts';
import { compartmentOf, OUT } from './line.ts';
import { ruleSetOf } from './match-boards.ts';
import { boardIn } from './match/match.ts';
import { whyMissed } from './miss.ts';
import type { RuleSet, RuleSetName } from './rule-sets.ts';
import { slide, start } from './rules.ts';
import { DROPPED_VERSIONS, restore, SAVE_VERSION } from './save.ts';
import { addUp } from './score.ts';
import type { State } from './state.ts';
import type { Options, Scene, Sjoel, Verdict } from './types.ts';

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

const formatOf = ({ match }: Options): { rules: RuleSetName; board: number | null } => ({
  rules: match.rules,
  board: boardIn(match, match.leg),
});

export const sjoelRules: Rules<Sjoel> = {
  saveVersion: SAVE_VERSION,
  revision: (options) => ruleSetOf(formatOf(options)).revision,
  dropped: DROPPED_VERSIONS,
  start: (options) => start(formatOf(options)),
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
