// A handicap: the points a game that give each seat an even chance against the strongest.

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Half of the pairs of their games differ by more than this. A mean would follow one bad game. */
const leadOf = (own: number[], other: number[]): number =>
  median(own.flatMap((score) => other.map((theirs) => score - theirs)));

/** `recent` has at least one score for each seat. */
export function headStarts(recent: number[][]): number[] {
  const strongest = recent.reduce((best, own) => (leadOf(own, best) > 0 ? own : best));
  return recent.map((own) => Math.max(Math.round(leadOf(strongest, own)), 0));
}
