// One notion of a player, and one of a place, for every page that has them.

/** Names that differ only in letter case, spacing or the shape of an apostrophe are one player. */
export const playerKey = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[‘’ʼ`´]/g, "'")
    .replace(/\s+/g, ' ')
    .trim();

/** By total, highest first. Equal totals share a place, and the places after it are left out. */
export function ranked<Row extends { total: number }>(
  rows: readonly Row[],
): (Row & { place: number })[] {
  let place = 0;
  return rows
    .toSorted((a, b) => b.total - a.total)
    .map((row, at, all) => {
      if (row.total !== all[at - 1]?.total) place = at + 1;
      return { ...row, place };
    });
}
