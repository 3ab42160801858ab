import type { GameTypes, Rules } from './contract.ts';
import { sjoelRules } from './sjoel/game.ts';

/** Every game's rules, by the name that its save goes under. */
export const GAMES = {
  sjoelbak: sjoelRules,
} satisfies Record<string, Rules<GameTypes>>;

export type GameId = keyof typeof GAMES;
