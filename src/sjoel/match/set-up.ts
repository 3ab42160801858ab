import { playerKey } from '../../../worker/players.ts';
import { RULE_SET_NAMES } from '../../../worker/sjoel/rule-sets.ts';
import { AIDS } from '../../../worker/sjoel/conditions.ts';
import type { Options, Seat } from '../../../worker/sjoel/types.ts';
import { chips } from '../../results/chips.ts';
import { enrol, LONGEST_NAME } from '../../results/enrol.ts';
import {
  amendPlayer,
  currentName,
  isSameName,
  playerNamed,
  players,
  type Player,
} from '../../results/roster.ts';
import { conditionWords } from '../../results/conditions.ts';
import { actions, openSheet } from '../../shell/cards/card.ts';
import { switchRow } from '../../shell/cards/sheets.ts';
import { button, el, fill, iconButton } from '../../shell/ui/dom.ts';
import { choice, labelled } from '../../shell/ui/fields.ts';
import { notify } from '../../shell/ui/notices.ts';
import { ifReadable, store } from '../../shell/storage/device-store.ts';
import { chosenAid, usualAid } from '../aids.ts';
import { coachOn } from '../settings.ts';
import { words } from '../words.ts';
import { boardFields, isChoosable } from './board-fields.ts';
import { GAMES, newMatch, TURNS, soloSetUp, type SetUp } from './match.ts';
import { matchWords } from './words.ts';

const KEY = 'match-set-up';
const MOST_SEATS = 6;
const LEVELS = [null, 1, 2, 3, 4] as const;

const newSeat = (name = ''): Seat => ({
  name,
  level: null,
  aid: playerNamed(name)?.aid ?? usualAid(),
});

const isSeatOf = (seat: Seat, { name }: Player): boolean =>
  !seat.level && isSameName(seat.name, name);

/** The last match's choices, as far as they still make sense. */
function recall(stored: unknown): SetUp {
  const { rules, board, tours, turnAbout, games, seats, realHand } = (stored ??
    {}) as Partial<SetUp>;
  const kept = (Array.isArray(seats) ? seats : [])
    .slice(0, MOST_SEATS)
    .map((seat: Partial<Seat> | null) => ({
      name: typeof seat?.name === 'string' ? seat.name.slice(0, LONGEST_NAME) : '',
      level: LEVELS.find((level) => level === seat?.level) ?? null,
      // A seat from before the three aids had the device's, which was Guided at least.
      aid: AIDS.find((aid) => aid === seat?.aid) ?? chosenAid() ?? 'guided',
    }))
    .map((seat) => ({ ...seat, aid: playerNamed(seat.name)?.aid ?? seat.aid }))
    // Two of them may have been merged since.
    .filter(
      ({ name }, at, all) =>
        !playerKey(name) || all.findIndex((each) => isSameName(each.name, name)) === at,
    );
  const known = RULE_SET_NAMES.find((name) => name === rules) ?? 'classic';
  return {
    rules: known,
    board: known !== 'classic' && isChoosable(board) ? board : null,
    tours: tours === true,
    turnAbout: TURNS.find((each) => each === turnAbout) ?? null,
    games: GAMES.find((count) => count === games) ?? 1,
    seats: kept.length > 0 ? kept : [newSeat(currentName())],
    realHand: realHand === true,
  };
}

const standIn = (seat: Seat, index: number): string =>
  seat.level === null ? matchWords.player(index + 1) : matchWords.computer(index + 1);

function optionsFor(setUp: SetUp): Options {
  if (setUp.rules === 'practice')
    return newMatch({
      ...soloSetUp(),
      rules: 'practice',
      board: setUp.board,
      realHand: setUp.realHand,
    });
  const alone = setUp.seats.length === 1 && setUp.seats[0].level === null;
  const seats = setUp.seats.map((seat, index) => ({
    ...seat,
    aid: seat.level === null ? seat.aid : null,
    name:
      (!seat.level && playerNamed(seat.name)?.name) ||
      seat.name.trim() ||
      (alone ? '' : standIn(seat, index)),
  }));
  const turnAbout = seats.length > 1 ? setUp.turnAbout : null;
  return newMatch({ ...setUp, tours: setUp.tours && setUp.board !== null, seats, turnAbout });
}

/** Each person who was given a name is there to be picked next time, with the aid that they have now. */
function rememberPlayers({ seats, rules }: SetUp): void {
  for (const { name, level, aid } of seats) {
    if (level || !aid || !playerKey(name) || rules === 'practice') continue;
    void (playerNamed(name) ? amendPlayer(name, { aid }) : enrol(name.trim(), aid));
  }
}

/** A name that two seats have. The standings and the history could not tell them apart. */
const sharedName = ({ seats }: Options): string | undefined =>
  seats.find(({ name }, at) =>
    seats.slice(0, at).some((other) => playerKey(other.name) === playerKey(name)),
  )?.name;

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

  function seatRow(seat: Seat, index: number): HTMLElement {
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
      known.show();
    });
    const levels = LEVELS.map((level) => [level, matchWords.levels[level ?? 0]] as const);
    const aids = AIDS.map((each) => [each, conditionWords.aids[each]] as const);
    const aid = choice(matchWords.aidOf(number), aids, seat.aid, (chosen) => (seat.aid = chosen));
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

  function reseat(seats: Seat[]): void {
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
  const known = chips(words.whoPlays, players(), isSeated, toggle);

  const company = el('div', { class: 'company' }, players().length > 0 && known.element, rows);

  function reseatByHand(seats: Seat[]): void {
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
    const options = optionsFor(setUp);
    const shared = sharedName(options);
    const why = shared ? matchWords.sameName(shared) : board.whyNot();
    problem.hidden = !why;
    if (why) return fill(problem, why);
    const chosen = structuredClone(setUp);
    void store.change(KEY, () => chosen);
    rememberPlayers(chosen);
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
