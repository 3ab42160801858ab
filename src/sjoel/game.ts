// Sjoelen for the shell, in whichever renderer it is given.
import { playerKey } from '../../worker/players.ts';
import type { Sjoel } from '../../worker/sjoel/types.ts';
import type { Game, Host, View } from '../shell/app/contract.ts';
import { TOGETHER } from '../shell/cards/together.ts';
import { PLAYED } from '../results/history.ts';
import { keepGameAcrossLanguages } from '../shell/language/language-choice.ts';
import { aidPicker } from './cards/aid-picker.ts';
import { titleExtras } from './cards/title.ts';
import type { Renderer } from './contract.ts';
import { isMatch, isSetContest, newMatch, sameAgain, soloSetUp } from './match/match.ts';
import { Picture } from './drawing/picture.ts';
import { billing, Scoreboard } from './drawing/scoreboard.ts';
import { coachOn } from './settings.ts';
import { words } from './words.ts';
import './sjoel.css';
import './cards/cards.css';

function view(root: HTMLElement, host: Host<Sjoel>, renderer: Renderer): View<Sjoel> {
  root.classList.add('sjoel');
  keepGameAcrossLanguages(root, host);
  const picture = new Picture(renderer, host);
  const scoreboard = new Scoreboard(root, renderer, () => host.showPauseCard());
  const stage = { root, host, renderer, picture, scoreboard };
  let playing: typeof import('./playing.ts') | undefined;
  return {
    show(position) {
      picture.aim(null);
      picture.still(position);
    },
    showEmpty: () => picture.empty(),
    async prepare() {
      playing = await import('./playing.ts');
    },
    play: (play, signal) => playing?.playOn(stage, play, signal),
    async follow(link, signal) {
      if (link.startsWith(PLAYED)) {
        const { showPlayedGame } = await import('./cards/played.ts');
        return showPlayedGame(link.slice(PLAYED.length), stage, signal);
      }
      if (link.startsWith(TOGETHER))
        return (await import('./together/room-game.ts')).playSjoelenTogether(link, stage, signal);
      if (/^(daily|ladder|lesson|practice)\b/.test(link))
        return (await import('./modes/start.ts')).startFromAddress(link, host, signal);
      const { followLink } = await import('./play/replay.ts');
      await followLink(link, stage, signal);
    },
  };
}

/** What a view brings to the game. */
interface Seen {
  /** Null if this device cannot show it. */
  makeRenderer(root: HTMLElement, host: Host<Sjoel>): Renderer | null;
  /** Its own keys, for "how to play". */
  keys?: string[][];
}

export function sjoelen({ makeRenderer, keys = [] }: Seen): Game<Sjoel> {
  return {
    id: 'sjoelbak',
    tagline: words.tagline,
    whyLandscape: words.whyLandscape,
    switches: (play) =>
      play && isSetContest(play.options)
        ? []
        : [{ label: words.coach.name, hint: words.coach.hint, ...coachOn }],
    choices: aidPicker,
    options: (like) => (like ? sameAgain(like) : newMatch(soloSetUp())),
    slotOf(options) {
      if (options.rules === 'practice' || options.lesson) return null;
      if (options.day ?? options.rung) return options.day ? 'daily' : 'ladder';
      return options.toBeat !== null ? 'link' : isMatch(options) ? 'match' : 'solo';
    },
    occasionOf: ({ day, rung, seats }) =>
      (day ?? rung) === null ? null : `${day?.date ?? rung} ${playerKey(seats[0].name)}`,
    help: async (signal) => (await import('./cards/help.ts')).help(keys, signal),
    describe: ({ state, options }) =>
      [
        billing(options),
        words.round(state.round),
        words.discsLeft(state.hand),
        words.score(state.score),
      ]
        .filter(Boolean)
        .join(' · '),
    titleExtras,
    view(root, host) {
      const renderer = makeRenderer(root, host);
      return renderer && view(root, host, renderer);
    },
  };
}
