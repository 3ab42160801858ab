// Which fences are worth a search's time.
import type { Grid } from '../grid.ts';
import { ALONG, FENCES, SQUARES } from '../notation.ts';
import { traceWay } from '../paths.ts';

// What a fence does, as flags.
export const CUTS_OTHER = 1;
export const CUTS_OWN = 2;
export const NEARBY = 4;

const way = new Int8Array(SQUARES);

/** A fence that misses one shortest way cannot make that way's player any slower. */
export function flagCuts(
  grid: Grid,
  pawn: number,
  player: number,
  flags: Uint8Array,
  flag: number,
): void {
  const length = traceWay(grid, pawn, player, way);
  for (let step = 0; step < length; step++) {
    const lower = Math.min(way[step], way[step + 1]);
    const rank = (lower / 9) | 0;
    const file = lower - 9 * rank;
    const slot = 8 * rank + file;
    if (Math.abs(way[step] - way[step + 1]) === 9) {
      if (file < 8) flags[slot] |= flag;
      if (file > 0) flags[slot - 1] |= flag;
    } else {
      if (rank < 8) flags[slot + ALONG] |= flag;
      if (rank > 0) flags[slot + ALONG - 8] |= flag;
    }
  }
}

const within = (places: [file: number, rank: number, kind: number][]): Uint8Array =>
  Uint8Array.from(
    places.filter(([file, rank]) => file >= 0 && file < 8 && rank >= 0 && rank < 8),
    ([file, rank, kind]) => kind + 8 * rank + file,
  );

/** For each square, the fences along its sides. */
export const BESIDE = Array.from({ length: SQUARES }, (_, square) => {
  const [file, rank] = [square % 9, Math.floor(square / 9)];
  return within(
    [0, ALONG].flatMap((kind) =>
      [0, 1, 2, 3].map((corner): [number, number, number] => [
        file - (corner & 1),
        rank - (corner >> 1),
        kind,
      ]),
    ),
  );
});

/** For each fence, those that carry it on or turn a corner at one of its ends. */
export const JOINING = Array.from({ length: FENCES }, (_, fence) => {
  const [file, rank, kind] = [fence & 7, (fence >> 3) & 7, fence & ALONG];
  const at = (on: number, across: number, ofKind: number): [number, number, number] =>
    kind === ALONG ? [file + across, rank + on, ofKind] : [file + on, rank + across, ofKind];
  return within(
    [-1, 1].flatMap((end) => [
      at(2 * end, 0, kind),
      at(end, -1, kind ^ ALONG),
      at(end, 0, kind ^ ALONG),
      at(end, 1, kind ^ ALONG),
    ]),
  );
});

export function flagNearby(fences: Uint8Array, flags: Uint8Array): void {
  for (let index = 0; index < fences.length; index++) flags[fences[index]] |= NEARBY;
}
