// A match on the screen, from its first slide to its last. The rules say whose turn it is, and the screen follows.
import { afterSlide, counts, endsRound, isOver, onward } from '../../worker/sjoel/match/match.ts';
import type { Options, Sjoel } from '../../worker/sjoel/types.ts';
import { showFailureCard } from '../shell/cards/failure.ts';
import { MoveLoop, type Step } from '../shell/play/move-loop.ts';
import type { Play } from '../shell/play/play.ts';
import { playback } from '../shell/play/playback.ts';
import { openGame, startGame } from '../shell/play/referee.ts';
import { notify } from '../shell/ui/notices.ts';
import { billing } from './billing.ts';
import { finalCard } from './cards/final.tsx';
import { showRoundCard } from './cards/round.tsx';
import { markSet, prepareTune } from './drawing/fanfare.ts';
import { fly } from './drawing/flight.ts';
import { namesIn, showing } from './match/new-match.ts';
import { showRivals } from './match/rivals.tsx';
import { takeSeat } from './match/seating.ts';
import { modeOf } from './modes/all.ts';
import type { Mode } from './modes/mode.ts';
import type { Stage } from './stage.ts';
import { Turn } from './turn.ts';
import { words } from './words.ts';

/** Seconds to look at the last disc before the final card or another's board comes. */
const LAST_LOOK = 0.7;

const isLastOfRound = ({ before, played }: Step<Sjoel>): boolean =>
  endsRound(before.state, played.position.state);

export class Session {
  readonly #stage: Stage;
  readonly #play: Play<Sjoel>;
  readonly #signal: AbortSignal;
  readonly #mode: Mode;
  readonly #loop: MoveLoop<Sjoel>;
  #turn!: Turn;
  #leaveSeat = new AbortController();
  /** The last turn whose board has been still. */
  #begun: Turn | undefined;

  constructor(stage: Stage, play: Play<Sjoel>, signal: AbortSignal) {
    [this.#stage, this.#play, this.#signal] = [stage, play, signal];
    this.#mode = modeOf(play.options.match);
    signal.addEventListener('abort', () => this.#leaveSeat.abort());
    this.#loop = new MoveLoop(
      play,
      {
        seat: () => (this.#turn.isOver ? null : this.#turn.mover),
        present: ({ before, played }) =>
          this.#turn.show((cut) => fly(stage, before, played.motion, cut)),
        optionsAfter: (step) => this.#optionsAfter(step),
        settle: (step) => this.#settle(step),
        still: (step) => this.#still(step),
        refused: notify,
        failed: (error) => this.#fail(error),
      },
      signal,
    );
  }

  begin(): void {
    prepareTune('set');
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
    this.#turn = new Turn({ stage, play, hasCoach, isAidLent, change }, this.#leaveSeat.signal);
    stage.scoreboard.clear();
    showRivals(this.#turn);
    await (seat ?? takeSeat)(this.#turn);
  }

  /** The card is noted with the slide, so that it still comes if the player leaves during the tidy. */
  #optionsAfter(step: Step<Sjoel>): Options {
    const { match, shown } = this.#play.options;
    const hasCards =
      this.#turn.mover?.isPerson && match.rules !== 'practice' && match.turnAbout !== 'disc';
    return {
      match: afterSlide(match, step.move, step.played.position.state),
      shown: { ...shown, roundCardDue: Boolean(hasCards) && isLastOfRound(step) },
    };
  }

  #settle(step: Step<Sjoel>): Promise<void> {
    const [turn, { picture, scoreboard, renderer }] = [this.#turn, this.#stage];
    const { position } = step.played;
    turn.last = step;
    scoreboard.show(position, billing(this.#play.options));
    const { sets } = position.scene.sum;
    if (sets > step.before.scene.sum.sets && turn.isWatched)
      markSet(renderer.farEnds[0], words.setsLine(sets));
    turn.dispatchEvent(new Event('landed'));
    return turn.show((cut) => picture.tidy(step.before, step.played, cut));
  }

  /** What follows a still board: the end of a round, of a turn or of a game, or a waiting release. */
  #still(step: Step<Sjoel> | null): void {
    const [turn, stage, play] = [this.#turn, this.#stage, this.#play];
    const { position, options } = play;
    const { match, shown } = options;
    const waiting = turn.takeWaiting();
    // A new board is on view while it is being saved, and a release then is meant for it.
    const isNew = this.#begun !== (this.#begun = turn);
    stage.picture.still(position);
    stage.scoreboard.show(position, billing(options));
    const passes = match.turn !== shown.seat && !counts(match, shown.seat);
    // Nobody here is told that it is their turn while another's board is still on view.
    if (!passes || !stage.company?.isHere(match.turn ?? 0)) stage.company?.arrive();
    turn.dispatchEvent(new Event('still'));
    // The device changes hands then, so the next board waits for a tap, after a last round or a reload too.
    const handsOver = passes && turn.mover?.isPerson && match.turnAbout === 'round';
    if (shown.roundCardDue || handsOver) this.#showRound(passes);
    else if (passes) void this.#lastLook().then(() => this.#pass());
    else if (counts(match, shown.seat)) {
      if (this.#mode.slot) this.#end().catch((error: unknown) => this.#fail(error));
    } else if (step && !isLastOfRound(step)) {
      const { aside, bonus } = position.state;
      if (aside > step.before.state.aside && bonus === 0)
        notify(words.setAside(Boolean(turn.board.startBar)));
      if (waiting) turn.release(waiting);
    } else if (waiting && (isNew || turn.divert)) turn.release(waiting);
  }

  #lastLook(): Promise<void> {
    return this.#turn.show((cut) => playback(LAST_LOOK, () => {}, this.#stage.host.pause, cut));
  }

  #showRound(passes: boolean): void {
    const [turn, play] = [this.#turn, this.#play];
    const names = namesIn(turn.match);
    const handOver = passes
      ? { from: names[turn.seatNumber], to: names[turn.match.turn ?? 0] }
      : null;
    showRoundCard(play.position, handOver, () => passes && this.#pass(), turn.signal);
    turn.mark({}, { roundCardDue: false });
    void play.save();
  }

  /** Safe to run twice, as it is when the page is reloaded on the card of a match's game. */
  async #end(): Promise<void> {
    const [{ signal, match }, play] = [this.#turn, this.#play];
    const goOn = (): void => this.#pass();
    const [showCard] = await Promise.all([finalCard(this.#turn, goOn), this.#lastLook()]);
    // The save stays until the card is sure to come, so that whoever leaves now sees it on Continue.
    if (signal.aborted) return;
    if (isOver(match)) await play.finish();
    showCard();
  }

  /** Brings the next seat's board, as the match has it. */
  #pass(): void {
    const [turn, play] = [this.#turn, this.#play];
    if (turn.signal.aborted) return;
    this.#loop.change(async () => {
      if (turn !== this.#turn) return;
      const options = showing(onward(play.options.match));
      const { state, moves } = options.match.playing[options.shown.seat];
      const opened = await (state
        ? openGame<Sjoel>('sjoelbak', { options, state, moves })
        : startGame<Sjoel>('sjoelbak', options));
      if (this.#signal.aborted) return;
      play.turnTo(opened);
      await this.#seat();
    });
  }
}
