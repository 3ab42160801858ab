// A game is over: it goes into the records, and then onto its final card.
import type { LookBack, Scorecard } from '../../../worker/sjoel/look-back.ts';
import { inSteps } from '../../../worker/sjoel/steps.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { recordScore } from '../../results/best.ts';
import { recordOf } from '../../results/contests.ts';
import { addToHistory, GAME_VERSION } from '../../results/history.ts';
import type { Host } from '../../shell/app/contract.ts';
import type { Play } from '../../shell/play/play.ts';
import { searcher } from '../../shell/play/searcher.ts';
import { showFinalCard } from '../cards/final.ts';
import { settleOccasion } from '../programme/occasion.ts';
import { nextGame, seatOf } from './match.ts';

const scorecardOf = ({ revision, options, position, moves }: Play<Sjoel>): Scorecard => ({
  version: 1,
  revision,
  options,
  counts: position.state.counts,
  slides: moves.map(inSteps),
});

/** Safe to run twice, as it is when the page is reloaded on the final card of a match's game. */
export async function endGame(
  play: Play<Sjoel>,
  host: Host<Sjoel>,
  lastLook: Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const { position, options } = play;
  const { rules, counts, score } = position.state;
  const { name: player, level: computer } = seatOf(options);
  const { contest, coached, board } = options;
  if (rules === 'practice' || options.lesson) return;
  const scorecard = scorecardOf(play);
  // The game is kept even if the search worker cannot be had; its card then has no link or review.
  const looked = await searcher
    .call(async (search) => search.lookBack(scorecard))
    .catch(() => null);
  const lookBack: LookBack | null = looked?.ok ? looked : null;
  const none = [0, 0, 0, 0];
  const { tries, hits } = lookBack?.review ?? { tries: none, hits: none };
  const id = `${options.seed}:${options.scores.length}:${score}`;
  const who = { player, computer, contest, coached };
  const how = { rules, ...(board && { board }), counts, score, tries, hits };
  await addToHistory(
    { version: GAME_VERSION, id, playedAt: Date.now(), ...who, ...how, hasScorecard: true },
    scorecard,
  );
  const earlierBest =
    contest && !coached && !options.day
      ? await recordScore('sjoelbak', recordOf(rules, contest, board), score)
      : undefined;
  const occasion = await settleOccasion(play, id, lookBack, host.route, signal);
  await lastLook;
  // The save stays until the card is sure to come, so that whoever leaves now sees it on Continue.
  if (signal.aborted) return;
  if (!nextGame(options, score)) await play.finish();
  showFinalCard({ id, play, earlierBest, lookBack, occasion }, host, signal);
}
