// Dry Stone Wall as the shell sees it.
import * as v from 'valibot';
import { fault as saveFault, type Rules } from '../contract.ts';
import { readShape } from '../shape.ts';
import { start } from './pile.ts';
import { place, undo } from './rules.ts';
import { faultAt, openCourse, unlaid, type Fault, type Level, type State } from './wall.ts';

export interface Options {
  seed: number;
  level: Level;
}

/** What would come of laying a stone now. */
export interface Fit {
  stone: number;
  end: number;
  fault: Fault | null;
}

export interface StoneWall {
  options: Options;
  state: State;
  move: number | 'undo';
  scene: { reach: number; jointsBelow: number[]; fits: Fit[]; canUndo: boolean };
  motion: null;
}

const whole = v.pipe(v.number(), v.safeInteger());
const stones = v.pipe(v.array(whole), v.maxLength(100));

const SavedWall = v.object({
  options: v.object({ seed: whole, level: v.picklist(['easy', 'medium', 'hard']) }),
  state: v.object({ pile: stones, courses: v.array(stones), score: whole }),
  moves: v.array(v.union([whole, v.literal('undo')])),
});

export const stoneWallRules: Rules<StoneWall> = {
  saveVersion: 1,
  revision: () => 1,
  dropped: {},
  start: ({ seed, level }) => start(seed, level),
  play(state, move) {
    const played = move === 'undo' ? undo(state) : place(state, move);
    return played.ok ? { ...played, motion: null, buffers: [] } : played;
  },
  scene(state) {
    const { reach, below } = openCourse(state);
    const fits = unlaid(state).map((stone) => {
      const end = reach + state.pile[stone];
      return { stone, end, fault: faultAt(end, state.width, below) };
    });
    const places = Array.from({ length: state.width }, (_, at) => at);
    const jointsBelow = places.filter((at) => faultAt(at, state.width, below));
    return { reach, jointsBelow, fits, canUndo: undo(state).ok };
  },
  /** A wall is possible exactly if its stones can be laid again. */
  restore(save) {
    const read = readShape(SavedWall, save);
    if (!read.ok) return read;
    const { options, moves, state: saved } = read.value;
    let state = start(options.seed, options.level);
    for (const stone of saved.courses.flat()) {
      const placed = place(state, stone);
      if (!placed.ok) return saveFault('brokenWall');
      state = placed.state;
    }
    const same = (['pile', 'courses', 'score'] as const).every(
      (part) => JSON.stringify(state[part]) === JSON.stringify(saved[part]),
    );
    return same ? { ok: true, options, state, moves } : saveFault('otherWall');
  },
};
