// What is filled in on the match card, and the match that it comes to.
import { isName, playerKey } from '../../../worker/players.ts';
import { AIDS, type Aid } from '../../../worker/sjoel/conditions.ts';
import { MOST_SEATS, type Seat } from '../../../worker/sjoel/match/terms.ts';
import { RULE_SET_NAMES } from '../../../worker/sjoel/rule-sets.ts';
import { players } from '../../results/device.ts';
import { LONGEST_NAME } from '../../results/players.ts';
import { isListed } from '../../results/roster.ts';
import { chosenAid, usualAid } from '../aids.ts';
import { GAMES, isChoosable, soloSetUp, TURNS, type SetUp } from './new-match.ts';
import { matchWords } from './words.ts';

export const LEVELS = [null, 1, 2, 3, 4] as const;

export interface TypedSeat {
  name: string;
  level: (typeof LEVELS)[number];
  aid: Aid;
  /** Whether the aid was chosen on this card, and so becomes the player's own. */
  isAidChosen?: boolean;
}

export type Choices = Omit<SetUp, 'mode' | 'seats'> & { seats: TypedSeat[] };

type KeptSeat = Partial<TypedSeat> & { id?: string };

export const newSeat = (name = ''): TypedSeat => ({
  name,
  level: null,
  aid: players.called(name)?.aid ?? usualAid(),
});

/** A player is kept by id, so that the card follows a rename. */
export const remembered = (choices: Choices): object => ({
  ...choices,
  seats: choices.seats.map(({ name, level, aid }): KeptSeat => {
    const id = level ? undefined : players.called(name)?.id;
    return { name, level, aid, ...(id !== undefined && { id }) };
  }),
});

function recallSeat(seat: KeptSeat | null): TypedSeat {
  const player = typeof seat?.id === 'string' ? players.get(seat.id) : undefined;
  if (player) return newSeat(isListed(player) ? player.name : '');
  const name = typeof seat?.name === 'string' ? seat.name.slice(0, LONGEST_NAME) : '';
  return {
    name,
    level: LEVELS.find((level) => level === seat?.level) ?? null,
    // A seat from before the three aids had the device's, which was Guided at least.
    aid:
      players.called(name)?.aid ?? AIDS.find((aid) => aid === seat?.aid) ?? chosenAid() ?? 'guided',
  };
}

/** The last match's choices, as far as they still make sense. */
export function recall(stored: unknown): Choices {
  const { rules, board, tours, turnAbout, games, seats, realHand } = (stored ??
    {}) as Partial<Choices>;
  const kept = (Array.isArray(seats) ? seats : [])
    .slice(0, MOST_SEATS)
    .map(recallSeat)
    // Two of them may have been merged since.
    .filter(({ name }, at, all) => !name || all.findIndex((each) => each.name === name) === at);
  const known = RULE_SET_NAMES.find((name) => name === rules) ?? 'classic';
  return {
    rules: known,
    board: known !== 'classic' && isChoosable(board) ? board : null,
    tours: tours === true,
    turnAbout: TURNS.find((each) => each === turnAbout) ?? null,
    games: GAMES.find((count) => count === games) ?? 1,
    seats: kept.length > 0 ? kept : [newSeat(players.who().name)],
    realHand: realHand === true,
  };
}

export const standIn = (seat: TypedSeat, index: number): string =>
  seat.level === null ? matchWords.player(index + 1) : matchWords.computer(index + 1);

/** A name that two seats have. The standings could not tell them apart. */
export function sharedName(seats: TypedSeat[]): string | undefined {
  const names = seats.map((seat, at) => (isName(seat.name) ? seat.name.trim() : standIn(seat, at)));
  return names.find((name, at) => names.slice(0, at).map(playerKey).includes(playerKey(name)));
}

/** Each person who was given a name is remembered from now on. Whoever was not is a guest, unless they play alone. */
function seated(seat: TypedSeat, index: number, { length }: TypedSeat[]): Seat {
  const { level, aid, isAidChosen } = seat;
  const typed = isName(seat.name) ? seat.name.trim() : '';
  const name = typed || standIn(seat, index);
  if (level) return { who: { kind: 'computer', level, name }, aid: null };
  if (!typed && length === 1) return { who: players.who(players.unnamed), aid };
  const player = typed ? players.add(typed, aid) : undefined;
  if (!player) return { who: { kind: 'guest', name }, aid };
  if (isAidChosen && player.aid !== aid) void players.amend(player.id, { aid });
  return { who: players.who(player.id), aid: null };
}

/** Whoever plays one game alone has the device from then on, and finds that game under Continue. */
export function setUpFrom(choices: Choices): SetUp {
  const { rules, board, realHand, games } = choices;
  if (rules === 'practice')
    return { ...soloSetUp(), mode: { kind: 'practice' }, rules, board, realHand };
  const seats = choices.seats.map(seated);
  const [{ who }] = seats;
  const isSolo = seats.length * games === 1;
  if (isSolo && who.kind === 'player' && who.id !== players.current) void players.pick(who.id);
  return {
    ...choices,
    mode: { kind: isSolo ? 'solo' : 'match' },
    tours: choices.tours && board !== null,
    seats,
    turnAbout: seats.length > 1 ? choices.turnAbout : null,
  };
}
