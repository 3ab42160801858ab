// Sjoelen for the shell, in whichever sight it is given.
import type { Sjoel } from '../../worker/sjoel/game.ts';
import type { Game, Host, Switch, View } from '../shell/contract.ts';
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
  const picture = new Picture(sight, host);
  const scoreboard = new Scoreboard(root, sight.buttons ?? [], () => host.showPauseCard());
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
      showAim();
      settingChanges.addEventListener('change', showAim, { signal });
      const replay = (): void => void turn.replay();
      scoreboard.replayButton.addEventListener('click', replay, { signal });
      listenToKeys(hand, replay, host.pause, signal);
      listenToPointer(root, sight, hand, host.pause, signal);
    },
  };
}

/** What a view brings to the game. */
interface Seen {
  /** Null if this device cannot show it. */
  makeSight(root: HTMLElement, host: Host): Sight | null;
  switches?: Switch[];
  /** Its own keys, for "how to play". */
  keys?: string[][];
}

export function sjoelen({ makeSight, switches = [], keys = [] }: Seen): Game<Sjoel> {
  return {
    id: 'sjoelbak',
    tagline: words.tagline,
    landscapeOnly: true,
    switches: [{ label: words.easyAim, hint: words.easyAimHint, ...easyAim }, ...switches],
    options: () => ({ easyAim: false }),
    help: (signal) => help(keys, signal),
    describe: ({ state }) =>
      [words.round(state.round), words.discsLeft(state.hand), words.score(state.score)].join(' · '),
    async titleExtras() {
      const scores = await Promise.all([false, true].map((easy) => bestScore({ easyAim: easy })));
      const lines = scores.flatMap((best, easy) =>
        best === null ? [] : words.best(best, easy > 0),
      );
      return lines.length > 0 ? [el('p', { class: 'aside' }, lines.join(' · '))] : [];
    },
    view(root, host) {
      const sight = makeSight(root, host);
      return sight && view(root, host, sight);
    },
  };
}
