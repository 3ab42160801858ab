// For the first screen: the way back to scores that are still on this phone.
import type { VNode } from 'preact';
import * as v from 'valibot';
import { Tile } from '../../shell/cards/tile.tsx';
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

export const reminderTiles = (rooms: unknown[]): VNode[] =>
  remindersIn(rooms).map(({ invitation, name, count }) => (
    <Tile
      name={name}
      picture="score-sheet"
      go={addressOf(invitation)}
      state={words.waiting(count)}
      isDue
    />
  ));
