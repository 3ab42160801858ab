import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { showCard } from '../../shell/cards/show.tsx';
import type { Game, Host, Page } from '../../shell/app/contract.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { gamePage } from '../../shell/app/game-page.ts';
import { sjoelen } from '../game.ts';
import { words } from '../words.ts';
import { NoWebGl } from './gl-canvas.ts';
import { playersEye } from './renderer.ts';

const FROM_ABOVE = 'sjoelbak';
/** It reads 2D. */
const FLAT_ICON = 'M2.5 9a3.3 3.3 0 1 1 6 2l-6 7h7M14 6v12h2a5.5 6 0 0 0 0-12z';

function offerOtherView(host: Host<Sjoel>): void {
  showCard({ title: words.noWebGl, kind: 'question', signal: host.signal, topmost: true }, () => (
    <>
      <p>{words.noWebGlWhy}</p>
      <div class="actions">
        <Button main onClick={() => host.switchView(FROM_ABOVE)} children={words.playFromAbove} />
      </div>
    </>
  ));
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
