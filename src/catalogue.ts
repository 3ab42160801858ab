import type { Listing } from './shell/contract.ts';

/** Everything on the shelf. The first entry is where the app opens. */
export const CATALOGUE: Listing[] = [
  {
    route: 'sjoelbak',
    title: 'Sjoelbak',
    load: async () => (await import('./sjoel/top-down/index.ts')).page,
  },
];
