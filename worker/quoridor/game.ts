// Quoridor as the shell sees it.
import * as v from 'valibot';
import { fault, type Rules } from '../contract.ts';
import { readShape } from '../shape.ts';
import { play, start } from './rules.ts';
import { scene } from './scene.ts';
import type { Quoridor } from './types.ts';

const MOST_MOVES = 10_000;

const SavedQuoridor = v.object({
  options: v.object({
    computer: v.nullable(v.object({ player: v.picklist([0, 1]), level: v.picklist([1, 2, 3, 4]) })),
    seed: v.pipe(v.number(), v.integer()),
  }),
  state: v.object({
    turn: v.number(),
    pawns: v.array(v.string()),
    fences: v.array(v.string()),
    fencesLeft: v.array(v.number()),
  }),
  moves: v.pipe(v.array(v.string()), v.maxLength(MOST_MOVES)),
});

export const quoridorRules: Rules<Quoridor> = {
  saveVersion: 1,
  revision: () => 1,
  dropped: {},
  start,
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
    let state = start();
    for (const [index, move] of moves.entries()) {
      const played = play(state, move);
      if (!played.ok) return fault('badMove', index + 1);
      state = played.state;
    }
    const same = (['turn', 'pawns', 'fences', 'fencesLeft'] as const).every(
      (part) => String(state[part]) === String(saved[part]),
    );
    return same ? { ok: true, options, state, moves } : fault('otherBoard');
  },
};
