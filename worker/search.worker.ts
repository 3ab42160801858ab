// Work that may take a while. It has a worker of its own, so that it never delays a move.
import { expose } from 'comlink';
import { bestMove } from './quoridor/search/opponent.ts';
import { sjoelSearches } from './sjoel/computer/searches.ts';
import { bestWallScore, wallHint } from './stone-wall/hint.ts';

const searches = { ...sjoelSearches, bestMove, wallHint, bestWallScore };

export type Searches = typeof searches;

expose(searches);
