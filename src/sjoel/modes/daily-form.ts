// Which form a day has.
import type { ScoredName } from '../../../worker/sjoel/rule-sets.ts';
import type { DayResult } from '../../results/days.ts';
import { weekdayOf } from '../../results/weekday.ts';

/** The form of every day before `FORMS_FROM`, and of every result that names none. */
const FIRST_FORM = '20-2';
const FORMS_FROM = '2027-01-05';

/** From Monday. */
const WEEK: ScoredName[] = [
  '20-2',
  'ten-pack',
  'position',
  'switch',
  'no-sides',
  'triple-count',
  'position',
];

/** What a player has made of a day so far. */
export interface Own {
  result?: Pick<DayResult, 'rules'>;
  begun?: ScoredName;
}

/** An earlier release played every day as 20-2. A day that it began or finished stays so for that player. */
export function formOf(date: string, { result, begun }: Own = {}): ScoredName {
  if (result) return result.rules ?? FIRST_FORM;
  return begun ?? (date < FORMS_FROM ? FIRST_FORM : WEEK[weekdayOf(date)]);
}
