import { choicesPart } from '../../shell/storage/part.ts';

export const part = choicesPart(/^match-set-up$/);
