// Work that may take a while. It has a worker of its own, so that it never delays a move.
import { expose } from 'comlink';
import { analyse } from './quoridor/search/analysis.ts';
import { bestMove } from './quoridor/search/opponent.ts';
import { sjoelSearches } from './sjoel/computer/searches.ts';
import { bestWallScore, wallHint, wrongTurn } from './stone-wall/hint.ts';

const searches = {
  ...sjoelSearches,
  bestMove,
  analyse,
  wallHint,
  wrongTurn,
  bestWallScore,
};

export type Searches = typeof searches;

expose(searches);
