// Where things are, in hundredths of the board's side. `side` is the player who sits at the bottom.
import type { Side } from '../../worker/quoridor/types.ts';
import { clamp } from '../shell/ui/dom.ts';

export const FILES = 'abcdefghi';
export const PITCH = 10;
export const SQUARE = 8;

export interface Point {
  x: number;
  y: number;
}

export const isFence = (move: string): boolean => move.length === 3;
export const liesAcross = (fence: string): boolean => fence[2] === 'h';
export const turned = (fence: string): string =>
  fence.slice(0, 2) + (liesAcross(fence) ? 'v' : 'h');
export const fileOf = (name: string): number => FILES.indexOf(name[0]);
export const rankOf = (name: string): number => Number(name[1]) - 1;

/** A square, or with `lie` a fence: the nearest that is on the board. */
export function nameAt(file: number, rank: number, lie = ''): string {
  const last = lie ? 7 : 8;
  return `${FILES[clamp(file, 0, last)]}${clamp(rank, 0, last) + 1}${lie}`;
}

export const shifted = (name: string, files: number, ranks: number): string =>
  nameAt(fileOf(name) + files, rankOf(name) + ranks, name.slice(2));

/** In reading order. */
export const SQUARES = Array.from({ length: 81 }, (_, at) =>
  nameAt(at % 9, 8 - Math.floor(at / 9)),
);
export const FENCES = SQUARES.filter((name) => fileOf(name) < 8 && rankOf(name) < 8).flatMap(
  (name) => [`${name}h`, `${name}v`],
);

const seenFrom = (side: Side, { x, y }: Point): Point =>
  side === 0 ? { x, y } : { x: 100 - x, y: 100 - y };

export function centreOf(name: string, side: Side): Point {
  const half = isFence(name) ? 0.5 : 0;
  return seenFrom(side, {
    x: PITCH * (1 + fileOf(name) + half),
    y: PITCH * (9 - rankOf(name) - half),
  });
}

export function isOnFence(point: Point, fence: string, side: Side): boolean {
  const { x, y } = centreOf(fence, side);
  const [across, down] = [Math.abs(point.x - x), Math.abs(point.y - y)];
  const [along, aside] = liesAcross(fence) ? [across, down] : [down, across];
  return along < PITCH && aside < PITCH / 4;
}

/** The fence in the groove that is closest to a point. */
export function fenceNear(point: Point, side: Side): string {
  const { x, y } = seenFrom(side, point);
  const [file, rank] = [x / PITCH - 1.5, 8.5 - y / PITCH];
  const offGroove = (at: number): number => Math.abs(at - clamp(Math.round(at), 0, 7));
  return nameAt(Math.round(file), Math.round(rank), offGroove(rank) <= offGroove(file) ? 'h' : 'v');
}
