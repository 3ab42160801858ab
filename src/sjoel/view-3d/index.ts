import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { actions, mainButton, openCard } from '../../shell/cards/card.ts';
import type { Game, Host, Page } from '../../shell/app/contract.ts';
import { el } from '../../shell/ui/dom.ts';
import { gamePage } from '../../shell/app/game-page.ts';
import { sjoelen } from '../game.ts';
import { words } from '../words.ts';
import { NoWebGl } from './gl-canvas.ts';
import { playersEye } from './renderer.ts';

const FROM_ABOVE = 'sjoelbak';
/** It reads 2D. */
const FLAT_ICON = 'M2.5 9a3.3 3.3 0 1 1 6 2l-6 7h7M14 6v12h2a5.5 6 0 0 0 0-12z';

function offerOtherView(host: Host<Sjoel>): void {
  openCard(
    { title: words.noWebGl, kind: 'question', signal: host.signal, topmost: true },
    el('p', {}, words.noWebGlWhy),
    actions(mainButton(words.playFromAbove, () => host.switchView(FROM_ABOVE))),
  );
}

const game = (): Game<Sjoel> =>
  sjoelen({
    keys: [words.cameraKey],
    other: { route: FROM_ABOVE, label: words.playFromAbove, icon: FLAT_ICON },
    makeRenderer(root, host) {
      try {
        return playersEye(root, host, () => offerOtherView(host));
      } catch (error) {
        if (!(error instanceof NoWebGl)) throw error;
        offerOtherView(host);
        return null;
      }
    },
  });

export const page: Page = (visit) => gamePage(game())(visit);
