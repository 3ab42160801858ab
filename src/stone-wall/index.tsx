import { signal as signalOf } from '@preact/signals';
import type { VNode } from 'preact';
import type { StoneWall } from '../../worker/stone-wall/game.ts';
import { players } from '../results/device.ts';
import { paragraphs, showHelp } from '../shell/cards/help.tsx';
import type { Game, Page } from '../shell/app/contract.ts';
import { watchSettings } from '../shell/storage/settings.ts';
import { Select } from '../shell/ui/controls.tsx';
import { freshSeed } from '../shell/ui/seed.ts';
import { gamePage } from '../shell/app/game-page.ts';
import { dailyTiles } from './daily.tsx';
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
  showHelp: (signal) => showHelp(paragraphs(words.help), words.controls, signal),
  describe: ({ state, options }) =>
    `${dayOf(options) || words.levels[options.level]} · ${standing(state)}`,
  async titleExtras(host, signal) {
    const best = signalOf('');
    const readBest = async (): Promise<void> =>
      void (best.value = await bestLine(players.current, chosenLevel.get()));
    const levels = LEVELS.map((level) => [level, words.levels[level]] as const);
    const Level = (): VNode => (
      <Select
        label={words.level}
        options={levels}
        value={chosenLevel.get()}
        onChoose={chosenLevel.set}
      />
    );
    watchSettings(readBest, signal);
    await readBest();
    return {
      note: <p class="aside">{best}</p>,
      buttons: <Level />,
      tiles: await dailyTiles(host, signal),
    };
  },
  view,
});

export const page: Page = (visit) => gamePage(game())(visit);
