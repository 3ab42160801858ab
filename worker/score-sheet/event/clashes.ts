// Whether a score can go into a cell, and the entries that have not.
import { fault, type Fault } from '../../contract.ts';
import { firstIdOf, memberOf, nameOfMember } from '../club/club.ts';
import type { Result } from '../formats.ts';
import { valueIn } from '../tables.ts';
import { isStruckOut, typedAt, type Entry } from './record.ts';
import { isDue } from './rows.ts';
import type { Submission, Target } from './submission.ts';
import { readTyped } from './typed.ts';
import type { Clash, ClashCode, ClubEvent, Entrant, Game, Round, Row } from './types.ts';

type Sheet = Omit<ClubEvent, 'clashes'>;

export const targetOf = (
  round: Round,
  { id, name }: Pick<Entrant, 'id' | 'name'>,
  number: number,
): Target => ({
  player: name,
  round: round.id,
  number,
  ...(round.places > 0 && number > round.games && { playOff: number - round.games }),
  ...(round.span > 1 && { span: round.span }),
  id,
});

/** A phone of an earlier release knows only the name. */
export const entrantIdOf = ({ record }: Sheet, { id, player }: Target): string =>
  id !== undefined && record.entrant.has(id) ? id : firstIdOf(player);

export interface Cell {
  round: Round;
  row: Row;
  game: Game | undefined;
}

export function cellAt(event: Sheet, target: Target): Cell | Fault<'gone' | 'noSuchGame'> {
  const member = memberOf(event.club, entrantIdOf(event, target));
  const round = event.rounds.find(({ id }) => id === target.round);
  const row = round?.rows.find(({ entrant }) => entrant.member === member);
  if (!round || !row) return fault('gone', target.player);
  if (round.games > 0 && target.number > row.length) return fault('noSuchGame', target.number);
  return { round, row, game: row.games.get(target.number) };
}

export interface Attempt extends Pick<Submission, 'cell' | 'text'> {
  /** The score that its writer saw there. Without it, it replaces any. */
  was?: number | null;
  /** A phone may not know yet that a player has left, and the organiser can enter such a game all the same. */
  isByPhone?: boolean;
  /** How many games it is the total of, if not as many as the cell has. */
  span?: number;
}

export interface Verdict {
  /** Absent if the score cannot go there at all. A null `result` clears the cell. */
  place?: Cell & { result: Result | null };
  why: Fault<ClashCode> | null;
}

export function judged(event: Sheet, { cell, text, was, isByPhone, span }: Attempt): Verdict {
  const found = cellAt(event, cell);
  if ('code' in found) return { why: found };
  const { round, row, game } = found;
  const games = span ?? game?.games ?? round.span;
  const result = text.trim() === '' ? null : readTyped(text, event.plan.format, games);
  if (result && 'code' in result) return { why: result };
  const place = { ...found, result };
  if (isByPhone && result && !game && !isDue(round, { ...row, length: Infinity }, cell.number))
    return { place, why: fault('away', row.entrant.name) };
  if (was === undefined || was === (game?.score ?? null) || result?.score === game?.score)
    return { place, why: null };
  return { place, why: game ? fault('clash', game.score) : fault('clashEmpty') };
}

/** The id that a game was entered under. After a merger that need not be its row's. */
export const ownerOf = ({ record }: Sheet, game: Game | undefined): string | undefined =>
  game && valueIn(record.entry, game.entries[0])?.player;

function clashOf(event: Sheet, id: string, { held, text, span = 1, ...entry }: Entry): Clash | [] {
  const { record, club } = event;
  const { name = '?', ...from } = held ?? { source: 'backup' as const, was: null };
  const player =
    nameOfMember(club, memberOf(club, entry.player)) ??
    valueIn(record.entrant, entry.player)?.name ??
    name;
  const cell = { player, round: entry.round, number: entry.number, id: entry.player };
  const isByPhone = from.source === 'phone';
  const { place, why } = judged(event, { cell, text, was: from.was, isByPhone, span });
  // It is over once the sheet says the same.
  if (
    place &&
    place.result?.score === place.game?.score &&
    place.result?.games === place.game?.games
  )
    return [];
  const round = event.rounds.find((each) => each.id === cell.round);
  const whose = place?.row.entrant ?? { id: cell.id, name: player };
  const owner = from.source === 'backup' && ownerOf(event, place?.game);
  const merged = owner && owner !== entry.player ? [entry.player, owner] : [];
  return {
    ...from,
    id,
    cell: round ? targetOf(round, whose, cell.number) : cell,
    text,
    why,
    there: place && (place.game?.score ?? null),
    merged: merged.map((each) => ({
      id: each,
      name: nameOfMember(club, each) ?? valueIn(record.entrant, each)?.name ?? name,
    })),
  };
}

/** Oldest first. */
export function clashesOf(event: Sheet): Clash[] {
  const standing = new Set<string>();
  for (const { games } of event.rounds.flatMap(({ rows }) => rows))
    for (const { entries } of games.values()) for (const id of entries) standing.add(id);
  const others: [id: string, typed: number, entry: Entry][] = [];
  for (const [id, [, entry]] of event.record.entry)
    if (entry && !isStruckOut(event.club, entry) && !standing.has(id))
      others.push([id, typedAt(event.record, id), entry]);
  return others
    .toSorted((a, b) => a[1] - b[1] || (a[0] < b[0] ? -1 : 1))
    .flatMap(([id, , entry]) => clashOf(event, id, entry));
}
