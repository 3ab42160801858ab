// Sjoelen as the shell sees it.
import type { Rules } from '../contract.ts';
import { BAR_FRONT, RADIUS, type Disc } from './board.ts';
import type { Level } from './computer/bot.ts';
import type { Aid, Contest } from './contest.ts';
import { compartmentOf, OUT } from './line.ts';
import { whyMissed, type Miss } from './miss.ts';
import type { Slide } from './release.ts';
import { RULE_SETS, type RuleSetName } from './rule-sets.ts';
import { REVISION, slide, start, type State } from './rules.ts';
import { DROPPED_VERSIONS, restore, SAVE_VERSION } from './save.ts';
import { addUp, type Sum } from './score.ts';
import type { Track } from './physics/track.ts';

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
  /** Null for a computer, and for a person who plays with the aid in the settings. */
  aid: Aid | null;
}

/** A game's place in its match. A solo game is a match of one seat and one game. */
export interface Options {
  rules: RuleSetName;
  seats: Seat[];
  /** For each seat. */
  games: 1 | 5 | 10;
  /** Whether a disc that is aimed by keys or mouse sways. */
  realHand: boolean;
  /** Names the match, and seeds its computer players. */
  seed: number;
  /** Of the games that are finished. The seats take turns, so this also says whose game it is. */
  scores: number[];
  /** One for each score. Null for a computer's game, and where it is not known. */
  contests: (Contest | null)[];
  /** Of this game so far. Null until a person has slid a disc. */
  contest: Contest | null;
  /** Whether any disc of this game was slid with the coach on. */
  coached: boolean;
  /** The score of the link that this game answers. */
  toBeat: number | null;
}

export interface Sjoel {
  options: Options;
  state: State;
  move: Slide;
  scene: Scene;
  motion: Track & { miss: Miss | null };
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
    const motion = { ...track, miss: whyMissed(move, track) };
    return { ok: true, state: slid.state, motion, buffers: [track.positions.buffer] };
  },
  scene: sceneOf,
};
