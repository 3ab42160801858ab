// A match on the screen, from its first slide to its last. The rules say whose turn it is, and the screen follows.
import { OPPONENT } from '../../worker/sjoel/match/in-step.ts';
import { afterSlide, counts, endsRound, isOver, onward } from '../../worker/sjoel/match/match.ts';
import { couldDecide } from '../../worker/sjoel/match/stakes.ts';
import type { State } from '../../worker/sjoel/state.ts';
import type { Options, Sjoel } from '../../worker/sjoel/types.ts';
import { showFailureCard } from '../shell/cards/failure.tsx';
import { MoveLoop, type Step } from '../shell/play/move-loop.ts';
import type { Play } from '../shell/play/play.ts';
import { playback } from '../shell/play/playback.ts';
import { openGame, startGame } from '../shell/play/referee.ts';
import { notify } from '../shell/ui/notices.tsx';
import { billing } from './billing.ts';
import { finalCard } from './cards/final.tsx';
import { announceRound, showRoundCard } from './cards/round.tsx';
import { celebrate, prepareTune } from '../shell/ui/fanfare.tsx';
import { Flights } from './drawing/flights.ts';
import { tellSetAside } from './drawing/set-aside.ts';
import { deciding } from './drawing/timeline.ts';
import { listenToPointer } from './input/pointer.ts';
import { coloursOf } from './match/colours.ts';
import { namesIn, showing } from './match/new-match.ts';
import { showRivals } from './match/rivals.tsx';
import { takeSeat } from './match/seating.ts';
import { modeOf } from './modes/all.ts';
import type { Beside, Mode } from './modes/mode.ts';
import type { Stage } from './stage.ts';
import { Turn } from './turn.ts';
import { words } from './words.ts';

/** Seconds to look at the last disc before the final card or another's board comes. */
const LAST_LOOK = 0.7;
/** The same, going turn about by disc, where a board comes back at once. */
const GLANCE = 0.15;

const isLastOfRound = ({ before, played }: Step<Sjoel>): boolean =>
  endsRound(before.state, played.position.state);

export class Session {
  readonly #stage: Stage;
  readonly #play: Play<Sjoel>;
  readonly #signal: AbortSignal;
  readonly #mode: Mode;
  readonly #loop: MoveLoop<Sjoel>;
  readonly #flights: Flights;
  #turn!: Turn;
  #beside: Beside | undefined;
  #leaveSeat = new AbortController();

  constructor(stage: Stage, play: Play<Sjoel>, signal: AbortSignal) {
    [this.#stage, this.#play, this.#signal] = [stage, play, signal];
    this.#mode = modeOf(play.options.match);
    this.#flights = new Flights(stage);
    play.savesAhead = !this.#mode.isCasual;
    signal.addEventListener('abort', () => this.#leaveSeat.abort());
    this.#loop = new MoveLoop(
      play,
      {
        seat: () => (this.#turn.isOver ? null : this.#turn.mover),
        overlaps: (step) => this.#turn.overlaps && !this.#turn.isOver && !isLastOfRound(step),
        present: (step) => this.#present(step),
        optionsAfter: ({ match, shown }, { move, played }) => ({
          match: afterSlide(match, move, played.position.state),
          shown,
        }),
        settle: (step) => this.#settle(step),
        still: () => this.#still(),
        refused: notify,
        failed: (error) => this.#fail(error),
      },
      signal,
    );
  }

  begin(): void {
    prepareTune('set');
    listenToPointer(this.#stage, () => this.#turn.hand, this.#signal);
    this.#seat()
      .then(() => this.#signal.aborted || this.#loop.begin())
      .catch((error: unknown) => this.#fail(error));
  }

  #fail(error: unknown): void {
    showFailureCard(error, this.#signal);
  }

  /** Gives the stage to the seat whose board is shown. */
  async #seat(): Promise<void> {
    this.#leaveSeat.abort();
    if (this.#signal.aborted) return;
    this.#leaveSeat = new AbortController();
    const [stage, play, { hasCoach, isAidLent = false, seat }] = [
      this.#stage,
      this.#play,
      this.#mode,
    ];
    const change = (work: () => void | Promise<void>): void => this.#loop.change(work);
    const around = { stage, flights: this.#flights, play, hasCoach, isAidLent, change };
    this.#turn = new Turn(around, this.#leaveSeat.signal);
    stage.scoreboard.clear();
    stage.scoreboard.gauge.colour.value = coloursOf(play.options.match.seats)[
      this.#turn.seatNumber
    ];
    this.#beside = this.#mode.beside?.(this.#turn);
    if (this.#beside) this.#beside.ready.catch((error: unknown) => this.#fail(error));
    else showRivals(this.#turn);
    await (seat ?? takeSeat)(this.#turn);
  }

  #showScore(state: State, isMoving: boolean): void {
    const { ahead, options } = this.#play;
    const underWay = ahead.length;
    this.#stage.scoreboard.score.value = { state, billing: billing(options), underWay, isMoving };
  }

  #present(step: Step<Sjoel>): Promise<void> {
    const [turn, { before, played }] = [this.#turn, step];
    turn.isBetweenRounds = isLastOfRound(step);
    if (turn.isBetweenRounds || turn.isOver) turn.dropWaiting();
    this.#showScore(this.#play.position.state, true);
    // Until its turn ends, a match differs from slide to slide only in this seat's board.
    const { playing } = turn.match;
    const game = { ...turn.game, state: before.state };
    const match = { ...turn.match, playing: playing.with(turn.seatNumber, game) };
    const slowing = couldDecide(this.#beside?.seen(match) ?? match, turn.seatNumber)
      ? deciding(played.motion, turn.board)
      : undefined;
    this.#beside?.follow(step);
    return this.#flights.fly(before, played.motion, turn.cut, slowing);
  }

  #settle(step: Step<Sjoel>): Promise<void> {
    const [turn, stage] = [this.#turn, this.#stage];
    const { state, scene } = step.played.position;
    // What was said of a foul must not be taken for this disc's.
    if (turn.last?.played.motion.fouls && !isLastOfRound(turn.last)) stage.scoreboard.announce('');
    turn.last = step;
    // The next round has not begun while its discs are still being fetched.
    const { round, bonus } = step.before.state;
    this.#showScore(isLastOfRound(step) ? { ...state, round, bonus, hand: 0 } : state, true);
    if (scene.sum.sets > step.before.scene.sum.sets && !turn.cut.aborted) {
      stage.scoreboard.markSet(words.setsLine(scene.sum.sets));
      celebrate('set');
    }
    if (isLastOfRound(step)) {
      if (turn.mover?.isPerson && this.#mode.slot && !this.#handsOver)
        announceRound(step.played.position, stage);
    }
    if (!turn.cut.aborted) tellSetAside(step, stage.scoreboard);
    turn.dispatchEvent(new Event('landed'));
    return this.#flights.land(step, turn.cut);
  }

  /** Whether another seat is next, in a game that goes on. */
  get #passes(): boolean {
    const { match, shown } = this.#play.options;
    return match.turn !== shown.seat && !counts(match, shown.seat);
  }

  /** The device changes hands, so the next board waits for a tap, after a last round or a reload too. */
  get #handsOver(): boolean {
    const { match, mover } = this.#turn;
    const next = match.turn ?? 0;
    const isHere =
      match.seats[next].who.kind !== 'computer' && this.#stage.company?.isHere(next) !== false;
    return this.#passes && mover?.isPerson === true && match.turnAbout === 'round' && isHere;
  }

  /** What follows a still board: the end of a turn or of a game. */
  #still(): void {
    const [turn, { picture, company }, passes] = [this.#turn, this.#stage, this.#passes];
    const { match, seatNumber } = turn;
    turn.isBetweenRounds = false;
    picture.still(this.#play.position);
    this.#showScore(this.#play.position.state, false);
    // Nobody here is told that it is their turn while another's board is still on view.
    if (!passes || !company?.isHere(match.turn ?? 0)) company?.arrive();
    turn.dispatchEvent(new Event('still'));
    if (this.#beside && match.turn === OPPONENT) this.#complete(this.#beside);
    else if (this.#handsOver) {
      const names = namesIn(match);
      const handOver = { from: names[seatNumber], to: names[match.turn ?? 0] };
      showRoundCard(this.#play.position, handOver, () => this.#pass(), turn.signal);
    } else if (passes) {
      const isBrief = match.turnAbout === 'disc' && !this.#play.position.state.over;
      void this.#look(isBrief ? GLANCE : LAST_LOOK).then(() => this.#pass());
    } else if (counts(match, seatNumber) && this.#mode.slot)
      this.#end().catch((error: unknown) => this.#fail(error));
  }

  #look(seconds: number): Promise<void> {
    return this.#turn.show((cut) => playback(seconds, () => {}, this.#stage.host.pause, cut));
  }

  /** Safe to run twice, as it is when the page is reloaded on the card of a match's game. */
  async #end(): Promise<void> {
    const [{ signal, match }, play] = [this.#turn, this.#play];
    const goOn = (): void => this.#pass();
    const [showCard] = await Promise.all([finalCard(this.#turn, goOn), this.#look(LAST_LOOK)]);
    // The save stays until the card is sure to come, so that whoever leaves now sees it on Continue.
    if (signal.aborted) return;
    if (isOver(match)) await play.finish();
    showCard();
  }

  /** Ends the game that was played beside this one. The board is then still again, with the leg over. */
  #complete(beside: Beside): void {
    this.#loop.change(async () => {
      const { match, shown } = this.#play.options;
      if (match.turn === OPPONENT) await this.#open({ match: await beside.complete(match), shown });
    });
  }

  /** Brings the next seat's board. */
  #pass(): void {
    const turn = this.#turn;
    if (turn.signal.aborted) return;
    this.#loop.change(async () => {
      if (turn !== this.#turn) return;
      await this.#open(showing(onward(this.#play.options.match)));
      await this.#seat();
    });
  }

  /** Puts the board that is to be shown in play, as the match has it. */
  async #open(options: Options): Promise<void> {
    const { state, moves } = options.match.playing[options.shown.seat];
    const opened = await (state
      ? openGame<Sjoel>('sjoelbak', { options, state, moves })
      : startGame<Sjoel>('sjoelbak', options));
    if (!this.#signal.aborted) this.#play.turnTo(opened);
  }
}
