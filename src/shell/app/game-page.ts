import type { GameTypes, Opened } from '../../../worker/contract.ts';
import { loadPlayers, players } from '../../results/device.ts';
import { catchBack, rewriteAddress } from './back.ts';
import { showFailureCard } from '../cards/failure.tsx';
import { safekeepingNote } from '../cards/safekeeping.tsx';
import { shelfTiles, showTitleCard } from '../cards/title.tsx';
import type { Game, Host, Listing, Page, View, Visit } from './contract.ts';
import { el } from '../ui/dom.ts';
import { stopFlings } from '../ui/flings.ts';
import { gameKey } from '../ui/keyboard.ts';
import { whileWorking } from '../ui/progress.ts';
import { rememberView } from './last-view.ts';
import { needsLandscape } from './orientation.ts';
import { beginSwitch, endSwitch } from './view-switch.ts';
import { pause } from '../play/pause.ts';
import type { Play } from '../play/play.ts';
import { saveSlotOf, SLOTS, type Found, type Place, type Slot } from '../storage/saves.ts';
import { onceReadable } from '../storage/device-store.ts';
import { mayReplace, othersWithSaves, savedIn } from './saved-games.ts';
import { words } from '../language/words.ts';
import { zoomOut } from './zoom.ts';

/** A game in play, and where it is saved. */
interface Current<G extends GameTypes> {
  play: Play<G>;
  place: Place | null;
}

let inPlay: typeof import('./in-play.ts');
const loadPlay = async (): Promise<typeof inPlay> => (inPlay = await import('./in-play.ts'));

const savedLink = (slot: Slot): string => `saved/${slot}`;

/** What is on its way from one view of a game to another. */
let handedOver: { game: string; current: Current<GameTypes> | null } | null = null;

/** Takes one game from its title card into play and back. */
class GamePage<G extends GameTypes> implements Host<G> {
  readonly pause = pause;
  readonly route: string;
  readonly signal: AbortSignal;
  readonly #removal = new AbortController();
  readonly removal = this.#removal.signal;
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
  #isSwitching = false;

  constructor(game: Game<G>, visit: Visit) {
    this.#game = game;
    this.#visit = visit;
    this.#link = visit.link;
    this.route = visit.listing.route;
    this.signal = visit.signal;
    document.body.append(this.#root);
    this.removal.addEventListener('abort', () => this.#root.remove());
    stopFlings(this.#root);
    addEventListener('keydown', (event) => this.#onKey(event), { signal: this.signal });
    this.signal.addEventListener('abort', () => {
      this.#activity.abort();
      if (!this.#root.inert) this.#removal.abort();
    });
    this.#current = handedOver?.game === game.id ? (handedOver.current as Current<G> | null) : null;
    handedOver = null;
    this.#view = game.view(this.#root, this);
  }

  async open(): Promise<void> {
    if (!this.#view) return;
    if (this.#current || this.#link) await this.#prepare();
    const slot = SLOTS.find((each) => this.#link === savedLink(each));
    if (this.signal.aborted) return;
    if (this.#current) this.#begin(this.#current, true);
    else if (slot) await this.#continue(slot, this.#activity.signal);
    else if (this.#link) await this.#view.follow(this.#link, this.#activity.signal);
    else await this.#showTitle();
  }

  switchView(route: string): void {
    const other = this.#otherViews.find((view) => view.route === route);
    if (other) this.#orFail(this.#switchTo(other));
    else this.#handOver();
  }

  #handOver(): void {
    handedOver = { game: this.#game.id, current: this.#current };
  }

  async #switchTo(other: Listing): Promise<void> {
    if (this.#isSwitching) return;
    this.#isSwitching = true;
    const isReady = await beginSwitch(this.#root, other, this.#removal, this.signal).finally(
      () => (this.#isSwitching = false),
    );
    if (!isReady) return;
    this.#handOver();
    rememberView(other.route);
    location.replace(`#/${other.route}${this.#link && `/${this.#link}`}`);
  }

  get #otherViews(): Listing[] {
    const { shelf, listing } = this.#visit;
    return shelf.filter((other) => other !== listing && other.game === this.#game.id);
  }

  #waysTo(views: Listing[]): { title: string; go(): void }[] {
    return views.map(({ route, title }) => ({ title, go: () => this.switchView(route) }));
  }

  markPlace(): void {
    // Until its first move, the slot still holds another game.
    const slot = this.#current?.play.isOwn && this.#current.place?.slot;
    if (slot) rewriteAddress(`#/${this.route}/${savedLink(slot)}`);
  }

  enter(): void {
    this.#root.classList.add('playing');
    endSwitch();
    this.#root.focus();
    const { whyLandscape } = this.#game;
    if (!whyLandscape) return;
    zoomOut();
    if (!needsLandscape(this.#visit.listing)) return;
    const views = this.#waysTo(this.#otherViews.filter((other) => !needsLandscape(other)));
    inPlay.holdLandscape(
      whyLandscape,
      { views, leave: () => this.toTitle() },
      this.#activity.signal,
    );
  }

  toTitle(): void {
    this.#orFail(this.#waitFor(this.#showTitle()));
  }

  newGame(options = this.#game.options(), { givesUp = false, byAddress = false } = {}): void {
    const game = this.#game;
    const given = givesUp ? this.#current : null;
    this.#once(async (signal) => {
      const wanted = game.placeOf ? await game.placeOf(options) : {};
      const found = wanted && (await savedIn<G>(game.id, wanted.slot ?? 'solo', wanted.owner));
      const there = found?.saved && (await game.placeOf?.(found.saved.save.options));
      if (found && !given && wanted.occasion && wanted.occasion === there?.occasion)
        return this.#resume(found, signal);
      const isGiven = found?.place.slot === given?.place?.slot;
      if (found && !isGiven && !(await mayReplace(game, found, signal)))
        return byAddress && !signal.aborted ? this.#showTitle() : undefined;
      await given?.play.finish();
      await this.#start(options, found?.place ?? null, signal);
    });
  }

  nextGame(options: G['options']): void {
    const place = this.#current?.place ?? null;
    this.#once(async (signal) => (await this.#start(options, place, signal))?.claim());
  }

  takeUp(opened: Opened<G>): void {
    const followsLink = !this.#current;
    this.#once(async (signal) => {
      const found = await savedIn<G>(this.#game.id, 'link');
      const taken = await mayReplace(this.#game, found, signal);
      if (signal.aborted) return;
      if (!taken) return followsLink ? this.#showTitle() : undefined;
      const play = this.#begin(this.#playOf(opened, found.place), followsLink);
      // A pasted game has no address to come back by.
      if (!followsLink) play.claim();
    });
  }

  showPauseCard(): void {
    const opener = document.activeElement;
    const [play, { signal }, { share }] = [this.#current?.play ?? null, this.#activity, this.#game];
    inPlay.showPauseCard(this.#game, play, signal, {
      share: play && share ? () => share(play, this.route, signal) : null,
      views: this.#waysTo(this.#otherViews),
      restart: this.#mayRestart ? () => this.#restart() : null,
      leave: () => this.toTitle(),
      // The next Space or Enter is meant for the game, and not to pause it again.
      onClose: () => opener?.getAttribute('aria-label') === words.pause && this.#root.focus(),
    });
  }

  #prepare(): Promise<unknown> {
    return Promise.all([loadPlay(), this.#view?.prepare?.()]);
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

  #playOf(opened: Opened<G>, place: Place | null, isResumed = false): Current<G> {
    const { id } = this.#game;
    const saveSlot = place && saveSlotOf<G>(id, place, isResumed);
    return { play: new inPlay.Play(opened, inPlay.rulesOf<G>(id), saveSlot), place };
  }

  /** A game that `keepsLink` leaves it in the address until the first move, so that a reload still gives the shared position. */
  #begin(current: Current<G>, keepsLink = false): Play<G> {
    const signal = this.#nextActivity();
    const { play } = (this.#current = current);
    play.onClash = (clash) =>
      inPlay.showTwoWindowsCard(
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
    place: Place | null,
    signal: AbortSignal,
  ): Promise<Play<G> | undefined> {
    const opened = await this.#waitFor(inPlay.startGame<G>(this.#game.id, options));
    return signal.aborted ? undefined : this.#begin(this.#playOf(opened, place));
  }

  async #resume({ place, saved }: Found<G>, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    if (!saved) return this.#showTitle();
    const current = this.#playOf(saved, place, true);
    current.play.own();
    this.#begin(current);
  }

  /** Reads the save anew, because another window may have played on since the title card opened. */
  async #continue(slot: Slot, signal: AbortSignal): Promise<void> {
    await this.#resume(await savedIn<G>(this.#game.id, slot), signal);
  }

  #once(start: (signal: AbortSignal) => Promise<unknown>): void {
    if (this.#starting) return;
    const { signal } = this.#activity;
    this.#starting = true;
    const starting = this.#waitFor(this.#prepare()).then(() => signal.aborted || start(signal));
    this.#orFail(starting.finally(() => signal.aborted || (this.#starting = false)));
  }

  #waitFor<Result>(work: Promise<Result>): Promise<Result> {
    return whileWorking(words.working, () => work, this.signal);
  }

  #orFail(work: Promise<unknown>): void {
    work.catch((error: unknown) => showFailureCard(error, this.signal));
  }

  async #showTitle(): Promise<void> {
    const signal = this.#nextActivity();
    const game = this.#game;
    this.#dropLink();
    rememberView(this.route);
    this.#current = null;
    this.#root.classList.remove('playing');
    await loadPlayers();
    const [found, extras, others, shelf] = await Promise.all([
      Promise.all(SLOTS.map((slot) => savedIn<G>(game.id, slot))),
      game.titleExtras(this, signal),
      othersWithSaves(game.id),
      shelfTiles(this.#visit),
    ]);
    const begun = found.flatMap(({ place: { slot }, saved }) => (saved ? { slot, saved } : []));
    const saves = await Promise.all(
      begun.map(async ({ slot, saved }) => ({
        slot,
        where: await game.describe(saved.save),
        resume: () => this.#once(() => this.#continue(slot, signal)),
      })),
    );
    const behind =
      begun.at(0)?.saved ??
      (this.#view?.showEmpty
        ? null
        : await (await loadPlay()).startGame<G>(game.id, game.options()));
    const safekeeping = saves.length > 0 || extras.hasResults ? await safekeepingNote() : null;
    if (signal.aborted) return;
    if (behind) this.#view?.show({ state: behind.save.state, scene: behind.scene });
    else this.#view?.showEmpty?.();
    onceReadable(() => this.toTitle(), signal);
    showTitleCard(game, this.#visit, signal, {
      message: found.find(({ message }) => message)?.message,
      extras,
      safekeeping,
      shelf,
      play: () => this.newGame(),
      saves,
      others,
      pick: (id) => void players.pick(id).then(() => signal.aborted || this.toTitle()),
    });
  }

  get #mayRestart(): boolean {
    return (
      this.#current !== null &&
      (this.#game.mayRestart?.(this.#current.play.reached.options) ?? true)
    );
  }

  #restart(): void {
    if (!this.#current || !this.#mayRestart) return;
    const { play, place } = this.#current;
    const options = this.#game.options(play.options);
    if (play.begun) inPlay.showRestartCard(this.#activity.signal, () => this.nextGame(options));
    else this.#once((signal) => this.#start(options, place, signal));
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
  async (visit) => {
    try {
      await new GamePage(game, visit).open();
    } finally {
      endSwitch();
    }
  };
