// Work that may take a while. It has a worker of its own, so that it never delays a move.
import { expose } from 'comlink';
import { bestMove } from './quoridor/opponent.ts';
import { sjoelSearches } from './sjoel/searches.ts';

const searches = { ...sjoelSearches, bestMove };

export type Searches = typeof searches;

expose(searches);
