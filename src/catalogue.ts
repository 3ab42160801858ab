import type { Listing } from './shell/contract.ts';

/** Everything on the shelf. The first entry is where the app opens. */
export const CATALOGUE: Listing[] = [
  {
    route: 'sjoelbak',
    title: 'Sjoelbak',
    game: 'sjoelbak',
    load: async () => (await import('./sjoel/top-down/index.ts')).page,
  },
  {
    route: 'sjoelen-3d',
    title: 'Sjoelen 3D',
    game: 'sjoelbak',
    load: async () => (await import('./sjoel/players-eye/index.ts')).page,
  },
  {
    route: 'quoridor',
    title: 'Quoridor',
    game: 'quoridor',
    load: async () => (await import('./quoridor/index.ts')).page,
  },
  {
    route: 'stone-wall',
    title: 'Dry Stone Wall',
    load: async () => (await import('./stone-wall/index.ts')).page,
  },
  {
    route: 'score-sheet',
    title: 'Score sheet',
    load: async () => (await import('./score-sheet/index.ts')).page,
  },
  {
    route: 'history',
    title: 'History',
    load: async () => (await import('./history/index.ts')).page,
  },
];
