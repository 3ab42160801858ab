// What hangs on a seat's next disc. It is worked out before the slide, so it gives nothing away.
import { scoreOf, type Tally } from '../form-score.ts';
import { dueIn } from '../fouls.ts';
import { RULE_SETS } from '../rule-sets.ts';
import { counts as isCounted, type Match } from './match.ts';
import { runningTotals } from './standings.ts';

/** More of a match's last discs than this would each be slowed for nothing. */
const LAST_DISCS = 3;
const THE_FOUR = 2;

/** The counts that so many more discs could best make, each in its own way. */
function* endings({ rules, counts }: Tally, discs: number): Generator<readonly number[]> {
  const { order, bestCounts } = RULE_SETS[rules];
  const spareAfter = (filled: readonly number[]): number =>
    filled.reduce((spare, count, at) => spare - count + counts[at], discs);
  if (order) {
    const filled = [...counts];
    while (spareAfter(filled) > 0) filled[dueIn(filled, order)]++;
    return yield filled;
  }
  if (bestCounts?.every((count, at) => count >= counts[at]) && spareAfter(bestCounts) >= 0)
    yield bestCounts;
  for (let sets = 0; ; sets++) {
    const filled = counts.map((count) => Math.max(count, sets));
    const spare = spareAfter(filled);
    if (spare < 0) return;
    yield filled.with(THE_FOUR, filled[THE_FOUR] + spare);
  }
}

/** The most that so many more discs can add, if each goes in and disturbs no other. */
export const mostGained = (tally: Tally, discs: number): number =>
  Math.max(...[...endings(tally, discs)].map((counts) => scoreOf({ ...tally, counts }))) -
  scoreOf(tally);

interface Outlook {
  total: number;
  /** The total with every disc in that is still to be slid. */
  reach: number;
  /** The slides to come. Infinity before the last round. */
  left: number;
}

function outlooks(match: Match): Outlook[] {
  const { discs, rounds } = RULE_SETS[match.rules];
  return runningTotals(match).map((total, seat) => {
    const { state } = match.playing[seat];
    // A match from an earlier release has the score of a game that counts, and not its board.
    if (state?.over || isCounted(match, seat)) return { total, reach: total, left: 0 };
    const tally = state ?? { rules: match.rules, counts: [0, 0, 0, 0] };
    const isLast = state !== null && (state.round === rounds || state.bonus > 0);
    const toCome = isLast ? state.hand : tally.counts.reduce((rest, count) => rest - count, discs);
    return { total, reach: total + mostGained(tally, toCome), left: isLast ? toCome : Infinity };
  });
}

function sides(match: Match, seat: number): { own: Outlook; others: Outlook[] } | null {
  if (match.seats.length < 2 || match.leg < match.games - 1) return null;
  const all = outlooks(match);
  return all[seat].left === 0 ? null : { own: all[seat], others: all.toSpliced(seat, 1) };
}

export interface Need {
  points: number;
  /** If not, another still has discs, and they only give the lead. */
  wins: boolean;
}

/** For a seat that is not ahead and still can be, in its last round or once the others are done. */
export function needOf(match: Match, seat: number): Need | null {
  const { own, others } = sides(match, seat) ?? {};
  if (!own || !others) return null;
  const best = Math.max(...others.map(({ total }) => total));
  const wins = others.every(({ left }) => left === 0);
  const isOpen = own.total <= best && own.reach > best && (wins || own.left < Infinity);
  return isOpen ? { points: best + 1 - own.total, wins } : null;
}

/** Whether the next disc is one of the match's last, and its seat may still come first or not. */
export function couldDecide(match: Match, seat: number): boolean {
  const { own, others } = sides(match, seat) ?? {};
  if (!own || !others) return false;
  return (
    others.reduce((sum, { left }) => sum + left, own.left) <= LAST_DISCS &&
    others.every(({ total }) => total <= own.reach) &&
    others.some(({ reach }) => reach >= own.total)
  );
}
