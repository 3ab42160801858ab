// What an opponent has reason to say, and how they look.
import { CHALLENGER, OPPONENT } from '../../../worker/sjoel/match/in-step.ts';
import type { Match } from '../../../worker/sjoel/match/match.ts';
import { runningTotals, standings } from '../../../worker/sjoel/match/standings.ts';
import type { Scores } from '../../../worker/sjoel/match/terms.ts';

/** As the opponent sees it. */
export type Mood = 'greeting' | 'ahead' | 'close' | 'behind' | 'won' | 'drawn' | 'lost';

/** Points. A smaller lead changes hands with every other disc. */
const CLEAR_LEAD = 10;
/** The challenger's slides for which the greeting stays. */
const GREETED = 3;

const byLead = (lead: number): Mood =>
  lead >= CLEAR_LEAD ? 'ahead' : lead <= -CLEAR_LEAD ? 'behind' : 'close';

/** By the totals that are on the screen. */
export function moodIn(match: Match): Mood {
  if (match.results.length === 0 && match.playing[CHALLENGER].moves.length < GREETED)
    return 'greeting';
  const totals = runningTotals(match);
  return byLead(totals[OPPONENT] - totals[CHALLENGER]);
}

/** Undefined until both games of that leg count. */
export function moodAfter(scores: Scores, leg: number): Mood | undefined {
  const table = standings(scores, leg).toSorted((a, b) => a.seat - b.seat);
  if (table[OPPONENT].played <= leg) return undefined;
  const lead = table[OPPONENT].total - table[CHALLENGER].total;
  if (leg + 1 < scores.games) return byLead(lead);
  return lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn';
}
