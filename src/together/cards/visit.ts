// What a room's cards share.
import { el, fill, setText, type Child } from '../../shell/ui/dom.ts';
import type { Connection } from '../connection.ts';
import type { Seat } from '../messages.ts';
import type { Room } from '../room.ts';
import type { Table } from '../table.ts';
import { words } from '../words.ts';
import { troubleWith } from './connection-note.ts';

export interface Visit<Standing> {
  room: Room<Standing>;
  table: Table<Standing>;
  connection: Connection;
  /** The invitation's. */
  route: string;
  /** What this device's player was last called. */
  name: string;
  leave(): void;
}

/** Calls `show` now, and whenever the room or the connection has changed. */
export function following<Standing>(
  { room, connection }: Visit<Standing>,
  show: () => void,
  signal: AbortSignal,
): void {
  for (const source of [room, connection]) source.addEventListener('change', show, { signal });
  show();
}

/** While this device has no connection, it cannot tell who has. */
export const hasDroppedOut = <Standing>(
  { room, connection }: Visit<Standing>,
  device: string,
): boolean => !troubleWith(connection) && !room.isThere(device);

export function whereIs<Standing>(visit: Visit<Standing>, { device, level }: Seat): string {
  if (level) return visit.table.levels[level - 1];
  if (device === visit.room.seal.device) return words.where.here;
  return hasDroppedOut(visit, device) ? words.where.away : words.where.elsewhere;
}

export const seatRow = (name: string, where: string, ...controls: Child[]): HTMLElement =>
  el('li', {}, el('p', {}, el('bdi', {}, name), ' ', el('small', {}, where)), ...controls);

/** A list that is made anew only when its `gist` changes, because that costs a finger its button. */
export function seatList(): {
  element: HTMLElement;
  show(gist: unknown, rows: () => Child[]): void;
} {
  const element = el('ol', { class: 'seated', 'aria-label': words.seats });
  let shown = '';
  return {
    element,
    show(gist, rows) {
      if (shown !== (shown = JSON.stringify(gist))) fill(element, ...rows());
    },
  };
}

/** A message that is hidden while it is empty. */
export function alertLine(): { element: HTMLElement; say(text: string | false): void } {
  const element = el('p', { class: 'message', role: 'alert', hidden: true });
  return {
    element,
    say(text) {
      element.hidden = !text;
      setText(element, text || '');
    },
  };
}
