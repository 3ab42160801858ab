import type { RuleSetName } from '../../worker/sjoel/rule-sets.ts';
import { inLanguage } from '../shell/language/language.ts';

export const ruleNames = inLanguage<Record<RuleSetName, string>>(
  {
    classic: 'Classic',
    federation: 'Federation',
    '20-2': '20-2',
    quick: 'Quick',
    'triple-count': 'Triple Count',
    switch: 'Switch',
    'ten-pack': 'Ten-Pack',
    'no-sides': 'No sides',
    position: 'Position',
    practice: 'Practice',
  },
  {
    classic: 'Klassiek',
    federation: 'Officieel',
    '20-2': '20-2',
    quick: 'Kort',
    'triple-count': 'Triple Count',
    switch: 'Switch',
    'ten-pack': 'Ten-Pack',
    'no-sides': 'Zonder zijkant',
    position: 'Stelling',
    practice: 'Oefenen',
  },
);
