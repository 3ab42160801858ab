// What a room's cards share.
import type { ComponentChildren, VNode } from 'preact';
import { IconButton } from '../../shell/ui/controls.tsx';
import type { Connection } from '../connection.ts';
import type { RoomSeat } from '../messages.ts';
import type { Room } from '../room.ts';
import type { RoomGame } from '../room-game.ts';
import type { Seats } from '../seats.ts';
import { words } from '../words.ts';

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

/** While this device has no connection, it cannot tell who has. */
export const hasDroppedOut = <Progress,>(visit: Visit<Progress>, device: string): boolean =>
  visit.connection.isUp && !visit.room.isThere(device);

function whereIs<Progress>(visit: Visit<Progress>, { device, level }: RoomSeat): string {
  if (level) return visit.game.levels[level - 1];
  if (device === visit.room.seal.device) return words.where.here;
  return hasDroppedOut(visit, device) ? words.where.away : words.where.elsewhere;
}

/** Its key keeps a button under its finger while others come and go. */
export const seatRow = <Progress,>(
  visit: Visit<Progress>,
  seat: RoomSeat,
  control: ComponentChildren,
): VNode => (
  <li key={`${seat.device} ${seat.name}`}>
    <p>
      <bdi>{seat.name}</bdi> <small>{whereIs(visit, seat)}</small>
    </p>
    {control}
  </li>
);

export const seatList = (rows: VNode[]): VNode => (
  <ol class="seated" aria-label={words.seats}>
    {rows}
  </ol>
);

export const removeButton = (at: number, remove: () => void): VNode => (
  <IconButton label={words.remove(at + 1)} path="M6 12h12" onClick={remove} />
);
