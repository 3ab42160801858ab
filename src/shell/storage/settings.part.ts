import { choicesPart } from './part.ts';

export const part = choicesPart(/^settings$/);
