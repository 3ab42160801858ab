// The chalk marks that show a path, the same in both views. All measures are cm.
import { seeded } from '../../../worker/random.ts';
import { RADIUS, WIDTH, type Board, type Disc } from '../../../worker/sjoel/board.ts';
import type { Pen } from '../../shell/ui/canvas.ts';
import type { Path } from '../contract.ts';
import { apart } from './path.ts';

export interface Stroke {
  through: Disc[];
  width: number;
}

export interface Marks {
  /** On the floor. */
  strokes: Stroke[];
  /** The middle of each mark on a rail, on its inner face. */
  onRails: Disc[];
}

/** Along the rail. */
export const RAIL_MARK = 4.4;
/** The side of the square of grain that all marks repeat. */
export const GRAIN = 8;
const WIDTHS = { way: 0.95, sent: 0.65, ring: 0.6 };
/** It shows round a disc that stands in it. */
const START_RING = RADIUS + 0.7;
const CORNERS = 32;

const ring = ({ x, y }: Disc, radius: number, width = WIDTHS.ring): Stroke => ({
  through: Array.from({ length: CORNERS + 1 }, (_, corner) => {
    const turn = (2 * Math.PI * corner) / CORNERS;
    return { x: x + radius * Math.cos(turn), y: y + radius * Math.sin(turn) };
  }),
  width,
});

/** From `clear` cm beyond its first spot, to a dot where the disc stops. */
function line(way: Disc[], clear: number, width: number): Stroke[] {
  const beyond = way.findIndex((spot) => apart(spot, way[0]) > clear);
  if (beyond < 0) return [];
  const [from, to] = [way[0], way[beyond]];
  const share = clear / apart(from, to);
  const first = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  return [{ through: [first, ...way.slice(beyond)], width }, ring(way[way.length - 1], 0.55, 1.1)];
}

/** A ring is a disc: where it starts, and where it meets a rail or first meets a disc on its way to the bar. */
export function marksOf(paths: readonly Path[], { barFront }: Board): Marks {
  const aimedAt = paths.flatMap(({ meets }) => {
    const early = meets.filter(({ x }) => x < barFront);
    // What a disc meets after a knock is nothing to aim at.
    const knock = early.findIndex(({ what }) => what === 'disc');
    return knock < 0 ? early : early.slice(0, knock + 1);
  });
  return {
    strokes: [
      ...paths.flatMap(({ way, sent }) => [
        ring(way[0], START_RING),
        ...line(way, START_RING, WIDTHS.way),
        ...sent.flatMap((each) => line(each, RADIUS, WIDTHS.sent)),
      ]),
      ...aimedAt.map((spot) => ring(spot, RADIUS - WIDTHS.ring / 2)),
    ],
    onRails: aimedAt
      .filter(({ what }) => what === 'rail')
      .map(({ x, y }) => ({ x, y: y < WIDTH / 2 ? 0 : WIDTH })),
  };
}

/** Blue, as for a billiard cue: white would be lost on beech, and green is the aim. */
export function drawGrain(pen: Pen): void {
  const random = seeded(6);
  const speckle = (count: number, ink: string): void => {
    pen.fillStyle = ink;
    for (let speck = 0; speck < count; speck++)
      pen.fillRect(GRAIN * random(), GRAIN * random(), 0.1 + 0.4 * random(), 0.1 + 0.15 * random());
  };
  pen.fillStyle = 'rgb(30 104 224 / 0.84)';
  pen.fillRect(0, 0, GRAIN, GRAIN);
  speckle(160, 'rgb(190 220 255 / 0.5)');
  pen.globalCompositeOperation = 'destination-out';
  speckle(300, 'rgb(0 0 0 / 0.55)');
}
