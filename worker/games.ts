import type { GameTypes, Rules } from './contract.ts';
import { quoridorRules } from './quoridor/game.ts';
import { sjoelRules } from './sjoel/game.ts';

/** Every game's rules, by the name that its save goes under. */
export const GAMES = {
  sjoelbak: sjoelRules,
  quoridor: quoridorRules,
} satisfies Record<string, Rules<GameTypes>>;

export type GameId = keyof typeof GAMES;
