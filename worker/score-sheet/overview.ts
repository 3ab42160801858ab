// All that the score sheet's own page shows. Its size is bounded, whatever the sheet's.
import { playerKey } from '../players.ts';
import type { Binder } from './event/binder.ts';
import { isLoose, type ClubEvent, type Game, type Plan } from './event/event.ts';
import { summaryOf, viewOf, type Summary, type Placing } from './event/view.ts';
import type { Format } from './formats.ts';
import { byDate } from './season/careers.ts';

const GAMES_PER_PAGE = 20;
const EVENTS_PER_PAGE = 8;
const MOST_PLACED = 20;
const MOST_NAMES = 200;

export interface Outlook {
  /** The day whose standings are wanted. The latest if there is none such. */
  key: string;
  /** Each from 0. */
  gamesPage: number;
  eventsPage: number;
}

export interface Paged<Item> {
  items: Item[];
  page: number;
  pages: number;
}

export type Entry = Game & { key: string; date: string };

export interface Overview {
  /** Newest first, as are the loose games. */
  events: Paged<Summary & { key: string; plan: Plan }>;
  entries: Paged<Entry>;
  day: { key: string; plan: Plan; placings: Placing[]; unlisted: number } | null;
  /** The names that were last used. */
  players: string[];
  /** That of the game that was typed last. */
  format: Format;
  /** The plan of the latest event that had one, to start the next from. */
  lastPlan: Plan | null;
}

function paged<Item>(all: Item[], asked: number, length: number): Paged<Item> {
  const pages = Math.max(1, Math.ceil(all.length / length));
  const page = Math.min(Math.max(asked, 0), pages - 1);
  return { items: all.slice(page * length, (page + 1) * length), page, pages };
}

function namesIn(events: [string, ClubEvent][]): string[] {
  const names = new Map<string, string>();
  for (const [, { entrants }] of events)
    for (const { name } of entrants) {
      if (names.size === MOST_NAMES) return [...names.values()];
      if (!names.has(playerKey(name))) names.set(playerKey(name), name);
    }
  return [...names.values()];
}

export function overviewOf(binder: Binder, outlook: Outlook): Overview {
  const all = byDate(binder.events)
    .toReversed()
    .filter(([, { plan, games }]) => !isLoose(plan) || games.length > 0);
  const days = all.filter(([, { plan }]) => isLoose(plan));
  const loose = days.flatMap(([key, { plan, games }]) =>
    games.toReversed().map((game) => ({ key, date: plan.date, game })),
  );
  const last = loose.reduce<Game | undefined>(
    (latest, { game }) => (latest && (latest.changed ?? 0) >= (game.changed ?? 0) ? latest : game),
    undefined,
  );
  const events = paged(all, outlook.eventsPage, EVENTS_PER_PAGE);
  const entries = paged(loose, outlook.gamesPage, GAMES_PER_PAGE);
  const day = days.find(([key]) => key === outlook.key) ?? days.at(0);
  const table = day && viewOf(day[1], { stretch: 0 }).tables.find((each) => each.round === 'main');
  return {
    events: {
      ...events,
      items: events.items.map(([key, event]) => ({ key, plan: event.plan, ...summaryOf(event) })),
    },
    entries: {
      ...entries,
      items: entries.items.map(({ game, ...more }) => ({ ...game, ...more })),
    },
    day:
      day && table
        ? {
            key: day[0],
            plan: day[1].plan,
            placings: table.placings.slice(0, MOST_PLACED),
            unlisted: Math.max(0, day[1].entrants.length - MOST_PLACED),
          }
        : null,
    players: namesIn(all),
    format: last?.format ?? 'classic',
    lastPlan: all.find(([, { plan }]) => !isLoose(plan))?.[1].plan ?? null,
  };
}
