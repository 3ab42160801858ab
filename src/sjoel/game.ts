// Sjoelen for the shell, in whichever renderer it is given.
import { h } from 'preact';
import { counts } from '../../worker/sjoel/match/match.ts';
import type { Sjoel } from '../../worker/sjoel/types.ts';
import { PLAYED } from '../results/last-game.ts';
import type { Game, Host, View } from '../shell/app/contract.ts';
import { TOGETHER } from '../shell/app/address.ts';
import { keepGameAcrossLanguages } from '../shell/language/language-choice.ts';
import type { Play } from '../shell/play/play.ts';
import { titleExtras } from './cards/title.tsx';
import type { Renderer } from './contract.ts';
import { Picture } from './drawing/picture.ts';
import { newMatch, sameAgain, soloSetUp } from './match/new-match.ts';
import type { Mode } from './modes/mode.ts';
import { coachOn } from './settings.ts';
import type { Stage } from './stage.ts';
import { titleWords } from './title-words.ts';
import './sjoel.css';

type Playing = typeof import('./playing.ts');

let playing: Playing | undefined;
const load = async (): Promise<Playing> => (playing = await import('./playing.ts'));

const modeIn = (play: Play<Sjoel> | null): Mode | undefined =>
  play ? playing?.modeOf(play.options.match) : undefined;

function view(
  root: HTMLElement,
  host: Host<Sjoel>,
  renderer: Renderer,
  other: Seen['other'],
): View<Sjoel> {
  root.classList.add('sjoel');
  keepGameAcrossLanguages(root, host);
  const picture = new Picture(renderer, host.signal);
  let stage: Stage;
  return {
    show(position) {
      picture.aim(null);
      picture.still(position);
    },
    showEmpty: () => picture.empty(),
    async prepare() {
      const [{ surround }] = await Promise.all([load(), renderer.prepare?.()]);
      const toOther = { ...other, run: () => host.switchView(other.route) };
      stage ??= {
        root,
        host,
        renderer,
        picture,
        scoreboard: surround(root, host, renderer, toOther),
      };
    },
    play: (play, signal) => playing && new playing.Session(stage, play, signal).begin(),
    async follow(link, signal) {
      if (link.startsWith(PLAYED)) {
        const { showPlayedGame } = await import('./cards/played.tsx');
        return showPlayedGame(link.slice(PLAYED.length), stage, signal);
      }
      if (link.startsWith(TOGETHER))
        return (await import('./together/room-game.ts')).playSjoelenTogether(link, stage, signal);
      if (await (await load()).startFromAddress(link, host, signal)) return;
      const { followLink } = await import('./play/replay.tsx');
      await followLink(link, stage, signal);
    },
  };
}

/** What a view brings to the game. */
interface Seen {
  /** Null if this device cannot show it. */
  makeRenderer(root: HTMLElement, host: Host<Sjoel>): Renderer | null;
  /** For the button that leads to the other view. */
  other: { route: string; label: string; icon: string };
  /** Its own keys, for "how to play". */
  keys?: string[][];
}

export function sjoelen({ makeRenderer, other, keys = [] }: Seen): Game<Sjoel> {
  return {
    id: 'sjoelbak',
    tagline: titleWords.tagline,
    whyLandscape: titleWords.whyLandscape,
    switches: (play) =>
      modeIn(play)?.hasCoach === undefined ? [{ ...titleWords.coach, ...coachOn }] : [],
    async choices(play) {
      const at = play && { play, isAidLent: modeIn(play)?.isAidLent ?? false };
      return h((await import('./cards/aid-picker.tsx')).AidPicker, { at });
    },
    options: (like) => (like ? sameAgain(like) : newMatch(soloSetUp())),
    mayRestart: ({ match, shown }) => !counts(match, shown.seat) || !playing?.modeOf(match).slot,
    placeOf: async (options) => (await load()).placeOf(options),
    showHelp: async (signal) => (await import('./cards/help.tsx')).showSjoelHelp(keys, signal),
    describe: async (save) => (await load()).describe(save),
    titleExtras,
    view(root, host) {
      const renderer = makeRenderer(root, host);
      return renderer && view(root, host, renderer, other);
    },
  };
}
