import type { GameTypes, Rules } from './contract.ts';

/** Every game's rules, by the name that its save goes under. Each loads when it is first asked for. */
export const GAMES = {
  sjoelbak: async () => (await import('./sjoel/game.ts')).sjoelRules,
  quoridor: async () => (await import('./quoridor/game.ts')).quoridorRules,
  'stone-wall': async () => (await import('./stone-wall/game.ts')).stoneWallRules,
} satisfies Record<string, () => Promise<Rules<GameTypes>>>;

export type GameId = keyof typeof GAMES;
