import type { Marks } from '../../worker/sjoel/match/terms.ts';
import type { Slide } from '../../worker/sjoel/release.ts';
import type { Sjoel } from '../../worker/sjoel/types.ts';
import type { Host } from '../shell/app/contract.ts';
import type { Renderer } from './contract.ts';
import type { Picture } from './drawing/picture.ts';
import type { Scoreboard } from './drawing/scoreboard.ts';

/** The other devices, in a game that is played together. */
export interface Company {
  /** Whether this device gives that seat's slides. */
  isHere(seat: number): boolean;
  /** `showAim` is for how the other device is aiming meanwhile. */
  awaitSlide(showAim: (aim: Slide) => void, stay: AbortSignal): Promise<Marks & { slide: Slide }>;
  /** The screen has come to the latest slide that it was given. */
  arrive(): void;
  sawResult(): void;
  /** From a result card to the next game of the match. */
  goOn(): void;
  rematch(): void;
  tellAim(aim: Slide): void;
  /** This device has no seat, so the games are not for its history. */
  isWatching: boolean;
  /** The room has gone on from the result that is shown. */
  isHeld: boolean;
}

/** What lasts for as long as a view does, from game to game. */
export interface Stage {
  root: HTMLElement;
  host: Host<Sjoel>;
  renderer: Renderer;
  picture: Picture;
  scoreboard: Scoreboard;
  company?: Company;
}
