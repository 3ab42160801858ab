import type { GameTypes, Opened } from '../../../worker/contract.ts';
import { catchBack, rewriteAddress } from './back.ts';
import { showFailureCard } from '../cards/failure.ts';
import { showPauseCard, showRestartCard } from '../cards/pause.ts';
import { safekeepingNote } from '../cards/safekeeping.ts';
import { showTitleCard } from '../cards/title.ts';
import { showTwoWindowsCard } from '../cards/two-windows.ts';
import type { Game, Host, Page, View, Visit } from './contract.ts';
import { el } from '../ui/dom.ts';
import { stopFlings } from '../ui/flings.ts';
import { gameKey } from '../ui/keyboard.ts';
import { holdLandscape } from './orientation.ts';
import { pause } from '../play/pause.ts';
import { Play } from '../play/play.ts';
import { replayGame, rulesOf, startGame } from '../play/referee.ts';
import { findSave, saveSlotOf, SLOTS, type Slot } from '../storage/saves.ts';
import { onceReadable } from '../storage/device-store.ts';
import { findSaves, isBegun, mayTake, slotFor } from './saved-games.ts';
import { words } from '../language/words.ts';
import { zoomOut } from './zoom.ts';

/** A game in play, and where it is saved. */
interface Current<G extends GameTypes> {
  play: Play<G>;
  slot: Slot | null;
}

const savedLink = (slot: Slot): string => `saved/${slot}`;

/** What is on its way from one view of a game to another. */
let handedOver: { game: string; current: Current<GameTypes> | null } | null = null;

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
  #current: Current<G> | null;
  /** Set while a game is being started, so that a second tap starts no other. */
  #starting = false;
  #link: string;

  constructor(game: Game<G>, visit: Visit) {
    this.#game = game;
    this.#visit = visit;
    this.#link = visit.link;
    this.route = visit.listing.route;
    this.signal = visit.signal;
    document.body.append(this.#root);
    stopFlings(this.#root);
    addEventListener('keydown', (event) => this.#onKey(event), { signal: this.signal });
    this.signal.addEventListener('abort', () => {
      this.#activity.abort();
      this.#root.remove();
    });
    this.#current = handedOver?.game === game.id ? (handedOver.current as Current<G> | null) : null;
    handedOver = null;
    this.#view = game.view(this.#root, this);
  }

  async open(): Promise<void> {
    if (!this.#view) return;
    const slot = SLOTS.find((each) => this.#link === savedLink(each));
    if (this.#current) await this.#begin(this.#current, true);
    else if (slot) await this.#resume(slot, this.#activity.signal);
    else if (this.#link) await this.#view.follow(this.#link, this.#activity.signal);
    else await this.#showTitle();
  }

  switchView(route: string): void {
    handedOver = { game: this.#game.id, current: this.#current };
    if (route !== this.route)
      location.replace(this.#link ? `#/${route}/${this.#link}` : `#/${route}`);
  }

  markPlace(): void {
    const slot = this.#current?.slot;
    if (slot) rewriteAddress(`#/${this.route}/${savedLink(slot)}`);
  }

  enter(): void {
    this.#root.classList.add('playing');
    this.#root.focus();
    const { whyLandscape } = this.#game;
    if (!whyLandscape) return;
    zoomOut();
    holdLandscape(whyLandscape, () => this.toTitle(), this.#activity.signal);
  }

  toTitle(): void {
    this.#orFail(this.#showTitle());
  }

  newGame(options = this.#game.options(), { givesUp = false, byAddress = false } = {}): void {
    const slot = slotFor(this.#game, options);
    const given = givesUp ? this.#current : null;
    this.#once(async (signal) => {
      if (slot && !given && (await isBegun(this.#game, slot, options)))
        return this.#resume(slot, signal);
      if (slot && slot !== given?.slot && !(await mayTake(this.#game, slot, signal)))
        return byAddress && !signal.aborted ? this.#showTitle() : undefined;
      await given?.play.finish();
      await this.#start(options, slot, signal);
    });
  }

  nextGame(options: G['options'], moves: readonly G['move'][] = []): void {
    const slot = this.#current?.slot ?? null;
    this.#once(async (signal) => (await this.#start(options, slot, signal, moves))?.claim());
  }

  takeUp(opened: Opened<G>): void {
    const followsLink = !this.#current;
    this.#once(async (signal) => {
      const taken = await mayTake(this.#game, 'link', signal);
      if (signal.aborted) return;
      if (!taken) return followsLink ? this.#showTitle() : undefined;
      const play = await this.#begin(this.#playOf(opened, 'link'), followsLink);
      // A pasted game has no address to come back by.
      if (!followsLink) play?.claim();
    });
  }

  showPauseCard(): void {
    const { shelf, listing } = this.#visit;
    const opener = document.activeElement;
    const [play, { signal }, { share }] = [this.#current?.play ?? null, this.#activity, this.#game];
    showPauseCard(this.#game, play, signal, {
      share: play && share ? () => share(play, this.route, signal) : null,
      views: shelf
        .filter((other) => other !== listing && other.game === this.#game.id)
        .map(({ route, title }) => ({ title, go: () => this.switchView(route) })),
      restart: this.#current && (() => this.#restart()),
      leave: () => this.toTitle(),
      // The next Space or Enter is meant for the game, and not to pause it again.
      onClose: () => opener?.getAttribute('aria-label') === words.pause && this.#root.focus(),
    });
  }

  #nextActivity(): AbortSignal {
    this.#activity.abort();
    this.#activity = new AbortController();
    this.#starting = false;
    return this.#activity.signal;
  }

  /** Or a reload would open the link again, in the place of the player's own game. */
  #dropLink(): void {
    if (this.#link) rewriteAddress(`#/${this.route}`);
    this.#link = '';
  }

  #playOf(opened: Opened<G>, slot: Slot | null, isResumed = false): Current<G> {
    const { id } = this.#game;
    const saveSlot = slot && saveSlotOf<G>(id, slot, isResumed);
    return { play: new Play(opened, rulesOf<G>(id), saveSlot), slot };
  }

  /**
   * Undefined if the player has gone on to something else meanwhile. A game that `keepsLink` leaves
   * it in the address until the first move, so that a reload still gives the shared position.
   */
  async #begin(current: Current<G>, keepsLink = false): Promise<Play<G> | undefined> {
    const asked = this.#activity.signal;
    await this.#view?.prepare?.();
    if (asked.aborted) return undefined;
    const signal = this.#nextActivity();
    const { play } = (this.#current = current);
    play.onClash = (clash) =>
      showTwoWindowsCard(
        clash,
        () => play.overrule(),
        () => this.toTitle(),
        signal,
      );
    play.onOwn = () => {
      play.onOwn = () => {};
      this.#dropLink();
      // Back goes to the title card, rather than out of the app.
      signal.addEventListener(
        'abort',
        catchBack(() => this.toTitle()),
      );
    };
    if (!keepsLink || !this.#link) play.onOwn();
    this.enter();
    this.#view?.play(play, signal);
    return play;
  }

  async #start(
    options: G['options'],
    slot: Slot | null,
    signal: AbortSignal,
    moves: readonly G['move'][] = [],
  ): Promise<Play<G> | undefined> {
    const opened = await replayGame<G>(this.#game.id, options, [...moves]);
    if (!opened.ok) throw new Error(words.moveFaults[opened.code]);
    return signal.aborted ? undefined : this.#begin(this.#playOf(opened, slot));
  }

  /** Reads the save anew, because another window may have played on since the title card opened. */
  async #resume(slot: Slot, signal: AbortSignal): Promise<void> {
    const { saved } = await findSave<G>(this.#game.id, slot);
    if (signal.aborted) return;
    if (!saved) return this.#showTitle();
    const current = this.#playOf(saved, slot, true);
    current.play.own();
    await this.#begin(current);
  }

  #once(start: (signal: AbortSignal) => Promise<unknown>): void {
    if (this.#starting) return;
    const { signal } = this.#activity;
    this.#starting = true;
    this.#orFail(start(signal).finally(() => signal.aborted || (this.#starting = false)));
  }

  #orFail(work: Promise<unknown>): void {
    work.catch((error: unknown) => showFailureCard(error, this.signal));
  }

  async #showTitle(): Promise<void> {
    const signal = this.#nextActivity();
    const game = this.#game;
    this.#dropLink();
    this.#current = null;
    this.#root.classList.remove('playing');
    const [found, extras] = await Promise.all([findSaves(game), game.titleExtras(this, signal)]);
    const saves = found.flatMap(({ slot, saved }) => (saved ? { slot, saved } : []));
    const behind =
      saves.at(0)?.saved ??
      (this.#view?.showEmpty ? null : await startGame<G>(game.id, game.options()));
    const safekeeping = saves.length > 0 || extras.hasResults ? await safekeepingNote() : null;
    if (signal.aborted) return;
    if (behind) this.#view?.show({ state: behind.save.state, scene: behind.scene });
    else this.#view?.showEmpty?.();
    onceReadable(() => this.toTitle(), signal);
    showTitleCard(game, this.#visit, signal, {
      message: found.find(({ message }) => message)?.message,
      extras,
      safekeeping,
      play: () => this.newGame(),
      saves: saves.map(({ slot, saved }) => ({
        slot,
        where: game.describe(saved.save),
        resume: () => this.#once(() => this.#resume(slot, signal)),
      })),
    });
  }

  #restart(): void {
    if (!this.#current) return;
    const { play, slot } = this.#current;
    const options = this.#game.options(play.options);
    if (play.begun) showRestartCard(this.#activity.signal, () => this.nextGame(options));
    else this.#once((signal) => this.#start(options, slot, signal));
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
