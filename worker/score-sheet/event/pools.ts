import { numbersFrom } from './plan.ts';
import type { EventWrite } from './record.ts';
import { lastPlayed } from './rows.ts';
import type { ClubEvent } from './types.ts';

/**
 * Gives a pool to all who have none. A list is cut into pools in its own order, and later players
 * join the smallest. Once play has begun there are no new pools, and `anew` deals none again.
 */
export function poolWrites({ entrants, rounds: [main] }: ClubEvent, anew = false): EventWrite[] {
  if (main.stage.meets !== 'pools') return [];
  const isBegun = lastPlayed(main.rows) > 0;
  const pooled = entrants.filter(({ pool }) => pool > 0 && (isBegun || !anew));
  const needed = Math.ceil(entrants.length / main.stage.poolSize);
  const there = Math.max(0, ...pooled.map(({ pool }) => pool));
  const pools = numbersFrom(1, (isBegun && there) || Math.max(there, needed));
  const sizes = pools.map((pool) => pooled.filter((each) => each.pool === pool).length);
  const waiting = entrants.filter((each) => !pooled.includes(each));
  const given = waiting.map(() => {
    const smallest = sizes.indexOf(Math.min(...sizes));
    sizes[smallest]++;
    return pools[smallest];
  });
  return given.toSorted((a, b) => a - b).map((pool, at) => ['pool', waiting[at].id, pool]);
}
