// Whose game it is, and how the match stands. All of it follows from a game's options.
import { ranked } from '../../../worker/players.ts';
import type { Conditions } from '../../../worker/sjoel/conditions.ts';
import type { Options, Seat } from '../../../worker/sjoel/types.ts';
import { currentName } from '../../results/roster.ts';
import { freshSeed } from '../../shell/ui/fields.ts';

/** What is chosen for a match. The rest of the options is how it goes. */
export type SetUp = Pick<
  Options,
  'rules' | 'board' | 'tours' | 'seats' | 'turnAbout' | 'games' | 'realHand'
>;

export const TURNS = [null, 'round', 'disc'] as const;
export const GAMES = [1, 5, 10] as const;

export const SOLO: SetUp = {
  rules: 'classic',
  board: null,
  tours: false,
  seats: [{ name: '', level: null, aid: null }],
  turnAbout: null,
  games: 1,
  realHand: false,
};

/** The seat of whoever has this device. Their aid is the one that they have then. */
export const ownSeat = (): Seat => ({ name: currentName(), level: null, aid: null });

export const soloSetUp = (): SetUp => ({ ...SOLO, seats: [ownSeat()] });

export function newMatch(setUp: SetUp): Options {
  const { rules, board, tours, seats, turnAbout, games, realHand } = setUp;
  return {
    rules,
    board,
    tours,
    trials: [],
    trying: false,
    day: null,
    rung: null,
    seats,
    turnAbout,
    rotation: null,
    games,
    realHand,
    seed: freshSeed(),
    scores: [],
    contests: [],
    contest: null,
    coached: false,
    roundCardDue: false,
    toBeat: null,
  };
}

/** Whether its terms are the same for all who play it, and so not the settings' to change. */
export const isSetContest = ({ toBeat, day, rung, lesson }: Options): boolean =>
  toBeat !== null || Boolean(day ?? rung ?? lesson);

/** The whole match anew, from its first board. A challenge stays one, with the coach if it had one. */
function anew(options: Options): Options {
  const { toBeat, day, rung, lesson, tours } = options;
  const board = options.board && options.board - (tours ? gameNumber(options) - 1 : 0);
  const coached = options.coached && toBeat !== null;
  return {
    ...newMatch({ ...options, board }),
    toBeat,
    day,
    rung,
    coached,
    ...(lesson && { lesson }),
  };
}

/** The same match again, which the next player begins. On the ladder the challenger always does. */
export function rematch(options: Options): Options {
  const [first, ...others] = options.seats;
  return anew(options.rung ? options : { ...options, seats: [...others, first] });
}

/** This game from its start. The games of a match that are finished stay. */
export function sameAgain(options: Options): Options {
  const { scores, contests, seed, board } = options;
  const fresh = anew(options);
  return scores.length === 0 ? fresh : { ...fresh, scores, contests, seed, board };
}

/** From 0. */
export const seatNumber = ({ seats, scores, rotation }: Options): number =>
  rotation?.seat ?? scores.length % seats.length;

export const seatOf = (options: Options): Seat => options.seats[seatNumber(options)];

/** From 1. */
export const gameNumber = ({ seats, scores }: Options): number =>
  Math.floor(scores.length / seats.length) + 1;

export const isMatch = ({ seats, games }: SetUp): boolean => seats.length * games > 1;

/** The options of the game after this one, or null if this was the last. */
export function nextGame(options: Options, score: number): Options | null {
  const scores = [...options.scores, score];
  if (scores.length >= options.seats.length * options.games) return null;
  const contests = [...options.contests, options.contest];
  const movesOn = options.tours && scores.length % options.seats.length === 0;
  const board = options.board && options.board + Number(movesOn);
  return { ...options, board, trials: [], scores, contests, contest: null, coached: false };
}

export interface Standing {
  seat: Seat;
  /** From 1. Equal totals share a place. */
  place: number;
  played: number;
  total: number;
  /** How the seat's games were played, as far as that is known. */
  contests: Conditions[];
}

/** After this game, which has ended with `score`. */
export function standings(options: Options, score: number): Standing[] {
  const { seats } = options;
  const rows = seats.map((seat, index) => {
    const isOwn = (_: unknown, game: number): boolean => game % seats.length === index;
    const own = [...options.scores, score].filter(isOwn);
    const contests = [...options.contests, options.contest]
      .filter(isOwn)
      .filter((each) => each !== null);
    return { seat, played: own.length, total: own.reduce((sum, each) => sum + each, 0), contests };
  });
  return ranked(rows);
}
