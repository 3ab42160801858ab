// One game from its first slide to its final card.
import type { Position } from '../../worker/contract.ts';
import type { Track } from '../../worker/sjoel/track.ts';
import type { Sjoel } from '../../worker/sjoel/game.ts';
import type { Slide } from '../../worker/sjoel/release.ts';
import type { Host } from '../shell/contract.ts';
import { notify } from '../shell/notices.ts';
import type { Play } from '../shell/play.ts';
import { playback } from '../shell/playback.ts';
import { recordScore } from './best.ts';
import { showFinalCard } from './cards/final.ts';
import { showRoundCard } from './cards/round.ts';
import type { Picture } from './picture.ts';
import type { Scoreboard } from './scoreboard.ts';
import { easyAim } from './settings.ts';

/** Seconds to look at the last disc before the final card covers it. */
const LAST_LOOK = 0.7;
const SLOW_MOTION = 0.25;

export interface Stage {
  host: Host;
  picture: Picture;
  scoreboard: Scoreboard;
}

export class Turn {
  readonly #stage: Stage;
  readonly #play: Play<Sjoel>;
  readonly #signal: AbortSignal;
  #busy = false;
  /** A release that came during a flight, and waits for stillness. */
  #next: Slide | null = null;
  #last: { before: Position<Sjoel>; track: Track } | null = null;
  #replaying: AbortController | null = null;

  constructor(stage: Stage, play: Play<Sjoel>, signal: AbortSignal) {
    this.#stage = stage;
    this.#play = play;
    this.#signal = signal;
    this.#showStill();
    stage.scoreboard.showReplay('none');
    signal.addEventListener('abort', () => this.#replaying?.abort());
    // A slide that was in flight in the other view is made again in this one.
    if (play.underWay) this.release(play.underWay);
  }

  /** Shows the last slide again in slow motion, or stops showing it. */
  async replay(): Promise<void> {
    if (this.#replaying) return this.#endReplay();
    if (this.#busy || !this.#last) return;
    const { picture, scoreboard, host } = this.#stage;
    const { signal } = (this.#replaying = new AbortController());
    scoreboard.showReplay('playing');
    await picture.fly(this.#last.before, this.#last.track, signal, SLOW_MOTION);
    await playback(LAST_LOOK, () => {}, host.pause, signal);
    this.#endReplay();
  }

  #endReplay(): void {
    this.#replaying?.abort();
    this.#replaying = null;
    this.#stage.scoreboard.showReplay('ready');
    this.#showStill();
  }

  release(slide: Slide): void {
    if (this.#replaying) this.#endReplay();
    this.#next = slide;
    if (this.#busy) this.#stage.scoreboard.showWaiting(true);
    else void this.#slideAll();
  }

  #showStill(): void {
    this.#stage.picture.still(this.#play.position);
    this.#stage.scoreboard.show(this.#play.position);
  }

  #takeNext(): Slide | null {
    const slide = this.#next;
    this.#next = null;
    this.#stage.scoreboard.showWaiting(false);
    return slide;
  }

  async #slideAll(): Promise<void> {
    this.#busy = true;
    this.#stage.scoreboard.showReplay('none');
    for (let slide = this.#takeNext(); slide; slide = this.#takeNext()) await this.#slide(slide);
    this.#busy = false;
    if (this.#last) this.#stage.scoreboard.showReplay('ready');
  }

  async #slide(slide: Slide): Promise<void> {
    const { picture, scoreboard } = this.#stage;
    const play = this.#play;
    const signal = this.#signal;
    const before = play.position;
    const options = { ...play.options, easyAim: play.options.easyAim || easyAim.get() };
    const played = await play.attempt(slide);
    if (signal.aborted) return;
    if (!played.ok) return notify(played.reason);

    await picture.fly(before, played.motion, signal);
    this.#last = { before, track: played.motion };
    play.adopt(slide, played.position, options);
    scoreboard.show(played.position);
    if (played.position.state.over) return this.#finish();
    void play.keep();

    await picture.tidy(played, signal);
    picture.still(played.position);
    if (played.motion.tidy) {
      this.#takeNext();
      showRoundCard(played.position, signal);
    }
  }

  async #finish(): Promise<void> {
    const { position, options } = this.#play;
    const { host } = this.#stage;
    this.#showStill();
    const earlierBest = await recordScore(position.state.score, options);
    await this.#play.clear();
    await playback(LAST_LOOK, () => {}, host.pause, this.#signal);
    this.#takeNext();
    showFinalCard(position, earlierBest, host, this.#signal);
  }
}
