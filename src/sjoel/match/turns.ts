// A match that goes turn about. The board in play is the save's own, and the others wait in its options.
import type { Slide } from '../../../worker/sjoel/release.ts';
import type { State } from '../../../worker/sjoel/state.ts';
import type { Options, Sjoel, WaitingBoard } from '../../../worker/sjoel/types.ts';
import type { Step } from '../../shell/play/move-loop.ts';
import { seatNumber } from './match.ts';

/** One seat's game, as the rules can play it again. */
export interface SeatsGame {
  options: Options;
  moves: readonly Slide[];
}

type Standing = Pick<State, 'score' | 'over'>;

export const endsRound = ({ before, played }: Step<Sjoel>): boolean =>
  played.position.state.round > before.state.round ||
  played.position.state.bonus > before.state.bonus;

/** The next seat whose game is not over, if there is another. */
export function nextSeat(options: Options): number | undefined {
  const { seats, turnAbout, rotation } = options;
  if (!turnAbout) return undefined;
  return seats
    .map((_, step) => (seatNumber(options) + step) % seats.length)
    .slice(1)
    .find((seat) => !rotation?.boards[seat]?.over);
}

/** The options once a slide has been made. They note if that has ended the turn. */
export function afterSlide(options: Options, isRoundOver: boolean): Options {
  if (nextSeat(options) === undefined || (options.turnAbout === 'round' && !isRoundOver))
    return options;
  const boards = options.rotation?.boards ?? options.seats.map(() => null);
  return { ...options, rotation: { seat: seatNumber(options), boards, turnOver: true } };
}

export const isTurnOver = (options: Options, { over }: Standing): boolean =>
  (over || options.rotation?.turnOver === true) && nextSeat(options) !== undefined;

function allBoards(
  { options, moves }: SeatsGame,
  { score, over }: Standing,
): (WaitingBoard | null)[] {
  const { seats, rotation, trials, contest, coached } = options;
  const own = { moves: [...moves], trials, contest, coached, score, over };
  return seats.map((_, seat) =>
    seat === seatNumber(options) ? own : (rotation?.boards[seat] ?? null),
  );
}

function takeUp(options: Options, board: WaitingBoard | null): SeatsGame {
  const { moves = [], trials = [], contest = null, coached = false } = board ?? {};
  return {
    options: { ...options, trials, trying: false, contest, coached, roundCardDue: false },
    moves,
  };
}

/** The game of the seat whose turn comes next. */
export function passTurn(game: SeatsGame, standing: Standing): SeatsGame {
  const seat = nextSeat(game.options) ?? seatNumber(game.options);
  const boards = allBoards(game, standing);
  const rotation = { seat, boards: boards.with(seat, null), turnOver: false };
  return takeUp({ ...game.options, rotation }, boards[seat]);
}

/** When all are over: each seat's game, as if they had been played one after another. */
export function oneAfterAnother(game: SeatsGame, standing: Standing): SeatsGame[] {
  const { options } = game;
  if (!options.rotation) return [game];
  const boards = allBoards(game, standing);
  return boards.map((board, seat) => {
    const earlier = boards.slice(0, seat);
    const scores = [...options.scores, ...earlier.map((each) => each?.score ?? 0)];
    const contests = [...options.contests, ...earlier.map((each) => each?.contest ?? null)];
    return takeUp({ ...options, rotation: null, scores, contests }, board);
  });
}

/** Each seat's total so far, with the boards that are still in play. */
export const runningTotals = (options: Options, score: number): number[] =>
  options.seats.map((_, seat) =>
    options.scores
      .filter((_score, game) => game % options.seats.length === seat)
      .reduce(
        (sum, each) => sum + each,
        seat === seatNumber(options) ? score : (options.rotation?.boards[seat]?.score ?? 0),
      ),
  );
