// A contest's name, for the records and for the player.
import { AIDS, FORMER_CONTESTS, type Contest } from '../../worker/sjoel/contest.ts';
import { inLanguage } from '../shell/language/language.ts';
import { dayName, isDate } from '../shell/ui/calendar.ts';

export const contestWords = inLanguage(
  {
    aids: { free: 'Free hand', guided: 'Guided', easy: 'Easy aim' },
    keys: 'keys',
    exactKeys: 'exact keys',
    realHand: 'Real hand',
    board: (number: number) => `Board ${number}`,
    boardOf: (day: string) => `Board of ${day}`,
  },
  {
    aids: { free: 'Vrije hand', guided: 'Met lijn', easy: 'Richthulp' },
    keys: 'toetsen',
    exactKeys: 'exacte toetsen',
    realHand: 'Echte hand',
    board: (number: number) => `Bak ${number}`,
    boardOf: (day: string) => `Bak van ${day}`,
  },
);

/** A board of the day has its date for a number. */
export const boardOfDay = (date: string): number => Number(date.replaceAll('-', ''));

export function boardName(number: number): string {
  const date = String(number).replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  return isDate(date) ? contestWords.boardOf(dayName(date)) : contestWords.board(number);
}

export function contestLabel({ aid, keys, swayed }: Contest): string {
  const { aids, exactKeys, realHand } = contestWords;
  return [aids[aid], keys && (swayed ? contestWords.keys : exactKeys), swayed && realHand]
    .filter(Boolean)
    .join(', ');
}

/** Equal for equal contests. Null is a computer's. */
export const contestKey = (contest: Contest | null): string =>
  contest ? `${contest.aid}${contest.keys ? '-keys' : ''}${contest.swayed ? '-swayed' : ''}` : '';

/** Every contest that there is, in the order in which they are listed. */
export const CONTESTS: Contest[] = [false, true].flatMap((keys) =>
  AIDS.flatMap((aid) =>
    (aid === 'easy' ? [false] : [false, true]).map((swayed) => ({ aid, keys, swayed })),
  ),
);

/** The name of a best score. A former contest keeps the name that its scores are stored under. */
export function recordOf(rules: string, contest: Contest, board?: number | null): string {
  const key = contestKey(contest);
  const former = Object.entries(FORMER_CONTESTS).find(([, each]) => contestKey(each) === key);
  return `${rules}/${former?.[0] ?? key}${board ? `/${board}` : ''}`;
}
