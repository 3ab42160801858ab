import { signal as signalOf } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { showFailureCard } from '../../shell/cards/failure.tsx';
import { showCard } from '../../shell/cards/show.tsx';
import { words as shellWords } from '../../shell/language/words.ts';
import { Button, Message, Select } from '../../shell/ui/controls.tsx';
import { isTaken } from '../lobby.ts';
import { NAME_LENGTH, type RoomSeat } from '../messages.ts';
import { words } from '../words.ts';
import { ConnectionNote } from './connection-note.tsx';
import { invitationTo } from './invitation.tsx';
import { removeButton, seatList, seatRow, type Visit } from './visit.tsx';

const LEVELS = [1, 2, 3, 4] as const;

/** What was typed stays as it is, spaces and all, for as long as the seat has that name. */
function NameField(seat: { name: string; at: number; onName(name: string): void }): VNode {
  const [typed, setTyped] = useState({ text: '', name: '' });
  const text = typed.name === seat.name ? typed.text : seat.name;
  const placeholder = text ? words.player(seat.at + 1) : seat.name;
  return (
    <input
      value={text}
      placeholder={placeholder}
      maxLength={NAME_LENGTH}
      autocomplete="off"
      aria-label={words.nameOf(seat.at + 1)}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget: { value } }) => {
        const name = value.trim() || placeholder;
        setTyped({ text: value, name });
        seat.onName(name);
      }}
    />
  );
}

export async function showHostsLobby<Progress>(
  visit: Visit<Progress>,
  earlierRooms: ComponentChildren,
  signal: AbortSignal,
): Promise<void> {
  const { room, game, connection, route, leave } = visit;
  const { device } = room.seal;
  const standIn = (level: RoomSeat['level'], number = room.seats.length + 1): string => {
    const name = level ? words.computer(number) : words.player(number);
    return isTaken(room.seats, name) ? standIn(level, number + 1) : name;
  };
  const reseat = (seats: RoomSeat[]): void => void room.arrange({ seats });
  const add = (level: RoomSeat['level']): void =>
    reseat([...room.seats, { name: standIn(level), device, level }]);
  const typedHere = (): RoomSeat[] =>
    room.seats.filter((seat) => seat.device === device && !seat.level);
  if (!room.lobby) {
    const { terms = game.freshTerms(), seats = [] } = (await game.firstLobby?.()) ?? {};
    const own = seats.length > 0 ? seats : [{ name: visit.name || standIn(null), level: null }];
    await room.arrange({ terms, seats: own.map((seat) => ({ ...seat, device })) });
  }
  const fields = game.termsFields?.(room.lobby?.terms, (terms) => void room.arrange({ terms }));
  const problem = signalOf<string | false>(false);

  function rowOf(seat: RoomSeat, at: number): VNode {
    const amend = (change: Partial<RoomSeat>): void =>
      reseat(room.seats.with(at, { ...seat, ...change }));
    const remove = removeButton(at, () => reseat(room.seats.toSpliced(at, 1)));
    if (seat.device !== device) return seatRow(visit, seat, remove);
    // A field lasts while guests come and go, so that typing goes on.
    return (
      <li key={seat.level ? seat.name : typedHere().indexOf(seat)}>
        {seat.level ? (
          <Select
            label={words.levelOf(at + 1)}
            options={LEVELS.map((level) => [level, game.levels[level - 1]] as const)}
            value={seat.level}
            onChoose={(level) => amend({ level })}
          />
        ) : (
          <NameField name={seat.name} at={at} onName={(name) => amend({ name })} />
        )}
        {remove}
      </li>
    );
  }

  function begin(): void {
    const { seats } = room;
    const twice = seats.find(({ name }, at) => isTaken(seats.slice(0, at), name));
    problem.value = twice
      ? words.taken(twice.name)
      : game.whyNotSeats?.(seats.length) || fields?.whyNot() || false;
    if (problem.value) return;
    for (const { name } of typedHere()) visit.seats.remember(name);
    room
      .act(null, { kind: 'start', terms: room.lobby?.terms, seats })
      .catch((error) => showFailureCard(error, signal));
  }

  const invitation = await invitationTo(route);
  showCard({ title: shellWords.playTogether, kind: 'lobby', signal }, () => (
    <>
      <div class="sheet-body" tabIndex={0} onInput={() => (problem.value = false)}>
        <div>
          {earlierRooms}
          {invitation}
          <ConnectionNote connection={connection} />
        </div>
        <div>
          {seatList(room.seats.map(rowOf))}
          {room.seats.length < 2 && <p class="aside">{words.waitingForGuests}</p>}
          <Message text={room.strangers.length > 0 && words.guestsRelease} />
          <div class="actions" hidden={room.seats.length >= game.rules.mostSeats}>
            <Button onClick={() => add(null)}>{words.addPlayer}</Button>
            <Button onClick={() => add(2)}>{words.addComputer}</Button>
          </div>
          {fields?.shown}
        </div>
      </div>
      <Message text={problem.value} />
      <div class="actions">
        <Button onClick={leave}>{shellWords.toTitle}</Button>
        <Button class="main" disabled={room.seats.length < 2} onClick={begin}>
          {words.start}
        </Button>
      </div>
    </>
  ));
}
