import type { GameTypes, Opened } from '../../worker/contract.ts';
import { showFailureCard } from './cards/failure.ts';
import { showPauseCard, showRestartCard } from './cards/pause.ts';
import { showTitleCard } from './cards/title.ts';
import type { Game, Host, Page, View, Visit } from './contract.ts';
import { el } from './dom.ts';
import { holdLandscape } from './orientation.ts';
import { pause } from './pause.ts';
import { Play } from './play.ts';
import { startGame } from './referee.ts';
import { findSave } from './saves.ts';

/** Takes one game from its title card into play and back. */
class GamePage<G extends GameTypes> implements Host {
  readonly pause = pause;
  readonly signal: AbortSignal;
  readonly #game: Game<G>;
  readonly #visit: Visit;
  readonly #root = el('main', { class: 'stage', tabindex: -1 });
  readonly #view: View<G>;
  /** The title card, or one game. Starting the next ends it. */
  #scene = new AbortController();
  #play: Play<G> | null = null;

  constructor(game: Game<G>, visit: Visit) {
    this.#game = game;
    this.#visit = visit;
    this.signal = visit.signal;
    document.body.append(this.#root);
    this.#view = game.view(this.#root, this);
    addEventListener('keydown', (event) => this.#onKey(event), { signal: this.signal });
    this.signal.addEventListener('abort', () => {
      this.#scene.abort();
      this.#root.remove();
    });
  }

  #nextScene(): AbortSignal {
    this.#scene.abort();
    this.#scene = new AbortController();
    return this.#scene.signal;
  }

  #begin(opened: Opened<G>): Play<G> {
    const signal = this.#nextScene();
    this.#play = new Play(this.#game.id, opened);
    this.#root.classList.add('playing');
    this.#root.focus();
    this.#view.play(this.#play, signal);
    if (this.#game.landscapeOnly) holdLandscape(() => this.toTitle(), signal);
    return this.#play;
  }

  async #start(): Promise<Play<G> | undefined> {
    const { signal } = this.#scene;
    const opened = await startGame<G>(this.#game.id, this.#game.options());
    return signal.aborted ? undefined : this.#begin(opened);
  }

  #orFail(work: Promise<unknown>): void {
    work.catch((error: unknown) => showFailureCard(error, this.signal));
  }

  async showTitle(): Promise<void> {
    const signal = this.#nextScene();
    const game = this.#game;
    this.#play = null;
    this.#root.classList.remove('playing');
    const [{ saved, message }, extras] = await Promise.all([
      findSave<G>(game.id),
      game.titleExtras(),
    ]);
    const behind = saved ?? (await startGame<G>(game.id, game.options()));
    if (signal.aborted) return;
    this.#view.show({ state: behind.save.state, scene: behind.scene });
    showTitleCard(game, this.#visit, signal, {
      message,
      extras,
      play: () => this.newGame(),
      resume: saved && { where: game.describe(saved.save), act: () => this.#begin(saved) },
    });
  }

  toTitle(): void {
    this.#orFail(this.showTitle());
  }

  newGame(): void {
    this.#orFail(this.#start());
  }

  showPauseCard(): void {
    showPauseCard(this.#game, this.#scene.signal, {
      restart: () => this.#restart(),
      leave: () => this.toTitle(),
    });
  }

  #restart(): void {
    const play = this.#play;
    if (!play?.begun) return this.newGame();
    showRestartCard(this.#scene.signal, () => {
      this.#orFail(this.#start().then((next) => next?.keep()));
    });
  }

  #onKey(event: KeyboardEvent): void {
    if (!this.#play || pause.on || !isGameKey(event) || event.repeat) return;
    const key = event.key.toLowerCase();
    if (key === 'escape' || key === 'p') this.showPauseCard();
    else if (key === 'r') this.#restart();
    else return;
    event.preventDefault();
  }
}

/** A key that nothing else has used, and that is no shortcut of the browser's. */
export const isGameKey = (event: KeyboardEvent): boolean =>
  !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey);

export const gamePage =
  <G extends GameTypes>(game: Game<G>): Page =>
  (visit) =>
    new GamePage(game, visit).showTitle();
