// Sjoelen as the shell sees it.
import type { Rules } from '../contract.ts';
import { BAR_FRONT, RADIUS, type Disc } from './board.ts';
import type { Level } from './bot.ts';
import { compartmentOf, OUT } from './line.ts';
import type { Slide } from './release.ts';
import { RULE_SETS, type RuleSetName } from './rule-sets.ts';
import { REVISION, slide, start, type State } from './rules.ts';
import { DROPPED_VERSIONS, restore, SAVE_VERSION } from './save.ts';
import { addUp, type Sum } from './score.ts';
import type { Track } from './track.ts';

/** A disc `under-bar` has its centre in a gate or beyond, and could be taken for in. */
export type Verdict = 'in' | 'under-bar' | 'out';

export interface Scene {
  /** One for each disc on the board. */
  verdicts: Verdict[];
  sum: Sum;
  rounds: number;
}

export interface Seat {
  name: string;
  /** Null for a person. */
  level: Level | null;
}

/** A game's place in its match. A solo game is a match of one seat and one game. */
export interface Options {
  rules: RuleSetName;
  seats: Seat[];
  /** For each seat. */
  games: 1 | 5 | 10;
  realHand: boolean;
  /** Names the match, and seeds its computer players. */
  seed: number;
  /** Of the games that are finished. The seats take turns, so this also says whose game it is. */
  scores: number[];
  /** Whether any disc of this game was slid with Easy aim, or with the coach on. */
  easyAim: boolean;
  coached: boolean;
  /** The score of the link that this game answers. */
  toBeat: number | null;
}

export interface Sjoel {
  options: Options;
  state: State;
  move: Slide;
  scene: Scene;
  motion: Track;
}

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
  revision: REVISION,
  dropped: DROPPED_VERSIONS,
  start,
  restore,
  play(state, move) {
    const slid = slide(state, move);
    if (!slid.ok) return slid;
    const { track } = slid;
    return { ok: true, state: slid.state, motion: track, buffers: [track.positions.buffer] };
  },
  scene: sceneOf,
};
