// Where each disc met the bar, and what became of it.
import { RADIUS, type Disc } from '../board.ts';
import { compartmentOf, OUT } from '../line.ts';
import { ruleSetOf } from '../match-boards.ts';
import { whyMissed } from '../miss.ts';
import type { Replayed } from '../review.ts';
import { slide as slideOn } from '../rules.ts';

/** A disc that `nudged` stayed out and put another in. One that was `stopped` met the bar or a disc. */
export type Fate = 'in' | 'nudged' | 'stopped' | 'short' | 'back' | 'foul';

export interface Mark {
  /** cm from the left rail: at the bar, or as near to it as the disc came. */
  y: number;
  fate: Fate;
}

function markOf({ before, slide }: Replayed['steps'][number]): Mark[] {
  const [slid, ruleSet] = [slideOn(before, slide), ruleSetOf(before)];
  if (!slid.ok) return [];
  const { track } = slid;
  const path = Array.from({ length: track.frameCount }, (_, frame): Disc => {
    const at = 2 * ((frame + 1) * track.discCount - 1);
    return { x: track.positions[at], y: track.positions[at + 1] };
  });
  const furthest = path.reduce((best, spot) => (spot.x > best.x ? spot : best));
  const { y } = path.find(({ x }) => x >= ruleSet.board.barFront - RADIUS) ?? furthest;
  const isIn = (spot: Disc): boolean => compartmentOf(spot, ruleSet) !== OUT;
  const miss = whyMissed(slide, track, ruleSet.board);

  function fate(): Fate {
    if (track.fouls?.includes(track.discCount - 1)) return 'foul';
    if (isIn(path[path.length - 1])) return 'in';
    if (miss === null) return 'nudged';
    if (isIn(furthest)) return 'back';
    return miss === 'short' ? 'short' : 'stopped';
  }
  return [{ y, fate: fate() }];
}

export const marksOf = ({ steps }: Replayed): Mark[] => steps.flatMap(markOf);
