import { bests } from './best.ts';
import { days } from './days.ts';
import { games, matches, scorecards } from './history.ts';
import { quoridorGames } from './quoridor.ts';
import { rosters } from './roster.ts';

export const part = [rosters, bests, days, games, scorecards, matches, quoridorGames].map(
  (collection) => collection.part,
);
