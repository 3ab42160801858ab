// For the first screen: the way back to scores that are still on this phone.
import * as v from 'valibot';
import { tile } from '../../shell/cards/tile.ts';
import { AT_BOARD, KeptRoom } from '../../together/kept-room.ts';
import { draftsAt } from '../drafts.ts';
import { EMPTY_OUTBOX, Outbox } from './memory.ts';
import { words } from './words.ts';

export interface Reminder {
  invitation: string;
  /** The event's. */
  name: string;
  count: number;
}

export const addressOf = (invitation: string): string => `#/${AT_BOARD}/${invitation}`;

export const remindersIn = (rooms: unknown[]): Reminder[] =>
  rooms.flatMap((room) => {
    if (!v.is(KeptRoom, room) || room.purpose !== AT_BOARD) return [];
    const { invitation, memory } = room;
    const outbox = v.safeParse(Outbox, memory);
    const { waiting, answer } = outbox.success ? outbox.output : EMPTY_OUTBOX;
    const count = waiting.length + draftsAt(invitation).all.value.length;
    return count > 0 ? { invitation, name: answer?.sheet.name || words.title, count } : [];
  });

export const reminderTiles = (rooms: unknown[]): HTMLElement[] =>
  remindersIn(rooms).map(({ invitation, name, count }) => {
    const { element, say } = tile(name, 'score-sheet', addressOf(invitation));
    say(words.waiting(count), true);
    return element;
  });
