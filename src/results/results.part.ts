import type { Part } from '../shell/storage/part.ts';
import { bests } from './best.ts';
import { days } from './days.ts';
import { games, matches, scorecards } from './history.ts';
import { joined } from './joined-rosters.ts';
import { quoridorGames } from './quoridor.ts';
import { rosters, type Roster } from './roster.ts';

const players: Part = {
  ...rosters.part,
  merge: (brought) =>
    rosters.update('', (own) => (own ? joined(own, brought as Roster) : (brought as Roster)))[1],
};

export const part = [
  players,
  ...[bests, days, games, scorecards, matches, quoridorGames].map((each) => each.part),
];
