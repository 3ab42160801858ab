// Sjoelen as the shell sees it.
import type { Rules } from '../contract.ts';
import { BAR_FRONT, RADIUS, type Disc } from './board.ts';
import { compartmentOf, OUT } from './line.ts';
import type { Slide } from './release.ts';
import { REVISION, ROUNDS, slide, start, type State } from './rules.ts';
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

export interface Options {
  /** Whether any disc of this game was slid with Easy aim. */
  easyAim: boolean;
}

export interface Sjoel {
  options: Options;
  state: State;
  move: Slide;
  scene: Scene;
  motion: Track;
}

function verdictOn(disc: Disc): Verdict {
  if (compartmentOf(disc) !== OUT) return 'in';
  return disc.x > BAR_FRONT - RADIUS / 2 ? 'under-bar' : 'out';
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
  scene: ({ discs, counts }) => ({
    verdicts: discs.map(verdictOn),
    sum: addUp(counts),
    rounds: ROUNDS,
  }),
};
