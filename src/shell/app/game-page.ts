import type { GameTypes, Opened } from '../../../worker/contract.ts';
import { catchBack } from './back.ts';
import { showFailureCard } from '../cards/failure.ts';
import { showPauseCard, showRestartCard } from '../cards/pause.ts';
import { showTitleCard } from '../cards/title.ts';
import { showTwoWindowsCard } from '../cards/two-windows.ts';
import type { Game, Host, Page, View, Visit } from './contract.ts';
import { el } from '../ui/dom.ts';
import { gameKey } from '../ui/keyboard.ts';
import { holdLandscape } from './orientation.ts';
import { pause } from '../play/pause.ts';
import { Play } from '../play/play.ts';
import { startGame } from '../play/referee.ts';
import { findSave, noteSave } from '../storage/saves.ts';
import { words } from '../language/words.ts';
import { zoomOut } from './zoom.ts';

/** A game in play that is on its way from one of its views to another. */
let handedOver: Play<GameTypes> | null = null;

/** Takes one game from its title card into play and back. */
class GamePage<G extends GameTypes> implements Host<G> {
  readonly pause = pause;
  readonly route: string;
  readonly signal: AbortSignal;
  readonly #game: Game<G>;
  readonly #visit: Visit;
  readonly #root = el('main', { class: 'stage', tabindex: -1 });
  readonly #view: View<G> | null;
  /** The title card, one game, or one link. Starting the next ends it. */
  #activity = new AbortController();
  #play: Play<G> | null;
  #link: string;
  readonly #markPlay: () => void;

  constructor(game: Game<G>, visit: Visit) {
    this.#game = game;
    this.#visit = visit;
    this.#link = visit.link;
    this.route = visit.listing.route;
    this.signal = visit.signal;
    this.#markPlay = catchBack(() => {
      if (!this.#play) return false;
      this.toTitle();
      return true;
    }, this.signal);
    document.body.append(this.#root);
    addEventListener('keydown', (event) => this.#onKey(event), { signal: this.signal });
    this.signal.addEventListener('abort', () => {
      this.#activity.abort();
      this.#root.remove();
    });
    this.#play = handedOver?.game === game.id ? (handedOver as Play<G>) : null;
    handedOver = null;
    this.#view = game.view(this.#root, this);
  }

  async open(): Promise<void> {
    if (!this.#view) return;
    if (this.#play) await this.#begin(this.#play);
    else if (this.#link) {
      await noteSave(this.#game.id);
      await this.#view.follow(this.#link, this.#activity.signal);
    } else await this.#showTitle();
  }

  switchView(route: string): void {
    handedOver = this.#play;
    if (route !== this.route)
      location.replace(this.#link ? `#/${route}/${this.#link}` : `#/${route}`);
  }

  enter(): void {
    this.#root.classList.add('playing');
    this.#root.focus();
    if (!this.#game.landscapeOnly) return;
    zoomOut();
    holdLandscape(() => this.toTitle(), this.#activity.signal);
  }

  toTitle(): void {
    this.#orFail(this.#showTitle());
  }

  newGame(options = this.#game.options()): void {
    this.#orFail(this.#start(options));
  }

  nextGame(options: G['options']): void {
    this.#orFail(this.#start(options).then((play) => play?.keep()));
  }

  takeUp(opened: Opened<G>): void {
    this.#orFail(this.#begin(this.#playOf(opened)));
  }

  showPauseCard(): void {
    const { shelf, listing } = this.#visit;
    const opener = document.activeElement;
    showPauseCard(this.#game, this.#play, this.#activity.signal, {
      views: shelf
        .filter((other) => other !== listing && other.game === this.#game.id)
        .map(({ route, title }) => ({ title, go: () => this.switchView(route) })),
      restart: this.#play && (() => this.#restart()),
      leave: () => this.toTitle(),
      // The next Space or Enter is meant for the game, and not to pause it again.
      onClose: () => opener?.getAttribute('aria-label') === words.pause && this.#root.focus(),
    });
  }

  #nextActivity(): AbortSignal {
    this.#activity.abort();
    this.#activity = new AbortController();
    // Or a reload would open the link again, in the place of the player's own game.
    if (this.#link) history.replaceState(null, '', `#/${this.route}`);
    this.#link = '';
    return this.#activity.signal;
  }

  #playOf(opened: Opened<G>): Play<G> {
    return new Play(this.#game.id, opened, this.#game.isKept?.(opened.save.options) ?? true);
  }

  /** Undefined if the player has gone on to something else meanwhile. */
  async #begin(play: Play<G>): Promise<Play<G> | undefined> {
    const asked = this.#activity.signal;
    await this.#view?.prepare?.();
    if (asked.aborted) return undefined;
    const signal = this.#nextActivity();
    this.#play = play;
    play.onClash = () =>
      showTwoWindowsCard(
        () => play.keep(true),
        () => this.toTitle(),
        signal,
      );
    this.#markPlay();
    this.enter();
    this.#view?.play(play, signal);
    return play;
  }

  async #start(options: G['options']): Promise<Play<G> | undefined> {
    const { signal } = this.#activity;
    const opened = await startGame<G>(this.#game.id, options);
    return signal.aborted ? undefined : this.#begin(this.#playOf(opened));
  }

  #orFail(work: Promise<unknown>): void {
    work.catch((error: unknown) => showFailureCard(error, this.signal));
  }

  async #showTitle(): Promise<void> {
    const signal = this.#nextActivity();
    const game = this.#game;
    this.#play = null;
    this.#root.classList.remove('playing');
    const [{ saved, message }, extras] = await Promise.all([
      findSave<G>(game.id),
      game.titleExtras(this, signal),
    ]);
    const behind = saved ?? (await startGame<G>(game.id, game.options()));
    if (signal.aborted) return;
    this.#view?.show({ state: behind.save.state, scene: behind.scene });
    showTitleCard(game, this.#visit, signal, {
      message,
      extras,
      play: () => this.newGame(),
      resume: saved && {
        where: game.describe(saved.save),
        act: () => this.#orFail(this.#begin(this.#playOf(saved)).then((play) => play?.own())),
      },
    });
  }

  #restart(): void {
    const play = this.#play;
    if (!play) return;
    const options = this.#game.options(play.options);
    if (play.begun) showRestartCard(this.#activity.signal, () => this.nextGame(options));
    else this.newGame(options);
  }

  #onKey(event: KeyboardEvent): void {
    if (!this.#root.classList.contains('playing') || pause.on || event.repeat) return;
    const key = gameKey(event);
    if (key === 'escape' || key === 'p') this.showPauseCard();
    else if (key === 'r') this.#restart();
    else return;
    event.preventDefault();
  }
}

export const gamePage =
  <G extends GameTypes>(game: Game<G>): Page =>
  (visit) =>
    new GamePage(game, visit).open();
