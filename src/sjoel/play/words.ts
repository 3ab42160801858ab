import { inLanguage } from '../../shell/language/language.ts';
import { dutch } from './dutch.ts';
import { english } from './english.ts';

export const playWords = inLanguage(english, dutch);
