// What the search worker tells about a finished game.
import { lookBack } from './look-back.ts';

export const reviewSearches = { lookBack };
