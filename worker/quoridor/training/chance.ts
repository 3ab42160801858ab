import { chanceAt } from '../chance.ts';

/** The worth that makes the odds of winning e to 1. */
export const ODDS = 256;

export const chanceOf = (worth: number): number => chanceAt(worth, ODDS);
