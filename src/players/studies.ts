// The reviews of a player's latest games, worked out from their scorecards.
import type { Study } from '../../worker/sjoel/habits/study.ts';
import { scorecards, type FinishedGame } from '../results/history.ts';
import { searcher } from '../shell/play/searcher.ts';
import { store } from '../shell/storage/device-store.ts';

const LATEST = 10;
/** Slides from before a change to the rules no longer replay. A history of those is not read to its end. */
const MOST_TRIED = 3 * LATEST;

export interface Studied {
  game: FinishedGame;
  study: Study;
}

/** By a game's id. Each takes a moment, and never changes. */
const known = new Map<string, Study | null>();

async function studyOf({ id, rules, board, counts }: FinishedGame): Promise<Study | null> {
  if (!known.has(id)) {
    const scorecard = await scorecards.get(store, id);
    const played = { rules, board: board ?? null, counts };
    known.set(
      id,
      scorecard ? await searcher.call(async (search) => search.studyCard(played, scorecard)) : null,
    );
  }
  return known.get(id) ?? null;
}

/** Oldest first, as `games` are. One at a time, so that the worker is soon free once the signal aborts. */
export async function latestStudies(
  games: FinishedGame[],
  signal: AbortSignal,
): Promise<Studied[]> {
  const studied: Studied[] = [];
  const kept = games.filter(({ hasScorecard }) => hasScorecard).slice(-MOST_TRIED);
  for (const game of kept.toReversed()) {
    if (signal.aborted || studied.length === LATEST) break;
    const study = await studyOf(game);
    if (study) studied.unshift({ game, study });
  }
  return studied;
}
