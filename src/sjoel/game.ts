// Sjoelen for the shell, in whichever sight it is given.
import type { Sjoel } from '../../worker/sjoel/game.ts';
import type { Game, Host, View } from '../shell/contract.ts';
import { el } from '../shell/dom.ts';
import { settingChanges } from '../shell/settings.ts';
import { bestScore } from './best.ts';
import { help } from './cards/help.ts';
import type { Sight } from './contract.ts';
import { Hand } from './hand.ts';
import { listenToKeys } from './keys.ts';
import { Picture } from './picture.ts';
import { listenToPointer } from './pointer.ts';
import { Scoreboard } from './scoreboard.ts';
import { easyAim } from './settings.ts';
import { Turn } from './turn.ts';
import { words } from './words.ts';
import './sjoel.css';

function view(root: HTMLElement, host: Host, sight: Sight): View<Sjoel> {
  root.classList.add('sjoel');
  const picture = new Picture(sight, host.pause);
  const scoreboard = new Scoreboard(root, () => host.showPauseCard());
  return {
    show(position) {
      picture.aim(null);
      picture.still(position);
    },
    play(play, signal) {
      const turn = new Turn({ host, picture, scoreboard }, play, signal);
      const showAim = (): void => {
        picture.aim(hand.aim);
        scoreboard.gauge.show(hand.aim);
      };
      const hand = new Hand(showAim, (slide) => {
        scoreboard.gauge.markLast(slide.power);
        turn.release(slide);
      });
      scoreboard.gauge.markLast(null);
      scoreboard.showWaiting(false);
      showAim();
      settingChanges.addEventListener('change', showAim, { signal });
      listenToKeys(hand, host.pause, signal);
      listenToPointer(root, sight, hand, host.pause, signal);
    },
  };
}

export function sjoelen(makeSight: (root: HTMLElement, signal: AbortSignal) => Sight): Game<Sjoel> {
  return {
    id: 'sjoelbak',
    tagline: words.tagline,
    landscapeOnly: true,
    switches: [{ label: words.easyAim, hint: words.easyAimHint, ...easyAim }],
    options: () => ({ easyAim: false }),
    help,
    describe: ({ state }) =>
      [words.round(state.round), words.discsLeft(state.hand), words.score(state.score)].join(' · '),
    async titleExtras() {
      const scores = await Promise.all([false, true].map((easy) => bestScore({ easyAim: easy })));
      const lines = scores.flatMap((best, easy) =>
        best === null ? [] : words.best(best, easy > 0),
      );
      return lines.length > 0 ? [el('p', { class: 'aside' }, lines.join(' · '))] : [];
    },
    view: (root, host) => view(root, host, makeSight(root, host.signal)),
  };
}
