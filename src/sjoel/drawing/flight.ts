import type { Position } from '../../../worker/contract.ts';
import type { Track } from '../../../worker/sjoel/physics/track.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import type { Stage } from '../stage.ts';
import { soundsOf } from './sounds.ts';

/** A slide in picture and sound. A `pace` below 1 is slow motion. It is apart, so that the first load has no sounds. */
export const fly = (
  { picture, renderer }: Stage,
  before: Position<Sjoel>,
  track: Track,
  signal: AbortSignal,
  pace = 1,
): Promise<void> => picture.fly(before, track, soundsOf(track, renderer, pace), signal, pace);
