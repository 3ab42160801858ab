// A club plays much the same each week, so its next event starts from the last.
import { formOf, FORMS } from '../event/forms.ts';
import { plainPlan, type Plan } from '../event/plan.ts';
import type { ClubRules } from './club.ts';

/** `plans` has the newest first. A championship is not held again the next week. */
export const lastEvening = (plans: Plan[]): Plan | undefined =>
  plans.find((plan) => plan.inSeason && formOf(plan) !== 'championship');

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
