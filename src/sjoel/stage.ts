import type { Slide } from '../../worker/sjoel/release.ts';
import type { Sjoel } from '../../worker/sjoel/types.ts';
import type { Host } from '../shell/app/contract.ts';
import type { Renderer } from './contract.ts';
import type { Picture } from './drawing/picture.ts';
import type { Scoreboard } from './drawing/scoreboard.ts';

/** The other devices, in a game that is played together. */
export interface Company {
  /** If the seat in play is on one of them. `showAim` is for how it is aiming meanwhile. */
  awaitSlide: ((showAim: (aim: Slide) => void, stay: AbortSignal) => Promise<Slide>) | null;
  tellAim(aim: Slide): void;
  /** This device has no seat, so the games are not for its history. */
  isWatching: boolean;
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
