// Who sits where, before the start. Only the host changes it.
import { playerKey } from '../../worker/players.ts';
import type { Lobby, RoomSeat, Wish } from './messages.ts';

/** Past this, a device that asks gets no answer, and watches. */
const MOST_ANSWERED = 200;

export const isTaken = (seats: RoomSeat[], name: string): boolean =>
  seats.some((seat) => playerKey(seat.name) === playerKey(name));

/** With a seat for each name that is free, while there is room, and none for a name that was withdrawn. */
export function granted(lobby: Lobby, device: string, wish: Wish, mostSeats: number): Lobby {
  const { answered } = lobby;
  if (wish.count <= (answered[device] ?? 0) || Object.keys(answered).length > MOST_ANSWERED)
    return lobby;
  const seats = lobby.seats.filter(
    (seat) => seat.device !== device || seat.level || wish.names.includes(seat.name),
  );
  for (const name of wish.names)
    if (seats.length < mostSeats && !isTaken(seats, name))
      seats.push({ name, device, level: null });
  return {
    ...lobby,
    count: lobby.count + 1,
    seats,
    answered: { ...answered, [device]: wish.count },
  };
}
