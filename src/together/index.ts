// From a game's title card, or an invitation, into a room.
import * as v from 'valibot';
import type { GameTypes } from '../../worker/contract.ts';
import { loadPlayers, players } from '../results/device.ts';
import type { Host } from '../shell/app/contract.ts';
import { showFailureCard, showLinkRefusal } from '../shell/cards/failure.tsx';
import { TOGETHER } from '../shell/app/address.ts';
import { notify } from '../shell/ui/notices.tsx';
import { keepAwake } from '../shell/ui/wake-lock.ts';
import { companyLine, showApartCard } from './cards/company.tsx';
import { showDoor } from './cards/door.tsx';
import { earlierRooms } from './cards/earlier.tsx';
import { showGuestsLobby } from './cards/guests-lobby.tsx';
import { showHostsLobby } from './cards/hosts-lobby.tsx';
import { Connection } from './connection.ts';
import { relayAddress } from './relay.ts';
import { Memory, Room } from './room.ts';
import { rooms } from './rooms.ts';
import { Seal } from './seal.ts';
import { Seats } from './seats.ts';
import { RoomSession } from './room-session.ts';
import type { RoomGame } from './room-game.ts';
import { words } from './words.ts';

export async function playTogether<Progress>(
  link: string,
  game: RoomGame<Progress>,
  host: Host<GameTypes>,
  signal: AbortSignal,
): Promise<void> {
  const leave = (): void => host.toTitle();
  await loadPlayers();
  if (link === TOGETHER) return showDoor(game, host.route, leave, signal);
  const invitation = link.slice(TOGETHER.length + 1);
  const kept = await rooms.enter(game.id, invitation);
  if (typeof kept === 'string') return showLinkRefusal(words.cannot[kept], leave, signal);
  const { memory } = kept;
  if (memory !== null && !v.is(Memory, memory))
    return showLinkRefusal(words.cannot.unreadable, leave, signal);

  const seal = new Seal(invitation, kept.key);
  const connection = new Connection(relayAddress(), seal);
  const room = new Room(game.rules, {
    seal,
    send: (body) => connection.send(body),
    keep: (next) => rooms.keep(kept, next),
  });
  if (memory?.entries.length && memory.revision !== room.revision)
    return showLinkRefusal(words.cannot.otherRules, leave, signal);
  if (memory) await room.recall(memory);
  const earlier = await earlierRooms(game.id, host.route, invitation);
  if (signal.aborted) return;
  const route = `${game.id}/${link}`;
  const seats = new Seats(room, players, game.aid);
  const visit = { room, seats, game, connection, route, name: earlier.name, leave };

  const waiting = new AbortController();
  function sitDown(): void {
    if (!room.log.head || waiting.signal.aborted) return;
    waiting.abort();
    host.enter();
    const uses = {
      seats,
      line: companyLine(visit, signal),
      isConnected: () => connection.isUp,
      notify,
      onApart: () => showApartCard(signal),
      failed: (error: unknown) => showFailureCard(error, signal),
    };
    void new RoomSession(room, game, uses, signal);
  }
  signal.addEventListener('abort', () => {
    room.leave();
    waiting.abort();
  });
  connection.keepUp(room, signal);
  keepAwake(signal);
  room.onChange(sitDown, signal);
  if (room.log.head) return;
  if (seal.isHost) await showHostsLobby(visit, earlier.buttons, waiting.signal);
  else showGuestsLobby(visit, waiting.signal);
}
