// Members who may be one person.
import { valueIn } from '../tables.ts';
import { pairId, type Club } from './club.ts';
import type { Member } from './members.ts';
import { closePairs } from './names.ts';

/** In how many events both have a score. */
export const eveningsTogether = (one: Member, other: Member): number =>
  one.played.filter((key) => other.played.includes(key)).length;

const MOST_LOOKALIKES = 3;
/** Each is held against all others, and an import can bring any number. */
const MOST_COMPARED = 2000;

/** The first few pairs who may be one person, with the one who has played less in front. Two who played the same evening are not. */
export function lookalikesOf(members: Member[], club: Club): [Member, Member][] {
  const pairs: [Member, Member][] = [];
  const regulars = members.toSorted((a, b) => b.played.length - a.played.length);
  for (const [one, other] of closePairs(regulars.slice(0, MOST_COMPARED))) {
    if (valueIn(club.areTwo, pairId(one.id, other.id)) || eveningsTogether(one, other) > 0)
      continue;
    if (pairs.push([other, one]) === MOST_LOOKALIKES) break;
  }
  return pairs;
}
