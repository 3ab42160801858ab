import type { Listing } from './shell/app/contract.ts';
import { inLanguage } from './shell/language/language.ts';
import { store } from './shell/storage/device-store.ts';
import { page as fromAbove } from './sjoel/top-down/index.ts';
import type { KeptRoom } from './together/kept-room.ts';

const ENGLISH = {
  sjoelbak: ['Sjoelbak'],
  'sjoelen-3d': ['Sjoelen 3D'],
  quoridor: ['Quoridor', 'A race with fences'],
  'stone-wall': ['Dry Stone Wall', 'A puzzle'],
  players: ['Players'],
  'score-sheet': ['Real board', 'Keep the scores'],
  event: ['Event'],
  projector: ['Standings'],
  board: ['Scores at a board'],
  club: ['My club'],
  season: ['Season'],
  results: ['Results'],
  'my-games': ['My games'],
  history: ['History'],
  daily: ['Today'],
  'daily-wall': ['Wall of the day'],
  ladder: ['Ladder'],
  lessons: ['Learn'],
  backup: ['Backup'],
};

/** Each route's title, and the line on its tile. */
const names = inLanguage(ENGLISH, {
  sjoelbak: ['Sjoelbak'],
  'sjoelen-3d': ['Sjoelen 3D'],
  quoridor: ['Quoridor', 'Race met hekken'],
  'stone-wall': ['Stapelmuur', 'Een puzzel'],
  players: ['Spelers'],
  'score-sheet': ['Echte bak', 'Scores bijhouden'],
  event: ['Evenement'],
  projector: ['Stand'],
  board: ['Scores bij een bak'],
  club: ['Mijn club'],
  season: ['Seizoen'],
  results: ['Uitslag'],
  'my-games': ['Mijn spellen'],
  history: ['Historie'],
  daily: ['Vandaag'],
  'daily-wall': ['Muur van de dag'],
  ladder: ['Ladder'],
  lessons: ['Leren'],
  backup: ['Reservekopie'],
});

const listing = (
  route: keyof typeof ENGLISH,
  load: Listing['load'],
  more: Pick<Listing, 'game' | 'landscape' | 'reminders'> = {},
): Listing => ({
  route,
  get title() {
    return names[route][0];
  },
  get about() {
    return names[route][1];
  },
  load,
  ...more,
});

/** Everything on the shelf. The app first opens at the first entry, so that one comes with it. */
export const CATALOGUE: Listing[] = [
  listing('sjoelbak', async () => fromAbove, { game: 'sjoelbak', landscape: 'always' }),
  listing('sjoelen-3d', async () => (await import('./sjoel/view-3d/index.tsx')).page, {
    game: 'sjoelbak',
    landscape: 'but on phones',
  }),
  listing('score-sheet', async () => (await import('./score-sheet/index.tsx')).page),
  listing('quoridor', async () => (await import('./quoridor/index.tsx')).page, {
    game: 'quoridor',
  }),
  listing('stone-wall', async () => (await import('./stone-wall/index.tsx')).page, {
    game: 'stone-wall',
  }),
  listing('players', async () => (await import('./players/index.tsx')).page),
  listing('event', async () => (await import('./score-sheet/event/index.tsx')).page),
  listing('projector', async () => (await import('./score-sheet/event/projector.tsx')).page),
  listing('board', async () => (await import('./score-sheet/phones/board-page.tsx')).page, {
    async reminders() {
      const rooms = (await store.readAll('room:')).map(([, room]) => room as KeptRoom | null);
      if (!rooms.some((room) => room?.purpose === 'board')) return [];
      return (await import('./score-sheet/phones/reminders.tsx')).reminderTiles(rooms);
    },
  }),
  listing('club', async () => (await import('./score-sheet/club/index.tsx')).page),
  listing('season', async () => (await import('./score-sheet/season/index.tsx')).page),
  listing('results', async () => (await import('./score-sheet/publish/page.tsx')).page),
  listing('my-games', async () => (await import('./score-sheet/my-games/index.tsx')).page),
  listing('history', async () => (await import('./history/index.tsx')).page),
  ...(['daily', 'ladder', 'lessons'] as const).map((route) =>
    listing(route, async () => (await import('./sjoel/modes/index.ts'))[route]),
  ),
  listing('daily-wall', async () => (await import('./stone-wall/daily.tsx')).calendar),
  listing('backup', async () => (await import('./backup/index.tsx')).page),
];
