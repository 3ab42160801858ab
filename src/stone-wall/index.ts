import type { StoneWall } from '../../worker/stone-wall/game.ts';
import { players } from '../results/device.ts';
import { controlLists } from '../shell/cards/controls.ts';
import type { Game, Page } from '../shell/app/contract.ts';
import { el, setText } from '../shell/ui/dom.ts';
import { choice, freshSeed } from '../shell/ui/fields.ts';
import { gamePage } from '../shell/app/game-page.ts';
import { dailyTiles } from './daily.ts';
import { bestLine } from './final.tsx';
import { chosenLevel, isDaily, LEVELS } from './puzzles.ts';
import { dayOf, standing, view } from './view.tsx';
import { words } from './words.ts';
import './stone-wall.css';

const game = (): Game<StoneWall> => ({
  id: 'stone-wall',
  tagline: words.tagline,
  switches: () => [],
  options: (like) => like ?? { seed: freshSeed(), level: chosenLevel.get() },
  placeOf: async (options) => (isDaily(options) ? { slot: 'daily', occasion: options.seed } : {}),
  help: () => [
    ...words.help.map(([title, text]) => el('section', {}, el('h2', {}, title), el('p', {}, text))),
    ...controlLists(words.controls),
  ],
  describe: ({ state, options }) =>
    `${dayOf(options) || words.levels[options.level]} · ${standing(state)}`,
  async titleExtras(host, signal) {
    const note = el('p', { class: 'aside' });
    const showBest = async (): Promise<void> =>
      setText(note, await bestLine(players.current, chosenLevel.get()));
    const levels = LEVELS.map((level) => [level, words.levels[level]] as const);
    const level = choice(words.level, levels, chosenLevel.get(), (chosen) => {
      chosenLevel.set(chosen);
      void showBest();
    });
    await showBest();
    return { note, buttons: [level], tiles: await dailyTiles(host, signal) };
  },
  view,
});

export const page: Page = (visit) => gamePage(game())(visit);
