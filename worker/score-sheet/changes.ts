// Every change to the events and the club, as what must be written for it.
import { fault, type Fault } from '../contract.ts';
import { during, type Tell } from '../progress.ts';
import { Binder, emptyEvent, type Difference, type Stored, type Writes } from './event/binder.ts';
import { swapped, type Sides } from './event/difference.ts';
import { applyEdit, type Edit, type EditCode, type SetUp } from './event/edits.ts';
import type { Cell } from './event/event.ts';
import { addLoose, correctLoose, removeLoose, type LooseGame } from './event/loose.ts';
import { importInto, type Answers } from './files/preview.ts';
import { isSameKept } from './kept.ts';
import { pointsFor } from '../sjoel/score.ts';
import { openClub, type Club } from './season/club.ts';

export type Counted = Pick<LooseGame, 'player' | 'date' | 'format'> & { counts: number[] };

export type Change =
  | { kind: 'add'; game: Counted }
  | { kind: 'correct'; key: string; cell: Cell; game: Counted }
  | { kind: 'remove'; key: string; cell: Cell }
  | { kind: 'create'; plan: SetUp }
  | { kind: 'edit'; key: string; edit: Edit }
  | { kind: 'discard'; key: string }
  | { kind: 'import'; bytes: Uint8Array; answers: Answers }
  | { kind: 'club'; club: Club }
  | { kind: 'undo' | 'redo'; differences: Difference[] };

export type ChangeCode = EditCode | 'noEvent' | 'unusableClub' | 'changedElsewhere' | 'notStored';
export type ChangeFault = Fault<ChangeCode>;

export interface Changed {
  ok: true;
  /** The event that the change ended in. */
  key: string;
  writes: Writes;
  /** For Undo and Redo to hand back. */
  differences: Difference[];
}

const scored = (game: Counted): LooseGame => ({ ...game, score: pointsFor(game.counts) });

function edited(binder: Binder, key: string, edit: Edit, now: number): string | ChangeFault {
  const event = binder.events.get(key);
  if (!event) return fault('noEvent');
  const holder = edit.kind === 'plan' ? binder.find(edit.plan) : undefined;
  if (holder && holder !== key) return fault('eventTaken', binder.get(holder).plan.name);
  const next = applyEdit(event, edit, now);
  if ('code' in next) return next;
  binder.set(key, next);
  return key;
}

/** From what is there now to what is wanted. */
function sidesFor<Pair extends unknown[]>(kind: 'undo' | 'redo', { sides }: Difference): Pair {
  const pair = JSON.parse(sides) as Pair;
  return kind === 'undo' ? (pair.toReversed() as Pair) : pair;
}

function stepped(
  binder: Binder,
  kind: 'undo' | 'redo',
  differences: Difference[],
): string | ChangeFault {
  for (const difference of differences) {
    const { key } = difference;
    const next = swapped(binder.events.get(key), sidesFor<Sides>(kind, difference));
    const holder = next && binder.find(next.plan);
    if (next === null || binder.isUnreadable(key) || (holder && holder !== key))
      return fault('changedElsewhere');
    if (next) binder.set(key, next);
    else binder.remove(key);
  }
  return differences[0].key;
}

/** Null is no club. */
const clubChanged = (was: unknown, is: unknown): Changed => ({
  ok: true,
  key: 'club',
  writes: [['club', is ?? undefined]],
  differences: [{ key: 'club', sides: JSON.stringify([was, is]) }],
});

async function make(
  binder: Binder,
  change: Exclude<Change, { kind: 'club' }>,
  now: number,
  tell: Tell,
): Promise<string | ChangeFault> {
  switch (change.kind) {
    case 'add':
      return addLoose(binder, [{ ...scored(change.game), changed: now, casual: true }]);
    case 'correct':
      return correctLoose(binder, change.key, change.cell, scored(change.game), now);
    case 'remove':
      if (!binder.events.has(change.key)) return fault('noEvent');
      removeLoose(binder, change.key, change.cell);
      return change.key;
    case 'create':
      if (binder.find(change.plan)) return fault('eventTaken', change.plan.name);
      return binder.add({ ...emptyEvent({ ...change.plan, final: null }), changed: now });
    case 'edit':
      return edited(binder, change.key, change.edit, now);
    case 'discard':
      if (!binder.events.has(change.key)) return fault('noEvent');
      binder.remove(change.key);
      return change.key;
    case 'import':
      return importInto(binder, change.bytes, change.answers, now, tell);
    case 'undo':
    case 'redo':
      return stepped(binder, change.kind, change.differences);
  }
}

/** `now` is the page's clock, in milliseconds. */
export async function makeChange(
  stored: Stored,
  change: Change,
  now: number,
  tell?: Tell,
): Promise<Changed | ChangeFault> {
  if (change.kind === 'club') {
    const isSound = [stored.club, change.club].every((club) => typeof openClub(club) !== 'string');
    return isSound ? clubChanged(stored.club, change.club) : fault('unusableClub');
  }
  if ('differences' in change && change.differences[0].key === 'club') {
    const [from, to] = sidesFor<unknown[]>(change.kind, change.differences[0]);
    return isSameKept(stored.club ?? null, from)
      ? clubChanged(from, to)
      : fault('changedElsewhere');
  }
  const binder = new Binder(stored);
  const key = await make(binder, change, now, during(0, 0.6, tell));
  if (typeof key !== 'string') return key;
  const writes = binder.writes(during(0.6, 0.8, tell));
  return { ok: true, key, writes, differences: binder.differences(during(0.8, 1, tell)) };
}
