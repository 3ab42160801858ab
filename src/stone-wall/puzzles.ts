// Which puzzle to build: by level, by date, or by link.
import type { Options } from '../../worker/stone-wall/game.ts';
import { isPlayable } from '../results/streak.ts';
import { setting } from '../shell/storage/settings.ts';
import { words } from './words.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export const chosenLevel = setting('wallLevel', LEVELS);

/** By the calendar on the wall, so that it is the same for all who call the day by that date. */
export const wallOfTheDay = (date: string): Options => ({
  seed: Number(date.replaceAll('-', '')),
  level: 'medium',
});

/** Very rarely another wall's seed looks like a date too. That only changes where it is saved. */
export const isDaily = ({ seed, level }: Options): boolean =>
  level === 'medium' && /^2[01]\d\d(0[1-9]|1[0-2])[0-3]\d$/.test(String(seed));

/** Null for any other wall, and for that of a day to come. */
export function dateOf(options: Options): string | null {
  const date = String(options.seed).replace(/^(\d{4})(\d\d)/, '$1-$2-');
  return isDaily(options) && isPlayable(date, Date.now()) ? date : null;
}

/** The format, the seed, and the level, which comes last so that a cut link is no other puzzle. */
export const linkOf = ({ seed, level }: Options): string => `1.${seed}.${level}`;

const LONGEST_LINK = 1000;

export function readLink(link: string): Options | string {
  if (link.length > LONGEST_LINK) return words.longLink(LONGEST_LINK);
  // A sentence may go on after the level.
  const [, seed, rest] = /^1\.(-?\d{1,15})\.(.*)/.exec(link) ?? [];
  const level = LEVELS.find((each) => rest?.toLowerCase().startsWith(each));
  if (level) return { seed: Number(seed), level };
  return /^([2-9]|[1-9]\d+)\./.test(link) ? words.newerLink : words.badLink;
}
