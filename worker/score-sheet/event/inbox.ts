// Scores that were typed without sight of the sheet as it is now. Each goes into its cell, or is kept as a clash.
import { fault, type Fault } from '../../contract.ts';
import type { Result } from '../formats.ts';
import { entrantAt, isLoose, isThere, lengthOf } from './event.ts';
import type { Cell, Clash, ClubEvent, Game } from './event.ts';
import { corrected } from './identity.ts';
import type { Submission, Target } from './submission.ts';
import { readTyped, type TypedCode } from './typed.ts';

export type ClashCode = TypedCode | 'gone' | 'noSuchGame' | 'away' | 'clash' | 'clashEmpty';

/** Past this many, a phone's scores wait on the phone. */
export const MOST_CLASHES = 100;

/** Null clears a cell. */
const resultOf = ({ plan }: ClubEvent, text: string): Result | null | Fault<TypedCode> =>
  text.trim() === '' ? null : readTyped(text, plan.format);

const scoreOf = (event: ClubEvent, text: string): number | null | undefined => {
  const result = resultOf(event, text);
  return result && ('score' in result ? result.score : undefined);
};

/** The cell as the sheet now names it. */
function cellOf(event: ClubEvent, target: Target): Cell | Fault<'gone' | 'noSuchGame'> {
  const { round, number } = target;
  const entrant = entrantAt(event, target);
  if (!entrant || (round === 'final' && !entrant.finalist)) return fault('gone', target.player);
  const isOpenEnded = round === 'main' && event.plan.games === 0;
  if (!isOpenEnded && number > lengthOf(event, round)) return fault('noSuchGame', number);
  return { player: entrant.name, round, number };
}

const gameIn = ({ games }: ClubEvent, { player, round, number }: Cell): Game | undefined =>
  games.find((game) => game.number === number && game.player === player && game.round === round);

/** Undefined if there is no such cell. */
export function scoreAt(event: ClubEvent, target: Target): number | null | undefined {
  const cell = cellOf(event, target);
  return 'code' in cell ? undefined : (gameIn(event, cell)?.score ?? null);
}

/** Puts a score in its cell. With `was`, only if the cell still has that score, or this one. */
export function scored(
  event: ClubEvent,
  { cell: target, text, was }: Pick<Submission, 'cell' | 'text'> & Partial<Submission>,
  now: number,
): ClubEvent | Fault<ClashCode> {
  const cell = cellOf(event, target);
  if ('code' in cell) return cell;
  const [old, result] = [gameIn(event, cell), resultOf(event, text)];
  if (result && 'code' in result) return result;
  const isAgreed = result?.score === old?.score;
  if (was !== undefined && was !== (old?.score ?? null) && !isAgreed)
    return old ? fault('clash', old.score) : fault('clashEmpty');
  if (!result) return { ...event, games: event.games.filter((game) => game !== old) };
  const { plan, games } = event;
  const made = { ...result, format: plan.format };
  // One that agrees is written too, so that no Undo of the first takes both away.
  if (old && isAgreed) made.counts ??= old.counts;
  if (old) return { ...event, games: corrected(games, (game) => game === old && made, now) };
  const isCasual = isLoose(plan) && games.length > 0 && games.every(({ casual }) => casual);
  const game = { ...cell, ...made, changed: now, ...(isCasual && { casual: true as const }) };
  return { ...event, games: [...games, game] };
}

/** A phone may not know yet that a player has left, and the organiser can enter such a game all the same. */
function awayFault(event: ClubEvent, { cell, text }: Submission): Fault<'away'> | null {
  const entrant = entrantAt(event, cell);
  const isAway = entrant && cell.round === 'main' && !isThere(entrant, cell.number);
  return isAway && text !== '' && scoreAt(event, cell) === null
    ? fault('away', entrant.name)
    : null;
}

export const hasReceived = ({ inbox }: ClubEvent, id: string): boolean =>
  inbox.received.includes(id);

export const withClash = ({ inbox, ...event }: ClubEvent, clash: Clash): ClubEvent => ({
  ...event,
  inbox: { received: [...inbox.received, clash.id], clashes: [...inbox.clashes, clash] },
});

function without(event: ClubEvent, isOver: (clash: Clash) => boolean): ClubEvent {
  const clashes = event.inbox.clashes.filter((clash) => !isOver(clash));
  return clashes.length === event.inbox.clashes.length
    ? event
    : { ...event, inbox: { ...event.inbox, clashes } };
}

/** A clash is over once the sheet says the same. */
export const withoutAgreed = (event: ClubEvent): ClubEvent =>
  without(event, ({ cell, text }) => {
    const score = scoreOf(event, text);
    return score !== undefined && score === scoreAt(event, cell);
  });

function isSameCell(event: ClubEvent, a: Target, b: Target): boolean {
  const [one, other] = [a, b].map((cell) => entrantAt(event, cell) ?? cell.id ?? cell.player);
  return a.round === b.round && a.number === b.number && one === other;
}

/** Takes each submission once, however often it comes. */
export function submitted(event: ClubEvent, submission: Clash, now: number): ClubEvent {
  const { id, cell, was, source } = submission;
  if (hasReceived(event, id)) return event;
  // A phone that types over its own clash has withdrawn it.
  const rest = without(
    event,
    (clash) =>
      source === 'phone' &&
      clash.source === 'phone' &&
      scoreOf(event, clash.text) === was &&
      isSameCell(event, clash.cell, cell),
  );
  const next = (source === 'phone' && awayFault(rest, submission)) || scored(rest, submission, now);
  if ('code' in next) return withClash(rest, submission);
  return { ...next, inbox: { ...next.inbox, received: [...next.inbox.received, id] } };
}

/** In order, for as long as there is room for a clash. */
export const allSubmitted = (event: ClubEvent, submissions: Clash[], now: number): ClubEvent =>
  submissions.reduce(
    (so, each) => (so.inbox.clashes.length < MOST_CLASHES ? submitted(so, each, now) : so),
    event,
  );

export interface Settlement {
  id: string;
  /** Where its score goes, and what the organiser saw there. Without it, the score is dropped. */
  into?: { cell: Target; was: number | null };
}

export function settled(
  event: ClubEvent,
  { id, into }: Settlement,
  now: number,
): ClubEvent | Fault<ClashCode | 'settled'> {
  const clash = event.inbox.clashes.find((each) => each.id === id);
  if (!clash) return fault('settled');
  const next = into ? scored(event, { ...into, text: clash.text }, now) : event;
  return 'code' in next ? next : without(next, (each) => each === clash);
}

export interface OpenClash extends Clash {
  /** Why it is not on the sheet, as that is now. Null if nothing is in its way any more. */
  why: Fault<ClashCode> | null;
  /** What its cell has. Undefined if it cannot go there. */
  there: number | null | undefined;
}

export const openClashes = (event: ClubEvent): OpenClash[] =>
  event.inbox.clashes.map((clash) => {
    const tried = scored(event, clash, 0);
    const player = entrantAt(event, clash.cell)?.name ?? clash.cell.player;
    return {
      ...clash,
      cell: { ...clash.cell, player },
      why: awayFault(event, clash) ?? ('code' in tried ? tried : null),
      there: scoreOf(event, clash.text) === undefined ? undefined : scoreAt(event, clash.cell),
    };
  });
