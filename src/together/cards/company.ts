// During a game: a line that says what is wrong, if anything is, and the card of who is there.
import { actions, mainButton, openCard, openSheet } from '../../shell/cards/card.ts';
import { showFailureCard } from '../../shell/cards/failure.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { button, el, setText } from '../../shell/ui/dom.ts';
import type { RoomSeat } from '../messages.ts';
import type { RoomSession } from '../room-session.ts';
import { isTakenOver } from '../seats.ts';
import { words } from '../words.ts';
import { connectionNote } from './connection-note.ts';
import { invitationTo } from './invitation.ts';
import { following, hasDroppedOut, seatList, seatRow, whereIs, type Visit } from './visit.ts';

const STAND_IN_LEVEL = 2;

async function showCompany<Progress>(visit: Visit<Progress>, signal: AbortSignal): Promise<void> {
  const { room, connection, route } = visit;
  const { log, seal } = room;
  const open = new AbortController();
  const list = seatList();

  /** The host can give an abandoned seat to a computer, and back to a player who has returned. */
  function offerFor({ device, level }: RoomSeat): 'handOver' | 'handBack' | null {
    if (!seal.isHost || device === seal.device || !connection.isUp) return null;
    if (hasDroppedOut(visit, device)) return level ? null : 'handOver';
    return level && 'handBack';
  }

  function rowOf(seat: RoomSeat, at: number): HTMLElement {
    const offer = offerFor(seat);
    const level = offer === 'handOver' ? STAND_IN_LEVEL : null;
    const take = (): void => {
      card.close();
      room
        .act(log.head, { kind: 'seat', seat: at, level })
        .catch((error) => showFailureCard(error, signal));
    };
    return seatRow(seat.name, whereIs(visit, seat), offer && button(words[offer], take));
  }

  const invitation = el('div');
  const card = openSheet(
    { title: words.seats, kind: 'company', signal, onClose: () => open.abort() },
    connectionNote(connection, open.signal),
    list.element,
    el('p', { class: 'aside' }, words.othersWatch),
    invitation,
  );
  const show = (): void => {
    const seats = log.head?.seats ?? [];
    const gist = seats.map((seat) => [seat.name, whereIs(visit, seat), offerFor(seat)]);
    list.show(gist, () => seats.map(rowOf));
  };
  following(visit, show, open.signal);
  invitation.append(await invitationTo(route));
}

export function showApartCard(signal: AbortSignal): void {
  const card = openCard(
    { title: words.apart.title, kind: 'question', signal, dismissible: true, topmost: true },
    el('p', {}, words.apart.text),
    actions(mainButton(shellWords.close, () => card.close())),
  );
}

export function companyLine<Progress>(
  visit: Visit<Progress>,
  signal: AbortSignal,
): RoomSession<Progress>['line'] {
  const { room, connection } = visit;
  const { log, seal } = room;
  const text = el('span', { 'aria-live': 'polite' });
  const element = button(text, () => void showCompany(visit, signal), { class: 'company-line' });
  let shown = log.head;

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
  const seatAt = (step: typeof shown): RoomSeat | undefined =>
    step?.seats[room.rules.turn(step.progress) ?? NaN];

  function show(): void {
    const seats = log.head?.seats ?? [];
    // The log is ahead of the screen for as long as a disc slides.
    const seat = seatAt(shown);
    const isWatching = !seal.isHost && seats.every(({ device }) => device !== seal.device);
    const isDue = isOwn(seat) && log.steps.slice(shown?.length).map(seatAt).every(isOwn);
    const turn = seat ? words[isDue ? 'ownTurn' : 'theirTurn'](seat.name) : words.seats;
    const isAway = connection.isUp && seat && !seat.level && hasDroppedOut(visit, seat.device);
    const parts = [trouble(seats) || (isWatching && words.watching), !isAway && turn];
    setText(text, parts.filter(Boolean).join(' · '));
    element.classList.toggle('trouble', trouble(seats) !== '');
    element.classList.toggle('own-turn', isDue);
  }
  following(visit, show, signal);
  signal.addEventListener('abort', () => element.remove());
  return {
    element,
    standAt(step) {
      shown = step;
      show();
    },
  };
}
