import type { Sjoel } from '../../worker/sjoel/types.ts';
import type { Host } from '../shell/app/contract.ts';
import type { Renderer } from './contract.ts';
import type { Picture } from './drawing/picture.ts';
import type { Scoreboard } from './drawing/scoreboard.ts';

/** What lasts for as long as a view does, from game to game. */
export interface Stage {
  root: HTMLElement;
  host: Host<Sjoel>;
  renderer: Renderer;
  picture: Picture;
  scoreboard: Scoreboard;
}
