// Tables that stand side by side.
import type { Account } from './account.ts';
import { classIn } from './captions.ts';
import { isBlank, plain } from './cells.ts';
import type { Grid } from './grid.ts';
import { headingsIn, isNaming, isScoring, kindOf } from './header.ts';
import { looksLikeName } from './labels.ts';
import { columnId } from './terms.ts';

const ROWS_TO_SEARCH = 200;
const MOST_STRIPS = 20;

/** The columns of names under a header: those headed or said to be so, and those that begin a table of their own. */
function namesUnder({ grid, sheet, terms }: Account, row: number): number[] {
  const header = grid.rows[row].map((cell) => plain(cell));
  const below = grid.rows.slice(row + 1, row + ROWS_TO_SEARCH);
  const kinds = header.map(
    (text, at) => terms.columns?.[columnId(sheet, at, text)] ?? kindOf(text),
  );
  const scoring = header.flatMap((text, at) => (isScoring(kindOf(text)) ? at : []));
  const textsIn = (at: number): string[] =>
    below.map((cells) => plain(cells[at])).filter((text) => !isBlank(text));
  const isWorded = (at: number): boolean =>
    2 * textsIn(at).filter((text) => /^\p{L}/u.test(text)).length > textsIn(at).length;

  const names = kinds.flatMap((kind, at) => (kind === 'player' ? at : []));
  const unheaded = scoring.flatMap((next, nth) => {
    const between = [...header.keys()].slice((scoring[nth - 1] ?? -1) + 1, next);
    if (between.some((at) => kinds[at] !== 'playerGames' && isNaming(kinds[at]))) return [];
    const at = between.find((each) => !kinds[each] && isWorded(each));
    if (at === undefined || nth === 0) return at ?? [];
    const isApart = between.some((gap) => gap < at && !header[gap] && textsIn(gap).length === 0);
    const isOwn = classIn(header[at]) || (isApart && textsIn(at).some(looksLikeName));
    return isOwn && header.indexOf(header[next]) < next ? at : [];
  });
  const all = [...names, ...unheaded].toSorted((a, b) => a - b);
  return all.filter((at) => at < (scoring.at(-1) ?? 0)).length > 1 ? all : names;
}

/** A grid for each, with the rest blank. An empty column parts them, or their headings begin again. */
export function stripsOf(account: Account): Grid[] {
  const { grid } = account;
  const row = grid.rows
    .slice(0, ROWS_TO_SEARCH)
    .findIndex((cells, at) => headingsIn(cells) > 0 && namesUnder(account, at).length > 1);
  if (row < 0) return [grid];
  const [header, names] = [grid.rows[row].map((cell) => plain(cell)), namesUnder(account, row)];
  if (names.length > MOST_STRIPS) return [grid];
  const first = Math.min(header.findIndex(Boolean), names[0]);
  const headings = header.slice(first, first + names[1] - names[0]);
  const hasScores = (from: number, to?: number): boolean =>
    header.slice(from, to).some((text) => isScoring(kindOf(text)));
  const cuts = names.slice(1).map((name, nth) => {
    for (let at = name - 1; at > names[nth]; at--)
      if (grid.rows.every((cells) => plain(cells[at]) === '')) return at;
    const start = first + name - names[0];
    const isSame = (text: string, at: number): boolean =>
      start + at === name || header[start + at] === text;
    if (headings.length > 1 && headings.every(isSame)) return start;
    const isHeaded = [names[nth], name].every((at) => kindOf(header[at]) === 'player');
    return !isHeaded && hasScores(names[nth], name) && hasScores(name) ? name : -1;
  });
  if (cuts.includes(-1)) return [grid];
  return [0, ...cuts].map((from, nth) => ({
    ...grid,
    rows: grid.rows.map((cells) => cells.slice(0, cuts[nth]).fill('', 0, from)),
  }));
}
