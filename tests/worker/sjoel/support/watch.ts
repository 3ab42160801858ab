// Runs a slide frame by frame, and throws as soon as the physics breaks an invariant.
import { frame } from '../../../../worker/sjoel/physics/step.ts';
import { ruleSetOf } from '../../../../worker/sjoel/match-boards.ts';
import { readSlide, release } from '../../../../worker/sjoel/release.ts';
import { clearStart } from '../../../../worker/sjoel/start-spot.ts';
import { lay, readDiscs, speed, world } from '../../../../worker/sjoel/physics/world.ts';
import { slid } from './boards.ts';
import * as match from './match-oracle.ts';
import * as classic from './oracle.ts';

const { deepestOverlap, scoreBySets } = classic;

const ROUNDING = 1e-9;
/** Friction alone stops a disc at full power in this many frames, and no contact adds energy. */
const MOST_FRAMES = Math.ceil(342 / 2.5);
const FASTEST_WOOD = 0.85;

/** Gives the next state, by the public `slide`, and the frames that it took. */
export function watchedSlide(before, move) {
  const hold = (holds, what) => {
    if (!holds) throw new Error(`${what}: ${JSON.stringify({ move, before })}`);
  };
  const { slide } = readSlide(move);
  const { board } = ruleSetOf(before);
  const { clearance, countsOf } = before.board ? match : classic;
  const mostFrames = MOST_FRAMES / (before.board ? FASTEST_WOOD : 1);
  lay(clearStart(before.discs, slide.lane, board), board);
  release(slide);
  const stacks = match.stacksOf(readDiscs());
  const energy = () => stacks.reduce((sum, stack) => sum + stack.length * speed[stack[0]] ** 2, 0);
  const piled = new Set(world.piles.flatMap(({ members }) => members));
  let frames = 0;
  let lastEnergy = Infinity;
  do {
    const discs = readDiscs();
    hold(frames++ <= mostFrames, 'The motion does not end');
    hold(energy() <= lastEnergy, 'The energy rose');
    hold(
      discs.every((disc) => clearance(disc) >= -ROUNDING),
      'A disc is in wood or off the board',
    );
    const bottoms = stacks.map(([bottom]) => discs[bottom]);
    hold(deepestOverlap(bottoms, (disc) => piled.has(disc)) <= ROUNDING, 'Two loose discs overlap');
    hold(
      stacks.every((stack) => stack.every((disc) => discs[disc].x === discs[stack[0]].x)),
      'A stack has come apart',
    );
    lastEnergy = energy();
  } while (frame());
  hold(energy() === 0, 'A disc was frozen while it moved');

  const lying = readDiscs();
  const { state, track } = slid(before, move);
  hold(track.frameCount === frames, 'The track is of another length');
  hold(
    track.tidy || JSON.stringify(state.discs) === JSON.stringify(lying),
    'The state is elsewhere',
  );
  hold(
    state.hand + state.aside + state.discs.length ===
      (before.rules === '20-2' ? 20 : 30) + state.bonus,
    'A disc is lost',
  );
  hold(String(state.counts) === String(countsOf(lying)), 'A disc is misjudged');
  hold(state.score === scoreBySets(state.counts), 'The score is wrong');
  return { state, frames: frames - 1 };
}

export const watchAll = (moves, from) =>
  moves.reduce((state, move) => watchedSlide(state, move).state, from);
