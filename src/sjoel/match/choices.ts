// What is chosen on the card "Who is playing", and the match that it comes to.
import * as v from 'valibot';
import { AIDS } from '../../../worker/sjoel/conditions.ts';
import { headStarts } from '../../../worker/sjoel/match/head-start.ts';
import { MOST_SEATS, type Seat } from '../../../worker/sjoel/match/terms.ts';
import { CHOOSABLE } from '../../../worker/sjoel/rule-sets.ts';
import { levelOf } from '../../../worker/who.ts';
import { computerWords, rungOfWho } from '../../results/computers.ts';
import { players } from '../../results/device.ts';
import type { FinishedGame } from '../../results/history.ts';
import { isListed, LONGEST_NAME } from '../../results/roster.ts';
import { ifReadable, store } from '../../shell/storage/device-store.ts';
import { chosenAid } from '../aids.ts';
import type { Format } from './format.tsx';
import { GAMES, isChoosable, ownSeat, soloSetUp, TURNS, type SetUp } from './new-match.ts';
import { recentScores } from './recent.ts';
import { matchWords } from './words.ts';

const KEY = 'match-set-up';

export const OFFERED = [...CHOOSABLE, 'practice'] as const;

export const LEVELS = [1, 2, 3, 4] as const;

export interface Choices {
  /** A guest or a computer with an empty name gets one by its seat. */
  seats: Seat[];
  /** Only what somebody chose. The rest follows from the company. */
  format: Partial<Format>;
  hasHeadStart: boolean;
}

export const playerSeat = (id: string): Seat => ({ who: players.who(id), aid: null });

export const computerSeat = (level: (typeof LEVELS)[number]): Seat => ({
  who: { kind: 'computer', level, name: '' },
  aid: null,
});

export const guestSeat = (name: string, aid: Seat['aid']): Seat => ({
  who: { kind: 'guest', name },
  aid,
});

const orNothing = <Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema> | undefined> =>
  v.fallback(v.optional(schema), undefined);

const KeptSeat = v.object({
  id: orNothing(v.string()),
  name: v.fallback(v.string(), ''),
  level: orNothing(v.picklist(LEVELS)),
  aid: orNothing(v.picklist(AIDS)),
});

const Kept = v.object({
  seats: v.fallback(v.array(KeptSeat), []),
  hasHeadStart: v.fallback(v.boolean(), false),
  rules: orNothing(v.picklist(OFFERED)),
  board: orNothing(v.custom<number>(isChoosable)),
  tours: orNothing(v.boolean()),
  turnAbout: orNothing(v.nullable(v.picklist(TURNS.filter((each) => each !== null)))),
  games: orNothing(v.picklist(GAMES)),
  realHand: orNothing(v.boolean()),
});

function recallSeat({ id, name, level, aid }: v.InferOutput<typeof KeptSeat>): Seat[] {
  if (level) return [computerSeat(level)];
  const player = id === undefined ? players.called(name) : players.get(id);
  if (player) return isListed(player) ? [playerSeat(player.id)] : [];
  // A seat from before the three aids had the device's, which was Guided at least.
  return [guestSeat(name.slice(0, LONGEST_NAME), aid ?? chosenAid() ?? 'guided')];
}

const isCompany = (seats: Seat[]): boolean =>
  seats.length > 1 || seats.some(({ who }) => who.kind === 'computer');

/** The last choices, as far as they still make sense. With none, it is whoever has the device. */
export function recalled(stored: unknown): Choices {
  const { seats, hasHeadStart, ...format } = v.parse(Kept, { ...(stored as object) });
  const kept = seats.slice(0, MOST_SEATS).flatMap(recallSeat);
  const ids = kept.map(({ who }) => who.kind === 'player' && who.id);
  // Two of them may have been merged since.
  const company = kept.filter((_, at) => ids[at] === false || ids.indexOf(ids[at]) === at);
  return {
    seats: isCompany(company) ? company : players.get(players.current) ? [ownSeat()] : [],
    format: Object.fromEntries(Object.entries(format).filter(([, value]) => value !== undefined)),
    hasHeadStart,
  };
}

export const recall = async (): Promise<Choices> => recalled(await ifReadable(store.read(KEY)));

/** The choices that were last made in this window, for the room that they may lead to. */
export let latest: Choices | undefined;

/** A player is kept by id, so that the card follows a rename. One who plays alone leaves the company as it was. */
export function remember(choices: Choices): void {
  const { seats, format, hasHeadStart } = (latest = choices);
  const kept = seats.map(({ who, aid }) => ({
    name: who.name,
    level: levelOf(who),
    aid,
    ...(who.kind === 'player' && { id: who.id }),
  }));
  void store.change(KEY, (old) => ({
    ...format,
    hasHeadStart,
    seats: isCompany(seats) ? kept : ((old as { seats?: unknown } | undefined)?.seats ?? []),
  }));
}

/** Company gets a game in which nobody waits long. */
export function formatOf({ seats, format }: Choices, isShared = seats.length > 1): Format {
  const { mode: _mode, seats: _seats, ...solo } = soloSetUp();
  const usual: Format = isShared
    ? { ...solo, rules: 'quick', turnAbout: 'round', realHand: true }
    : solo;
  const chosen = { ...usual, ...format };
  const board = chosen.rules === 'classic' ? null : chosen.board;
  return { ...chosen, board, tours: chosen.tours && board !== null };
}

/** With a name for each that no other has, or the standings could not tell them apart. */
export function named(seats: Seat[]): Seat[] {
  const taken = new Set(seats.map(({ who }) => players.nameOf(who)));
  return seats.map((seat, at) => {
    const { who } = seat;
    if (who.name) return { ...seat, who: { ...who, name: players.nameOf(who) } };
    const usual =
      who.kind === 'computer' ? computerWords.levels[who.level - 1] : matchWords.player(at + 1);
    let name = usual;
    for (let nth = 2; taken.has(name); nth++) name = `${usual} ${nth}`;
    taken.add(name);
    return { ...seat, who: { ...who, name } };
  });
}

/** For each seat. Null while one of them has no game to go by. */
export function headStartsOf(choices: Choices, games: FinishedGame[]): number[] | null {
  const { rules } = formatOf(choices);
  const recent = choices.seats.map(({ who }) => {
    const player = who.kind === 'player' ? players.get(who.id) : undefined;
    const isOwn = ({ who: other }: FinishedGame): boolean =>
      player
        ? other.kind === 'player' && players.idOf(other.id) === player.id
        : who.kind === 'computer' && levelOf(other) === who.level && !rungOfWho(other);
    return recentScores(games.filter(isOwn), rules, player?.aid ?? null);
  });
  return recent.length > 1 && recent.every(({ length }) => length > 0) ? headStarts(recent) : null;
}

/** Whoever plays one game alone has the device from then on, and finds that game under Continue. */
export function setUpFrom(choices: Choices, starts: number[] | null): SetUp {
  const format = formatOf(choices);
  if (format.rules === 'practice')
    return { ...soloSetUp(), ...format, mode: { kind: 'practice' }, games: 1, turnAbout: null };
  const seats = named(choices.seats).map((seat, at) =>
    choices.hasHeadStart && starts?.[at] ? { ...seat, headStart: starts[at] } : seat,
  );
  if (seats.length === 0) seats.push(playerSeat(players.unnamed));
  const [{ who }] = seats;
  const isSolo = seats.length * format.games === 1;
  if (isSolo && who.kind === 'player' && who.id !== players.current) void players.pick(who.id);
  return {
    ...format,
    mode: { kind: isSolo ? 'solo' : 'match' },
    seats,
    turnAbout: seats.length > 1 ? format.turnAbout : null,
  };
}
