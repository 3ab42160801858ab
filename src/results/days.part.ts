import { RULE_SETS } from '../../worker/sjoel/rule-sets.ts';
import { versionOf } from '../../worker/version.ts';
import { unsound, type Part } from '../shell/storage/part.ts';
import { isDate } from '../shell/ui/calendar.ts';
import { HIGHEST_WALL } from './best.part.ts';
import { dateOfKey, isDayResult, type DayResult } from './days.ts';

/** Of two devices' results for a day, the one that was finished first stands. */
export const part: Part = {
  keys: /^day:(sjoelbak|stone-wall):/,
  read(key, value) {
    if (versionOf(value, 1) === 'newer') return unsound('newer');
    if (!isDayResult(value) || !isDate(dateOfKey(key))) return { entries: [] };
    const best = key.startsWith('day:sjoelbak:') ? RULE_SETS['20-2'].best : HIGHEST_WALL;
    const isPossible = value.score >= 0 && value.score <= best;
    return isPossible ? { entries: [[key, value]] } : unsound('impossibleGame', value.score);
  },
  merge: (brought) => (own) => {
    if (!isDayResult(own)) return versionOf(own, 1) === 'newer' ? own : brought;
    const other = brought as DayResult;
    const first = other.finishedAt < own.finishedAt ? other : own;
    return { ...first, onTime: own.onTime || other.onTime };
  },
};
