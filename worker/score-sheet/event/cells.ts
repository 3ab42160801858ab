// Which entry stands in each cell.
import { memberOf, type Club } from '../club/club.ts';
import type { Format } from '../formats.ts';
import { isStruckOut, typedAt, type Entry, type EventRecord } from './record.ts';
import { readTyped } from './typed.ts';
import type { Entrant, Game } from './types.ts';

interface Candidate {
  id: string;
  typed: number;
  entry: Entry;
}

/** Gives an entrant's games in a round, by number. */
export type Cells = (round: string, entrant: Entrant) => Map<number, Game>;

const latestFirst = (a: Candidate, b: Candidate): number =>
  b.typed - a.typed || (a.id < b.id ? -1 : 1);

/** Devices that were apart can each have an entry for a cell. The latest stands, with those that agree. */
export function cellsOf(record: EventRecord, club: Club, format: Format): Cells {
  const rows = new Map<string, Candidate[]>();
  for (const [id, [, entry]] of record.entry) {
    if (!entry || isStruckOut(club, entry) || entry.held) continue;
    const row = `${entry.round} ${memberOf(club, entry.player)}`;
    const candidate = { id, typed: typedAt(record, id), entry };
    if (!rows.get(row)?.push(candidate)) rows.set(row, [candidate]);
  }
  // However many games there are, few scores are possible.
  const singles = new Map<string, ReturnType<typeof readTyped>>();
  function resultOf({ text, span }: Entry): ReturnType<typeof readTyped> {
    if (span) return readTyped(text, format, span);
    const result = singles.get(text) ?? readTyped(text, format);
    singles.set(text, result);
    return result;
  }
  return (round, { member }) => {
    const games = new Map<number, Game>();
    const candidates = (rows.get(`${round} ${member}`) ?? []).toSorted(
      (a, b) => a.entry.number - b.entry.number || latestFirst(a, b),
    );
    for (const { id, entry } of candidates) {
      const [result, { number }] = [resultOf(entry), entry];
      if ('code' in result) continue;
      const game = games.get(number);
      if (!game) games.set(number, { number, entries: [id], ...result });
      else if (game.score === result.score && game.games === result.games) {
        game.entries.push(id);
        game.counts ??= result.counts;
      }
    }
    return games;
  };
}
