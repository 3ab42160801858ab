import type { ComponentChildren } from 'preact';
import type { GameTypes, Opened, Position, Save } from '../../../worker/contract.ts';
import type { GameId } from '../../../worker/games.ts';
import type { Pause } from '../play/pause.ts';
import type { Play } from '../play/play.ts';
import type { Place } from '../storage/saves.ts';

/** An entry on the shelf. Its code may wait until it is opened. */
export interface Listing {
  route: string;
  title: string;
  /** A few words for its tile on the first screen. Without them it has none. */
  about?: string;
  /** Listings of one game are its views, and a game goes on from one in another. */
  game?: GameId;
  /** Where it cannot be played upright. */
  landscape?: 'always' | 'but on phones';
  load(): Promise<Page>;
  /** Tiles for the first screen, which lead to what must not be forgotten there. */
  reminders?(this: void): Promise<ComponentChildren>;
}

/** What a page is told about its place on the shelf. */
export interface Visit {
  listing: Listing;
  shelf: Listing[];
  /** What follows the route and a slash in the address: a shared game. Empty if nothing does. */
  link: string;
  /** The address of the game that the player came from. */
  home: string;
  /** Aborts when the player leaves the page. */
  signal: AbortSignal;
}

export type Page = (visit: Visit) => Promise<void>;

/** An on/off setting on the config sheet. */
export interface Switch {
  label: string;
  hint: string;
  get(): boolean;
  set(on: boolean): void;
}

export interface TitleExtras {
  note?: ComponentChildren;
  buttons: ComponentChildren;
  /** They stand before those of the shelf. */
  tiles: ComponentChildren;
  /** Whether this device has results of the game to lose. */
  hasResults?: boolean;
}

export interface Saving extends Partial<Place> {
  /** Names a game of which there is only one, such as a day's. Asking for it again resumes it. */
  occasion?: string | number;
}

/** What the shell needs to know of a game to give it its cards, keys and saves. */
export interface Game<G extends GameTypes> {
  id: GameId;
  tagline: string;
  /** For the rotate card, of a game that cannot be played upright. */
  whyLandscape?: string;
  /** For the settings. `play` is the game that they were opened from. */
  switches(play: Play<G> | null): Switch[];
  /** What the settings have besides switches. */
  choices?(play: Play<G> | null): Promise<ComponentChildren>;
  /** For Share on the pause card. */
  share?(this: void, play: Play<G>, route: string, signal: AbortSignal): void;
  /** The options for a new game: the default ones, or those that start this one again. */
  options(like?: G['options']): G['options'];
  /** False once what is on the board counts, so that there is nothing to start again. */
  mayRestart?(options: G['options']): boolean;
  /** Where a game with these options is saved, if not as the solo game of whoever has the device. Null if it never is. */
  placeOf?(options: G['options']): Promise<Saving | null>;
  showHelp(signal: AbortSignal): void | Promise<void>;
  /** Where a saved game stands, in a few words. */
  describe(save: Omit<Save<G>, 'savedAt'>): string | Promise<string>;
  /** The game's own part of the title card. */
  titleExtras(host: Host<G>, signal: AbortSignal): Promise<TitleExtras>;
  /** Fills `root`, which is already in the document. Null if it cannot, and has said so. */
  view(root: HTMLElement, host: Host<G>): View<G> | null;
}

export interface View<G extends GameTypes> {
  /** Shows a position that is not being played, behind the title card. */
  show(position: Position<G>): void;
  /** Shows the same for a game that has not begun, without waiting for the rules to load. */
  showEmpty?(): void;
  /** Loads what `play` and `follow` need, and is awaited before them. */
  prepare?(): Promise<void>;
  /** Plays a game until the signal aborts. */
  play(play: Play<G>, signal: AbortSignal): void;
  /** Opens a shared game, or says why it cannot. */
  follow(link: string, signal: AbortSignal): Promise<void>;
}

/** What the shell does for a view. */
export interface Host<G extends GameTypes> {
  route: string;
  pause: Pause;
  /** Aborts when the view must free all that it holds. */
  signal: AbortSignal;
  /** Aborts when it is off the screen. After a switch that is later, once the other view is ready. */
  removal: AbortSignal;
  showPauseCard(): void;
  /**
   * Asks first if a begun game is saved in its slot, and replaces that only with its first move.
   * If it `givesUp` the game in play, that one goes unasked, but only once the new one may start.
   * One that is asked for `byAddress` has no card to go back to, so a no leads to the title card.
   */
  newGame(options?: G['options'], how?: { givesUp?: boolean; byAddress?: boolean }): void;
  /** A game that takes this one's place at once. */
  nextGame(options: G['options']): void;
  /** Like `newGame`, for a game from a link or a list. */
  takeUp(opened: Opened<G>): void;
  /** Before the page is left, so that Back comes to the saved game that is in play. */
  markPlace(): void;
  /** Shows the view as in play, for something that is only watched. */
  enter(): void;
  toTitle(): void;
  /** Goes to another view of this game, and takes along any game in play. */
  switchView(route: string): void;
}
