// Rows that stand out among the players': a handicap, a target or an earlier result, under any label.
import { grouped } from '../../grouped.ts';
import { LOW } from './columns.ts';
import { endsInWord, looksLikeName } from './labels.ts';
import { playerIn } from './names.ts';
import type { PlayerRow } from './scores.ts';
import type { Line, Table } from './table.ts';

const bestOf = ({ games }: PlayerRow): number => Math.max(...games.map(({ score }) => score));

/** From here up, the best players do throw one score again and again. */
const TOP = 140;

const isLevel = ({ games }: PlayerRow): boolean =>
  games.length > 1 &&
  games[0].score > 0 &&
  games[0].score < TOP &&
  games.every(({ score }) => score === games[0].score);

/** Labels that come back under one player after another, where players have one row each. */
function repeatedLabels(lines: Line[], least: number): string[] {
  const names = lines.map(playerIn).filter(Boolean);
  const places = grouped([...names.keys()], (at) => names[at]);
  const isOnce = (at: number): boolean => places.get(names[at])?.length === 1;
  return [...places]
    .filter(([, all]) => all.length >= least && (all.length > 2 || places.size <= 5))
    .filter(([, all]) => all.every((at) => isOnce(at - 1)))
    .map(([name]) => name);
}

/** `lines` are all of the table's, so that an answer about one row leaves the others in question. */
export function oddAmong({ slots }: Table, lines: Line[], rows: PlayerRow[]): Set<PlayerRow> {
  const played = rows.filter(({ games }) => games.length > 0);
  const holdsForHalf = (test: (row: PlayerRow) => boolean): boolean =>
    2 * played.filter(test).length >= played.length;
  const hasCapitals = holdsForHalf(({ player }) => looksLikeName(player));
  const isVaried = holdsForHalf((row) => !isLevel(row));
  const usual = played.map(bestOf).toSorted((a, b) => b - a)[Math.floor((played.length - 1) / 2)];
  const lastNamed = played.findLastIndex(({ player }) => !endsInWord(player));
  const repeated = new Set(
    [...grouped(lines, ({ captions }) => captions).values()].flatMap((block) =>
      repeatedLabels(block, slots.length > 1 ? 2 : 3),
    ),
  );
  return new Set(
    played.filter((row, at) => {
      const { player, games } = row;
      const isLow = bestOf(row) > 0 && bestOf(row) <= Math.min(LOW, usual / 3);
      // One poor game, or three equal ones, is nothing odd under a name like the others.
      const signs = (): number => games.length + Number(hasCapitals && !looksLikeName(player));
      return (
        repeated.has(player) ||
        (hasCapitals && at > lastNamed) ||
        (isLow && signs() > 1) ||
        (isVaried && isLevel(row) && signs() + Number(bestOf(row) % 5 === 0) > 3)
      );
    }),
  );
}
