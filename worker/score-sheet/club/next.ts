// A club plays much the same each week, so its next event starts from the last.
import { formOf, FORMS } from '../event/forms.ts';
import { plainPlan, type Plan } from '../event/plan.ts';
import type { ClubRules } from './club.ts';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

export function planLike(last: Plan | null, rules: ClubRules, date: string): Plan {
  const usual = last ?? { ...plainPlan(date), ...FORMS.evening };
  return {
    ...usual,
    date,
    classes: rules.classes.length > 0 ? rules.classes.map(({ name }) => name) : usual.classes,
    // Any other final is planned on the night.
    stages: formOf(usual) === 'championship' ? usual.stages : usual.stages.slice(0, 1),
  };
}

/** The first day after `last` that has its weekday, and is not before today. */
export function nextWeekly(last: string, today: string): string {
  const weeks = Math.max(1, Math.ceil((Date.parse(today) - Date.parse(last)) / WEEK_MS));
  return new Date(Date.parse(last) + weeks * WEEK_MS).toISOString().slice(0, 10);
}
