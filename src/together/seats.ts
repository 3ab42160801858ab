// Who sits in a room's seats, as this device knows them. The log has only names, and ids never leave the device.
import { playerKey } from '../../worker/players.ts';
import type { Aid } from '../../worker/sjoel/conditions.ts';
import type { Who } from '../../worker/who.ts';
import type { Players } from '../results/players.ts';
import type { RoomSeat } from './messages.ts';
import type { Room } from './room.ts';
import { isUnnamed, words } from './words.ts';

/** Whether a computer has the seat of a person at another device than the host's. */
export const isTakenOver = ({ level, device }: RoomSeat, host: string): boolean =>
  level !== null && device !== host;

export class Seats<Progress> {
  readonly #room: Room<Progress>;
  readonly #players: Players;
  readonly #aid: () => Aid;

  /** `aid` is for a player who is new. */
  constructor(room: Room<Progress>, players: Players, aid: () => Aid = () => 'free') {
    [this.#room, this.#players, this.#aid] = [room, players, aid];
  }

  /** For a name that was typed here. The room keeps its player with its next change. */
  remember(name: string): void {
    const player = isUnnamed(name) ? undefined : this.#players.add(name, this.#aid());
    this.#room.playerIds.set(name, player?.id ?? null);
  }

  who(seat: RoomSeat): Who {
    const [{ name, level, device }, { playerIds, seal }] = [seat, this.#room];
    if (level)
      return {
        kind: 'computer',
        level,
        name: isTakenOver(seat, seal.host) ? words.standIn(name) : name,
      };
    if (device !== seal.device) return { kind: 'remote', name };
    if (!playerIds.has(name)) this.#import(name);
    const id = playerIds.get(name);
    return id ? { kind: 'player', id, name } : { kind: 'guest', name };
  }

  /** A room from before there were ids. A player from then has one that follows from their name then. */
  #import(name: string): void {
    const id = playerKey(name);
    if (this.#players.get(id) && !isUnnamed(name)) this.#room.playerIds.set(name, id);
    else this.remember(name);
  }
}
