// The sheet's own sums that agree with ours. One counts only if all of its games are added.

/** What became of a line of games. */
export interface Fate {
  /** Whether any of its games is not used. */
  isLeftOut: boolean;
  /** Whether a sum beside its games differs from them. */
  hasOtherSum: boolean;
}

/** A sum of the games in `lines`, or in those from `from` up to `to`. */
export interface Agreement {
  lines: Fate[];
  from?: number;
  to?: number;
  /** Whether it was worked out from the rows' own sums, which must then be right too. */
  isOfSums?: boolean;
}

/** `misfits` are the lines that their format leaves out. */
export function countAgreed(agreements: Agreement[], misfits: Set<Fate>): number {
  /** For each line, how many before it fail. Sums share their lines, which are so gone through once. */
  const [ofGames, ofSums] = [new Map<Fate[], number[]>(), new Map<Fate[], number[]>()];
  return agreements.filter(({ lines, from = 0, to = lines.length, isOfSums }) => {
    const fails = (line: Fate): boolean =>
      line.isLeftOut || misfits.has(line) || Boolean(isOfSums && line.hasOtherSum);
    if (to - from === 1) return !fails(lines[from]);
    const known = isOfSums ? ofSums : ofGames;
    const failed = known.get(lines) ?? [0];
    known.set(lines, failed);
    for (let at = failed.length; at <= to; at++)
      failed.push(failed[at - 1] + Number(fails(lines[at - 1])));
    return failed[from] === failed[to];
  }).length;
}
