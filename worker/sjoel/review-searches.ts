// What the search worker tells about a finished game.
import { study } from './habits/study.ts';
import { lookBack, studyCard } from './look-back.ts';

export const reviewSearches = { lookBack, study, studyCard };
