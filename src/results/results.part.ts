import type { Part } from '../shell/storage/part.ts';
import { bests, isPossible } from './best.ts';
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

/** One score that cannot be does not keep the others out of a backup. */
const scores: Part = {
  ...bests.part,
  async read(key, value) {
    const sound = Object.entries(bests.parse(value) ?? {}).filter(isPossible);
    const reading = await bests.part.read(key, value);
    return reading.fault ? { ...reading, entries: [[key, Object.fromEntries(sound)]] } : reading;
  },
};

export const part = [
  players,
  scores,
  ...[days, games, scorecards, matches, quoridorGames].map((each) => each.part),
];
