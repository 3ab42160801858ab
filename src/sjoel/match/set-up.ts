import { playerKey } from '../../../worker/players.ts';
import { AIDS } from '../../../worker/sjoel/conditions.ts';
import { MOST_SEATS } from '../../../worker/sjoel/match/terms.ts';
import { RULE_SET_NAMES } from '../../../worker/sjoel/rule-sets.ts';
import type { Options } from '../../../worker/sjoel/types.ts';
import { chips } from '../../results/chips.ts';
import { players } from '../../results/device.ts';
import { LONGEST_NAME } from '../../results/players.ts';
import { isCalled, type Player } from '../../results/roster.ts';
import { conditionWords } from '../../results/conditions.ts';
import { actions, openSheet } from '../../shell/cards/card.ts';
import { switchRow } from '../../shell/cards/sheets.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { button, el, fill, iconButton } from '../../shell/ui/dom.ts';
import { choice, labelled } from '../../shell/ui/fields.ts';
import { notify } from '../../shell/ui/notices.ts';
import { ifReadable, store } from '../../shell/storage/device-store.ts';
import { coachOn } from '../settings.ts';
import { words } from '../words.ts';
import { boardFields } from './board-fields.ts';
import {
  LEVELS,
  newSeat,
  recall,
  remembered,
  setUpFrom,
  standIn,
  type TypedSeat,
} from './choices.ts';
import { GAMES, newMatch, TURNS } from './new-match.ts';
import { matchWords } from './words.ts';

const KEY = 'match-set-up';

const isSeatOf = (seat: TypedSeat, player: Player): boolean =>
  !seat.level && isCalled(player, seat.name);

/** A name that two seats have. The standings could not tell them apart. */
function sharedName(seats: TypedSeat[]): string | undefined {
  const names = seats.map((seat, at) => seat.name.trim() || standIn(seat, at));
  return names.find((name, at) => names.slice(0, at).map(playerKey).includes(playerKey(name)));
}

export async function showSetUp(
  start: (options: Options) => void,
  signal: AbortSignal,
): Promise<void> {
  const setUp = recall(await ifReadable(store.read(KEY)));
  // A second tap may have come while this was loading.
  if (document.querySelector('.set-up')) return;
  const rows = el('div', { class: 'seats' });
  const about = el('p', { class: 'aside' });
  const realHand = el('div');
  const problem = el('p', { class: 'message', role: 'alert', hidden: true });

  function seatRow(seat: TypedSeat, index: number): HTMLElement {
    const number = index + 1;
    const name = el('input', {
      value: seat.name,
      maxlength: LONGEST_NAME,
      placeholder: standIn(seat, index),
      'aria-label': matchWords.nameOf(number),
      autocomplete: 'off',
    });
    name.addEventListener('input', () => {
      seat.name = name.value;
      // A remembered player brings their aid, unless one has been chosen for this seat.
      if (!seat.isAidChosen) seat.aid = players.called(seat.name)?.aid ?? seat.aid;
      aid.selectedIndex = AIDS.indexOf(seat.aid);
      known.show();
    });
    const levels = LEVELS.map((level) => [level, matchWords.levels[level ?? 0]] as const);
    const aids = AIDS.map((each) => [each, conditionWords.aids[each]] as const);
    const aid = choice(matchWords.aidOf(number), aids, seat.aid, (chosen) =>
      Object.assign(seat, { aid: chosen, isAidChosen: true }),
    );
    aid.hidden = seat.level !== null;
    const level = choice(matchWords.playedBy(number), levels, seat.level, (chosen) => {
      seat.level = chosen;
      name.placeholder = standIn(seat, index);
      aid.hidden = chosen !== null;
      known.show();
    });
    const leave = (): void => reseatByHand(setUp.seats.toSpliced(index, 1));
    const remove =
      setUp.seats.length > 1 && iconButton(matchWords.remove(number), 'M6 12h12', leave);
    return el('div', { class: 'seat' }, el('div', {}, name, level, aid), remove);
  }

  function reseat(seats: TypedSeat[]): void {
    // Real hand comes and goes with company, and can then be switched.
    if (seats.length > 1 !== setUp.seats.length > 1) setUp.realHand = seats.length > 1;
    setUp.seats = seats;
    problem.hidden = true;
    show();
  }

  /** Seats a remembered player, in an empty seat if there is one, or lets them go again. */
  function toggle(player: Player): void {
    const others = setUp.seats.filter((seat) => !isSeatOf(seat, player));
    if (others.length < setUp.seats.length) return reseat(others.length > 0 ? others : [newSeat()]);
    const empty = others.findIndex(({ name, level }) => !level && !name.trim());
    if (empty < 0 && others.length === MOST_SEATS) return notify(matchWords.full(MOST_SEATS));
    reseat(others.toSpliced(empty < 0 ? others.length : empty, 1, newSeat(player.name)));
  }

  const isSeated = (player: Player): boolean => setUp.seats.some((seat) => isSeatOf(seat, player));
  const known = chips(shellWords.whoPlays, players.listed, isSeated, toggle);

  const company = el('div', { class: 'company' }, players.listed.length > 0 && known.element, rows);

  function reseatByHand(seats: TypedSeat[]): void {
    reseat(seats);
    [...rows.querySelectorAll('input')].at(-1)?.focus();
  }

  function show(): void {
    const add = (): void => reseatByHand([...setUp.seats, newSeat()]);
    company.hidden = series.hidden = setUp.rules === 'practice';
    rules.selectedIndex = RULE_SET_NAMES.indexOf(setUp.rules);
    board.show();
    about.textContent = [matchWords.about[setUp.rules], board.about()].join(' ');
    turns.hidden = company.hidden || setUp.seats.length === 1;
    known.show();
    fill(
      rows,
      ...setUp.seats.map(seatRow),
      setUp.seats.length < MOST_SEATS && button(matchWords.add, add),
    );
    const set = (on: boolean): void => void (setUp.realHand = on);
    fill(
      realHand,
      switchRow({
        label: conditionWords.realHand,
        hint: words.realHandHint,
        get: () => setUp.realHand,
        set,
      }),
    );
  }

  const rules = choice(
    matchWords.rules,
    RULE_SET_NAMES.map((name) => [name, words.ruleSets[name]] as const),
    setUp.rules,
    (chosen) => {
      setUp.rules = chosen;
      if (chosen === 'classic') setUp.board = null;
      show();
    },
  );
  const board = boardFields(setUp, show);
  const counts = GAMES.map((count) => [count, matchWords.gamesEach(count)] as const);
  const series = labelled(
    matchWords.series,
    choice(matchWords.series, counts, setUp.games, (chosen) => (setUp.games = chosen)),
  );
  const ways = TURNS.map((each) => [each, matchWords.turnAbout[each ?? 'game']] as const);
  const turns = labelled(
    matchWords.turns,
    choice(matchWords.turns, ways, setUp.turnAbout, (chosen) => (setUp.turnAbout = chosen)),
  );
  const begin = (): void => {
    const shared = setUp.rules !== 'practice' && sharedName(setUp.seats);
    const why = shared ? matchWords.sameName(shared) : board.whyNot();
    problem.hidden = !why;
    if (why) return fill(problem, why);
    const options = newMatch(setUpFrom(setUp));
    const chosen = remembered(setUp);
    void store.change(KEY, () => chosen);
    start(options);
  };
  show();
  const coach = switchRow({ label: words.coach.name, hint: words.coach.hint, ...coachOn });
  const format = el(
    'div',
    { class: 'format' },
    el('div', { class: 'pair' }, labelled(matchWords.rules, rules), series),
    about,
    turns,
    realHand,
    coach,
  );
  const { dialog } = openSheet({ title: words.match, kind: 'set-up', signal }, company, format);
  dialog.addEventListener('input', () => (problem.hidden = true));
  dialog.append(
    problem,
    actions(...board.elements, button(matchWords.start, begin, { class: 'main' })),
  );
}
