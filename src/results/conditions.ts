// A contest's name, for the records and for the player.
import { AIDS, FORMER_CONDITIONS, type Conditions } from '../../worker/sjoel/conditions.ts';
import { inLanguage } from '../shell/language/language.ts';
import { dayName, isDate } from '../shell/ui/calendar.ts';

export const conditionWords = inLanguage(
  {
    aids: { free: 'Free hand', guided: 'Guided', easy: 'Easy aim' },
    keys: 'keys',
    exactKeys: 'exact keys',
    realHand: 'Real hand',
    board: (number: number) => `Board ${number}`,
    boardOf: (day: string) => `Board of ${day}`,
  },
  {
    aids: { free: 'Zonder hulp', guided: 'Beetje hulp', easy: 'Veel hulp' },
    keys: 'toetsen',
    exactKeys: 'toetsen zonder wiebel',
    realHand: 'Wiebelhand',
    board: (number: number) => `Bak ${number}`,
    boardOf: (day: string) => `Bak van ${day}`,
  },
);

/** A board of the day has its date for a number. */
export const boardOfDay = (date: string): number => Number(date.replaceAll('-', ''));

export function boardName(number: number): string {
  const date = String(number).replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  return isDate(date) ? conditionWords.boardOf(dayName(date)) : conditionWords.board(number);
}

export function conditionsLabel({ aid, keys, swayed }: Conditions): string {
  const { aids, exactKeys, realHand } = conditionWords;
  return [aids[aid], keys && (swayed ? conditionWords.keys : exactKeys), swayed && realHand]
    .filter(Boolean)
    .join(', ');
}

/** Equal for equal contests. Null is a computer's. */
export const conditionsKey = (contest: Conditions | null): string =>
  contest ? `${contest.aid}${contest.keys ? '-keys' : ''}${contest.swayed ? '-swayed' : ''}` : '';

/** Every contest that there is, in the order in which they are listed. */
export const ALL_CONDITIONS: Conditions[] = [false, true].flatMap((keys) =>
  AIDS.flatMap((aid) =>
    (aid === 'easy' ? [false] : [false, true]).map((swayed) => ({ aid, keys, swayed })),
  ),
);

/** The name of a best score. A former contest keeps the name that its scores are stored under. */
export function recordOf(rules: string, contest: Conditions, board?: number | null): string {
  const key = conditionsKey(contest);
  const former = Object.entries(FORMER_CONDITIONS).find(([, each]) => conditionsKey(each) === key);
  return `${rules}/${former?.[0] ?? key}${board ? `/${board}` : ''}`;
}
