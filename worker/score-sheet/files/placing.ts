// Which cell each of a file's games goes to, and the writes that put it there.
import { grouped } from '../../grouped.ts';
import { memberOf } from '../club/club.ts';
import type { Entry, EventWrite } from '../event/record.ts';
import { voided } from '../event/scores.ts';
import { typedOf } from '../event/typed.ts';
import type { ClubEvent, Entrant, Game } from '../event/types.ts';
import type { Result } from '../formats.ts';
import { idOf } from '../id.ts';
import { valueIn } from '../tables.ts';
import type { FileGame } from './file-events.ts';

export type EnteredGame = FileGame & { entrant: Entrant };
export type PlacedGame = EnteredGame & { number: number };

/** Gives an entrant's games in a round, by number. */
export type GamesOf = (
  round: string,
  entrant: Pick<Entrant, 'member'>,
) => ReadonlyMap<number, Game>;

export function gamesOf(event: ClubEvent | null): GamesOf {
  const rows = new Map(
    event?.rounds.flatMap((round) =>
      round.rows.map(({ entrant, games }) => [`${round.id} ${entrant.member}`, games] as const),
    ),
  );
  const none = new Map<number, Game>();
  return (round, { member }) => rows.get(`${round} ${member}`) ?? none;
}

/** A total alone does not differ from the counts that make it. */
export const differs = (a: Result, b: Result): boolean =>
  a.score !== b.score ||
  a.games !== b.games ||
  Boolean(a.counts && b.counts && `${a.counts}` !== `${b.counts}`);

const rowsOf = <Each extends EnteredGame>(games: Each[]): Each[][] => [
  ...grouped(games, ({ round, entrant }) => `${round} ${entrant.id}`).values(),
];

/** A game whose cell is taken, or that has none, goes after its player's last. */
export function inCells(games: EnteredGame[], onDouble: (name: string) => void): PlacedGame[] {
  return rowsOf(games).flatMap((row) => {
    const taken = new Set<number>();
    let last = 0;
    return row.map((game) => {
      const isDouble = game.number !== undefined && taken.has(game.number);
      if (isDouble) onDouble(game.player.name);
      const number = (!isDouble && game.number) || last + 1;
      taken.add(number);
      last = Math.max(last, number);
      return { ...game, number };
    });
  });
}

/** Those that the event lacks, after each player's last. A game answers for one row only, so twins are both kept. */
export function afterKnown(games: PlacedGame[], own: GamesOf): PlacedGame[] {
  return rowsOf(games).flatMap((row) => {
    const known = own(row[0].round, row[0].entrant);
    if (known.size === 0) return row;
    const left = grouped([...known.values()], ({ score }) => score);
    const unmatched = (all: PlacedGame[], isExact: boolean): PlacedGame[] =>
      all.filter((game) => {
        const twins = left.get(game.score) ?? [];
        const at = twins.findLastIndex(
          (twin) => !differs(twin, game) && (!isExact || !twin.counts === !game.counts),
        );
        if (at >= 0) twins.splice(at, 1);
        return at < 0;
      });
    let last = [...known.keys()].reduce((a, b) => Math.max(a, b));
    // The closest matches go first, so that of unequal twins the right one is left.
    return [true, false].reduce(unmatched, row).map((game) => ({ ...game, number: ++last }));
  });
}

/** No other id begins with it. */
const FROM_FILE = '-';

/** Whether a score was typed in a cell that no file had filled. Those that an earlier release imported have no time. */
export function hasTyped({ record, club }: ClubEvent): boolean {
  const entries = [...record.entry].flatMap(([id, [changed, entry]]) => {
    if (!entry) return [];
    const cell = `${entry.round} ${entry.number} ${memberOf(club, entry.player)}`;
    return { cell, isVoid: entry.isVoid, isTyped: changed > 0 && !id.startsWith(FROM_FILE) };
  });
  const filled = new Set(entries.filter(({ isTyped }) => !isTyped).map(({ cell }) => cell));
  return entries.some(({ cell, isVoid }) => !isVoid && !filled.has(cell));
}

/** An entry's id comes of what it says, so devices that import the same score have one entry. */
export function entryWrites(event: ClubEvent, games: PlacedGame[]): EventWrite[] {
  const own = gamesOf(event);
  return games.flatMap((game): EventWrite[] => {
    const { round, number, entrant, games: span, format } = game;
    const old = own(round, entrant).get(number);
    if (old && !differs(old, game)) return [];
    const entry: Entry = { round, number, player: entrant.id, text: typedOf(game) };
    if (span) entry.span = span;
    if (format === 'classic' && event.plan.format === 'federation') entry.isClassic = true;
    const id = FROM_FILE + idOf(`${round} ${number} ${entrant.id} ${entry.text} ${span}`);
    return [
      ...(old?.entries.map((each) => voided(each, valueIn(event.record.entry, each) as Entry)) ??
        []),
      ['entry', id, entry],
    ];
  });
}
