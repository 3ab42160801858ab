import { signal as signalOf } from '@preact/signals';
import type { VNode } from 'preact';
import { showCard } from '../../shell/cards/show.tsx';
import { words as shellWords } from '../../shell/language/words.ts';
import { Button, Message } from '../../shell/ui/controls.tsx';
import { isTaken } from '../lobby.ts';
import { NAME_LENGTH, type RoomSeat } from '../messages.ts';
import { words } from '../words.ts';
import { ConnectionNote } from './connection-note.tsx';
import { hasDroppedOut, removeButton, seatList, seatRow, type Visit } from './visit.tsx';

export function showGuestsLobby<Progress>(visit: Visit<Progress>, signal: AbortSignal): void {
  const { room, game, connection, leave } = visit;
  const { device, host } = room.seal;
  const isAnswered = (): boolean => room.wish.count <= (room.lobby?.answered[device] ?? 0);
  const seated = (): string[] =>
    room.seats.flatMap((seat) => (seat.device === device ? seat.name : []));
  /** Those who have a seat, or are waiting to hear. */
  const own = (): string[] => (isAnswered() ? seated() : room.wish.names);
  const isFull = (): boolean => room.seats.length >= game.rules.mostSeats;
  const [typed, problem] = [signalOf(own().length > 0 ? '' : visit.name), signalOf('')];
  let [asked, wasSeated] = ['', false];

  function ask(): void {
    const name = typed.value.trim();
    problem.value = !name ? words.noName : isTaken(room.seats, name) ? words.taken(name) : '';
    if (problem.value || own().length >= game.rules.mostSeats) return;
    [asked, typed.value] = [name, ''];
    visit.seats.remember(name);
    void room.askSeats([...own().filter((each) => each !== name), name]);
  }
  room.onChange(() => {
    wasSeated ||= seated().length > 0;
    if (!asked || !isAnswered()) return;
    if (!seated().includes(asked) && !isFull()) problem.value = words.taken(asked);
    asked = '';
  }, signal);

  function rowOf(seat: RoomSeat, at: number): VNode {
    const withdraw = (): void => void room.askSeats(own().filter((each) => each !== seat.name));
    return seatRow(visit, seat, seat.device === device && removeButton(at, withdraw));
  }

  function state(): string {
    if (hasDroppedOut(visit, host)) return words.hostAway;
    if (!room.lobby || !isAnswered()) return words.callingHost;
    if (seated().length > 0) return words.waitingForHost;
    if (isFull()) return words.full;
    return wasSeated && room.wish.names.length > 0 ? words.removed : words.joinOrWatch;
  }

  showCard({ title: shellWords.playTogether, kind: 'guest', signal }, () => {
    const [isOtherRelease, isIn] = [room.strangers.includes(host), own().length > 0];
    return (
      <>
        {room.lobby && <p class="tagline">{game.describe(room.lobby.terms)}</p>}
        <div class="asking" hidden={isOtherRelease || isFull()}>
          <label class="field">
            <span>{words.name}</span>
            <input
              value={typed.value}
              maxLength={NAME_LENGTH}
              autocomplete="off"
              enterKeyHint="go"
              autofocus
              onInput={({ currentTarget }) =>
                ([typed.value, problem.value] = [currentTarget.value, ''])
              }
              onKeyDown={({ key }) => key === 'Enter' && ask()}
            />
          </label>
          <Button class={isIn ? '' : 'main'} onClick={ask}>
            {isIn ? words.addPlayer : words.join}
          </Button>
        </div>
        <Message text={isOtherRelease ? words.hostsRelease : problem.value} />
        {seatList(room.seats.map(rowOf))}
        <p class="aside" role="status" hidden={isOtherRelease || !connection.isUp}>
          {state()}
        </p>
        <ConnectionNote connection={connection} />
        <div class="actions">
          <Button onClick={leave}>{shellWords.toTitle}</Button>
        </div>
      </>
    );
  });
}
