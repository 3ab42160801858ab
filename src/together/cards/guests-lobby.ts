import { actions, openCard } from '../../shell/cards/card.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { button, el, iconButton, setText } from '../../shell/ui/dom.ts';
import { labelled } from '../../shell/ui/fields.ts';
import { isTaken } from '../lobby.ts';
import { NAME_LENGTH, type RoomSeat } from '../messages.ts';
import { words } from '../words.ts';
import { connectionNote } from './connection-note.ts';
import {
  alertLine,
  following,
  hasDroppedOut,
  seatList,
  seatRow,
  whereIs,
  type Visit,
} from './visit.ts';

export function showGuestsLobby<Progress>(visit: Visit<Progress>, signal: AbortSignal): void {
  const { room, game, connection, leave } = visit;
  const { device, host } = room.seal;
  const seats = (): RoomSeat[] => room.lobby?.seats ?? [];
  const isAnswered = (): boolean => room.wish.count <= (room.lobby?.answered[device] ?? 0);
  const seated = (): string[] =>
    seats().flatMap((seat) => (seat.device === device ? seat.name : []));
  /** Those who have a seat, or are waiting to hear. */
  const own = (): string[] => (isAnswered() ? seated() : room.wish.names);
  const isFull = (): boolean => seats().length >= game.rules.mostSeats;

  const [list, problem] = [seatList(), alertLine()];
  const [terms, state] = [
    el('p', { class: 'tagline' }),
    el('p', { class: 'aside', role: 'status' }),
  ];
  const name = el('input', {
    maxlength: NAME_LENGTH,
    autocomplete: 'off',
    enterkeyhint: 'go',
    autofocus: true,
  });
  if (own().length === 0) name.value = visit.name;
  const join = button(words.join, ask, { class: 'main' });
  const asking = el('div', { class: 'asking' }, labelled(words.name, name), join);
  let [asked, wasSeated] = ['', false];

  function ask(): void {
    const typed = name.value.trim();
    problem.say(!typed ? words.noName : isTaken(seats(), typed) && words.taken(typed));
    if (!problem.element.hidden || own().length >= game.rules.mostSeats) return;
    [asked, name.value] = [typed, ''];
    visit.seats.remember(typed);
    void room.askSeats([...own().filter((each) => each !== typed), typed]);
  }
  name.addEventListener('keydown', ({ key }) => key === 'Enter' && ask());
  name.addEventListener('input', () => problem.say(false));

  function rowOf(seat: RoomSeat, at: number): HTMLElement {
    const withdraw = (): void => void room.askSeats(own().filter((each) => each !== seat.name));
    const remove = seat.device === device && iconButton(words.remove(at + 1), 'M6 12h12', withdraw);
    return seatRow(seat.name, whereIs(visit, seat), remove);
  }

  function stateNow(): string {
    if (hasDroppedOut(visit, host)) return words.hostAway;
    if (!room.lobby || !isAnswered()) return words.callingHost;
    if (seated().length > 0) return words.waitingForHost;
    if (isFull()) return words.full;
    return wasSeated && room.wish.names.length > 0 ? words.removed : words.joinOrWatch;
  }

  function show(): void {
    const isOtherRelease = room.strangers.includes(host);
    wasSeated ||= seated().length > 0;
    if (asked && isAnswered()) {
      if (!seated().includes(asked) && !isFull()) problem.say(words.taken(asked));
      asked = '';
    }
    if (isOtherRelease) problem.say(words.hostsRelease);
    state.hidden = isOtherRelease || !connection.isUp;
    asking.hidden = isOtherRelease || isFull();
    setText(state, stateNow());
    setText(terms, room.lobby ? game.describe(room.lobby.terms) : '');
    setText(join, own().length > 0 ? words.addPlayer : words.join);
    join.className = own().length > 0 ? '' : 'main';
    list.show(
      seats().map((seat) => [seat.name, whereIs(visit, seat)]),
      () => seats().map(rowOf),
    );
  }

  openCard(
    { title: shellWords.playTogether, kind: 'guest', signal },
    terms,
    asking,
    problem.element,
    list.element,
    state,
    connectionNote(connection, signal),
    actions(button(shellWords.toTitle, leave)),
  );
  following(visit, show, signal);
}
