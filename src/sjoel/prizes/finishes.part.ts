import { finishChoices } from './won.ts';

export const { part } = finishChoices;
