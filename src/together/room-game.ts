import type { VNode } from 'preact';
import type { GameId } from '../../worker/games.ts';
import type { Aid } from '../../worker/sjoel/conditions.ts';
import type { Rulebook } from './log.ts';
import type { RoomSeat } from './messages.ts';
import type { Showing } from './room-session.ts';

/** What a game brings to a room. Terms are how it is set up, and those of another device are unchecked. */
export interface RoomGame<Progress> extends Showing<Progress> {
  id: GameId;
  rules: Rulebook<Progress>;
  /** For a new room, if not the usual terms with the host alone. */
  firstLobby?(): Promise<{ terms: unknown; seats: Omit<RoomSeat, 'device'>[] }>;
  /** For the host to change them. `whyNot` is asked at the start. */
  termsFields?(
    terms: unknown,
    onChange: (terms: unknown) => void,
  ): { shown: VNode; whyNot(): string | false };
  whyNotSeats?(count: number): string | false;
  /** For a player who is new. */
  aid?(): Aid;
  describe(terms: unknown): string;
  /** The computer's, from 1. */
  levels: string[];
  /** How two people play when there is no relay. */
  byLink: { how: string; start(): void };
}
