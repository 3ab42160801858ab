import * as v from 'valibot';

export const MOST_SLIDES = 90;

/** How a finished game went. */
export const Scorecard = v.object({
  version: v.literal(2),
  /** Of the rule set, when the game was begun. */
  revision: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** Lane, angle and power. */
  slides: v.pipe(
    v.array(v.pipe(v.array(v.pipe(v.number(), v.finite())), v.length(3))),
    v.maxLength(MOST_SLIDES),
  ),
});
export type Scorecard = v.InferOutput<typeof Scorecard>;
