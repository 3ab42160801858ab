// Every change to the events and the club, as what must be written for it.
import { fault, type Fault } from '../contract.ts';
import { during, type Tell } from '../progress.ts';
import { clubWrites, type ClubEdit } from './club/edits.ts';
import type { Attempt } from './event/clashes.ts';
import { arranged, type Arrangement, type ArrangementCode } from './event/edits.ts';
import { occasionKey, type Plan } from './event/plan.ts';
import { poolWrites } from './event/pools.ts';
import { planWrites } from './event/record.ts';
import { BROUGHT_BACK, MADE, removalWrites } from './event/removal.ts';
import { laterRotaWrites, rotaWrites } from './event/rota.ts';
import {
  settled,
  submitted,
  typedIn,
  type PhoneSubmission,
  type Settlement,
} from './event/scores.ts';
import type { ClashCode, ClubEvent } from './event/types.ts';
import { CLUB, type Stored, type Writes } from './kept.ts';
import { Sheet } from './sheet.ts';
import { differencesIn, step, type Difference, type Direction } from './undo.ts';

export type Edit =
  | Arrangement
  | { kind: 'remove'; isRemoved: boolean }
  | ({ kind: 'score' } & Pick<Attempt, 'cell' | 'text' | 'was'>)
  | { kind: 'submit'; submissions: PhoneSubmission[] }
  | ({ kind: 'settle' } & Settlement);

export type Change =
  | { kind: 'create'; plan: Plan }
  /** With `club`, a member is changed in the same step. */
  | { kind: 'edit'; key: string; edit: Edit; club?: ClubEdit }
  | { kind: 'club'; edit: ClubEdit }
  | { kind: Direction; differences: Difference[] };

export type ChangeCode =
  | ArrangementCode
  | ClashCode
  | 'settled'
  | 'eventTaken'
  | 'noEvent'
  | 'unusableClub'
  | 'changedElsewhere'
  | 'notStored';
export type ChangeFault = Fault<ChangeCode>;

export interface Changed {
  ok: true;
  /** The event that the change ended in. */
  key: string;
  writes: Writes;
  /** For Undo and Redo to hand back. */
  differences: Difference[];
}

export const changesIn = (sheet: Sheet, key: string, isImport = false, tell?: Tell): Changed => ({
  ok: true,
  key,
  writes: sheet.writes(during(0, 0.5, tell)),
  differences: differencesIn(sheet, isImport, during(0.5, 1, tell)),
});

/** Gives pools and boards to those who need them, after a change to the event that was `before`. */
export function reseat(sheet: Sheet, key: string, before?: ClubEvent): void {
  const now = (): ClubEvent => sheet.event(key) as ClubEvent;
  const [was, is] = [before?.plan, now().plan];
  sheet.write(key, poolWrites(now(), was && was.stages[0].poolSize !== is.stages[0].poolSize));
  const hasOtherBoards = before && before.plan.boards !== is.boards;
  sheet.write(key, rotaWrites(now(), hasOtherBoards));
  if (hasOtherBoards) sheet.write(key, laterRotaWrites(before, now()));
}

/** One that is brought back becomes a part of any that has taken its place. */
function setRemoved(sheet: Sheet, key: string, event: ClubEvent, isRemoved: boolean): void {
  const parts = sheet.partsOf(key);
  const other = !isRemoved && event.isRemoved && sheet.find(event.plan);
  for (const part of parts)
    sheet.write(part, isRemoved ? removalWrites(event.record) : [BROUGHT_BACK]);
  sheet.join(other ? [...parts, ...sheet.partsOf(other)] : parts);
}

function edited(sheet: Sheet, key: string, edit: Edit, now: number): ChangeFault | undefined {
  const event = sheet.event(key);
  if (!event) return fault('noEvent');
  if (edit.kind === 'remove') return void setRemoved(sheet, key, event, edit.isRemoved);
  if (event.isRemoved) return fault('noEvent');
  if (edit.kind === 'submit') {
    for (const each of edit.submissions)
      sheet.write(key, submitted(sheet.event(key) as ClubEvent, each));
    return undefined;
  }
  const plan = edit.kind === 'plan' ? edit.plan : event.plan;
  if (occasionKey(plan) !== occasionKey(event.plan) && sheet.find(plan))
    return fault('eventTaken', plan.name);
  const writes =
    edit.kind === 'score'
      ? typedIn(event, edit, now)
      : edit.kind === 'settle'
        ? settled(event, edit)
        : arranged(event, edit);
  if ('code' in writes) return writes;
  sheet.write(key, writes);
  if (['plan', 'enter', 'amend', 'withdraw'].includes(edit.kind)) reseat(sheet, key, event);
  return undefined;
}

/** `now` is the page's clock, in milliseconds. */
export function makeChange(stored: Stored, change: Change, now: number): Changed | ChangeFault {
  const sheet = new Sheet(stored, now);
  const club = change.kind === 'club' ? change.edit : change.kind === 'edit' && change.club;
  if (club && sheet.whyUnusable(CLUB)) return fault('unusableClub');
  if (club) sheet.write(CLUB, clubWrites(sheet.club, club));
  switch (change.kind) {
    case 'club':
      return changesIn(sheet, CLUB);
    case 'create': {
      if (sheet.find(change.plan)) return fault('eventTaken', change.plan.name);
      const key = sheet.newKey(change.plan, { isOwn: true });
      sheet.write(key, [MADE, ...planWrites(change.plan)]);
      return changesIn(sheet, key);
    }
    case 'edit':
      return edited(sheet, change.key, change.edit, now) ?? changesIn(sheet, change.key);
    default: {
      const differences = step(sheet, change.kind, change.differences);
      if (!differences) return fault('changedElsewhere');
      return { ok: true, key: differences[0].key, writes: sheet.writes(), differences };
    }
  }
}
