// During a game: a line that says what is wrong, if anything is, and the card of who is there.
import { signal as signalOf } from '@preact/signals';
import type { VNode } from 'preact';
import { showFailureCard } from '../../shell/cards/failure.tsx';
import { showCard, showSheet } from '../../shell/cards/show.tsx';
import { words as shellWords } from '../../shell/language/words.ts';
import { Button } from '../../shell/ui/controls.tsx';
import type { LogStep } from '../log.ts';
import type { RoomSeat } from '../messages.ts';
import type { RoomSession } from '../room-session.ts';
import { isTakenOver } from '../seats.ts';
import { words } from '../words.ts';
import { ConnectionNote } from './connection-note.tsx';
import { invitationTo } from './invitation.tsx';
import { hasDroppedOut, seatList, seatRow, type Visit } from './visit.tsx';

const STAND_IN_LEVEL = 2;

async function showCompany<Progress>(visit: Visit<Progress>, signal: AbortSignal): Promise<void> {
  const { room, connection, route } = visit;
  const { log, seal } = room;

  /** The host can give an abandoned seat to a computer, and back to a player who has returned. */
  function offerFor({ device, level }: RoomSeat): 'handOver' | 'handBack' | null {
    if (!seal.isHost || device === seal.device || !connection.isUp) return null;
    if (hasDroppedOut(visit, device)) return level ? null : 'handOver';
    return level && 'handBack';
  }

  function rowOf(seat: RoomSeat, at: number): VNode {
    const offer = offerFor(seat);
    const level = offer === 'handOver' ? STAND_IN_LEVEL : null;
    const take = (): void => {
      card.close();
      room
        .act(log.head, { kind: 'seat', seat: at, level })
        .catch((error) => showFailureCard(error, signal));
    };
    return seatRow(visit, seat, offer && <Button onClick={take}>{words[offer]}</Button>);
  }

  const invitation = signalOf<VNode | null>(null);
  const card = showSheet({ title: words.seats, kind: 'company', signal }, () => (
    <>
      <ConnectionNote connection={connection} />
      {seatList(room.seats.map(rowOf))}
      <p class="aside">{words.othersWatch}</p>
      {invitation.value}
    </>
  ));
  invitation.value = await invitationTo(route);
}

export function showApartCard(signal: AbortSignal): void {
  const { title, text } = words.apart;
  showCard({ title, kind: 'question', signal, dismissible: true, topmost: true }, ({ close }) => (
    <>
      <p>{text}</p>
      <Button main onClick={close}>
        {shellWords.close}
      </Button>
    </>
  ));
}

export function companyLine<Progress>(
  visit: Visit<Progress>,
  signal: AbortSignal,
): RoomSession<Progress>['line'] {
  const { room, connection } = visit;
  const { log, seal } = room;
  const shown = signalOf(log.head);

  function trouble(seats: RoomSeat[]): string {
    if (!connection.isUp) return words.notConnected;
    if (seats.some(({ device }) => room.strangers.includes(device))) return words.otherRelease;
    const away = seats.filter(({ device, level }) => !level && hasDroppedOut(visit, device));
    if (away.length > 0) return words.droppedOut(away.map(({ name }) => name));
    if (seats.some(({ level }) => level) && hasDroppedOut(visit, seal.host)) return words.hostOut;
    const back = seats.find((seat) => isTakenOver(seat, seal.host) && room.isThere(seat.device));
    if (!back) return '';
    return back.device === seal.device ? words.standsIn : words.isBack(back.name);
  }

  const isOwn = (seat: RoomSeat | undefined): boolean =>
    seat?.device === seal.device && !seat.level;
  const seatAt = (step: LogStep<Progress> | null): RoomSeat | undefined =>
    step?.seats[room.rules.turn(step.progress) ?? NaN];

  function View(): VNode {
    const { seats } = room;
    // The log is ahead of the screen for as long as a disc slides.
    const seat = seatAt(shown.value);
    const isWatching = !seal.isHost && seats.every(({ device }) => device !== seal.device);
    const isDue = isOwn(seat) && log.steps.slice(shown.value?.length).map(seatAt).every(isOwn);
    const turn = seat ? words[isDue ? 'ownTurn' : 'theirTurn'](seat.name) : words.seats;
    const isAway = connection.isUp && seat && !seat.level && hasDroppedOut(visit, seat.device);
    const parts = [trouble(seats) || (isWatching && words.watching), !isAway && turn];
    const kinds = ['company-line', trouble(seats) && 'trouble', isDue && 'own-turn'];
    return (
      <Button class={kinds.filter(Boolean).join(' ')} onClick={() => showCompany(visit, signal)}>
        <span aria-live="polite">{parts.filter(Boolean).join(' · ')}</span>
      </Button>
    );
  }
  return { View, standAt: (step) => (shown.value = step) };
}
