import { inLanguage } from '../../shell/language/language.ts';

export const reviewWords = inLanguage({ button: 'Review' }, { button: 'Terugblik' });
