import type { LookBack } from '../../worker/sjoel/look-back.ts';
import { readScorecard } from '../results/history.ts';
import { searcher } from '../shell/play/searcher.ts';

/** A game from the history, played again. Null if it has no scorecard that the rules accept. */
export async function lookBackOn(id: string): Promise<LookBack | null> {
  const scorecard = await readScorecard(id);
  if (!scorecard) return null;
  const looked = await searcher.call(async (search) => search.lookBack(scorecard));
  return looked.ok ? looked : null;
}
