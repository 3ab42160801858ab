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
