import type { RuleSetName } from '../../../worker/sjoel/rule-sets.ts';

/** The rule sets that ask for another way of playing, so their rule is told before the first disc. */
export const FORMS: RuleSetName[] = ['triple-count', 'switch', 'ten-pack', 'no-sides', 'position'];
