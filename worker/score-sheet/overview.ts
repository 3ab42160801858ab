import { playerKey } from '../players.ts';
import { pointsFor } from '../sjoel/score.ts';
import type { Book, Entry } from './book.ts';
import { discsOf } from './formats.ts';
import { standings, type Standing } from './standings.ts';

export interface Outlook {
  /** One date, or '' for all. */
  day: string;
  /** Of the list of games, from 0. */
  page: number;
}

/** All that the page shows of a sheet. Its size is bounded, whatever the sheet's. */
export interface Overview extends Outlook, Pick<Book, 'format' | 'series'> {
  days: string[];
  players: string[];
  standings: Standing[];
  unlisted: number;
  entries: (Entry & { score: number })[];
  games: number;
  pages: number;
}

const PAGE_SIZE = 20;
const MOST_LISTED = 200;

export const byDate = (entries: Entry[]): Entry[] =>
  entries.toSorted((a, b) => Number(a.date > b.date) - Number(a.date < b.date));

const latest = (values: string[]): string[] =>
  [...new Set(values.toReversed())].slice(0, MOST_LISTED);

/** The latest players, each once, and spelt as in their first game. */
function playersIn(entries: Entry[]): string[] {
  const names = entries.map(({ player }) => player);
  const spellings = new Map<string, string>();
  const first = new Map<string, string>();
  for (const name of new Set(names)) {
    const key = playerKey(name);
    if (!first.has(key)) first.set(key, name);
    spellings.set(name, first.get(key) ?? name);
  }
  return latest(names.map((name) => spellings.get(name) ?? name));
}

export function overview({ entries, format, series }: Book, outlook: Outlook): Overview {
  const all = byDate(entries);
  const days = latest(all.map(({ date }) => date));
  const day = days.includes(outlook.day) ? outlook.day : '';
  const shown = day ? all.filter(({ date }) => date === day) : all;
  const comparable = shown.filter((entry) => discsOf(entry.format) === discsOf(format));
  const ranked = standings(comparable, series);
  const pages = Math.max(1, Math.ceil(shown.length / PAGE_SIZE));
  const page = Math.min(Math.max(outlook.page, 0), pages - 1);
  const listed = shown.toReversed().slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  return {
    format,
    series,
    day,
    days,
    players: playersIn(all),
    standings: ranked.slice(0, MOST_LISTED),
    unlisted: Math.max(0, ranked.length - MOST_LISTED),
    entries: listed.map((entry) => ({ ...entry, score: pointsFor(entry.counts) })),
    games: shown.length,
    page,
    pages,
  };
}
