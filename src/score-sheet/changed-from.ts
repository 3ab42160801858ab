import { isSame } from '../../worker/score-sheet/same.ts';

/** The fields that were changed on a card. Saving the others would undo what another window has done since it opened. */
export const changedFrom = <Fields extends object>(
  was: NoInfer<Fields>,
  fields: Fields,
): Partial<Fields> =>
  Object.fromEntries(
    Object.entries(fields).filter(([name, value]) => !isSame(value, was[name as keyof Fields])),
  ) as Partial<Fields>;
