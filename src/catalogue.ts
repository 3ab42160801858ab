import type { Listing } from './shell/app/contract.ts';
import { faultWords } from './shell/language/fault-words.ts';
import { inLanguage } from './shell/language/language.ts';

const titles = inLanguage(
  {
    stoneWall: 'Dry Stone Wall',
    scoreSheet: 'Score sheet',
    history: 'History',
    daily: 'Board of the day',
    ladder: 'The ladder',
    lessons: 'Lessons',
  },
  {
    stoneWall: 'Stapelmuur',
    scoreSheet: 'Scorelijst',
    history: 'Historie',
    daily: 'Bak van de dag',
    ladder: 'De ladder',
    lessons: 'Lessen',
  },
);

/** Everything on the shelf. The first entry is where the app opens. */
export const CATALOGUE: Listing[] = [
  {
    route: 'sjoelbak',
    title: 'Sjoelbak',
    game: 'sjoelbak',
    landscape: true,
    load: async () => (await import('./sjoel/top-down/index.ts')).page,
  },
  {
    route: 'sjoelen-3d',
    title: 'Sjoelen 3D',
    game: 'sjoelbak',
    landscape: true,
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
    get title() {
      return titles.stoneWall;
    },
    game: 'stone-wall',
    load: async () => (await import('./stone-wall/index.ts')).page,
  },
  {
    route: 'score-sheet',
    get title() {
      return titles.scoreSheet;
    },
    load: async () => (await import('./score-sheet/index.ts')).page,
  },
  {
    route: 'history',
    get title() {
      return titles.history;
    },
    load: async () => (await import('./history/index.ts')).page,
  },
  ...(['daily', 'ladder', 'lessons'] as const).map((route) => ({
    route,
    get title() {
      return titles[route];
    },
    unlisted: true,
    load: async () => (await import('./sjoel/programme/index.ts'))[route],
  })),
  {
    route: 'backup',
    get title() {
      return faultWords.backup;
    },
    unlisted: true,
    load: async () => (await import('./backup/index.ts')).page,
  },
];
