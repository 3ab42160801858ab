// One notion of a player, and one of a place, for every page that has them.

/** Names that differ only in letter case, spacing or the shape of an apostrophe are one player. */
export const playerKey = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[‘’ʼ`´]/g, "'")
    .replace(/\s+/g, ' ')
    .trim();

/** Spaces and characters that do not show make no name. U+2800 is the blank of braille. */
export const isName = (typed: string): boolean =>
  /[^\s\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]/u.test(typed);

/** By total, highest first, and then by `tieBreak`. Equals share a place, and the places after it are left out. */
export function ranked<Row extends { total: number }>(
  rows: readonly Row[],
  tieBreak: (row: Row) => number = () => 0,
): (Row & { place: number })[] {
  const order = (a: Row, b: Row): number => b.total - a.total || tieBreak(b) - tieBreak(a);
  let place = 0;
  return rows.toSorted(order).map((row, at, all) => {
    if (at === 0 || order(all[at - 1], row) !== 0) place = at + 1;
    return { ...row, place };
  });
}
