import { onDemand } from '../shell/language/language.ts';
import { english } from './english.ts';

export const words = onDemand(english, () => import('./dutch.ts'));
