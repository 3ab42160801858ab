import { actions, openCard } from '../../shell/cards/card.ts';
import { showFailureCard } from '../../shell/cards/failure.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { button, el, iconButton, setText, type Child } from '../../shell/ui/dom.ts';
import { choice } from '../../shell/ui/fields.ts';
import { isTaken } from '../lobby.ts';
import { NAME_LENGTH, type RoomSeat } from '../messages.ts';
import { words } from '../words.ts';
import { connectionNote } from './connection-note.ts';
import { invitationTo } from './invitation.ts';
import { alertLine, following, seatList, seatRow, whereIs, type Visit } from './visit.ts';

const LEVELS = [1, 2, 3, 4] as const;

export async function showHostsLobby<Progress>(
  visit: Visit<Progress>,
  earlierRooms: Child,
  signal: AbortSignal,
): Promise<void> {
  const { room, game, connection, route, leave } = visit;
  const { device } = room.seal;
  const seats = (): RoomSeat[] => room.lobby?.seats ?? [];
  const standIn = (level: RoomSeat['level'], number = seats().length + 1): string => {
    const name = level ? words.computer(number) : words.player(number);
    return isTaken(seats(), name) ? standIn(level, number + 1) : name;
  };
  const reseat = (next: RoomSeat[]): void => void room.arrange({ seats: next });
  const amend = (at: number, change: Partial<RoomSeat>): void =>
    reseat(seats().with(at, { ...seats()[at], ...change }));
  const add = (level: RoomSeat['level']): void =>
    reseat([...seats(), { name: standIn(level), device, level }]);
  if (!room.lobby) {
    const first = { name: visit.name || standIn(null), device, level: null };
    await room.arrange({ terms: game.freshTerms(), seats: [first] });
  }

  const isTypedHere = (seat: RoomSeat): boolean => seat.device === device && !seat.level;
  /** They last while guests come and go, so that typing goes on. */
  const nameRows: ReturnType<typeof nameRow>[] = [];

  function nameRow(nth: number): { row: HTMLElement; name: HTMLInputElement } {
    const name = el('input', { maxlength: NAME_LENGTH, autocomplete: 'off' });
    name.addEventListener('input', () =>
      amend(seats().indexOf(seats().filter(isTypedHere)[nth]), {
        name: name.value.trim() || name.placeholder,
      }),
    );
    name.addEventListener('focus', () => name.select());
    return { row: el('li', {}, name), name };
  }

  function rowOf(seat: RoomSeat, at: number): HTMLElement {
    const remove = iconButton(words.remove(at + 1), 'M6 12h12', () =>
      reseat(seats().toSpliced(at, 1)),
    );
    if (seat.device !== device) return seatRow(seat.name, whereIs(visit, seat), remove);
    if (seat.level) {
      const levels = LEVELS.map((level) => [level, game.levels[level - 1]] as const);
      return el(
        'li',
        {},
        choice(words.levelOf(at + 1), levels, seat.level, (level) => amend(at, { level })),
        remove,
      );
    }
    const nth = seats().slice(0, at).filter(isTypedHere).length;
    const { row, name } = (nameRows[nth] ??= nameRow(nth));
    if ((name.value.trim() || name.placeholder) !== seat.name) name.value = seat.name;
    name.placeholder = name.value ? words.player(at + 1) : seat.name;
    name.setAttribute('aria-label', words.nameOf(at + 1));
    name.nextSibling?.remove();
    row.append(remove);
    return row;
  }

  const fields = game.termsFields?.(room.lobby?.terms, (terms) => void room.arrange({ terms }));
  const [list, problem, strangers] = [seatList(), alertLine(), alertLine()];
  const waiting = el('p', { class: 'aside', 'aria-live': 'polite' });
  const more = actions(
    button(words.addPlayer, () => add(null)),
    button(words.addComputer, () => add(2)),
  );
  const start = button(words.start, begin, { class: 'main' });

  function begin(): void {
    const twice = seats().find(({ name }, at) => isTaken(seats().slice(0, at), name));
    const why = twice
      ? words.taken(twice.name)
      : game.whyNotSeats?.(seats().length) || fields?.whyNot() || false;
    problem.say(why);
    if (why) return;
    for (const { name } of seats().filter(isTypedHere)) visit.seats.remember(name);
    room
      .act(null, { kind: 'start', terms: room.lobby?.terms, seats: seats() })
      .catch((error) => showFailureCard(error, signal));
  }

  const invitation = await invitationTo(route);
  const { dialog } = openCard(
    { title: shellWords.playTogether, kind: 'lobby', signal },
    el(
      'div',
      { class: 'sheet-body', tabindex: 0 },
      el('div', {}, earlierRooms, invitation, connectionNote(connection, signal)),
      el('div', {}, list.element, waiting, strangers.element, more, fields?.element),
    ),
    problem.element,
    actions(button(shellWords.toTitle, leave), start),
  );
  dialog.addEventListener('input', () => problem.say(false));
  following(
    visit,
    () => {
      const gist = seats().map((seat) =>
        seat.device === device ? Boolean(seat.level) : [seat.name, whereIs(visit, seat)],
      );
      list.show(gist, () => seats().map(rowOf));
      more.hidden = seats().length >= game.rules.mostSeats;
      waiting.hidden = !(start.disabled = seats().length < 2);
      setText(waiting, words.waitingForGuests);
      strangers.say(room.strangers.length > 0 && words.guestsRelease);
    },
    signal,
  );
}
