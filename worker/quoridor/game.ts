// Quoridor as the shell sees it.
import * as v from 'valibot';
import { fault, type Rules } from '../contract.ts';
import { readShape } from '../shape.ts';
import { play, start } from './rules.ts';
import { scene } from './scene.ts';
import type { Options, Quoridor, State } from './types.ts';

const MOST_MOVES = 10_000;

const Level = v.picklist([1, 2, 3, 4]);
const Moves = v.pipe(v.array(v.string()), v.maxLength(MOST_MOVES));
const Time = v.pipe(v.number(), v.finite(), v.minValue(0));

/** Version 1 is the same, without `seats`, `clock` and `undone`. */
const SavedQuoridor = v.object({
  options: v.object({
    computer: v.nullable(v.object({ player: v.picklist([0, 1]), level: Level })),
    seats: v.optional(v.pipe(v.array(v.nullable(Level)), v.length(4))),
    clock: v.optional(v.object({ minutes: Time, left: v.pipe(v.array(Time), v.length(2)) })),
    undone: v.optional(Moves),
    seed: v.pipe(v.number(), v.integer()),
    id: v.optional(v.pipe(v.number(), v.integer())),
    firstEnd: v.optional(v.string()),
  }),
  state: v.object({
    turn: v.number(),
    pawns: v.array(v.string()),
    fences: v.array(v.string()),
    fencesLeft: v.array(v.number()),
  }),
  moves: Moves,
});

const startOf = (options?: Options): State => start(options?.seats ? 4 : 2);

export const quoridorRules: Rules<Quoridor> = {
  saveVersion: 2,
  revision: () => 1,
  dropped: {},
  start: startOf,
  scene,
  play(state, move) {
    const played = play(state, move);
    return played.ok ? { ...played, motion: null, buffers: [] } : played;
  },
  /** A board is possible exactly if its moves lead to it. */
  restore(save) {
    const read = readShape(SavedQuoridor, save);
    if (!read.ok) return read;
    const { options, moves, state: saved } = read.value;
    let state = startOf(options);
    let redone = state;
    for (const [index, move] of [...moves, ...(options.undone ?? [])].entries()) {
      const played = play(redone, move);
      if (!played.ok) return fault('badMove', index + 1);
      redone = played.state;
      if (index < moves.length) state = redone;
    }
    const same = (['turn', 'pawns', 'fences', 'fencesLeft'] as const).every(
      (part) => String(state[part]) === String(saved[part]),
    );
    return same ? { ok: true, options, state, moves } : fault('otherBoard');
  },
};
