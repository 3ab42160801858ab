// Runs a slide frame by frame, and throws as soon as the physics breaks an invariant.
import { frame } from '../../../../worker/sjoel/physics/step.ts';
import { readSlide, release } from '../../../../worker/sjoel/release.ts';
import { clearStart } from '../../../../worker/sjoel/start-spot.ts';
import { lay, readDiscs, speed, world } from '../../../../worker/sjoel/physics/world.ts';
import { slid } from './boards.ts';
import { clearance, countsOf, deepestOverlap, scoreBySets } from './oracle.ts';

const ROUNDING = 1e-9;
/** Friction alone stops a disc at full power in this many frames, and no contact adds energy. */
const MOST_FRAMES = Math.ceil(342 / 2.5);

const energy = () => speed.subarray(0, world.discCount).reduce((sum, each) => sum + each * each, 0);

/** Gives the next state, by the public `slide`, and the frames that it took. */
export function watchedSlide(before, move) {
  const hold = (holds, what) => {
    if (!holds) throw new Error(`${what}: ${JSON.stringify({ move, before })}`);
  };
  const { slide } = readSlide(move);
  lay(clearStart(before.discs, slide.lane));
  release(slide);
  const piled = new Set(world.piles.flatMap(({ members }) => members));
  let frames = 0;
  let lastEnergy = Infinity;
  do {
    const discs = readDiscs();
    hold(frames++ <= MOST_FRAMES, 'The motion does not end');
    hold(energy() <= lastEnergy, 'The energy rose');
    hold(
      discs.every((disc) => clearance(disc) >= -ROUNDING),
      'A disc is in wood or off the board',
    );
    hold(deepestOverlap(discs, (disc) => piled.has(disc)) <= ROUNDING, 'Two loose discs overlap');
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
  hold(state.hand + state.discs.length === 30, 'A disc is lost');
  hold(String(state.counts) === String(countsOf(lying)), 'A disc is misjudged');
  hold(state.score === scoreBySets(state.counts), 'The score is wrong');
  return { state, frames: frames - 1 };
}

export const watchAll = (moves, from) =>
  moves.reduce((state, move) => watchedSlide(state, move).state, from);
