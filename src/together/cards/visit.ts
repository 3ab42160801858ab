// What a room's cards share.
import { el, setText, type Child } from '../../shell/ui/dom.ts';
import type { Connection } from '../connection.ts';
import type { RoomSeat } from '../messages.ts';
import type { Room } from '../room.ts';
import type { RoomGame } from '../room-game.ts';
import type { Seats } from '../seats.ts';
import { words } from '../words.ts';
import { troubleWith } from './connection-note.ts';

export interface Visit<Progress> {
  room: Room<Progress>;
  seats: Seats<Progress>;
  game: RoomGame<Progress>;
  connection: Connection;
  /** The invitation's. */
  route: string;
  /** What this device's player was last called. */
  name: string;
  leave(): void;
}

/** Calls `show` now, and whenever the room or the connection has changed. */
export function following<Progress>(
  { room, connection }: Visit<Progress>,
  show: () => void,
  signal: AbortSignal,
): void {
  for (const source of [room, connection]) source.addEventListener('change', show, { signal });
  show();
}

/** While this device has no connection, it cannot tell who has. */
export const hasDroppedOut = <Progress>(
  { room, connection }: Visit<Progress>,
  device: string,
): boolean => !troubleWith(connection) && !room.isThere(device);

export function whereIs<Progress>(visit: Visit<Progress>, { device, level }: RoomSeat): string {
  if (level) return visit.game.levels[level - 1];
  if (device === visit.room.seal.device) return words.where.here;
  return hasDroppedOut(visit, device) ? words.where.away : words.where.elsewhere;
}

export const seatRow = (name: string, where: string, ...controls: Child[]): HTMLElement =>
  el('li', {}, el('p', {}, el('bdi', {}, name), ' ', el('small', {}, where)), ...controls);

/** A list that is made anew only when its `gist` changes, because that costs a finger its button. A row that is given again stays in place, with its focus. */
export function seatList(): {
  element: HTMLElement;
  show(gist: unknown, rows: () => Element[]): void;
} {
  const element = el('ol', { class: 'seated', 'aria-label': words.seats });
  let shown = '';
  return {
    element,
    show(gist, rows) {
      if (shown === (shown = JSON.stringify(gist))) return;
      const [had, wanted] = [[...element.children], rows()];
      for (const row of had) if (!wanted.includes(row)) row.remove();
      for (const [at, row] of wanted.entries())
        if (!row.parentNode) element.insertBefore(row, element.children.item(at));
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
